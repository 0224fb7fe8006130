#include "show.h"
struct wide { unsigned long u : 40; long s : 35; unsigned small : 3; } w = { 0xffffffffff, -1, 7 };
enum big { BIG = 0x100000000, NEXT }; enum neg { NEG = -2147483647 - 1 }; enum top { TOP = -1ULL };
typedef int v4 __attribute__((vector_size(16)));
typedef unsigned u4 __attribute__((vector_size(16)));
typedef float f4 __attribute__((vector_size(16)));
static long take(__builtin_va_list list) { return __builtin_va_arg(list, long); }
static double add(int n, ...)
{
    __builtin_va_list list, copy, *pointer = &list;
    __builtin_va_start(list, n);
    __builtin_va_copy(copy, *pointer);
    long (*through)(__builtin_va_list) = take;
    double sum = through(list) + take(copy);
    sum += __builtin_va_arg(list, double);
    __builtin_va_end(copy);
    __builtin_va_end(list);
    return sum;
}
#define KIND(x) _Generic(x, int: 1, unsigned: 2, long: 3, char *: 4, default: 5)

int main(void)
{
    int i = -1, *p = &i; unsigned u = 2; char c = 100; float f = 0.1f; _Bool b = p;
    SHOW(w.u + 1 + (w.u << 8 >> 8) + (w.s < u) + (w.small - 8 < 0) + (w.u > i));
    w.small = 300.0 / 100; w.u += i; w.s = w.u;
    SHOW(w.small + w.u + w.s + (i ? w.u : i));
    SHOW((i ?: u) + (c - 100 ?: f) + (i ? i : u) + *(p ?: (void *)0) + b);
    c += 1.9; c <<= 1L; b -= 1; p += c - c;
    SHOW(c + - -i + + +i - --i + ~c + !f + (i, u) + 1[(int[]){ 1, 2 }]);
    SHOW(BIG + NEXT + NEG + (TOP > 0) + sizeof(NEXT) + sizeof(enum neg) + (NEG < u));
    SHOW(KIND(c + c) + KIND(u) + KIND("s") + __builtin_choose_expr(sizeof c == 1, 10, (void)0));
    _Generic(0, int: i) = __builtin_types_compatible_p(int, const int) + __builtin_offsetof(struct { int a; int b[3]; }, b[2]);
    SHOW(i + __builtin_constant_p(3) + __builtin_constant_p(i) + __builtin_classify_type(f) + __builtin_has_attribute(v4, vector_size));
    _Complex double z = 1 + 2i; _Complex float y = z * f; _Complex int k = 3;
    z = z / 2 + y - k; __imag__ z += 1;
    SHOW_REAL(__real__ z + __imag__ ~z + (z == y));
    v4 v = { 1, 2, c }; u4 mask = v > 1; f4 g = __builtin_convertvector(v, f4) * 2;
    v = __builtin_shuffle(v + 1, (v4){ 3, 2, 1, 0 }) << 1;
    short __attribute__((vector_size(8))) bare = { 1, 2 }, other = bare + bare;
    SHOW(v[1] + mask[1] + g[2] + (long)other);
    _Atomic int atom = 1; _Atomic(long *) link = 0; int _Atomic *to = &atom;
    atom += 2L; (*to)++; link++;
    SHOW(atom + (long)link + __atomic_fetch_add(&u, 1, __ATOMIC_SEQ_CST) + __sync_val_compare_and_swap(&c, 0, 1));
    __int128 huge = (__int128)1 << 100;
    switch (-huge) { case (__int128)1 << 100: SHOW(0); case -((__int128)1 << 100): SHOW(1); }
    SHOW(__builtin_mul_overflow(u, i, &c) + __builtin_add_overflow_p(7, 1, w.small) + __builtin_isnan(f));
    _Float16 half = 2049; _Decimal32 money = 1.5df;
    SHOW_REAL(add(2, 3L, f) + (half + c) + (double)(money * 2) + 0x1p-3f);
    return 0;
}
