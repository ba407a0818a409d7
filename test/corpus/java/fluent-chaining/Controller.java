package candy;

import static java.lang.System.out;

public class Controller {
    public static void main(String[] args) {
        var ring = new CandyGame();

        out.println("students in the ring");
        int size = ring.bounded(15, 30);
        out.println("minimum starting candy (even)");
        int min = ring.boundedEven(4, 10);
        out.println("maximum starting candy (even)");
        ring.seed(size, min, ring.boundedEven(min + 2, min + 50)).echo();

        out.println("ready to play - print every move? 1 yes, 0 no");
        if (ring.bounded(0, 1) == 0) {
            while (!ring.swap().evenOut().stable()) { }
            ring.echo();
            return;
        }
        while (!ring.swap().evenOut().echo().stable()) { }
    }
}
