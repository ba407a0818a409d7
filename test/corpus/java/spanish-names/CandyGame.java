import java.util.InputMismatchException;
import java.util.Random;
import java.util.Scanner;

// Laboratorio 1 - juego de los dulces
public class CandyGame {
   private Scanner teclado = new Scanner(System.in);
   private Random azar = new Random();

   public int leerEntero(int desde, int hasta) {
      int valor = 0;
      boolean valido = false;
      System.out.printf("Escriba un entero entre %d y %d: ", desde, hasta);
      do {
         try {
            valor = teclado.nextInt();
            valido = desde <= valor && valor <= hasta;
         } catch (InputMismatchException ex) {
            teclado.next(); // tirar la basura
         }
         if (!valido)
            System.out.printf("Incorrecto, debe estar entre %d y %d: ", desde, hasta);
      } while (!valido);
      return valor;
   }

   public int leerPar(int desde, int hasta) {
      int valor = leerEntero(desde, hasta);
      if (valor % 2 == 0)
         return valor;
      System.out.println("Tiene que ser par.");
      return leerPar(desde, hasta);
   }

   public int[] repartir(int cuantos, int desde, int hasta) {
      int[] alumnos = new int[cuantos];
      for (int j = 0; j < cuantos; j++) {
         int dulces = desde + azar.nextInt(hasta - desde + 2);
         alumnos[j] = dulces - dulces % 2;
      }
      return alumnos;
   }

   public void mostrar(int[] alumnos) {
      for (int dulces : alumnos)
         System.out.format("%4d", dulces);
      System.out.format("%n");
   }

   // devuelve un arreglo nuevo
   public int[] pasarDulces(int[] alumnos) {
      int[] nuevo = new int[alumnos.length];
      for (int j = 0; j < nuevo.length; j++) {
         nuevo[j] += alumnos[j] / 2;
         nuevo[(j + 1) % nuevo.length] += alumnos[j] / 2;
      }
      for (int j = 0; j < nuevo.length; j++)
         if (nuevo[j] % 2 != 0)
            nuevo[j] += 1;
      return nuevo;
   }

   public boolean haTerminado(int[] alumnos) {
      int j = 1;
      while (j < alumnos.length && alumnos[j] == alumnos[j - 1])
         j++;
      return j == alumnos.length;
   }
}
