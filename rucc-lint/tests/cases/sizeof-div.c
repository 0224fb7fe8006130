// gcc-13 -Wall -Wno-unused
void use(int);
#define COUNT(a) (sizeof(a) / sizeof((a)[0])) //~ sizeof-pointer-div
#define TWO 2
int a[8], m[2][2], *ps[2]; char text[8]; typedef int row[4];

void f(int *p, char **q, int n[2]) {
    use(sizeof p / sizeof *p); //~ sizeof-pointer-div
    use(sizeof p / sizeof(int)); //~ sizeof-pointer-div
    use(sizeof p / sizeof(char));
    use(sizeof(int *) / sizeof(int)); //~ sizeof-pointer-div
    use(COUNT(p));
    use(COUNT(a));
    use(sizeof q / sizeof *q); //~ sizeof-pointer-div
    use(sizeof n / sizeof *n); //~ sizeof-array-argument
    use(sizeof a / sizeof(short)); //~ sizeof-array-div
    use(sizeof a / (sizeof(short)));
    use(sizeof a / sizeof(unsigned));
    use(sizeof m / sizeof(int));
    use(sizeof m / sizeof(short));
    use(sizeof text / sizeof(int));
    use(sizeof ps / sizeof(int)); //~ sizeof-array-div
    use(sizeof(row) / sizeof(short)); //~ sizeof-array-div
    use(sizeof a / sizeof(char)); //~ sizeof-array-div
    use((sizeof p) / (sizeof *p)); //~ sizeof-pointer-div
    use(2 ^ 8); //~ xor-used-as-pow
    use(10 ^ 6); //~ xor-used-as-pow
    use(0x2 ^ 8);
    use(2 ^ 0x8);
    use(3 ^ 8);
    use(TWO ^ 8);
    use(2 ^ *p);
    use(2u ^ 70);
    use(2 ^ -1);
}
