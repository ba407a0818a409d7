import java.util.Scanner;

public class CandyGame {
	private static final int BREITE = 4;
	private int[] kinder;
	private Scanner eingabe;

	public CandyGame() {
		this.eingabe = new Scanner(System.in);
	}

	public int zahlLesen(int unten, int oben) {
		System.out.println("Bitte eine Zahl von " + unten + " bis " + oben + " eingeben:");
		int zahl = this.ziffern(this.eingabe.next());
		if (zahl > oben || zahl < unten) {
			System.out.println("Leider falsch.");
			zahl = this.zahlLesen(unten, oben);
		}
		return zahl;
	}

	public int geradeZahlLesen(int unten, int oben) {
		System.out.println("Bitte eine gerade Zahl von " + unten + " bis " + oben + " eingeben:");
		int zahl = this.ziffern(this.eingabe.next());
		if (zahl > oben || zahl < unten || zahl % 2 == 1) {
			System.out.println("Leider falsch.");
			zahl = this.geradeZahlLesen(unten, oben);
		}
		return zahl;
	}

	// -1 wenn es keine Zahl ist
	private int ziffern(String wort) {
		int wert = 0;
		for (char z : wort.toCharArray()) {
			if (z < '0' || z > '9' || wert > 999) { return -1; }
			wert = wert * 10 + (z - '0');
		}
		return wert;
	}

	public void austeilen(int anzahl, int unten, int oben) {
		this.kinder = new int[anzahl];
		for (int k = 0; k < anzahl; k++) {
			do {
				this.kinder[k] = unten + (int) ((oben - unten + 1) * Math.random());
			} while (this.kinder[k] % 2 == 1);
		}
	}

	public void ausgeben() {
		for (int bonbons : this.kinder) {
			String text = Integer.toString(bonbons);
			System.out.print(" ".repeat(BREITE - text.length()) + text);
		}
		System.out.println();
	}

	public void weitergeben() {
		int n = this.kinder.length;
		int[] neu = new int[n];
		neu[0] = this.aufrunden(this.kinder[n - 1] / 2 + this.kinder[0] / 2);
		for (int k = 1; k < n; k++) {
			neu[k] = this.aufrunden(this.kinder[k - 1] / 2 + this.kinder[k] / 2);
		}
		this.kinder = neu;
	}

	private int aufrunden(int menge) { return menge + menge % 2; }

	public boolean alleGleich() {
		boolean gleich = true;
		for (int bonbons : this.kinder) { gleich &= bonbons == this.kinder[0]; }
		return gleich;
	}

	public void play(boolean zeigen) {
		while (!this.alleGleich()) {
			this.weitergeben();
			if (zeigen) { this.ausgeben(); }
		}
		System.out.println("Endstand:");
		this.ausgeben();
	}
}
