// gcc-12 -Wall -Wno-unused
int g(int, int); struct s { int m, n; } s;

void f(int i, int j, int *a, struct s *p) {
    i = i++; //~ sequence-point
    a[i] = i++; //~ sequence-point
    g(i++, i++); //~ sequence-point
    g(i, i++); //~ sequence-point
    i = g(i++, 1);
    a[0] = i++ && i++;
    *a++ = *a; //~ sequence-point
    i = i + 1;
    i = j = i;
    i = i = 1; //~ sequence-point
    i += i++; //~ sequence-point
    j = i++ + i; //~ sequence-point
    j = g(i++, 0) + i; //~ sequence-point
    i = (i++, 1);
    i = (j, i++); //~ sequence-point
    i = j ? i++ : 0; //~ sequence-point
    j = j ? i++ : i++;
    p->m = p->m++; //~ sequence-point
    s.m = s.n++;
    a[i++] = a[j++];
    a[i] = a[i]++; //~ sequence-point
    i ^= j ^= i ^= j; //~ sequence-point
    p = p->m++ ? p : 0;
    j = sizeof(i++) + i;
    i = ++i % 4; //~ sequence-point
    a[a[0]] = 1;
    *a = *a++; //~ sequence-point
    p[i].m = i = 2; //~ sequence-point
    j = (i = 1) + (i = 2); //~ sequence-point
    j = g(0, *a++) + g(0, *a++); //~ sequence-point
    i = (i += 1) + 1; //~ sequence-point
    a[i] = g(i++, 0); //~ sequence-point
    int k = i++ * i++; //~ sequence-point
    if (i++ < i) j = 0; //~ sequence-point
}
