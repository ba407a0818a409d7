import java.io.PrintStream;
import java.util.*;

public class CandyGame {
   private Scanner tokens = new Scanner(System.in);

   public int read(int start, int end) {
      int entry = read("Anything from " + start + " to " + end + " works: ");
      while (Math.max(start, Math.min(end, entry)) != entry)
         entry = read("Stay within " + start + " to " + end + ": ");
      return entry;
   }

   private int read(String message) {
      System.out.print(message);
      if (tokens.hasNextInt())
         return tokens.nextInt();
      tokens.next();
      return -1;
   }

   public int readEven(int start, int end) {
      int entry;
      for (entry = read(start, end); entry % 2 != 0; entry = read(start, end))
         System.out.println("Odd amounts can't be split.");
      return entry;
   }

   public void fill(int[] table, int start, int end) {
      List<Integer> hat = new ArrayList<Integer>();
      for (int slip = start; slip <= end; slip += 2)
         hat.add(slip);
      for (int spot = 0; spot < table.length; spot++) {
         Collections.shuffle(hat);
         table[spot] = hat.get(0);
      }
   }

   public void print(int[] table) {
      PrintStream screen = System.out;
      for (int value : table)
         screen.printf("%4s", value);
      screen.println();
   }

   public void print(String title, int[] table) {
      System.out.println("--- " + title + " ---");
      print(table);
   }

   public void rotate(int[] table) {
      Queue<Integer> tossed = new LinkedList<Integer>();
      tossed.add(table[table.length - 1] / 2);
      for (int value : table)
         tossed.add(value / 2);
      for (int spot = 0; spot < table.length; spot++) {
         table[spot] = table[spot] / 2 + tossed.remove();
         table[spot] += table[spot] % 2 == 0 ? 0 : 1;
      }
   }

   public boolean same(int[] table) {
      int[] goal = new int[table.length];
      Arrays.fill(goal, table[0]);
      return Arrays.equals(goal, table);
   }
}
