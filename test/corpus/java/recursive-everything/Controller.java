public class Controller {
  public static void main(String[] args) {
    CandyGame it = new CandyGame();
    System.out.println("How big is the class?");
    int[] xs = new int[it.number(15, 30)];
    System.out.println("How small can a handful be?");
    int lo = it.evenNumber(4, 10);
    System.out.println("How big can a handful be?");
    it.give(xs, 0, lo, it.evenNumber(lo + 2, lo + 50));
    it.line(xs, 0);
    System.out.println("About to play. Print each step (1) or just the last (0)?");
    it.play(xs, it.number(0, 1) == 1);
  }
}
