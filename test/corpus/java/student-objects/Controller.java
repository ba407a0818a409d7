public class Controller {
    public static void main(String[] args) {
        CandyGame teacher = new CandyGame();
        System.out.println("Good morning! How many students came today?");
        int headcount = teacher.askHeadcount(15, 30);
        System.out.println("What is the least candy to hand out (even)?");
        int least = teacher.askCandyLimit(4, 10);
        System.out.println("And the most (even)?");
        int most = teacher.askCandyLimit(least + 2, least + 50);
        teacher.seatStudents(headcount, least, most);
        teacher.showClass();
        System.out.println("The class is ready to play. Watch every move? Say 1 for yes or 0 for no.");
        boolean watching = teacher.askHeadcount(0, 1) == 1;
        do {
            teacher.whistle();
            if (watching && !teacher.isFair()) teacher.showClass();
        } while (!teacher.isFair());
        teacher.showClass();
    }
}
