import java.security.SecureRandom;

public class CandyGame {
    // column 0 is what they hold, column 1 is what is coming to them
    private int[][] ledger;

    public int pickWhole(int smallest, int biggest) {
        System.out.println("  Smallest allowed is " + smallest + ", biggest is " + biggest);
        Integer typed = Keyboard.nextNumber();
        while (typed == null || typed < smallest || typed > biggest) {
            System.out.println("  Oops! Keep it between " + smallest + " and " + biggest);
            typed = Keyboard.nextNumber();
        }
        return typed;
    }

    public int pickEven(int smallest, int biggest) {
        int typed = pickWhole(smallest, biggest);
        switch (typed % 2) {
            case 0:
                return typed;
            default:
                System.out.println("  Oops! Not even.");
                return pickEven(smallest, biggest);
        }
    }

    public void stock(int rows, int smallest, int biggest) {
        SecureRandom source = new SecureRandom();
        ledger = new int[rows][2];
        for (int[] entry : ledger)
            entry[0] = biggest - source.nextInt(biggest - smallest + 2) / 2 * 2;
    }

    public void list() {
        for (int[] entry : ledger)
            System.out.printf("%4d", entry[0]);
        System.out.print(System.lineSeparator());
    }

    public void trade() {
        int[] giver = ledger[ledger.length - 1];
        for (int[] entry : ledger) {
            entry[1] = giver[0] / 2;
            giver = entry;
        }
        for (int[] entry : ledger) {
            entry[0] = entry[0] / 2 + entry[1];
            if (entry[0] % 2 != 0)
                entry[0]++;
        }
    }

    public boolean balanced() {
        int total = 0, richest = 0;
        for (int[] entry : ledger) {
            total += entry[0];
            if (entry[0] > richest)
                richest = entry[0];
        }
        return total == richest * ledger.length;
    }
}
