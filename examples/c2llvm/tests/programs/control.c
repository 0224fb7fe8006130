/* Jumps, scopes and variable arrays. */
int printf(const char *, ...);
#define CLEANED __attribute__((cleanup(gone)))
static void gone(int *it) { printf("gone %d\n", *it); *it = -1; }
void never_defined(void);

static int leave(int how) {
    int a CLEANED = 1;
    for (int b CLEANED = 2, n = 0; n < 2; n++) {
        int c CLEANED = 3;
        if (how == 0) break;
        if (how == 1) continue;
        if (how == 2) goto out;
        switch (how) {
        case 3: { int d CLEANED = 4; break; }
        default: return c;
        }
    }
out:
    return ({ int e CLEANED = 5; e; }) + a;
}

static void backwards(void) {
    int n = 0;
again:;
    int x CLEANED = 10 + n;
    if (++n < 3) goto again;
}

static long sum(int rows, int columns, int table[rows][columns]) {
    long total = 0;
    for (int (*row)[columns] = table; row < table + rows; row++)
        for (int j = 0; j < columns; j++) total += (*row)[j] * (row - table + 1);
    return total;
}

static void arrays(int n) {
    typedef int line[n++];
    line table[n];
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n - 1; j++) table[i][j] = i * j;
    printf("%d %d %ld\n", (int)sizeof table, (int)sizeof(char[n][2]), sum(n, n - 1, table));
    for (int i = 0; i < 100000; i++) {
        volatile char large[n * 1000];
        large[0] = 1;
        if (i % 2) continue;
    }
    __typeof__(int[n++]) a, b;
    __auto_type same = &a;
    printf("%d %d %d\n", n, (int)sizeof b, (int)sizeof *same);
#ifndef __clang__
    struct { int (*row)[n]; } holder;
    printf("%d\n", (int)sizeof *holder.row);
#endif
    char *kept = __builtin_alloca(n);
    printf("%d\n", kept[n - 1] = 7);
}

static int run(const char *code) {
    static void *const steps[] = { &&stop, &&add };
    static const short near[] = { 0, &&twice - &&add };
    int value = 0;
    goto *steps[*code++ != 0];
add:
    value++;
    if (code[-1] == '*') goto *(&&add + near[1]);
    goto *steps[*code++ != 0];
twice:
    value *= 2;
    goto *steps[*code++ != 0];
stop:
    return value;
}

static int kind(unsigned long long n) {
    switch (n) {
    case 0: return 0;
    case 1 ... 9: return 1;
    case 1ull << 40 ... -1ull: return 3;
    }
    return 2;
}

static void duff(char *to, const char *from, int count) {
    int n = (count + 3) / 4;
    switch (count % 4) {
    case 0: do { *to++ = *from++;
    case 3: *to++ = *from++;
    case 2: *to++ = *from++;
    case 1: *to++ = *from++; } while (--n > 0);
    }
}

int main(void) {
    char text[8] = "";
    for (int how = 0; how < 5; how++) printf("left with %d\n", leave(how));
    backwards();
    arrays(3);
    duff(text, "abcdefg", 6);
    printf("%d %s %d%d%d%d\n", run("++*+*"), text, kind(0), kind(9), kind(10), kind(-2));
    if (0) never_defined();
    switch (sizeof(char)) { case 1: printf("%s\n", __builtin_FUNCTION()); break; default: never_defined(); }
    if (sizeof(int) == 3 && text[0]) never_defined();
    printf("%d %d %s\n", text[0] ?: 5, text[7] ?: 5, __func__);
}
