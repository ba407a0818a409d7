import java.util.Scanner;

/* I did Racket in high school so no loops in this one. */
class CandyGame {
  final Scanner source = new Scanner(System.in);

  int number(int lo, int hi) {
    System.out.print("At least " + lo + ", at most " + hi + ": ");
    try {
      int n = Integer.parseInt(source.next());
      return (n < lo || hi < n) ? number(lo, hi) : n;
    } catch (NumberFormatException notANumber) {
      return number(lo, hi);
    }
  }

  int evenNumber(int lo, int hi) {
    System.out.print("Even. ");
    int n = number(lo, hi);
    return n / 2 * 2 == n ? n : evenNumber(lo, hi);
  }

  void give(int[] xs, int at, int lo, int hi) {
    if (at == xs.length) return;
    xs[at] = lo + 2 * (int) Math.round(Math.random() * (hi - lo) / 2);
    give(xs, at + 1, lo, hi);
  }

  void line(int[] xs, int at) {
    if (at < xs.length) {
      System.out.printf("%4d", xs[at]);
      line(xs, at + 1);
    } else {
      System.out.println();
    }
  }

  /* gift is what the person on the left is handing over */
  void shift(int[] xs, int at, int gift) {
    if (at == xs.length) return;
    int kept = xs[at] / 2;
    xs[at] = (kept + gift + 1) / 2 * 2;
    shift(xs, at + 1, kept);
  }

  boolean level(int[] xs, int at) {
    return at == xs.length - 1 || (xs[at] == xs[at + 1] && level(xs, at + 1));
  }

  void play(int[] xs, boolean loud) {
    shift(xs, 0, xs[xs.length - 1] / 2);
    boolean stop = level(xs, 0);
    if (loud || stop) line(xs, 0);
    if (!stop) play(xs, loud);
  }
}
