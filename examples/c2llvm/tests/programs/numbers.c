/* Conversions, complex numbers, bit-fields and the built-in functions. */
int printf(const char *, ...);
#define SHOW(e) printf(#e " = %.10g\n", (double)(e))
#define BOTH(e) ({ _Complex double z_ = (e); printf(#e " = %.6g %.6g\n", __real__ z_, __imag__ z_); })

struct __attribute__((packed)) tight { char c; int a : 3; unsigned long long b : 40; _Bool f : 1; double d[2]; };

static int old(c, f, p) signed char c; float f; char *p; { return c + f + *p; }

int main(void) {
    volatile int zero = 0, seven = 7;
    signed char c = 127;
    unsigned short u = 65535;
    _Bool b = 0;
    float f = 1.5f;
    long double l = 0.1L + seven;
    SHOW(++c); SHOW(u++); SHOW(u); SHOW(b--); SHOW(b); SHOW(b += 2); SHOW(c *= 0.25); SHOW(u -= 1ull); SHOW(f++);
    SHOW(u >>= 3ll); SHOW(l * 3); SHOW((int)-l); SHOW((unsigned long long)1e19 / seven); SHOW(-seven % 4); SHOW(l > 7);
    SHOW(old(300, 2.5, "a"));

    _Complex float x = 1 + 2.0fi;
    _Complex double y = __builtin_complex(3.0, -4.0);
    _Complex long double w = y * seven;
    _Complex int k = 2 + 3i;
    BOTH(x * y); BOTH(x / y); BOTH(2 - y); BOTH(2 / x); BOTH(~w); BOTH(-w / 7); BOTH(x++); BOTH(x); BOTH(w *= x); BOTH(k * k);
    BOTH(f *= y); SHOW(x == y); SHOW(!x); SHOW(__imag__ y = 9); BOTH(y); BOTH(zero ? x : 5);

    struct tight t = { 1, -2, 0xfedcba9876, 5, { [1] = 2.5 } };
    SHOW(t.a); SHOW(t.a = 5); SHOW(t.a -= 3); SHOW(t.b++); SHOW(t.b >> 4); SHOW(t.f); SHOW(t.d[seven - 6]); SHOW(t.c);

    SHOW(__builtin_clz(seven)); SHOW(__builtin_ctzll(seven * 8ll << 32)); SHOW(__builtin_ffs(zero)); SHOW(__builtin_ffs(seven * 4));
    SHOW(__builtin_popcount(seven)); SHOW(__builtin_parityl(seven)); SHOW(__builtin_clrsb(-seven)); SHOW(__builtin_bswap16(seven));
    SHOW(__builtin_add_overflow(seven, 250, &c)); SHOW(c); SHOW(__builtin_mul_overflow(-seven, 2u, &u));
    SHOW(__builtin_sub_overflow_p(zero, 1, 0u)); SHOW(__builtin_expect(seven, 1)); SHOW(__builtin_constant_p(seven));
    SHOW(__builtin_isnan(0.0 / zero)); SHOW(__builtin_isinf_sign(-l / zero)); SHOW(__builtin_fpclassify(1, 2, 3, 4, 5, l));
    SHOW(!!__builtin_signbit(-0.0 * seven)); SHOW(__builtin_isless(1.0, 0.0 / zero)); SHOW(__builtin_isgreaterequal(l, 2));
    SHOW(__builtin_fabsl(-l)); SHOW(__builtin_copysignf(2, -seven)); SHOW(__builtin_strlen(&"abcdefghi"[seven]));
    SHOW(__builtin_offsetof(struct tight, d[seven]));
}
