import java.util.Arrays;
import java.util.OptionalInt;
import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

public final class CandyGame {
    private static final Scanner TERMINAL = new Scanner(System.in);
    private int[] sweets = {};

    private static OptionalInt attempt() {
        String typed = TERMINAL.nextLine();
        try {
            return OptionalInt.of(Integer.parseInt(typed.strip()));
        } catch (NumberFormatException ignored) {
            return OptionalInt.empty();
        }
    }

    public int choose(Range allowed) {
        OptionalInt reply;
        do {
            System.out.println("Choose a number " + allowed + ".");
            reply = attempt();
        } while (reply.isEmpty() || !allowed.has(reply.getAsInt()));
        return reply.getAsInt();
    }

    public int chooseEven(Range allowed) {
        for (String lead = "Choose"; ; lead = "That won't do. Choose") {
            System.out.println(lead + " an even number " + allowed + ".");
            int reply = attempt().orElse(1);
            if (reply % 2 == 0 && allowed.has(reply)) {
                return reply;
            }
        }
    }

    public void scatter(int pupils, Range amounts) {
        sweets = new int[pupils];
        Arrays.setAll(sweets, p -> ThreadLocalRandom.current().nextInt(amounts.first(), amounts.last() + 2) & ~1);
    }

    public void report() {
        Object[] boxed = Arrays.stream(sweets).boxed().toArray();
        System.out.println("%4d".repeat(boxed.length).formatted(boxed));
    }

    public void round() {
        int[] neighbour = new int[sweets.length];
        System.arraycopy(sweets, 0, neighbour, 1, sweets.length - 1);
        neighbour[0] = sweets[sweets.length - 1];
        Arrays.setAll(sweets, p -> (int) Math.ceil((sweets[p] + neighbour[p]) / 4.0) * 2);
    }

    public boolean isTie() {
        var stats = Arrays.stream(sweets).summaryStatistics();
        return stats.getMin() == stats.getMax();
    }
}
