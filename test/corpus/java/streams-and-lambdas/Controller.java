public class Controller {
  public static void main(String... args) {
    var rules = new CandyGame();
    System.out.println("Size of the class");
    var count = rules.integerIn(15, 30);
    System.out.println("Lower bound for a pile");
    var from = rules.evenIn(4, 10);
    System.out.println("Upper bound for a pile");
    var to = rules.evenIn(from + 2, from + 50);
    var piles = rules.initialPiles(count, from, to);
    rules.render(piles);
    System.out.println("Dealt and ready. Trace the moves? (1: yes, 0: no)");
    java.util.function.Consumer<int[]> trace = rules.integerIn(0, 1) == 1 ? rules::render : p -> { };
    while (!rules.settled(piles)) {
      trace.accept(piles = rules.step(piles));
    }
    System.out.println("Final state");
    rules.render(piles);
  }
}
