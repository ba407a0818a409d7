/** I sei metodi richiesti. */
public interface Regole {
	int chiediNumero(int da, int a);
	int chiediPari(int da, int a);
	void distribuisci(int[] bimbi, int da, int a);
	void stampa(int[] bimbi);
	void passa(int[] bimbi);
	boolean finito(int[] bimbi);
}
