public class Controller {
    public static void main(String[] args) {
        CandyGame c = new CandyGame();
        System.out.print("Players ");
        int size = c.grabInt(15, 30);
        System.out.print("Bottom amount of candy, even ");
        int bottom = c.grabEven(4, 10);
        System.out.print("Top amount of candy, even ");
        int top = c.grabEven(2 + bottom, 50 + bottom);
        c.setup(size, bottom, top);
        System.out.println("\nHere's what everybody got");
        c.dump();
        System.out.print("Game on! See the turns? 1 yes / 0 no ");
        boolean visible = c.grabInt(0, 1) > 0;
        System.out.println();

        while (!c.winner()) c.turn(visible);

        if (!visible) c.dump();
        System.out.println("Turns taken: " + c.turns);
    }
}
