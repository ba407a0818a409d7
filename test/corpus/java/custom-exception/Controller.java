public class Controller {

    static final int STUDENTS_MIN = 15, STUDENTS_MAX = 30;
    static final int CANDY_MIN = 4, CANDY_MAX = 10;
    static final int NO = 0, YES = 1;

    public static void main(final String[] args) {
        final CandyGame session = new CandyGame();
        System.out.println("Setting: students");
        final int[] holdings = new int[session.acceptInteger(STUDENTS_MIN, STUDENTS_MAX)];
        System.out.println("Setting: smallest deal");
        final int smallest = session.acceptEven(CANDY_MIN, CANDY_MAX);
        System.out.println("Setting: largest deal");
        final int largest = session.acceptEven(smallest + 2, smallest + 50);
        session.supply(holdings, smallest, largest);
        session.display(holdings);

        System.out.println("Ready to play. Print intermediate moves? (1 yes / 0 no)");
        final int verbose = session.acceptInteger(NO, YES);
        if (!session.complete(holdings)) {
            while (session.handOff(holdings)) {
                if (verbose == YES) session.display(holdings);
            }
        }
        session.display(holdings);
    }
}
