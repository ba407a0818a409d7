public class Controller {
    public static void main(String[] args) {
        CandyGame game = new CandyGame();
        System.out.println("How many students?");
        int[] kids = new int[game.getInt(15, 30)];
        System.out.println("Smallest amount of candy?");
        int low = game.getEven(4, 10);
        System.out.println("Largest amount of candy?");
        int high = game.getEven(low + 2, low + 50);
        CandyGame.deal(kids, low, high);
        System.out.println("First deal:");
        CandyGame.show(kids);
        System.out.println("Time to play. Show each move? 1=yes 0=no");
        int answer = CandyGame.getInt(0, 1);
        while (!CandyGame.done(kids)) {
            CandyGame.pass(kids);
            if (answer == 1) CandyGame.show(kids);
        }
        if (answer == 0) CandyGame.show(kids);
    }
}
