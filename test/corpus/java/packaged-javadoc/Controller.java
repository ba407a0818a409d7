package edu.wmich.cs1120.la1;

/** Entry point for LA1. */
public class Controller {
    public static void main(String[] args) {
        CandyGame candyGame = new CandyGame(new java.util.Scanner(System.in));
        System.out.println("Getting the number of students.");
        int[] students = new int[candyGame.requestInteger(15, 30)];
        System.out.println("Getting the lower number of starting candy pieces.");
        int lowerNumber = candyGame.requestEvenInteger(4, 10);
        System.out.println("Getting the upper number of starting candy pieces.");
        int upperNumber = candyGame.requestEvenInteger(lowerNumber + 2, lowerNumber + 50);
        candyGame.distributeCandy(students, lowerNumber, upperNumber);
        System.out.println("The original deal is:");
        candyGame.printStudents(students);
        System.out.println("We are ready to play the game.");
        System.out.println("Do you want to print the status after each move? (1 for yes, 0 for no)");
        boolean showStatus = candyGame.requestInteger(0, 1) == 1;
        boolean gameOver = false;
        while (!gameOver) {
            candyGame.performMove(students);
            gameOver = candyGame.isGameOver(students);
            if (gameOver || showStatus) {
                candyGame.printStudents(students);
            }
        }
    }
}
