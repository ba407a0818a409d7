import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.ListIterator;

public class CandyGame {
   public record Limits(int low, int high) {}

   private final Iterator<String> answers =
         new BufferedReader(new InputStreamReader(System.in)).lines().iterator();
   private final ArrayList<Integer> lollies = new ArrayList<>();

   public int inRange(Limits l) { return keepAsking(l, false); }

   public int evenInRange(Limits l) { return keepAsking(l, true); }

   private int keepAsking(Limits l, boolean even) {
      ArrayList<String> complaints = new ArrayList<>();
      int x = 0;
      do {
         complaints.forEach(System.out::println);
         complaints.clear();
         System.out.printf("Pop in %s between %d and %d%n", even ? "an even number" : "a number", l.low(), l.high());
         try {
            x = Integer.parseInt(answers.next().trim());
            if (even && x % 2 != 0) complaints.add("- not even");
            if (x < l.low() || x > l.high()) complaints.add("- out of range");
         } catch (NumberFormatException nope) {
            complaints.add("- not a number");
         }
      } while (!complaints.isEmpty());
      return x;
   }

   public void newDeal(int mates, Limits l) {
      lollies.clear();
      new java.util.Random().ints(mates, 0, (l.high() - l.low()) / 2 + 1)
            .forEach(pairs -> lollies.add(l.low() + pairs * 2));
   }

   public void row() {
      StringBuilder b = new StringBuilder(4 * lollies.size());
      lollies.forEach(x -> b.append(x < 10 ? "   " : "  ").append(x));
      System.out.println(b);
   }

   public void move() {
      int carry = lollies.get(lollies.size() - 1) / 2;
      for (ListIterator<Integer> walk = lollies.listIterator(); walk.hasNext(); ) {
         int share = walk.next() / 2;
         walk.set(share + carry);
         carry = share;
      }
   }

   public void bonus() {
      lollies.replaceAll(x -> x % 2 == 1 ? x + 1 : x);
   }

   public boolean equalised() {
      return lollies.subList(1, lollies.size()).equals(lollies.subList(0, lollies.size() - 1));
   }

   public void play(boolean commentary) {
      boolean fullTime;
      do {
         move();
         bonus();
         fullTime = equalised();
         if (fullTime) System.out.println("Full time:");
         if (commentary | fullTime) row();
      } while (!fullTime);
   }
}
