// gcc-12 -Wformat -Wsuggest-attribute=format
int vprintf(const char *, __builtin_va_list);
void date(const char *) __attribute__((format(strftime, 1, 0)));
void bare(const char *s, __builtin_va_list v) {
    vprintf(s, v); //~ suggest-attribute=format
}
void literal(const char *s, __builtin_va_list v) {
    vprintf("%d", v);
}
__attribute__((format(printf, 1, 0))) void marked(const char *s, __builtin_va_list v) {
    vprintf(s, v);
}
__attribute__((format(scanf, 1, 0))) void other(const char *s, __builtin_va_list v) {
    vprintf(s, v); //~ suggest-attribute=format
}
extern char *global;
void textless(__builtin_va_list v) {
    vprintf(global, v);
}
void when(char *s) {
    date(s);
}
