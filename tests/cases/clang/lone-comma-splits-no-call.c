/* flags: --target=x86_64-pc-windows-msvc */
/* flags: */
#define COMMA ,
#define FIRST(a, ...) [a]
#define PASS(x) FIRST(1 x 2)
#define AGAIN(x) FIRST(x)
#define TWICE(x) AGAIN(1 x 2)
PASS(COMMA)
#ifdef _MSC_VER
TWICE(COMMA)
#endif
