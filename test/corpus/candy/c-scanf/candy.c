#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int get_number(int lo, int hi, int even)
{
    for (;;) {
        int n = 0, c, got;
        printf("Type %s from %d through %d: ", even ? "an even number" : "a number", lo, hi);
        got = scanf("%d", &n);
        if (got == EOF)
            exit(1);
        while ((c = getchar()) != '\n' && c != EOF) {
            if (c != ' ' && c != '\r')
                got = 0;
        }
        if (got == 1 && n >= lo && n <= hi && (!even || n % 2 == 0))
            return n;
        printf("Bad input.\n");
    }
}

void print_row(const int a[], int n)
{
    for (int i = 0; i < n; i++)
        printf("%4d", a[i]);
    printf("\n");
}

int all_same(const int a[], int n)
{
    for (int i = 1; i < n; i++)
        if (a[i] != a[i - 1])
            return 0;
    return 1;
}

void pass(int a[], int n)
{
    int last = a[n - 1];
    for (int i = n - 1; i >= 0; i--) {
        a[i] = a[i] / 2 + (i > 0 ? a[i - 1] : last) / 2;
        if (a[i] % 2)
            a[i]++;
    }
}

int main(void)
{
    int a[30];
    srand((unsigned)time(NULL));
    printf("CLASS SIZE\n");
    int n = get_number(15, 30, 0);
    printf("LOW CANDY LIMIT\n");
    int lo = get_number(4, 10, 1);
    printf("HIGH CANDY LIMIT\n");
    int hi = get_number(lo + 2, lo + 50, 1);
    for (int i = 0; i < n; i++)
        a[i] = lo + 2 * (rand() % ((hi - lo) / 2 + 1));
    printf("FIRST DEAL\n");
    print_row(a, n);
    printf("The game is about to start. Print all steps (1) or only the last (0)?\n");
    int steps = get_number(0, 1, 0);
    printf("\n");
    while (!all_same(a, n)) {
        pass(a, n);
        if (steps)
            print_row(a, n);
    }
    printf("RESULT\n");
    print_row(a, n);
    return 0;
}
