import java.util.*;
import java.util.regex.Pattern;

// Works out the whole game first, then Controller prints what it needs.
public class CandyGame {
  private static final Pattern SMALL_INT = Pattern.compile("\\s*\\d{1,4}\\s*");
  private final Iterator<String> words = new Scanner(System.in);

  public int wantInt(int lo, int hi) {
    return want(lo, hi, 1, "Any integer");
  }

  public int wantEven(int lo, int hi) {
    return want(lo, hi, 2, "Any even integer");
  }

  private int want(int lo, int hi, int multiple, String kind) {
    System.out.println(kind + ", " + lo + " to " + hi + ":");
    String w = words.next();
    if (SMALL_INT.matcher(w).matches()) {
      int x = Integer.parseInt(w);
      if (lo <= x && x <= hi && x % multiple == 0) return x;
    }
    System.out.println("Can't use that.");
    return want(lo, hi, multiple, kind);
  }

  public List<Integer> begin(int n, int lo, int hi) {
    return new Random().ints(lo, hi + 1).filter(x -> x % 2 == 0).limit(n).boxed().toList();
  }

  public List<Integer> nextRow(List<Integer> row) {
    List<Integer> out = new ArrayList<>();
    int behind = row.get(row.size() - 1);
    for (int here : row) {
      int got = behind / 2 + here / 2;
      out.add(got + got % 2);
      behind = here;
    }
    return out;
  }

  public boolean flat(List<Integer> row) {
    return Collections.min(row).equals(Collections.max(row));
  }

  public void printRow(List<Integer> row) {
    System.out.println(row.stream().map("%4d"::formatted).reduce("", String::concat));
  }

  public LinkedList<List<Integer>> play(List<Integer> row) {
    LinkedList<List<Integer>> history = new LinkedList<>();
    history.add(nextRow(row));
    while (!flat(history.getLast())) history.add(nextRow(history.getLast()));
    return history;
  }
}
