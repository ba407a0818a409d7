package la1;

import java.util.Random;
import java.util.Scanner;

public class CandyGame {
    private final Scanner keyboard = new Scanner(System.in);
    private final Random random = new Random();

    public int getInt(int lower, int upper) {
        System.out.println("Enter an integer in [" + lower + ", " + upper + "] inclusive:");
        int value = next();
        while (value < lower || value > upper) {
            System.out.println("Must be in [" + lower + ", " + upper + "] inclusive! Re-enter:");
            value = next();
        }
        return value;
    }

    public int getEvenInt(int lower, int upper) {
        System.out.println("Enter an even integer in [" + lower + ", " + upper + "] inclusive:");
        int value = next();
        while (value < lower || value > upper || value % 2 != 0) {
            System.out.println("Must be EVEN and in [" + lower + ", " + upper + "] inclusive! Re-enter:");
            value = next();
        }
        return value;
    }

    // Gives -1 for anything that is not a number.
    private int next() {
        int value = keyboard.hasNextInt() ? keyboard.nextInt() : -1;
        keyboard.nextLine();
        return value;
    }

    public void distribute(int[] students, int lower, int upper) {
        for (int i = 0; i < students.length; i++) {
            students[i] = lower + 2 * random.nextInt((upper - lower) / 2 + 1);
        }
    }

    public void printArray(int[] students) {
        for (int pieces : students) {
            System.out.printf("%4d", pieces);
        }
        System.out.println();
    }

    public void passCandy(int[] students) {
        int incoming = students[students.length - 1] / 2;
        for (int i = 0; i < students.length; i++) {
            int half = students[i] / 2;
            students[i] = half + incoming;
            students[i] += students[i] % 2;
            incoming = half;
        }
    }

    public boolean isOver(int[] students) {
        for (int pieces : students) {
            if (pieces != students[0]) {
                return false;
            }
        }
        return true;
    }
}
