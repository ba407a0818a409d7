// Every word that the autograder knows, without accents. Each entry is a regular expression for a
// whole word or phrase. All else is learned from how a program behaves. Most are matched in any
// language, so Portuguese "só" has a word beside it, or English "so" would match.

export interface Vocabulary {
  /** Each starts with the plain word, which is typed as a guess. */
  readonly black: string;
  readonly white: string;
  /** From 0 upwards, with spaces between. */
  readonly numbers: string;
  /** Words that come and go with the numbers around them, and tell nothing. */
  readonly filler: string;
  readonly won: string;
  readonly lost: string;
  /** Whole clauses that leave no doubt. */
  readonly youWon: string;
  readonly youLost: string;
  /** What stands before the color, where a program repeats the guess. */
  readonly youGuessed: string;
  /** Opens a sentence that tells only what may happen. */
  readonly if: string;
  /** These two turn "won" and "lost" round: a negation, and the other side. */
  readonly not: string;
  readonly other: string;
  /** The plain word comes first, here too. */
  readonly yes: string;
  readonly no: string;
  readonly or: string;
  /** How the item of a menu begins that starts a game. */
  readonly play: string;
  readonly enter: string;
  readonly students: string;
  /** What a print question offers: every move, or only the final row. "Hide" counts as "only". */
  readonly every: string;
  readonly only: string;
  readonly final: string;
  /** A question to which yes can only mean "print every move". */
  readonly showEvery: string;
}

