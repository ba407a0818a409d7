import java.util.List;
import java.util.Scanner;
import java.util.stream.Stream;

class CandyGame {
    enum Verdict { FINE, GIBBERISH, OUTSIDE, ODD }

    private final Scanner typing = new Scanner(System.in);
    private int latest;

    private Verdict judge(int a, int b) {
        try {
            latest = Integer.parseInt(typing.nextLine().trim());
        } catch (NumberFormatException x) {
            return Verdict.GIBBERISH;
        }
        if (latest < a || latest > b) return Verdict.OUTSIDE;
        return latest % 2 == 0 ? Verdict.FINE : Verdict.ODD;
    }

    int anyNumber(int a, int b) {
        do System.out.print("Something in " + a + "..." + b + " please: ");
        while (List.of(Verdict.GIBBERISH, Verdict.OUTSIDE).contains(judge(a, b)));
        return latest;
    }

    int evenNumber(int a, int b) {
        Verdict v = null;
        while (v != Verdict.FINE) {
            System.out.print("Something even in " + a + "..." + b + " please: ");
            v = judge(a, b);
            System.out.println(switch (v) {
                case GIBBERISH -> "Numbers only.";
                case OUTSIDE -> "Outside the range.";
                case ODD -> "That one is odd.";
                case FINE -> "Thanks.";
            });
        }
        return latest;
    }

    Integer[] startingCandy(int people, int a, int b) {
        return Stream.generate(Math::random).limit(people)
            .map(r -> 2 * (a / 2 + (int) (r * (b / 2 - a / 2 + 1))))
            .toArray(Integer[]::new);
    }

    void writeOut(Integer[] candy) {
        System.out.printf("%4d".repeat(candy.length) + "%n", (Object[]) candy);
    }

    void oneWhistle(Integer[] candy) {
        int flying = candy[0] / 2;
        for (int who = 1; who <= candy.length; who++) {
            int at = who % candy.length, own = candy[at] / 2;
            candy[at] = own + flying + (own + flying) % 2;
            flying = own;
        }
    }

    boolean nobodyAhead(Integer[] candy) {
        return Stream.of(candy).distinct().skip(1).findAny().isEmpty();
    }
}

public class Controller {
    public static void main(String[] args) {
        System.out.println("""
            THE CANDY CIRCLE
            How many people sit in it?""");
        CandyGame party = new CandyGame();
        int people = party.anyNumber(15, 30);
        System.out.println("What's the smallest starting pile?");
        int a = party.evenNumber(4, 10);
        System.out.println("What's the largest starting pile?");
        Integer[] candy = party.startingCandy(people, a, party.evenNumber(a + 2, a + 50));
        party.writeOut(candy);
        System.out.println("Here we go. Print as we play? 1 for sure, 0 for nope.");
        boolean skip = party.anyNumber(0, 1) < 1;
        System.out.println();
        while (!party.nobodyAhead(candy)) {
            party.oneWhistle(candy);
            if (skip) continue;
            party.writeOut(candy);
        }
        if (skip) party.writeOut(candy);
    }
}
