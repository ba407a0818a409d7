import java.util.Scanner;
import java.util.Stack;

public class CandyGame {
  Scanner parrot = new Scanner(System.in);
  int[] loot;

  CandyGame() { System.out.println("~~~ Ahoy, it be the Candy Game ~~~"); }

  int hail(int keel, int mast) {
    String shout = "Gimme a number 'twixt " + keel + " and " + mast + "!";
    int squawk = -7;
    do {
      System.out.println(shout);
      shout = "Arr, no! 'Twixt " + keel + " and " + mast + " I said!";
      if (!parrot.hasNextInt()) parrot.next();
      else squawk = parrot.nextInt();
    } while (squawk > mast || keel > squawk);
    return squawk;
  }

  int hailEven(int keel, int mast) {
    int squawk = hail(keel, mast);
    if (squawk % 2 > 0) {
      do {
        System.out.println("Odd numbers walk the plank.");
      } while ((squawk = hail(keel, mast)) % 2 > 0);
    }
    return squawk;
  }

  void divvy(int crew, int keel, int mast) {
    loot = new int[crew];
    while (crew-- > 0) {
      long roll = Math.round(keel / 2.0 + Math.random() * (mast - keel) / 2.0);
      loot[crew] = (int) roll * 2;
    }
  }

  void spyglass() {
    String[] cells = new String[loot.length];
    for (int m = 0; m < cells.length; m++) cells[m] = "%4d".formatted(loot[m]);
    System.out.println(String.join("", cells));
  }

  // every matey drops half in the barrel, then it comes out one seat over
  void heave() {
    Stack<Integer> barrel = new Stack<>();
    for (int m = 0; m < loot.length; m++) barrel.push(loot[m] /= 2);
    while (!barrel.empty()) {
      int matey = barrel.size() % loot.length;
      loot[matey] += barrel.pop();
      if (loot[matey] % 2 > 0) ++loot[matey];
    }
  }

  boolean shipshape() {
    for (int bow = 0, stern = loot.length - 1; bow <= stern; bow++, stern--)
      if (loot[bow] != loot[0] || loot[stern] != loot[0]) return false;
    return true;
  }

  void voyage(int log) {
    if (log == 1) {
      do { heave(); spyglass(); } while (!shipshape());
    } else {
      do heave(); while (!shipshape());
      spyglass();
    }
  }
}
