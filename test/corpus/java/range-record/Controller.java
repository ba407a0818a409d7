public class Controller {
    static final Range CLASS_SIZE = new Range(15, 30);
    static final Range SMALLEST = new Range(4, 10);
    static final Range YES_NO = new Range(0, 1);

    public static void main(String[] args) {
        final CandyGame match = new CandyGame();
        System.out.println("Pupils in the circle");
        final int pupils = match.choose(CLASS_SIZE);
        System.out.println("Smallest share of sweets");
        final int small = match.chooseEven(SMALLEST);
        System.out.println("Largest share of sweets");
        final int large = match.chooseEven(new Range(small + 2, small + 50));
        match.scatter(pupils, new Range(small, large));
        match.report();
        System.out.println("We shall now play. Report every round? 1 means yes, 0 means no.");
        final int detail = match.choose(YES_NO);
        do {
            match.round();
            if (detail == 1) {
                match.report();
            }
        } while (!match.isTie());
        if (detail != 1) {
            match.report();
        }
    }
}
