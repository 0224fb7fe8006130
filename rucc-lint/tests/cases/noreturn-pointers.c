// gcc-12
void plain(void); void stop(void) __attribute__((noreturn));
typedef void (*dying)(void) __attribute__((noreturn));
void (*p)(void) __attribute__((noreturn)) = plain; //~ discarded-qualifiers
dying q = stop, r = 0;
struct s { dying die; void (*go)(void); } table = { stop, stop };
void take(dying);
dying f(int a, void (*go)(void), void *any) {
    take(plain); //~ discarded-qualifiers
    take(&stop);
    take(table.die);
    take(table.go); //~ discarded-qualifiers
    take(go); //~ discarded-qualifiers
    take(a ? stop : q);
    take((dying)plain);
    take(any);
    p = plain; //~ discarded-qualifiers
    p = q;
    go = p;
    take(f(a, go, any));
    return go; //~ discarded-qualifiers
}
