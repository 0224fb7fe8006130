// gcc-12 -Wformat=2
int printf(const char *, ...);
static const char both[] = "%d\0%s";
#define TWICE(name) void one(int n) { const char name[] = "%d"; printf(name, n); } \
    void other(char *s) { const char name[] = "%s"; printf(name, s); }
TWICE(local)
void first(int n, char *s) {
    printf(both, n); //~ format-contains-nul
    printf(both + 3, s);
    printf(both + 3, n); //~ format
}
void second(int n) {
    const char local[] = "%d";
    printf(local, n);
    printf(both + 5); //~ format-zero-length
}
void third(int n) {
    const char local[] = "%s";
    printf(local, n); //~ format
}
