// gcc-12 -Wfloat-equal -Wdouble-promotion
void use(int);
void many(int, ...), takes(double);

void f(float x, double d, int i) {
    use(x == 1); //~ float-equal
    use(d != d); //~ float-equal
    use(x < d); //~ double-promotion
    use(x < 1.0); //~ double-promotion
    use(x == 0.5f); //~ float-equal
    use(!x); //~ float-equal
    use(x && i); //~ float-equal
    use(x ? 1 : 0); //~ float-equal
    use((double)i == 1); //~ float-equal
    use(1.0 == 1.0); //~ float-equal
    x = x * 0.1; //~ double-promotion
    x = x * 2;
    d = x;
    d = (double)x * d;
    x += d; //~ double-promotion
    d += x; //~ double-promotion
    d = i ? x : d; //~ double-promotion
    many(0, x); //~ double-promotion
    many(0, 1.0f); //~ double-promotion
    takes(x);
    use(sizeof(x * d));
    use((_Bool)d); //~ float-equal
    use(i == 1.0); //~ float-equal
    if (d) use(0); //~ float-equal
}
