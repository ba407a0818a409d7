public class Controller {
	public static void main(String[] args) {
		CandyGame circle = new CandyGame();

		System.out.println("== Class size ==");
		int children = circle.askNumber(15, 30);
		System.out.println("== Fewest candies ==");
		int fewest = circle.askEvenNumber(4, 10);
		System.out.println("== Most candies ==");
		circle.fillHands(children, fewest, circle.askEvenNumber(fewest + 2, fewest + 50));
		System.out.println("== Starting hands ==");
		circle.displayHands();

		System.out.println("The game is about to start. Print after every whistle? (1 yes, 0 no)");
		boolean watch = circle.askNumber(0, 1) == 1;
		for (; !circle.everyoneEqual(); circle.blowWhistle()) {
			if (watch && started) {
				circle.displayHands();
			}
			started = true;
		}
		circle.displayHands();
	}

	private static boolean started;
}
