import java.util.HashSet;
import java.util.Scanner;
import java.util.Set;

public class CandyGame {

    private Scanner console = new Scanner(System.in);
    private int[] circle;

    public int promptAny(int floor, int ceiling) {
        return prompt(floor, ceiling, false);
    }

    public int promptEven(int floor, int ceiling) {
        return prompt(floor, ceiling, true);
    }

    // one loop for both kinds so I don't repeat myself
    private int prompt(int floor, int ceiling, boolean even) {
        String wanted = (even ? "an even" : "a whole") + " number in [" + floor + ", " + ceiling + "]";
        System.out.println("Please give " + wanted);
        while (true) {
            Scanner line = new Scanner(console.nextLine());
            int given = line.hasNextInt() ? line.nextInt() : floor - 1;
            boolean badParity = even && given % 2 != 0;
            if (given < floor || given > ceiling || badParity) {
                System.out.println("Sorry, I need " + wanted);
                continue;
            }
            return given;
        }
    }

    public void handOut(int seats, int floor, int ceiling) {
        circle = new int[seats];
        for (int s = 0; s < seats; s++) {
            circle[s] = randomEven(floor, ceiling);
        }
    }

    private int randomEven(int floor, int ceiling) {
        int choices = (ceiling - floor) / 2 + 1;
        return (int) Math.floor(Math.random() * choices) * 2 + floor;
    }

    public void printCircle() {
        for (int s = 0; s < circle.length; s++) {
            System.out.printf(s == circle.length - 1 ? "%4d%n" : "%4d", circle[s]);
        }
    }

    public void shareRight() {
        int[] halves = new int[circle.length];
        for (int s = 0; s < circle.length; s++) {
            halves[s] = circle[s] / 2;
        }
        for (int s = 0; s < circle.length; s++) {
            int right = s + 1 == circle.length ? 0 : s + 1;
            circle[right] = halves[right] + halves[s];
        }
    }

    public void topUp() {
        for (int s = 0; s < circle.length; s++) {
            circle[s] += circle[s] % 2;
        }
    }

    public boolean allSame() {
        Set<Integer> seen = new HashSet<>();
        for (int amount : circle) {
            seen.add(amount);
        }
        return seen.size() == 1;
    }
}
