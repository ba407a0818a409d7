import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

public class CandyGame {

    private static class BadEntry extends Exception {
        BadEntry(String why) {
            super(why);
        }
    }

    private final Scanner lines = new Scanner(System.in);

    private int parse(int minimum, int maximum) throws BadEntry {
        int parsed;
        try {
            parsed = Integer.parseInt(lines.nextLine().strip());
        } catch (NumberFormatException cause) {
            throw new BadEntry("Not numeric");
        }
        if (parsed < minimum) throw new BadEntry("Below the minimum");
        if (parsed > maximum) throw new BadEntry("Above the maximum");
        return parsed;
    }

    public int acceptInteger(final int minimum, final int maximum) {
        System.out.println("Expected: integer, " + minimum + " to " + maximum);
        try {
            return parse(minimum, maximum);
        } catch (BadEntry bad) {
            System.out.println(bad.getMessage() + ".");
            return acceptInteger(minimum, maximum);
        }
    }

    public int acceptEven(final int minimum, final int maximum) {
        do {
            System.out.println("Expected: even integer, " + minimum + " to " + maximum);
            try {
                final int parsed = parse(minimum, maximum);
                if (parsed % 2 != 0) throw new BadEntry("Odd");
                return parsed;
            } catch (BadEntry bad) {
                System.out.println(bad.getMessage() + ".");
            }
        } while (true);
    }

    public void supply(final int[] holdings, final int minimum, final int maximum) {
        final int steps = (maximum - minimum) / 2;
        java.util.Arrays.setAll(holdings, unused -> minimum + 2 * ThreadLocalRandom.current().nextInt(steps + 1));
    }

    public void display(final int[] holdings) {
        final StringBuilder text = new StringBuilder();
        for (final int holding : holdings) {
            final int start = text.length();
            text.append(holding);
            while (text.length() - start < 4) text.insert(start, ' ');
        }
        System.out.println(text);
    }

    /** Moves the candy and tells the caller if anyone is still different. */
    public boolean handOff(final int[] holdings) {
        final int[] snapshot = holdings.clone();
        boolean unequal = false;
        for (int n = 0; n < snapshot.length; n++) {
            holdings[n] = (snapshot[n] + snapshot[(n == 0 ? snapshot.length : n) - 1]) / 2;
            holdings[n] += holdings[n] % 2;
            unequal = unequal || holdings[n] != holdings[0];
        }
        return unequal;
    }

    public boolean complete(final int[] holdings) {
        return java.util.stream.IntStream.of(holdings).noneMatch(h -> h != holdings[0]);
    }
}
