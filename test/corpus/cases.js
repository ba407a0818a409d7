// The programs in cases/, each with the checks that it must fail and a part of what it must be told.
// biome-ignore format: one case on each line
export const CASES = [
  ["beans-echoes-the-guess", "c"],
  ["beans-emoji", "python"],
  ["beans-ready-prompt", "ruby"],
  ["beans-ruby-last-line", "ruby"],
  ["beans-you-win-i-lose", "ruby"],
  ["candy-list-of-students", "c"],
  ["candy-prompt-lists-values", "c"],
  ["candy-spanish", "c"],
  ["candy-stale-checkpoint", "python"],
  ["candy-utf16", "c"],
  ["beans-draws-not-random", "c", "draws-possible", "The same can always gives the same draw"],
  ["beans-white-always-three", "c", "fill", "3 white every time"],
  ["candy-always-ten-students", "c", "deal-size", "shows 10 piles"],
  ["candy-any-pair-ends", "c", "ending", "any two neighbors"],
  ["candy-asks-lower-twice", "c", "lower-range upper-range print-choice deal-range", "accepted 2 for the choice"],
  ["candy-floods-after-end", "c", "runs", "debug debug debug"],
  ["candy-missing-break", "python", "students-range", "how it gets out of the loop"],
  ["candy-never-reads", "c", "students-range lower-range upper-range print-choice", "never reads an answer"],
  ["candy-no-methods", "java", "structure", "CandyGame has 0 methods"],
  ["candy-takes-minus-one", "c", "print-choice", "accepted -1"],
].map(([name, tool, failures = "", told]) => ({ name, game: name.split("-")[0], tool, failures, told }));