export const VOCABULARIES: readonly [Vocabulary, ...Vocabulary[]] = [
  {
    black: "black|n?blacks?|blk",
    white: "white|n?whites?|wht",
    numbers:
      "zero|no|none one two|both|pair three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty",
    filler: "an?|and|of|is|are|was|were|beans?",
    won: "won|win|winner|(player|bet|guess) wins|victory|congrat\\w*|correct(ly)?|right|yay|well done|(good|great|nice) (guess|job|call)|(got|nailed|called|guessed) it",
    lost: "lost|loss|loo?se|loser|(player|bet|guess) loses|defeat(ed)?|wrong(ly)?|incorrect(ly)?|sorry|nope|unlucky|missed|failed|(better|bad|hard|tough|no) luck|too bad",
    youWon: "you( have|'ve)? w[io]n",
    youLost: "you( have|'ve)? los[te]",
    youGuessed: "you (guessed|said|predicted)|your (guess|prediction)( was| is)?",
    if: "if|unless",
    not: "not|no|never|\\w+n't|(is|was|are|were|ai|do|does|did|has|have|had|ca|wo|(c|w|sh)ould)e?nt",
    other: "i|computer|house",
    yes: "yes|true",
    no: "no|false",
    or: "or",
    play: "play|start|begin|new game",
    enter: "(press|hit|push|tap|strike).{0,20}(enter|return|key)|(enter|return) (to|for|when)",
    students: "students?|pupils?|players?|kids|children",
    every: "each|every|all",
    only: "only|just the|hide|skip|suppress|quiet|silent",
    final: "final|last",
    showEvery:
      "(do you want to |would you like to |^)(print|show|see|display)[^?]{0,30} (each|every)",
  },
  {
    black: "negro|negr[oa]s?",
    white: "blanco|blanc[oa]s?",
    numbers:
      "cero|ningun[oa]? un[oa]? dos|amb[oa]s tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince",
    filler: "y|de|es|son|frijol(es)?|judias?|alubias?|porotos?|habas?",
    won: "gan(as|aste|ado|ador|o)|acert\\w+|adivin(aste|ado)|correcto|felici\\w+|enhorabuena|victoria",
    lost: "perd(iste|ido|io)|pierdes|fall(aste|ado)|equivoc\\w+|incorrecto|lo siento|mala suerte",
    youWon: "ganaste|has ganado",
    youLost: "perdiste|has perdido",
    youGuessed: "dijiste|elegiste",
    if: "si",
    not: "no",
    other: "yo",
    yes: "si",
    no: "no",
    or: "o",
    play: "jugar|empezar|comenzar|iniciar",
    enter: "(pulsa|pulse|presion[ae]|oprim[ae]).{0,20}(enter|intro|tecla)|(enter|intro) para",
    students: "estudiantes|alumnos",
    every: "cada|tod[oa]s?",
    only: "solo|solamente|ocultar",
    final: "final|ultim[oa]",
    showEvery: "(desea |quieres? |^)(imprimir|mostrar|ver)[^?]{0,30} cada",
  },
  {
    black: "noir|noire?s?",
    white: "blanc|blanc(he)?s?",
    numbers:
      "zero|aucune? une? deux|paire trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze",
    filler: "et|de|est|sont|haricots?|feves?",
    won: "gagn(e|es|ez|ant)|bravo|felicitations?|victoire|bien (joue|vu|devine)|exact",
    lost: "perd(u|s|ez)|rate|dommage|desolee?|faux|defaite",
    youWon: "(vous avez |tu as )?gagne",
    youLost: "(vous avez |tu as )?perdu",
    youGuessed: "(vous avez|tu as) (dit|choisi)",
    if: "si",
    not: "pas",
    other: "j'ai",
    yes: "oui",
    no: "non",
    or: "ou",
    play: "jouer|commencer",
    enter: "(appu[iy]\\w*|presse[zr]?|tape[zr]?).{0,20}(entree|enter|touche)|entree pour",
    students: "etudiants|eleves",
    every: "chaque|tou(s|te?s?)",
    only: "seule(ment)?|masquer",
    final: "finale?|derniere?",
    showEvery: "(voulez-vous |^)(afficher|voir)[^?]{0,30} chaque",
  },
  {
    black: "schwarz|schwarz(e[nmrs]?)?",
    white: "weiss|weiss(e[nmrs]?)?",
    numbers:
      "null|keine? ein(s|e|en)? zwei|beide drei vier funf sechs sieben acht neun zehn elf zwolf dreizehn vierzehn funfzehn",
    filler: "und|ist|sind|bohnen?",
    won: "gewonnen|gewinnst|richtig|gl(u|ue)ckwunsch|sieg|recht",
    lost: "verloren|verlierst|falsch|leider|schade|pech|daneben",
    youWon: "(du hast )?gewonnen",
    youLost: "(du hast )?verloren",
    youGuessed: "dein tipp( war)?",
    if: "wenn|falls",
    not: "nicht|kein\\w*",
    other: "ich",
    yes: "ja",
    no: "nein",
    or: "oder",
    play: "spielen|starten|neues spiel",
    enter:
      "drue?ck\\w*.{0,20}(enter|eingabe\\w*|taste)|(enter|eingabe\\w*).{0,20}(drue?cken|zum|fur)|mit enter",
    students: "schuler|studenten",
    every: "jede[nmrs]?|alle",
    only: "nur",
    final: "letzte[nr]?",
    showEvery: "^(nach )?jede[nm]? \\w+ (anzeigen|ausgeben)",
  },
  {
    black: "preto|pret[oa]s?",
    white: "branco|branc[oa]s?",
    numbers:
      "zero|nenhuma? uma? dois|duas|amb[oa]s tres quatro cinco seis sete oito nove dez onze doze treze catorze quinze",
    filler: "e|de|sao|feij(ao|oes)",
    won: "ganh(ou|aste)|vence(u|ste)|acert(ou|aste)|parabens|correto|vitoria",
    lost: "perde(u|ste)|err(ou|aste|ado)|que pena|derrota",
    youWon: "(voce )?ganhou",
    youLost: "(voce )?perdeu",
    youGuessed: "seu palpite( foi)?",
    if: "se",
    not: "nao",
    other: "eu",
    yes: "sim",
    no: "nao",
    or: "ou",
    play: "jogar|comecar|iniciar",
    enter: "(pressione|aperte|prima|tecle|carregue).{0,20}(enter|tecla)",
    students: "estudantes|alunos",
    every: "cada|tod[oa]s?",
    only: "so [oa]s?|(?<=(imprimir|mostrar|ver) )so|apenas|somente|ocultar",
    final: "final|ultim[oa]",
    showEvery: "(deseja |quer |^)(imprimir|mostrar|ver)[^?]{0,30} cada",
  },
  {
    black: "zwart|zwart(en?)?",
    white: "wit|wit(ten?)?",
    numbers:
      "nul|geen een twee|beide|allebei drie vier vijf zes zeven acht negen tien elf twaalf dertien veertien vijftien",
    filler: "en|is|zijn|boon|bonen",
    won: "gewonnen|je wint|gefeliciteerd|goed( geraden)?|juist",
    lost: "verloren|je verliest|helaas|jammer|fout|mis",
    youWon: "je hebt gewonnen",
    youLost: "je hebt verloren",
    youGuessed: "je (gokte|koos)",
    if: "als",
    not: "niet",
    other: "ik",
    yes: "ja",
    no: "nee",
    or: "of",
    play: "spelen|starten",
    enter: "druk.{0,20}(enter|toets)|enter (om|voor)",
    students: "studenten|leerlingen",
    every: "elke|iedere|alle",
    only: "alleen",
    final: "laatste",
    showEvery: "^(na )?(elke|iedere) \\w+ (tonen|afdrukken)",
  },
];

/** Colors as pictures. A dark screen turns the outlined ones round, so either may be meant. */
export const PICTURES = {
  solid: { black: "⚫⬛🖤🌑◾", white: "⚪⬜🤍🌕◽" },
  outlined: { black: "●■•◆⬤", white: "○□◦◇◯" },
};

/** Matches a word of this kind in any of the languages. */
export function anyWordFor(kind: keyof Vocabulary, flags = ""): RegExp {
  const words = VOCABULARIES.map((language) => language[kind]).join("|");
  return new RegExp(`(?<![\\w'])(?:${words})(?![\\w'])`, flags);
}

/** Text as the table spells it. */
export function unaccented(text: string): string {
  const bare = text.normalize("NFD").replace(/\p{M}|[¿¡]/gu, "");
  return bare.toLowerCase().replaceAll("ß", "ss").replaceAll("’", "'");
}
