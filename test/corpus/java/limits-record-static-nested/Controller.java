public class Controller {
   public static void main(String[] args) {
      CandyGame comp = new CandyGame();

      System.out.println("How many students have we got?");
      int mates = comp.inRange(new CandyGame.Limits(15, 30));
      System.out.println("Fewest lollies each?");
      int few = comp.evenInRange(new CandyGame.Limits(4, 10));
      System.out.println("Most lollies each?");
      int heaps = comp.evenInRange(new CandyGame.Limits(few + 2, few + 50));

      comp.newDeal(mates, new CandyGame.Limits(few, heaps));
      comp.row();

      System.out.println("Righto, game's about to start. Print every move? 1 yeah, 0 nah");
      int reply = comp.inRange(new CandyGame.Limits(0, 1));
      comp.play(reply == 1);
   }
}
