import java.util.Scanner;

public class CandyGame {

    private static Scanner leitor = new Scanner(System.in);
    private final int[] roda;

    public CandyGame(int tamanho) {
        roda = new int[tamanho];
    }

    // estatico porque ainda nao existe o jogo
    public static int lerNumero(int inicio, int fim) {
        System.out.print("Digite um valor (" + inicio + " a " + fim + "): ");
        if (!leitor.hasNextInt()) {
            leitor.next();
            return lerNumero(inicio, fim);
        }
        int lido = leitor.nextInt();
        if (lido < inicio) return lerNumero(inicio, fim);
        if (lido > fim) return lerNumero(inicio, fim);
        return lido;
    }

    public static int lerNumeroPar(int inicio, int fim) {
        int lido = -1;
        for (boolean primeira = true; lido % 2 != 0; primeira = false) {
            System.out.println(primeira ? "Somente pares." : "Esse e impar!");
            lido = lerNumero(inicio, fim);
        }
        return lido;
    }

    public void sortear(int inicio, int fim) {
        int[] opcoes = new int[(fim - inicio) / 2 + 1];
        for (int o = 0; o < opcoes.length; o++) {
            opcoes[o] = inicio + o * 2;
        }
        for (int p = 0; p < roda.length; p++) {
            roda[p] = opcoes[(int) (opcoes.length * Math.random())];
        }
    }

    public void imprimir() {
        for (int balas : roda) {
            for (int casa = 1000; casa > balas; casa /= 10) {
                System.out.print(' ');
            }
            System.out.print(balas);
        }
        System.out.println();
    }

    private int direita(int p) {
        return p < roda.length - 1 ? p + 1 : 0;
    }

    public void apitar() {
        int[] recebe = new int[roda.length];
        for (int p = 0; p < roda.length; p++) {
            roda[p] /= 2;
            recebe[direita(p)] = roda[p];
        }
        int p = 0;
        for (int presente : recebe) {
            roda[p] += presente;
            if (roda[p] % 2 == 1) roda[p]++;
            p++;
        }
    }

    public boolean acabou() {
        int p = 0;
        do {
            if (roda[p] != roda[direita(p)]) return false;
            p = direita(p);
        } while (p != 0);
        return true;
    }
}
