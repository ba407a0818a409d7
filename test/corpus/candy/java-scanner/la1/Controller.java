package la1;

public class Controller {
    public static void main(String[] args) {
        CandyGame game = new CandyGame();
        System.out.println("Getting the number of students.");
        int[] students = new int[game.getInt(15, 30)];
        System.out.println("\nGetting the lower number of starting candy pieces from 4 to 10.");
        int lower = game.getEvenInt(4, 10);
        System.out.println("Getting the upper number of starting candy pieces.");
        System.out.println("Must be even and greater than " + lower + " (the lower number) but less than or equal to "
                + (lower + 50) + " (the lower number plus 50).");
        int upper = game.getEvenInt(lower + 2, lower + 50);
        game.distribute(students, lower, upper);
        System.out.println("The original deal is:\n");
        game.printArray(students);
        System.out.println("We are ready to play the game.");
        System.out.println("Do you want to print the status after each move? (1 for yes, 0 for no)");
        boolean show = game.getInt(0, 1) == 1;
        System.out.println();
        while (!game.isOver(students)) {
            game.passCandy(students);
            if (show && !game.isOver(students)) {
                game.printArray(students);
            }
        }
        game.printArray(students);
    }
}
