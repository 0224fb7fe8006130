// gcc-12 -Wall -Wjump-misses-init -Wno-unused
enum e { A, B, C, SAME = A, RARE __attribute__((unused)) = 9 };
struct { enum e m : 4; } s;

int f(enum e e, int i) {
    switch (e) { case A: case B: case C: break; } //~ switch
    switch (e) { case A: break; } //~ switch
    switch (e) { case A ... C: break; } //~ switch
    switch (e) { case A: default: break; }
    switch (e) { default:
        case 7: break; } //~ switch
    switch (e) { case A: case B: case C: //~ switch
        case 7: break; } //~ switch
    switch ((int)e) { case A: break; }
    switch ((enum e)i) { case A: break; } //~ switch
    switch (s.m) { case A: break; } //~ switch
    switch (B) { case B: break; }
    switch (B) { case A: break; } //~ switch
    switch (e) { case A: case B: switch (i) { case C: break; } } //~ switch
    switch (i) {
        int early = 1;
    case 1: break; //~ jump-misses-init
    }
    switch (i) {
    case 1: { int inner = 1; }
    case 2: ; int late = 1; static int kept = 1;
    default: break; //~ jump-misses-init
    }
    if (i) goto out; //~ jump-misses-init
    for (int k = 0; k < i; k++) { if (k) goto next; next: ; }
    { int gone = 1; inside: ; }
    int b = 1;
    if (b) goto out;
    if (b) goto inside; //~ jump-misses-init
out:
    return b;
}
