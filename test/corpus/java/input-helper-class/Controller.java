public class Controller {
    public static void main(String[] args) {
        CandyGame shop = new CandyGame();
        say("Number of students");
        int rows = shop.pickWhole(15, 30);
        say("Even lower candy limit");
        int lower = shop.pickEven(4, 10);
        say("Even upper candy limit");
        shop.stock(rows, lower, shop.pickEven(lower + 2, lower + 50));
        say("Opening amounts");
        shop.list();
        say("Ready to play. Print each trade? Yes is 1, no is 0");
        boolean audit = shop.pickWhole(0, 1) == 1;
        while (!shop.balanced()) {
            shop.trade();
            if (audit)
                shop.list();
        }
        say("Closing amounts");
        shop.list();
    }

    private static void say(String heading) {
        System.out.println("\n* " + heading);
    }
}
