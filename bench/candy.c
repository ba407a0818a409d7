// The baseline: the Candy Game in plain C, one game at a time, in the fastest form we found.
//   candy simulate STUDENTS LOW HIGH GAMES    prints the mean moves and the mean final pile
//   candy solve < contest-file                prints "moves final" for each deal
// It keeps half of each pile, so that a move is one rounded-up average for each student.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_STUDENTS = 10000, BLOCK = 32 };

#ifndef PACKED

// A row has a spare place before it, and room for its last block to run over.
static uint32_t rows[2][1 + MOST_STUDENTS + BLOCK];
static uint32_t *const halves = rows[0] + 1;

// Returns the moves, and leaves the final half in halves[0].
static int play(int students) {
  uint32_t *restrict now = rows[0] + 1, *restrict next = rows[1] + 1;
  for (int moves = 0;; moves++) {
    now[-1] = now[students - 1];
    // Blocks of a fixed size let the compiler use vectors, with no loop for the rest.
    for (int block = 0; block < students; block += BLOCK)
      for (int i = 0; i < BLOCK; i++)
        next[block + i] = (now[block + i] + now[block + i - 1] + 1) >> 1;
    // A look at four piles spares most full tests.
    if (now[0] == now[-1] && now[0] == now[students / 2] && now[0] == now[students / 4]) {
      uint32_t gaps = 0;
      for (int i = 0; i < students; i++) gaps |= now[i] ^ now[0];
      if (!gaps) return next[0] = now[0], moves;
    }
    uint32_t *spare = now;
    now = next;
    next = spare;
  }
}

#else

// No longer plain: eight piles to a word, for 25 to 32 students with piles of up to 510.
static uint8_t halves[MOST_STUDENTS];

static int play(int students) {
  uint64_t words[4];
  memcpy(words, halves, sizeof words);
  int last = 8 * ((students - 1) % 8);
  for (int moves = 0;; moves++) {
    uint64_t carry = words[3] >> last & 255, gaps = 0;
    for (int i = 0; i < 4; i++) {
      uint64_t own = words[i], givers = own << 8 | carry, unlike = own ^ givers;
      carry = own >> 56;
      gaps |= i < 3 ? unlike : unlike << (56 - last);
      words[i] = (own | givers) - (unlike >> 1 & 0x7f7f7f7f7f7f7f7f);
    }
    if (!gaps) return halves[0] = words[0], moves;
  }
}

#endif

// Xorshift, since rand() would be a slow and unfair opponent.
static uint64_t random_bits(void) {
  static uint64_t state = 88172645463325252u;
  state ^= state << 13;
  state ^= state >> 7;
  return state ^= state << 17;
}

static void simulate(int students, int low, int high, long games) {
  uint64_t choices = (high - low) / 2 + 1;
  long moves = 0, finals = 0;
  for (long game = 0; game < games; game++) {
    // Each random number deals four piles, near enough evenly.
    for (int i = 0; i < students; i += 4) {
      uint64_t bits = random_bits();
      for (int j = 0; j < 4; j++) halves[i + j] = (bits >> 16 * j & 0xffff) * choices >> 16;
    }
    moves += play(students);
    finals += low + 2 * halves[0];
  }
  printf("%f %f\n", (double)moves / games, (double)finals / games);
}

static void solve(void) {
  int students, pile;
  while (scanf("%d", &students) == 1 && students > 0) {
    for (int i = 0; i < students; i++) {
      if (scanf("%d", &pile) != 1) exit(1);
      halves[i] = pile / 2;
    }
    int moves = play(students);
    printf("%d %d\n", moves, 2 * halves[0]);
  }
}

int main(int argc, char **argv) {
  if (argc == 6 && strcmp(argv[1], "simulate") == 0)
    simulate(atoi(argv[2]), atoi(argv[3]), atoi(argv[4]), atol(argv[5]));
  else
    solve();
}
