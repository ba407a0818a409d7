import java.util.*;

/** The circle of children, stored as a list. */
public class CandyGame {
	private final ArrayList<Integer> hands = new ArrayList<>();
	private final Scanner keyboard = new Scanner(System.in);

	/** Keeps asking until the user cooperates. */
	public int askNumber(int min, int max) {
		Integer result = null;
		while (result == null) {
			System.out.print("Your number (" + min + "-" + max + "): ");
			try {
				result = Integer.valueOf(keyboard.nextLine().trim());
				if (result < min || result > max) {
					result = null;
				}
			} catch (NumberFormatException e) {
				System.out.println("Digits only please.");
			}
		}
		return result;
	}

	/** Same thing but it must be even. */
	public int askEvenNumber(int min, int max) {
		int pick;
		do {
			System.out.print("Make it even. ");
			pick = askNumber(min, max);
		} while (pick % 2 == 1);
		return pick;
	}

	/** Adds children with random candy. */
	public void fillHands(int children, int min, int max) {
		Random dice = new Random();
		while (hands.size() < children) {
			hands.add(dice.nextInt(min / 2, max / 2 + 1) * 2);
		}
	}

	public void displayHands() {
		for (Integer hand : hands) {
			System.out.print(String.format("%4d", hand));
		}
		System.out.print("\n");
	}

	/** Rotating a second list lines everyone up with their neighbor. */
	public void blowWhistle() {
		hands.replaceAll(h -> h / 2);
		List<Integer> incoming = new ArrayList<>(hands);
		Collections.rotate(incoming, 1);
		for (int seat = 0; seat < hands.size(); seat++) {
			hands.set(seat, hands.get(seat) + incoming.get(seat));
		}
		hands.replaceAll(h -> h + h % 2);
	}

	public boolean everyoneEqual() {
		return Collections.frequency(hands, hands.get(0)) == hands.size();
	}
}
