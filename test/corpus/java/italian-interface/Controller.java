public class Controller {
	public static void main(String[] args) {
		CandyGame gioco = new CandyGame();
		int[] bimbi;
		int poche, tante;

		System.out.println("Quanti studenti ci sono?");
		bimbi = new int[gioco.chiediNumero(15, 30)];
		System.out.println("Caramelle minime (pari)?");
		poche = gioco.chiediPari(4, 10);
		System.out.println("Caramelle massime (pari)?");
		tante = gioco.chiediPari(poche + 2, poche + 50);
		gioco.distribuisci(bimbi, poche, tante);
		gioco.stampa(bimbi);
		System.out.println("Si gioca! Stampo ogni mossa? 1 = si, 0 = no");
		gioca(gioco, bimbi, gioco.chiediNumero(0, 1));
	}

	private static void gioca(CandyGame gioco, int[] bimbi, int tutto) {
		if (gioco.finito(bimbi)) {
			System.out.println("Risultato finale:");
			gioco.stampa(bimbi);
		} else {
			gioco.passa(bimbi);
			if (tutto == 1) gioco.stampa(bimbi);
			gioca(gioco, bimbi, tutto);
		}
	}
}
