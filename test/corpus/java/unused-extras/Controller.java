public class Controller {
    public static void main(String[] args) {
        CandyGame newGame = new CandyGame();
        System.out.println("Step one: number of students");
        newGame.setCandyCounts(new int[newGame.getValidInt(15, 30)]);
        System.out.println("Step two: even minimum candy");
        int minCandy = newGame.getValidEvenInt(4, 10);
        System.out.println("Step three: even maximum candy");
        int maxCandy = newGame.getValidEvenInt(minCandy + 2, minCandy + 50);
        newGame.dealCandy(minCandy, maxCandy);
        newGame.printArray();
        System.out.println("Starting the game. Print all rounds? [1] Yes [0] No");
        int option = newGame.getValidInt(0, 1);
        while (!newGame.gameEnded()) {
            newGame.passCandy();
            switch (option) {
                case 1: newGame.printArray(); break;
                default: break;
            }
        }
        System.out.println("Last round:");
        newGame.printArray();
    }
}
