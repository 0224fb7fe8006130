/* Initializers, symbols, variadic functions and atomics. */
#include <stdarg.h>
#include <stdatomic.h>
int printf(const char *, ...), vprintf(const char *, va_list);

struct pair { int a, b; };
static int calls;
static int next(void) { return ++calls; }
static struct pair swap(struct pair it) { return (struct pair){ it.b, it.a }; }

int tentative, tentative;
_Thread_local int own = 4;
const char *const names[] = { "zero", "one" + 1, [3] = (char[]){ "three" } };
int *last = &tentative;
int renamed(void) __asm__("elsewhere");
int elsewhere(void) { return 8; }
int other(void) __attribute__((alias("elsewhere")));
extern int absent(void) __attribute__((weak));
inline __attribute__((always_inline)) int only_inline(void) { return 9; }
static inline void unused(void) { __asm__("never compiled"); }
__attribute__((constructor(200))) static void second(void) { printf("second\n"); }
__attribute__((constructor(150))) static void first(void) { printf("first\n"); }
__attribute__((destructor)) static void finally(void) { printf("finally\n"); }

static void twice(const char *format, ...) {
    va_list list, copy;
    va_start(list, format);
    va_copy(copy, list);
    vprintf(format, list);
    int number = va_arg(copy, int);
    printf("%d %g\n", number, va_arg(copy, double));
    va_end(copy);
    va_end(list);
}

typedef union { int *number; char *text; } __attribute__((transparent_union)) either;
static int peek(either it) { return *it.number; }

int main(void) {
    struct { struct pair p[9]; char s[6]; unsigned bits : 4; } big = { { [1 ... 7] = { next(), 2 }, [4].a = 5 }, "hi", 19 };
    for (int i = 0; i < 9; i++) printf("%d ", big.p[i].a);
    printf("%s %d %d %d\n", big.s, big.s[5], big.bits, calls);
    struct pair p = { 1, 2 };
    p = swap(p);
    printf("%d %d %d\n", p.a, swap(p).a, (calls ? p : swap(p)).b);
    printf("%s %s %s %d %d\n", names[0], names[1], names[3], *last, own++);
    printf("%d %d %d %d %d\n", renamed(), other(), absent == 0, only_inline(), peek(&own));
    twice("%d %g\n", 3, 2.5f);

    _Atomic int n = 5;
    _Atomic double d = 1.5;
    _Atomic struct wide { int v[5]; } wide = (struct wide){ { 1, 2, 3, 4, 5 } };
    atomic_flag flag = ATOMIC_FLAG_INIT;
    int expected = 0, plain = 6, *cursor = big.p[0].a + &plain;
    n *= 3, d += n++;
    printf("%d %g %d\n", n, d, atomic_compare_exchange_strong(&(_Atomic int){ 1 }, &expected, 2));
    printf("%d %d\n", expected, atomic_fetch_sub(&n, 6));
    struct wide seen = wide;
    wide = (struct wide){ { 9 } };
    printf("%d %d %d\n", atomic_exchange(&n, 1), seen.v[4], atomic_load(&wide).v[0]);
    expected = atomic_flag_test_and_set(&flag);
    printf("%d %d\n", expected, atomic_flag_test_and_set(&flag));
    printf("%d\n", __sync_val_compare_and_swap(&plain, 6, 7));
    printf("%d %d\n", __atomic_nand_fetch(&plain, 5, __ATOMIC_RELAXED), (int)(__atomic_add_fetch(&cursor, 8, 0) - &plain));
    atomic_thread_fence(memory_order_seq_cst);
}
