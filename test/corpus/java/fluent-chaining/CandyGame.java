package candy;

import static java.lang.System.in;
import static java.lang.System.out;

import java.util.BitSet;
import java.util.Scanner;

class CandyGame {
    private final Scanner feed = new Scanner(in);
    private int[] front, back;   // swapped after every move

    int bounded(int min, int max) {
        out.printf("  allowed: %d to %d%n", min, max);
        var token = feed.next();
        return java.util.stream.IntStream.rangeClosed(min, max)
                .filter(n -> token.equals(Integer.toString(n)))
                .findAny()
                .orElseGet(() -> bounded(min, max));
    }

    int boundedEven(int min, int max) {
        for (;;) {
            int n = bounded(min, max);
            if (Math.floorMod(n, 2) == 1) out.println("  even values only");
            else return n;
        }
    }

    CandyGame seed(int size, int min, int max) {
        front = new java.util.Random().doubles(size)
                .mapToInt(d -> min + (int) (d * (max - min + 2) / 2) * 2)
                .toArray();
        back = new int[size];
        return this;
    }

    CandyGame echo() {
        java.util.Arrays.stream(front).forEachOrdered(n -> out.printf("%4d", n));
        out.println();
        return this;
    }

    CandyGame swap() {
        for (int from = 0, to = 1; from < front.length; from++, to = (to + 1) % front.length)
            back[to] = (front[from] + front[to]) / 2;
        int[] spare = front;
        front = back;
        back = spare;
        return this;
    }

    CandyGame evenOut() {
        for (int i = 0; i < front.length; i++) front[i] = (front[i] + 1) & -2;
        return this;
    }

    boolean stable() {
        BitSet present = new BitSet();
        for (int n : front) present.set(n);
        return present.cardinality() == 1;
    }
}
