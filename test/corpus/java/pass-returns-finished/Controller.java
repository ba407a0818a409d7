public class Controller
{
  public static void main(String[] argv)
  {
    CandyGame model = new CandyGame();
    System.out.println("Let n be the number of students.");
    int[] v = new int[model.obtainCount(15, 30)];
    System.out.println("Let n be the minimum candy.");
    int alpha = model.obtainEvenCount(4, 10);
    System.out.println("Let n be the maximum candy.");
    int omega = model.obtainEvenCount(alpha + 2, alpha + 50);
    model.allocate(v, alpha, omega);
    System.out.println("Initial condition:");
    model.tabulate(v);
    System.out.println("Play begins. Print every iteration? (1 = yes, 0 = no)");
    int mode = model.obtainCount(0, 1);
    while (!model.advance(v))
      if (mode == 1) model.tabulate(v);
    model.tabulate(v);
  }
}
