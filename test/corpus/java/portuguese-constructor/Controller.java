public class Controller {

    public static void main(String[] args) {
        System.out.println("Quantos alunos?");
        CandyGame partida = new CandyGame(CandyGame.lerNumero(15, 30));

        System.out.println("Menor quantidade de balas?");
        int menor = CandyGame.lerNumeroPar(4, 10);
        System.out.println("Maior quantidade de balas?");
        partida.sortear(menor, CandyGame.lerNumeroPar(menor + 2, menor + 50));
        System.out.println("Balas distribuidas:");
        partida.imprimir();

        System.out.println("Vai comecar! Imprimir cada rodada? 1-sim 0-nao");
        boolean detalhes = CandyGame.lerNumero(0, 1) == 1;
        System.out.println("Jogando...");
        int rodadas;
        for (rodadas = 0; !partida.acabou(); rodadas++) {
            if (rodadas > 0 && detalhes) partida.imprimir();
            partida.apitar();
        }
        partida.imprimir();
        System.out.println("Total de rodadas: " + rodadas);
    }
}
