import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.TreeSet;
import java.util.concurrent.ThreadLocalRandom;

public class CandyGame {

  private final BufferedReader clavier = new BufferedReader(new InputStreamReader(System.in));

  private String readLine(String question) {
    System.out.print(question + " : ");
    try {
      return clavier.readLine().trim();
    } catch (IOException erreur) {
      throw new UncheckedIOException(erreur);
    }
  }

  public int demanderEntier(int borneInf, int borneSup) {
    ArrayList<String> permis = new ArrayList<>();
    for (int n = borneInf; n <= borneSup; n++) permis.add(String.valueOf(n));
    int rang = -1;
    while (rang < 0) {
      rang = permis.indexOf(readLine("Un nombre de " + borneInf + " a " + borneSup));
    }
    return borneInf + rang;
  }

  public int demanderPair(int borneInf, int borneSup) {
    while (true) {
      String saisie = readLine("Un nombre pair de " + borneInf + " a " + borneSup);
      if (!saisie.matches("[0-9]?[02468]")) continue;
      int n = Integer.parseInt(saisie);
      if (n >= borneInf && n <= borneSup) return n;
    }
  }

  public ArrayList<Integer> distribuer(int effectif, int borneInf, int borneSup) {
    ArrayList<Integer> ronde = new ArrayList<>(effectif);
    for (int e = 1; e <= effectif; e++) {
      ronde.add(2 * ThreadLocalRandom.current().nextInt(borneInf / 2, 1 + borneSup / 2));
    }
    return ronde;
  }

  public void afficher(ArrayList<Integer> ronde) {
    ronde.forEach(bonbons -> System.out.printf("%4d", bonbons));
    System.out.println();
  }

  // on retire le premier eleve et on le remet a la fin, un tour complet
  public void tourner(ArrayList<Integer> ronde) {
    int recu = ronde.get(ronde.size() - 1) / 2;
    for (int reste = ronde.size(); reste > 0; reste--) {
      int moitie = ronde.remove(0) / 2;
      ronde.add((moitie + recu) % 2 == 0 ? moitie + recu : moitie + recu + 1);
      recu = moitie;
    }
  }

  public boolean estFini(ArrayList<Integer> ronde) {
    return new TreeSet<>(ronde).size() < 2;
  }
}
