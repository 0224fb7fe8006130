#include "show.h"
typedef int n;
typedef int function(int);
function declared, *pointed = declared;
int declared(int n) { return n + 1; }
int (*(*returns(void))[2])(int) { static function *two[2] = { declared }; return &two; }
int sized(int n; char a[n][n], int n) { return sizeof *a; }
int counted(int k, volatile int a[const k++], int b[][k]) { return k + sizeof *b; }
struct bits { unsigned long wide : 40; enum { NO, YES } answer : 1; } bits = { -1, YES };
struct tail { int n; union { struct { int none[0]; int rest[]; }; long whole; }; };
typedef struct later later_t __attribute__((aligned(32)));
struct later { char c; };
enum ahead *ahead;
enum ahead { ONE = 1 };
typedef float __attribute__((may_alias)) any_float;
typedef int old __attribute__((deprecated));
static int $dollar = 1, été = 2;
const char *const __attribute__((weak)) text = "tab\there" u8" é";
int chosen = __builtin_constant_p(1) ? 2 : 3, folded = (long)&((struct tail *)0)->whole;
_Bool has_address = &chosen;
#pragma weak twin = declared
int twin(int);
#pragma redefine_extname outside abs
int outside(int);
#pragma GCC push_options
#pragma GCC optimize("O2")
static inline int optimised(int x) { return x * 2; }
#pragma GCC pop_options
static int list(__builtin_va_list ap) { __typeof__(ap) again = ap; __auto_type third = ap; return __builtin_va_arg(again, int) + __builtin_va_arg(third, int); }
static int spread(int x, ...) { __builtin_va_list ap; __builtin_va_start(ap, x); x = list(ap); __builtin_va_end(ap); return x; }
static void nothing(void) { return (void)0; }
static struct { char s[4]; } made(void) { return (__typeof__(made())){ "abc" }; }

int main(void)
{
    unsigned char byte = 255;
    int x = 3, grid[2][3];
    SHOW((~byte == 0) + !~byte + ((byte ^ -1L) != 4) + (~byte ? 1 : 2));
    SHOW((*returns())[0](1) + (****pointed)(2) + (&declared)(3) + sized(0, 5) + counted(1, 0, 0));
    __auto_type narrow = bits.wide + 0;
    SHOW((narrow + 1) + bits.answer + (bits.wide ?: x) + (__typeof__(bits.wide + 0))-1);
    struct { char c; later_t l; } holder;
    SHOW((char *)&holder.l - &holder.c);
    SHOW($dollar + été + chosen + folded + has_address + twin(1) + outside(-4) + optimised(1) + spread(0, 1, 2));
    SHOW_TEXT(text);
    SHOW(made().s[1] + L'é' + u'\xffff' + (*(any_float *)&x > 0) + (old)1);
    x ? nothing() : x++;
    (void)({ x++; typedef int gone; });
    register int kept[2] = { 1, 2 };
    SHOW(kept[1] + __extension__ 0b11 + (&grid[1][0] - *grid) + __builtin_object_size(grid[1], 1));
    __typeof__(int (*)[x++]) p = 0, q = p;
    SHOW(sizeof *q + x);
    __typeof__(({ __label__ l; l: (char (*)[x])0; })) r = 0, s = 0;
    x = 1;
    SHOW(sizeof *r + sizeof *s);
    int outer = 2;
    int nested(int a[][outer]) { return sizeof *a; }
    SHOW(nested(0) + __builtin_expect(x, 0) + __builtin_strlen("four") + __builtin_fpclassify(0, 1, 2, 3, 4, 1.0f));
    for (__auto_type i = 0u; i < x; i++) { int n = i; n++; SHOW(n); }
    return 0;
}
