package edu.wmich.cs1120.la1;

import java.util.Random;
import java.util.Scanner;

/**
 * Operations of the classroom candy game.
 */
public class CandyGame {
    private final Scanner input;
    private final Random generator;

    /** @param input where answers come from */
    public CandyGame(Scanner input) {
        this.input = input;
        this.generator = new Random();
    }

    /** @return an integer between the limits */
    public int requestInteger(int lowerLimit, int upperLimit) {
        String interval = String.format("[%d, %d]", lowerLimit, upperLimit);
        System.out.println("Enter an integer in " + interval + " inclusive:");
        String response = input.nextLine().trim();
        while (!isWithin(response, lowerLimit, upperLimit)) {
            System.out.println("Must be in " + interval + " inclusive! Re-enter:");
            response = input.nextLine().trim();
        }
        return Integer.parseInt(response);
    }

    /** @return an even integer between the limits */
    public int requestEvenInteger(int lowerLimit, int upperLimit) {
        String interval = String.format("[%d, %d]", lowerLimit, upperLimit);
        System.out.println("Enter an even integer in " + interval + " inclusive:");
        String response = input.nextLine().trim();
        while (!isWithin(response, lowerLimit, upperLimit) || Integer.parseInt(response) % 2 != 0) {
            System.out.println("Must be EVEN and in " + interval + " inclusive! Re-enter:");
            response = input.nextLine().trim();
        }
        return Integer.parseInt(response);
    }

    private boolean isWithin(String text, int lowerLimit, int upperLimit) {
        return text.matches("\\d\\d?") && Integer.parseInt(text) >= lowerLimit
                && Integer.parseInt(text) <= upperLimit;
    }

    /** Gives each student a random number of pairs. */
    public void distributeCandy(int[] students, int lowerLimit, int upperLimit) {
        int extraPairs = (upperLimit - lowerLimit) / 2;
        for (int index = 0; index < students.length; index++) {
            students[index] = lowerLimit + generator.nextInt(extraPairs + 1) * 2;
        }
    }

    /** Prints one configuration. */
    public void printStudents(int[] students) {
        for (int pieces : students) {
            System.out.printf("%4d", pieces);
        }
        System.out.println();
    }

    /** Passes to the right, then evens out. */
    public void performMove(int[] students) {
        int[] change = new int[students.length];
        for (int giver = 0; giver < students.length; giver++) {
            change[giver] -= students[giver] / 2;
            change[(giver + 1) % students.length] += students[giver] / 2;
        }
        for (int index = 0; index < students.length; index++) {
            int total = students[index] + change[index];
            students[index] = (total % 2 == 0) ? total : total + 1;
        }
    }

    /** @return whether all students hold the same amount */
    public boolean isGameOver(int[] students) {
        return java.util.Arrays.stream(students).allMatch(pieces -> pieces == students[0]);
    }
}
