import java.util.Random;
import java.util.Scanner;

public class BeanCan {
    private static final Random RNG = new Random();
    private static int white;
    private static int black;

    private static String takeOne() {
        if (RNG.nextInt(white + black) < white) {
            white--;
            return "WHITE";
        }
        black--;
        return "BLACK";
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        do {
            white = RNG.nextInt(11);
            black = RNG.nextInt(11);
        } while (white + black == 0);
        System.out.println("White beans: " + white);
        System.out.println("Black beans: " + black);
        String guess;
        do {
            System.out.print("Guess the color of the last bean (black or white): ");
            guess = in.nextLine().trim().toUpperCase();
        } while (!guess.equals("BLACK") && !guess.equals("WHITE"));

        for (int turn = 1; white + black > 1; turn++) {
            System.out.print("Turn " + turn + " - press ENTER");
            in.nextLine();
            String a = takeOne();
            String b = takeOne();
            System.out.println("Removed: " + a + ", " + b);
            if (a.equals(b)) {
                black++;
                System.out.println("Returned: BLACK");
            } else {
                white++;
                System.out.println("Returned: WHITE");
            }
            System.out.println("White beans: " + white);
            System.out.println("Black beans: " + black);
        }
        String last = white == 1 ? "WHITE" : "BLACK";
        System.out.println("The remaining bean is " + last + ".");
        System.out.println(last.equals(guess) ? "Your guess was correct!" : "Your guess was incorrect.");
        in.close();
    }
}
