// Bean programs put together from many wordings, orders and extra lines, with one mistake or none.

const s = (count, ending = "s") => (count === 1 ? "" : ending);
const NUMBERS = "no one two three four five six seven eight nine ten".split(" ");
const word = (count) => NUMBERS[count] ?? count;
const icon = { black: "⚫", white: "⚪" };
const upper = (color) => color.toUpperCase();

const ENGLISH = {
  names: { black: "black", white: "white" },
  start: [
    (b, w) => `There are ${b} black bean(s) and ${w} white bean(s).`,
    (b, w) => `The can holds ${w} white bean${s(w)} and ${b} black bean${s(b)}, ${b + w} in all`,
    (b, w) => `Starting can:\n  Black: ${b}\n  White: ${w}`,
    (b, w) => `B=${b} W=${w}`,
    (b, w) => `${icon.black} Black beans: ${b}  ${icon.white} White beans: ${w}`,
    (b, w) => `I have ${word(b)} black and ${word(w)} white beans.`,
  ],
  question: [
    "What color will be last?\n",
    "Ready to guess? Type black or white: ",
    "Your call (black/white) > ",
  ],
  pause: ["Hit enter to draw out two beans!\n", "[Enter] ", "Press return when ready...", ""],
  draw: [
    (_a, _b, whites) => `Grabbed ${2 - whites} black and ${whites} white beans.`,
    (a, b) => `You pull out a ${a} bean and a ${b} bean`,
    (a, b) => `Bean 1: ${upper(a)}\nBean 2: ${upper(b)}`,
    (a, b) => `Drew ${icon[a]} + ${icon[b]}`,
    (a, b) => (a === b ? `Two ${a} beans!` : "One of each!"),
    (a, b) => `drawn: ['${a[0]}', '${b[0]}']`,
    (_a, _b, whites) => `Drawn:\n  ${2 - whites} black, ${whites} white`,
  ],
  putBack: [
    (c) => `Putting back a ${c} bean`,
    (c, same) => `${same ? "Same" : "Different"} colours, so ${upper(c)} goes in.`,
    (c) => `+1 ${c}`,
    (c) => `Returned: ${icon[c]} ${c}`,
  ],
  counts: [
    (b, w) => `${b} black bean(s) and ${w} white bean(s) left.`,
    (b, w) =>
      `There ${b === 1 ? "is" : "are"} now ${b} black bean${s(b)} and ${w} white bean${s(w)}`,
    (b, w) => `White left: ${w}\nBlack left: ${b}`,
    (b, w) => `Left:\n  ${b} black, ${w} white`,
    (b, w) => `can -> black: ${b} | white: ${w} | total: ${b + w}`,
    (b, w) => `(${b}B/${w}W)`,
  ],
  last: [
    (c) => `The last bean is ${c}.`,
    (c, guess) => `You said ${guess}, and it is ${c}.`,
    (c, guess) => `Final bean: ${icon[c]}\nYour guess: ${guess}`,
    (c) => `Not long now... ${upper(c)}!`,
  ],
  verdict: [
    ["You WON!", "You LOST!"],
    ["You win, I lose!", "You lose, I win!"],
    ["Correct!", "That was not correct."],
    ["🎉 Congratulations!", "Better luck next time."],
    ["Did you win? Yes, you win", "Did you win? You didn't win"],
  ],
};

/** `names` are black and white. The rest is told as in the handout. */
const inLanguage = (names, [has, and, question, pause, drew, back, left, last], verdict) => {
  const [black, white] = names.split(" ");
  const name = { black, white };
  return {
    names: name,
    start: [
      (b, w) => `${has} ${b} ${black} ${and} ${w} ${white}.`,
      (b, w) => `${black}: ${b}\n${white}: ${w}`,
    ],
    question: [`${question} (${black}/${white}) `],
    pause: [`${pause}\n`],
    draw: [
      (a, b) => `${drew}: ${name[a]} ${and} ${name[b]}`,
      (_a, _b, n) => `${drew} ${2 - n} ${black}, ${n} ${white}`,
    ],
    putBack: [(c) => `${back} ${name[c]}`],
    counts: [(b, w) => `${left} ${b} ${black} ${and} ${w} ${white}`],
    last: [(c) => `${last} ${name[c]}.`],
    verdict: [verdict],
  };
};

