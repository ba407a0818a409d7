public class Controller {

  public static void main(String[] args) {
    var jeu = new CandyGame();

    System.out.println("Combien d'eleves ?");
    int effectif = jeu.demanderEntier(15, 30);
    System.out.println("Minimum de bonbons ?");
    int mini = jeu.demanderPair(4, 10);
    System.out.println("Maximum de bonbons ?");
    var ronde = jeu.distribuer(effectif, mini, jeu.demanderPair(mini + 2, mini + 50));
    jeu.afficher(ronde);

    System.out.println("La partie commence. Tout afficher ? (1 oui, 0 non)");
    int choix = jeu.demanderEntier(0, 1);
    boolean encore = true;
    while (encore) {
      jeu.tourner(ronde);
      encore = !jeu.estFini(ronde);
      if (choix == 1 || !encore) jeu.afficher(ronde);
    }
  }
}
