import java.util.List;

public class Controller {
  public static void main(String[] args) {
    CandyGame engine = new CandyGame();
    System.out.print("Students. ");
    int n = engine.wantInt(15, 30);
    System.out.print("Candy low end. ");
    int lo = engine.wantEven(4, 10);
    System.out.print("Candy high end. ");
    int hi = engine.wantEven(lo + 2, lo + 50);

    List<Integer> opening = engine.begin(n, lo, hi);
    engine.printRow(opening);
    System.out.println("Playing next. Print the full history (1) or only the ending (0)?");
    switch (engine.wantInt(0, 1)) {
      case 1 -> engine.play(opening).forEach(engine::printRow);
      default -> engine.printRow(engine.play(opening).getLast());
    }
  }
}
