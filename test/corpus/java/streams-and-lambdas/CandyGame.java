import java.util.Arrays;
import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

public class CandyGame {
  private final Scanner stdin = new Scanner(System.in);

  private int firstMatching(String prompt, IntPredicate rule) {
    return Stream.generate(() -> {
          System.out.print(prompt);
          return stdin.nextLine().strip();
        })
        .filter(text -> text.matches("[0-9]{1,9}"))
        .mapToInt(Integer::parseInt)
        .filter(rule)
        .findFirst()
        .getAsInt();
  }

  int integerIn(int from, int to) {
    return firstMatching("integer %d..%d > ".formatted(from, to), v -> v >= from && v <= to);
  }

  int evenIn(int from, int to) {
    return firstMatching("even integer %d..%d > ".formatted(from, to),
        v -> v % 2 == 0 && v >= from && v <= to);
  }

  int[] initialPiles(int count, int from, int to) {
    return ThreadLocalRandom.current().ints(count, from / 2, to / 2 + 1).map(v -> v * 2).toArray();
  }

  void render(int[] piles) {
    System.out.println(Arrays.stream(piles)
        .mapToObj(v -> String.format("%4d", v))
        .collect(Collectors.joining()));
  }

  int[] step(int[] piles) {
    return IntStream.range(0, piles.length)
        .map(i -> (piles[i] + piles[Math.floorMod(i - 1, piles.length)]) / 2)
        .map(v -> v % 2 == 0 ? v : v + 1)
        .toArray();
  }

  boolean settled(int[] piles) {
    return Arrays.stream(piles).distinct().count() == 1;
  }
}