const LANGUAGES = [
  ...Array(7).fill(ENGLISH),
  inLanguage(
    "negro blanco",
    [
      "Hay",
      "y",
      "¿Cuál será el último?",
      "Pulsa Enter",
      "Sacaste",
      "Devuelvo uno",
      "Quedan",
      "El último es",
    ],
    ["¡Ganaste!", "No ganaste."],
  ),
  inLanguage(
    "noir blanc",
    [
      "Il y a",
      "et",
      "Votre pari ?",
      "Appuyez sur Entrée",
      "Tirage",
      "On remet un",
      "Il reste",
      "Le dernier est",
    ],
    ["Gagné !", "Perdu !"],
  ),
  inLanguage(
    "schwarz weiß",
    [
      "Die Dose hat",
      "und",
      "Dein Tipp?",
      "Weiter mit Enter",
      "Gezogen",
      "Zurück kommt",
      "Übrig:",
      "Die letzte ist",
    ],
    ["Gewonnen!", "Leider nicht gewonnen."],
  ),
  inLanguage(
    "preto branco",
    [
      "Há",
      "e",
      "Qual é o seu palpite?",
      "Pressione Enter",
      "Tirou",
      "Volta um",
      "Restam",
      "O último é",
    ],
    ["Você ganhou!", "Você perdeu."],
  ),
  inLanguage(
    "zwart wit",
    [
      "Er zijn",
      "en",
      "Wat denk je?",
      "Druk op Enter",
      "Gepakt",
      "Terug gaat",
      "Over:",
      "De laatste is",
    ],
    ["Je hebt gewonnen!", "Helaas."],
  ),
];

const OPENINGS = [
  "",
  "=== The Bean Can Game ===",
  "Rules: 2 black or 2 white give a black.\n1 black and 1 white give a white.",
  "The can gets 0-10 black and 0-10 white beans.",
];
const EXTRAS = [
  () => "",
  ({ turn }) => `--- Turn ${turn} ---`,
  ({ guess }) => `(you guessed ${guess})`,
  ({ b, w }) => `Chance of white: ${((100 * w) / (b + w)).toFixed(1)}%`,
  ({ b, w }) => `${b + w} beans to go`,
];
const AFTERWORDS = [() => "", ({ turn }) => `That took ${turn} turns. Thanks for playing!`];

/** Each with the check that it fails. */
export const BEAN_MISTAKES = {
  fixedWhites: "fill",
  noPause: "pauses",
  anyDraw: "draws-possible",
  whiteForWhites: "put-back",
  whiteStays: "counts",
  stopsAtTwo: "ending",
  otherLastBean: "ending",
  alwaysWins: "verdict",
  turnedVerdict: "verdict",
};

/** `pick` chooses from a list. Gives a `main` for `playable`. */
export function composeBeans(pick, mistake) {
  const language = pick(LANGUAGES);
  const say = Object.fromEntries(
    Object.entries(language).map(([part, ways]) => [part, part === "names" ? ways : pick(ways)]),
  );
  const [opening, extra, afterword] = [OPENINGS, EXTRAS, AFTERWORDS].map(pick);
  const [asksName, validates, offersAgain, isOneLine] = [4, 2, 4, 6].map(
    (odds) => pick([...Array(odds).keys()]) === 0,
  );
  const order = pick(["pauseFirst", "pauseFirst", "pauseLast", "countsFirst"]);

  return async ({ print, write, readLine }, random) => {
    const tell = (...lines) => print(lines.filter(Boolean).join(isOneLine ? " | " : "\n"));
    const ask = (prompt) => {
      write(prompt);
      return readLine();
    };
    if (language === ENGLISH) tell(opening);
    if (asksName) print(`Hello, ${await ask("Name: ")}`);
    let [b, w] = [random(0, 10), mistake === "fixedWhites" ? 3 : random(0, 10)];
    print(say.start(b, w));
    let guess;
    do {
      const answer = await ask(say.question);
      guess = ["black", "white"].find((color) => say.names[color] === answer);
    } while (validates && !guess);

    const pause = async () => mistake === "noPause" || ask(say.pause);
    let turn = 0;
    while (b + w > (mistake === "stopsAtTwo" ? 2 : 1)) {
      if (order === "countsFirst") print(say.counts(b, w));
      if (order !== "pauseLast") await pause();
      const first = mistake === "anyDraw" ? random(0, 1) : Number(random(1, b + w) <= w);
      const second =
        mistake === "anyDraw" ? random(0, 1) : Number(random(1, b + w - 1) <= w - first);
      const whites = first + second;
      const back =
        whites === 1 || (whites === 2 && mistake === "whiteForWhites") ? "white" : "black";
      const before = extra({ turn: ++turn, guess: say.names[guess], b, w });
      b += whites - 2 + Number(back === "black");
      w += Number(back === "white") - (whites === 2 && mistake === "whiteStays" ? 1 : whites);
      const [one, other] = [first, second].map((it) => (it ? "white" : "black"));
      tell(
        before,
        say.draw(one, other, whites),
        say.putBack(back, whites !== 1),
        order !== "countsFirst" && say.counts(b, w),
      );
      if (order === "pauseLast") await pause();
    }
    const last = w > 0 === (mistake !== "otherLastBean") ? "white" : "black";
    const wins = mistake === "alwaysWins" || (guess === last) === (mistake !== "turnedVerdict");
    print(say.last(last, guess ?? "nothing"));
    tell(say.verdict[wins ? 0 : 1], afterword({ turn }));
    if (offersAgain) await ask("Play again? (y/n) ");
  };
}
