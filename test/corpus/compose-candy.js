// Candy programs put together from many wordings, orders and extra lines, with one mistake or none.

const QUESTIONS = [
  ["Getting the number of students.", "Getting the lower number.", "Getting the upper number."],
  ["Step 1 of 4: class size", "Step 2 of 4: least candy", "Step 3 of 4: most candy"],
  ["¿Cuántos alumnos?", "¿Mínimo?", "¿Máximo?"],
  ["Montako oppilasta?", "Vähintään?", "Enintään?"],
  ["", "", ""],
];
const values = (low, high, step) =>
  Array.from({ length: (high - low) / step + 1 }, (_, at) => low + at * step);
const PROMPTS = [
  (low, high) => `Enter an integer in [${low}, ${high}] inclusive:\n`,
  (low, high) => `${low}-${high} > `,
  (low, high, step) => `One of: ${values(low, high, step).join(" ")}\n`,
  () => "? ",
];
const COMPLAINTS = [() => "", () => "Invalid!\n", (text) => `'${text}' will not do.\n`];
/** The question, and then the answers that print every move and that do not. */
const CHOICES = [
  ["Print the status after each move? (1 for yes, 0 for no)\n", "1", "0"],
  ["Show every round? (y/n): ", "y", "n"],
  ["Only the final row? (yes/no) ", "no", "yes"],
  ["See it all?\n1) Yes\n2) No\n", "1", "2"],
  ["¿Mostrar cada ronda? (s/n) ", "s", "n"],
  ["Afficher chaque tour ? (oui/non) ", "oui", "non"],
  ["Jede Runde anzeigen? [j/n] ", "j", "n"],
  ["Mostrar cada rodada? (sim/não) ", "sim", "não"],
  ["Elke ronde tonen? (ja/nee) ", "ja", "nee"],
  ["Näytetäänkö kaikki? (k/e) ", "k", "e"],
];
const LABELS = [
  (row) => row,
  (row, move) => `Move ${move}: ${row}`,
  (row, move) => `${String(move).padStart(3)} ${row}`,
  (row, move) => `After ${move} whistles:\n${row}`,
  (row, move, piles) => `Round ${move} |${row} | total ${piles.reduce((a, b) => a + b)}`,
];
const seats = (piles) => piles.map((_, seat) => seat + 1);
const EXTRAS = [
  () => "",
  (_before, halfway) =>
    `Topped up: ${seats(halfway)
      .filter((seat) => halfway[seat - 1] % 2)
      .join(" ")}`,
  (_before, halfway, row) => row(halfway),
  (before, _halfway, row) => `Passed: ${row(before.map((pile) => pile / 2))}`,
  (before) => `min ${Math.min(...before)}, max ${Math.max(...before)}`,
];

/** Each with the check that it fails. */
export const CANDY_MISTAKES = {
  takesOneFewer: "students-range",
  takesOddLower: "lower-range",
  refusesWidest: "upper-range",
  takesAnyChoice: "print-choice",
  crashesOnLetters: "non-numeric",
  dealsOneShort: "deal-size",
  dealsPastUpper: "deal-range",
  neverDealsUpper: "deal-random",
  passesLeft: "passing",
  stopsOneShort: "ending",
  silentAfterNo: "quiet-mode",
  narrowFields: "width",
};

/** `pick` chooses from a list. Gives a `main` for `playable`. */
export function composeCandy(pick, mistake, { fewest = 15, largest = 30, dealLabel = "" } = {}) {
  const [questions, prompt, complaint, label, extra] = [
    QUESTIONS,
    PROMPTS,
    COMPLAINTS,
    LABELS,
    EXTRAS,
  ].map(pick);
  const [choice, yes, no] = pick(CHOICES);
  const [pausesFirst, numbersSeats, dealsLate, repeatsRows, sumsUp, offersAgain, alignsLeft] =
    Array.from({ length: 7 }, () => pick([true, false, false, false]));
  const is = (name) => Number(mistake === name);
  const width = 4 - is("narrowFields");
  const row = (piles) =>
    piles.map((pile) => String(pile)[alignsLeft ? "padEnd" : "padStart"](width)).join("");

  return async ({ print, write, readLine }, random) => {
    const ask = async (
      question,
      low,
      high,
      step,
      isLegal = (it) => values(low, high, step).includes(it),
    ) => {
      if (question) print(question);
      for (;;) {
        write(prompt(low, high, step));
        const text = await readLine();
        if (is("crashesOnLetters")) BigInt(text);
        if (text !== "" && isLegal(Number(text))) return Number(text);
        write(complaint(text));
      }
    };
    if (pausesFirst) {
      print(`*** Candy, for ${fewest} to ${largest} students ***\nPress Enter to begin`);
      await readLine();
    }
    const students = await ask(
      questions[0],
      fewest,
      largest,
      1,
      (it) => it >= fewest - is("takesOneFewer") && it <= largest,
    );
    const low = await ask(
      questions[1],
      4,
      10,
      2,
      (it) => it >= 4 && it <= 10 && (it % 2 === 0 || is("takesOddLower")),
    );
    const high = await ask(
      questions[2],
      low + 2,
      low + 50,
      2,
      (it) => it > low && it % 2 === 0 && it <= low + 50 - is("refusesWidest"),
    );
    const most = Math.floor(high / 2) + is("dealsPastUpper") - is("neverDealsUpper");
    const deal = Array.from(
      { length: students - is("dealsOneShort") },
      () => 2 * random(Math.ceil(low / 2), most),
    );
    const showDeal = () =>
      print(`${numbersSeats ? row(seats(deal)) : "The deal:"}\n${dealLabel}${row(deal)}`);

    if (!dealsLate) showDeal();
    let answer;
    do {
      write(choice);
      answer = await readLine();
    } while (answer !== yes && answer !== no && !is("takesAnyChoice"));
    const isLoud = answer === yes;
    if (dealsLate || (repeatsRows && isLoud)) showDeal();

    const isOver = (piles) => piles.every((pile) => pile === piles[0]);
    let [piles, moves] = [deal, 0];
    while (!isOver(piles)) {
      const before = piles;
      const halfway = before.map(
        (pile, seat) =>
          pile / 2 + before.at((seat + (is("passesLeft") ? 1 : -1)) % before.length) / 2,
      );
      piles = halfway.map((pile) => pile + (pile % 2));
      if (!isLoud || (is("stopsOneShort") && isOver(piles))) continue;
      print(
        [extra(before, halfway, row), label(row(piles), ++moves, piles)].filter(Boolean).join("\n"),
      );
    }
    if (isLoud ? repeatsRows && !is("stopsOneShort") : !is("silentAfterNo"))
      print(`Final:\n${row(piles)}`);
    if (sumsUp)
      print(
        `All ${students} have ${piles[0]} pieces after ${moves} moves. It began between ${low} and ${high}.`,
      );
    if (offersAgain) {
      print("Again? (y/n)");
      await readLine();
    }
  };
}
