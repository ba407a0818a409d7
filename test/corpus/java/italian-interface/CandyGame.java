import java.util.Scanner;

public class CandyGame implements Regole {
	private final Scanner tastiera = new Scanner(System.in);

	@Override
	public int chiediNumero(int da, int a) {
		int errori = 0;
		domanda:
		while (true) {
			System.out.println((errori++ == 0 ? "Inserisci" : "Riprova:") + " un numero da " + da + " a " + a);
			String testo = tastiera.next();
			for (int c = 0; c < testo.length(); c++)
				if (!Character.isDigit(testo.charAt(c))) continue domanda;
			double numero = Double.parseDouble(testo);
			if (numero >= da && numero <= a) return (int) numero;
		}
	}

	@Override
	public int chiediPari(int da, int a) {
		while (true) {
			int numero = chiediNumero(da, a);
			int meta = numero / 2;
			if (meta + meta == numero) return numero;
			System.out.println("Niente dispari!");
		}
	}

	@Override
	public void distribuisci(int[] bimbi, int da, int a) {
		int giro = a - da + 2;
		for (int b = bimbi.length; b > 0; b--)
			bimbi[b - 1] = da + ((int) (Math.random() * 1000000) * 2) % giro;
	}

	@Override
	public void stampa(int[] bimbi) {
		StringBuilder riga = new StringBuilder(" ".repeat(bimbi.length * 4));
		int fine = 0;
		for (int caramelle : bimbi) {
			String cifre = String.valueOf(caramelle);
			fine += 4;
			riga.replace(fine - cifre.length(), fine, cifre);
		}
		System.out.println(riga);
	}

	@Override
	public void passa(int[] bimbi) {
		int[] mano = bimbi.clone();
		// scambiando col primo posto tutto scorre a destra
		for (int b = 1; b < mano.length; b++) {
			int tmp = mano[b];
			mano[b] = mano[0];
			mano[0] = tmp;
		}
		for (int b = 0; b < mano.length; b++) {
			int somma = bimbi[b] + mano[b];
			bimbi[b] = somma % 4 == 0 ? somma / 2 : somma / 2 + 1;
		}
	}

	@Override
	public boolean finito(int[] bimbi) {
		int distanza = 0;
		for (int b = 1; b < bimbi.length && distanza == 0; b++)
			distanza = Math.abs(bimbi[b] - bimbi[b - 1]);
		return distanza == 0;
	}
}
