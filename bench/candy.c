// The baseline: the Candy Game in plain C, one game at a time.
//   candy simulate STUDENTS LOW HIGH GAMES    prints the mean moves and the mean final pile
//   candy solve < contest-file                prints "moves final" for each deal
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int piles[10000], halves[10000];

static int all_equal(int students) {
  for (int i = 1; i < students; i++)
    if (piles[i] != piles[0]) return 0;
  return 1;
}

static int play(int students) {
  int moves = 0;
  for (; !all_equal(students); moves++) {
    for (int i = 0; i < students; i++) halves[i] = piles[i] / 2;
    piles[0] = halves[0] + halves[students - 1];
    for (int i = 1; i < students; i++) piles[i] = halves[i] + halves[i - 1];
    for (int i = 0; i < students; i++) piles[i] += piles[i] & 1;
  }
  return moves;
}

// Xorshift, since rand() would be a slow and unfair opponent.
static int random_below(int limit) {
  static uint64_t state = 88172645463325252u;
  state ^= state << 13;
  state ^= state >> 7;
  state ^= state << 17;
  return (state >> 32) * limit >> 32;
}

static void simulate(int students, int low, int high, long games) {
  long moves = 0, finals = 0;
  for (long game = 0; game < games; game++) {
    for (int i = 0; i < students; i++) piles[i] = low + 2 * random_below((high - low) / 2 + 1);
    moves += play(students);
    finals += piles[0];
  }
  printf("%f %f\n", (double)moves / games, (double)finals / games);
}

static void solve(void) {
  int students;
  while (scanf("%d", &students) == 1 && students > 0) {
    for (int i = 0; i < students; i++)
      if (scanf("%d", &piles[i]) != 1) exit(1);
    int moves = play(students);
    printf("%d %d\n", moves, piles[0]);
  }
}

int main(int argc, char **argv) {
  if (argc == 6 && strcmp(argv[1], "simulate") == 0)
    simulate(atoi(argv[2]), atoi(argv[3]), atoi(argv[4]), atol(argv[5]));
  else
    solve();
}
