// gcc-12 -Wextra
int abs(int);
long labs(long);
double fabs(double), cabs(_Complex double);
float fabsf(float), cabsf(_Complex float);
enum e { A } e;
struct { unsigned bits : 3; } b;
double f(double d, long n, unsigned u, unsigned char c, _Complex double z, long long w, _Bool t) {
    d += abs(d); //~ absolute-value
    d += abs(n); //~ absolute-value
    d += abs(u); //~ absolute-value
    d += abs(c); //~ absolute-value
    d += abs(c - 1);
    d += abs(t); //~ absolute-value
    d += abs(e); //~ absolute-value
    d += abs(b.bits); //~ absolute-value
    d += abs(1L); //~ absolute-value
    d += abs((int)n);
    d += abs(z); //~ absolute-value
    d += labs(w) + labs(1) + fabs(1.f) + cabs(z);
    d += fabs(n); //~ absolute-value
    d += fabs(z); //~ absolute-value
    d += fabsf(d); //~ absolute-value
    d += fabsf(1.0); //~ absolute-value
    d += cabs(d); //~ absolute-value
    d += cabs(n); //~ absolute-value
    d += cabsf(z); //~ absolute-value
    d += sizeof abs(n);
    d += 0 && abs(n);
    return __builtin_abs( //~ absolute-value
        n);
}
