#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { BLACK, WHITE };

static int first_letter(void)
{
    char line[80];
    fflush(stdout);
    if (fgets(line, sizeof line, stdin) == NULL)
        exit(1);
    return tolower((unsigned char)line[0]);
}

int main(void)
{
    const char *name[] = {"black", "white"};
    int can[2], letter;
    struct timespec now;

    timespec_get(&now, TIME_UTC);
    srand((unsigned)(now.tv_sec ^ now.tv_nsec));
    do {
        can[BLACK] = rand() % 11;
        can[WHITE] = rand() % 11;
    } while (can[BLACK] + can[WHITE] < 2);

    printf("Start: black=%d white=%d\n", can[BLACK], can[WHITE]);
    do {
        printf("Your guess for the last bean (b/w): ");
        letter = first_letter();
    } while (letter != 'b' && letter != 'w');

    while (can[BLACK] + can[WHITE] > 1) {
        int out[2] = {0, 0};
        printf("Press return to draw 2 beans.\n");
        first_letter();
        for (int i = 0; i < 2; i++) {
            int color = rand() % (can[BLACK] + can[WHITE]) < can[BLACK] ? BLACK : WHITE;
            can[color]--;
            out[color]++;
        }
        int back = out[BLACK] == 1 ? WHITE : BLACK;
        can[back]++;
        printf("Took: black=%d white=%d\n", out[BLACK], out[WHITE]);
        printf("Put back 1 %s\n", name[back]);
        printf("Left: black=%d white=%d\n", can[BLACK], can[WHITE]);
    }

    const char *last = name[can[WHITE]];
    printf("It ends on %s. You %s!\n", last, last[0] == letter ? "won" : "lost");
    return 0;
}
