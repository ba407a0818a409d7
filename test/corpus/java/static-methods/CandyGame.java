import java.util.Scanner;

public class CandyGame {
    static Scanner in = new Scanner(System.in);

    public static int getInt(int low, int high) {
        System.out.println("Enter a number from " + low + " to " + high);
        while (true) {
            if (in.hasNextInt()) {
                int n = in.nextInt();
                if (n >= low && n <= high) return n;
            } else {
                in.next();
            }
            System.out.println("No, it has to be from " + low + " to " + high);
        }
    }

    public static int getEven(int low, int high) {
        System.out.println("(even numbers only)");
        int n = getInt(low, high);
        while (n % 2 != 0) {
            System.out.println("That is odd.");
            n = getInt(low, high);
        }
        return n;
    }

    public static void deal(int[] kids, int low, int high) {
        for (int i = 0; i < kids.length; i++)
            kids[i] = low + 2 * (int) (Math.random() * ((high - low) / 2 + 1));
    }

    public static void show(int[] kids) {
        for (int i = 0; i < kids.length; i++)
            System.out.printf("%4d", kids[i]);
        System.out.println();
    }

    public static void pass(int[] kids) {
        int[] old = kids.clone();
        for (int i = 0; i < kids.length; i++) {
            kids[i] = old[i] / 2 + old[(i + kids.length - 1) % kids.length] / 2;
            if (kids[i] % 2 == 1) kids[i]++;
        }
    }

    public static boolean done(int[] kids) {
        for (int i = 1; i < kids.length; i++)
            if (kids[i] != kids[0]) return false;
        return true;
    }
}
