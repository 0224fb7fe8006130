// gcc-12 -Wall -Wno-unused
void use(int);
#define OR(a, b) a || b
#define SHIFT(a) (a << 2) //~ int-in-bool-context
#define PICK(a) (a ? 2 : 3)

void f(int a, int b, int c, unsigned u, _Bool t, double d, char k) {
    if (a = b) use(0); //~ parentheses
    if ((a = b)) use(0);
    if (a += b) use(0);
    if (a = b, c) use(0);
    if (c, a = b) use(0);
    if (t = a) use(0); //~ parentheses
    if (a && b || c) use(0); //~ parentheses
    if (a || b && c) use(0); //~ parentheses
    if ((a && b) || c) use(0);
    if (OR(a && b, c)) use(0); //~ parentheses
    if (a & b == c) use(0); //~ parentheses
    if (a == b & c) use(0); //~ parentheses
    if (a < b < c) use(0); //~ parentheses
    if (a == b == c) use(0); //~ parentheses
    if (a < b == c) use(0); //~ parentheses
    if (a == b < c) use(0); //~ parentheses
    if ((a < b) == c) use(0);
    if (!a & 4) use(0); //~ parentheses
    if (!a & 1) use(0);
    if (!a & !b) use(0);
    if (!a | b) use(0); //~ parentheses
    if (!a & t) use(0);
    if (!a & (b < c)) use(0);
    if ((!a) & 4) use(0);
    if (!a ^ b) use(0);
    if (a | b & c) use(0); //~ parentheses
    if (a | b ^ c) use(0); //~ parentheses
    if (a ^ b + c) use(0); //~ parentheses
    if (a & b - 1) use(0); //~ parentheses
    if (a | b + c) use(0); //~ parentheses
    if (a < b | b < c) use(0); //~ parentheses
    if (u << b + 1) use(0); //~ parentheses
    if (u + 1 >> b) use(0); //~ parentheses
    if (a < b ?: c) use(0); //~ parentheses
    if (a ?: c) use(0);
    if (t ?: c) use(0); //~ parentheses
    if (!a == b) use(0); //~ logical-not-parentheses
    if ((!a) == b) use(0);
    if (!a == !b) use(0);
    if (!a > t) use(0);
    if (!t == a) use(0);
    if (!a == 0) use(0);
    if (!a == 1) use(0); //~ logical-not-parentheses
    if (!a != 0) use(0);
    if (!a > 0) use(0); //~ logical-not-parentheses
    if (!!a == b) use(0);
    if (!a == (b < c)) use(0);
    if (!(a < b) == c) use(0); //~ logical-not-parentheses
    if (!a == 2) use(0); //~ bool-compare logical-not-parentheses
    if (!1 == a) use(0); //~ logical-not-parentheses
    if (a << 2) use(0); //~ int-in-bool-context
    if (u << 2) use(0);
    if (1 << a) use(0); //~ int-in-bool-context
    if (k << 1) use(0); //~ int-in-bool-context
    if (a * b) use(0); //~ int-in-bool-context
    if (d * d) use(0); //~ int-in-bool-context
    if (u * 2) use(0); //~ int-in-bool-context
    if (2 * 3) use(0);
    if (1 << 2) use(0);
    if (-(a * b)) use(0); //~ int-in-bool-context
    if ((long)(a * b)) use(0); //~ int-in-bool-context
    if ((char)(a * b)) use(0);
    if (a ? 2 : 3) use(0); //~ int-in-bool-context
    if (a ? 2 : 0) use(0); //~ int-in-bool-context
    if (a ? 1 : 0) use(0);
    if (a ? b : 2) use(0); //~ int-in-bool-context
    if (a ? b * c : 0) use(0);
    if (!(a * b)) use(0); //~ int-in-bool-context
    if (a * b && c) use(0); //~ int-in-bool-context
    if (SHIFT(a)) use(0);
    if (PICK(a)) use(0);
    if (~t) use(0); //~ bool-operation
    if (~(a < b)) use(0); //~ bool-operation
    if (~!a) use(0); //~ bool-operation
    if (t++) use(0); //~ bool-operation
    if (a * 1) use(0); //~ int-in-bool-context
    if (sizeof a * b) use(0); //~ int-in-bool-context
    t = a = b; //~ parentheses
    t = a * b; //~ int-in-bool-context
    while (a = b) use(0); //~ parentheses
    for (; a = b;) use(0); //~ parentheses
    if (a //~ parentheses
        = b) use(0);
}
int kept(int a, int b) { return a * b ?: 1; }
