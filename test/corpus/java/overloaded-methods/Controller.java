public class Controller {
   static CandyGame sim = new CandyGame();

   public static void main(String[] args) {
      int[] table = prepare();
      sim.print("Deal", table);
      System.out.println("All set to play. Use 1 to list the moves or 0 to skip them.");
      int listing = sim.read(0, 1);
      while (!sim.same(table)) {
         sim.rotate(table);
         if (listing != 0)
            sim.print(table);
      }
      sim.print("Result", table);
   }

   static int[] prepare() {
      System.out.println("Students at the table?");
      int[] table = new int[sim.read(15, 30)];
      System.out.println("Even lower limit of candy?");
      int start = sim.readEven(4, 10);
      System.out.println("Even upper limit of candy?");
      sim.fill(table, start, sim.readEven(start + 2, start + 50));
      return table;
   }
}
