public class Controller {
   public static void main(String[] args) {
      CandyGame juego = new CandyGame();
      System.out.println("Numero de alumnos.");
      int cuantos = juego.leerEntero(15, 30);
      System.out.println("Cantidad minima de dulces (par).");
      int menor = juego.leerPar(4, 10);
      System.out.println("Cantidad maxima de dulces (par).");
      int mayor = juego.leerPar(menor + 2, menor + 50);

      int[] alumnos = juego.repartir(cuantos, menor, mayor);
      System.out.println("Reparto inicial:");
      juego.mostrar(alumnos);
      System.out.println("Vamos a jugar. Mostrar cada turno? (1 si, 0 no)");
      if (juego.leerEntero(0, 1) == 1) {
         while (!juego.haTerminado(alumnos)) {
            alumnos = juego.pasarDulces(alumnos);
            juego.mostrar(alumnos);
         }
      } else {
         while (!juego.haTerminado(alumnos))
            alumnos = juego.pasarDulces(alumnos);
         juego.mostrar(alumnos);
      }
      System.out.println("Fin del juego.");
   }
}
