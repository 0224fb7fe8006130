// x86_64-w64-mingw32-gcc-12 -Wformat
int say(const char *, ...) __attribute__((format(ms_printf, 1, 2)));
int hear(const char *, ...) __attribute__((format(ms_scanf, 1, 2)));
void f(int i, long l, long long wide) {
    say("%I32d", i);
    say("%I32d", l);
    say("%I32d", wide); //~ format
    say("%I64d", wide);
    say("%I64d", i); //~ format
    say("%zu", sizeof i); //~ format format-extra-args
    hear("%I32d", &i);
    hear("%I32d", &l);
}
