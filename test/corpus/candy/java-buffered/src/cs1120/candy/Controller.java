package cs1120.candy;

import java.io.IOException;

public class Controller {
    public static void main(String[] args) throws IOException {
        CandyGame g = new CandyGame();
        System.out.println("===== CS 1120 Lab 1: Candy Game =====");
        System.out.print("How many students are in the circle?");
        int size = g.readNumber(15, 30);
        System.out.print("Fewest pieces a student can start with?");
        int min = g.readEven(4, 10);
        System.out.print("Most pieces a student can start with?");
        int max = g.readEven(min + 2, min + 50);
        g.deal(size, min, max);
        g.show("Starting candy: ");
        System.out.print("Ready to play! Show every move? 1 = yes, 0 = no");
        int verbose = g.readNumber(0, 1);
        int moves = 0;
        while (!g.finished()) {
            g.whistle();
            moves++;
            if (verbose == 1) {
                g.show("Move " + moves + ": ");
            }
        }
        System.out.println("Game over after " + moves + " moves.");
        g.show("Final: ");
    }
}
