// gcc-12 -Wformat=2
int printf(const char *, ...);
#define WIDE "ld"
#define WHOLE "%ld" //~ format
#define PREFIX "log: " //~ format
#define SAY(...) printf(__VA_ARGS__)
#define TAGGED(format, ...) printf("tag: " format, __VA_ARGS__) //~ format
#define ENDED(format, ...) printf(format "\n", __VA_ARGS__)
#define OWN(x) printf("%ld", x) //~ format
#define QUOTED(x) printf(#x " %ld", x)
#define BARE(x) printf(x)
static const char text[] =
    "%s";
const char *tr(const char *) __attribute__((format_arg(1)));
void f(int n, char *s) {
    printf(
        "%s", //~ format
        n);
    printf("first " //~ format
           "second %s"
           "third",
           n);
    printf("first\n\t\x41\101" //~ format
           "%y");
    printf("first " //~ format
           "second %d %d",
           n);
    printf(
        "first " //~ format-extra-args
        "second",
        n);
    printf("first " //~ format
           "%" WIDE,
           n);
    printf("first " //~ format
           "%s %" WIDE,
           n, 1L);
    printf("first " //~ format
           WHOLE,
           n);
    printf(
        WHOLE,
        n);
    printf(PREFIX
           "%s",
           n);
    printf("first \ //~ format
second %s", n);
    printf("first %" //~ format
           "s", n);
    printf("first " //~ format
           "%#"
           "s", s);
    printf("first " //~ format-contains-nul
           "a\0b");
    printf("first " //~ format
           "%");
    printf("first " //~ format
           "%1$d %d", 1, 1);
    printf(
        ""); //~ format-zero-length
    printf(
        s
        ); //~ format-security
    printf(
        s,
        n); //~ format-nonliteral
    printf(
        text, //~ format
        n);
    printf(
        text, //~ format-extra-args
        s, n);
    printf(n ?
        "%s" : //~ format
        "%f", //~ format
        n);
    printf(n ?
        "a" :
        "b", //~ format-extra-args
        n);
    printf(
        tr(
        "first " //~ format
        "%s"), n);
    printf(
        tr(
        s), n); //~ format-nonliteral
    SAY("first " //~ format
        "%s",
        n);
    SAY(
        "first", //~ format-extra-args
        n);
    TAGGED(
        "%s",
        n);
    ENDED("first " //~ format
          "%s",
          n);
    OWN(
        n);
    QUOTED(n); //~ format
    BARE( //~ format-security
        s);
    printf("first " //~ format
#if 1
           "%s"
#else
           "%d"
#endif
           , n);
    printf("first " /* between */ //~ format
           // and more
           "%d "
           "%s", n, n);
    printf("é \u00e9" //~ format
           "%s"
           "", n);
    printf(
        ("first " //~ format
         "%s"), n);
    printf(
        "first "
        "%s" + 1, n); //~ format
}
