// gcc-12 -O2 -Wall -Wno-unused
struct s { int m; float x; } s; struct t { long m; }; union u { int m; float x; } u; char bytes[8]; int a[2], *p; typedef float any __attribute__((may_alias));
void use(double);

void f(int i, long l) {
    use(*(float *)&i); //~ strict-aliasing
    use(*(unsigned *)&i);
    use(*(char *)&i);
    use(*(short *)&i); //~ strict-aliasing
    use(*(long long *)&l); //~ strict-aliasing
    use(*(float *)p);
    use(*(float *)&s);
    use(*(long *)&s); //~ strict-aliasing
    use(*(float *)&s.m); //~ strict-aliasing
    use(*(float *)&u.m); //~ strict-aliasing
    use(*(int *)bytes);
    use(*(int *)&bytes[0]);
    use(*(int *)&bytes);
    use(*(float *)a); //~ strict-aliasing
    use(*(float *)&a[1]); //~ strict-aliasing
    use(*(float *)&p[1]);
    use(*(float *)(void *)&i); //~ strict-aliasing
    use(*(any *)&i);
    use(((struct t *)&i)->m); //~ strict-aliasing
    use(((struct s *)&i)->m);
    use(((float *)&i)[0]); //~ strict-aliasing
    use(((float *)&i)[1]);
    use(**(char **)&p); //~ strict-aliasing
    use(!*(void **)&p);
    use(*(long *)&p); //~ strict-aliasing
    use(*(float *)(bytes + 1));
}
