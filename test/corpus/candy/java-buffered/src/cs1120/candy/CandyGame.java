package cs1120.candy;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;

public class CandyGame {
    private final BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    private int[] circle;

    public int readNumber(int a, int b) throws IOException {
        while (true) {
            System.out.print(" (" + a + "-" + b + "): ");
            String line = in.readLine();
            if (line == null) {
                throw new IOException("no more input");
            }
            try {
                int n = Integer.parseInt(line.trim());
                if (n >= a && n <= b) {
                    return n;
                }
                System.out.print("Out of range, try again");
            } catch (NumberFormatException e) {
                System.out.print("That is not a whole number, try again");
            }
        }
    }

    public int readEven(int a, int b) throws IOException {
        System.out.print(" Even only");
        int n = readNumber(a, b);
        while (n % 2 == 1) {
            System.out.print(n + " is odd, I need an even number");
            n = readNumber(a, b);
        }
        return n;
    }

    public void deal(int size, int min, int max) {
        circle = new int[size];
        for (int i = 0; i < size; i++) {
            circle[i] = min + 2 * (int) (Math.random() * ((max - min) / 2 + 1));
        }
    }

    public void show(String label) {
        StringBuilder row = new StringBuilder(label);
        for (int c : circle) {
            row.append(String.format("%4d", c));
        }
        System.out.println(row);
    }

    public void whistle() {
        int[] old = circle.clone();
        for (int i = 0; i < old.length; i++) {
            int right = (i + 1) % old.length;
            int sum = old[i] / 2 + old[right] / 2;
            circle[right] = sum % 2 == 0 ? sum : sum + 1;
        }
    }

    public boolean finished() {
        return Arrays.stream(circle).distinct().count() == 1;
    }
}
