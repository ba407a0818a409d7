import java.util.Arrays;
import java.util.Scanner;

public class CandyGame {
    Scanner kb = new Scanner(System.in);
    int[] bags;
    int turns = 0;

    int grabInt(int bottom, int top) {
        System.out.print("(" + bottom + " - " + top + ") >> ");
        while (true) {
            try {
                int got = Integer.parseInt(kb.nextLine().trim());
                if (got < bottom) System.out.print("Too low! ");
                else if (got > top) System.out.print("Too high! ");
                else return got;
            }
            catch (NumberFormatException oops) {
                System.out.print("Huh? ");
            }
            System.out.print("Try again (" + bottom + " - " + top + ") >> ");
        }
    }

    int grabEven(int bottom, int top) {
        while (true) {
            int got = grabInt(bottom, top);
            if ((got & 1) == 0) return got;
            System.out.print("No odd numbers! ");
        }
    }

    void setup(int size, int bottom, int top) {
        bags = new int[size];
        Arrays.fill(bags, bottom);
        // flip a coin for each extra pair
        for (int b = 0; b < size; b++)
            for (int extra = bottom; extra < top; extra += 2)
                if (Math.random() < 0.5) bags[b] += 2;
    }

    void dump() {
        for (int bag : bags) {
            String cell = "    " + bag;
            System.out.print(cell.substring(cell.length() - 4));
        }
        System.out.println();
    }

    // does the turn and shows it too if they wanted
    void turn(boolean visible) {
        int[] before = Arrays.copyOf(bags, bags.length);
        int left = bags.length - 1;
        for (int b = 0; b < bags.length; left = b++) {
            bags[b] += before[left] / 2 - before[b] / 2;
            if (bags[b] % 2 != 0) bags[b]++;
            if (visible) System.out.printf("%4d", bags[b]);
        }
        if (visible) System.out.println();
        turns++;
    }

    boolean winner() {
        int[] sorted = bags.clone();
        Arrays.sort(sorted);
        return sorted[0] == sorted[sorted.length - 1];
    }
}
