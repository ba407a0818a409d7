public class Controller {
  public static void main(String[] args) {
    CandyGame ship = new CandyGame();

    System.out.println("How many students in yer crew?");
    int crew = ship.hail(15, 30);

    System.out.println("Stingiest share o' candy? Make it even.");
    int stingy = ship.hailEven(4, 10);

    System.out.println("Richest share o' candy? Even again.");
    int rich = ship.hailEven(stingy + 2, stingy + 50);

    ship.divvy(crew, stingy, rich);
    ship.spyglass();

    System.out.println("We be ready to play! Print every move? 1 aye, 0 nay");
    ship.voyage(ship.hail(0, 1));
    System.out.println("Fair shares fer all.");
  }
}
