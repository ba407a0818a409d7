public class Controller {

    private static final int MIN_SEATS = 15;
    private static final int MAX_SEATS = 30;
    private static final int MIN_FLOOR = 4;
    private static final int MAX_FLOOR = 10;
    private static final int SPREAD = 50;

    public static void main(String[] args) {
        CandyGame lesson = new CandyGame();
        System.out.println("First, the number of students.");
        int seats = lesson.promptAny(MIN_SEATS, MAX_SEATS);
        System.out.println("Next, the least candy anyone gets.");
        int floor = lesson.promptEven(MIN_FLOOR, MAX_FLOOR);
        System.out.println("Last, the most candy anyone gets.");
        int ceiling = lesson.promptEven(floor + 2, floor + SPREAD);

        lesson.handOut(seats, floor, ceiling);
        lesson.printCircle();
        System.out.println("Let's play! Want to see each move? 1 is yes and 0 is no.");
        boolean quiet = lesson.promptAny(0, 1) == 0;

        while (!lesson.allSame()) {
            lesson.shareRight();
            lesson.topUp();
            if (!quiet) {
                lesson.printCircle();
            }
        }
        System.out.println("It ends like this:");
        lesson.printCircle();
    }
}
