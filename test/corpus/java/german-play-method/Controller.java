public class Controller {
	public static void main(String[] args) {
		CandyGame spiel = new CandyGame();
		System.out.println("Wie viele Kinder?");
		int anzahl = spiel.zahlLesen(15, 30);
		System.out.println("Wie viele Bonbons mindestens?");
		int unten = spiel.geradeZahlLesen(4, 10);
		System.out.println("Wie viele Bonbons maximal?");
		int oben = spiel.geradeZahlLesen(unten + 2, unten + 50);
		spiel.austeilen(anzahl, unten, oben);
		spiel.ausgeben();
		System.out.println("Gleich geht es los. Jede Runde zeigen? (1 = ja, 0 = nein)");
		spiel.play(1 == spiel.zahlLesen(0, 1));
	}
}
