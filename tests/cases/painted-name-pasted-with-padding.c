/* flags:  */
/* flags: -xassembler-with-cpp */
/* An empty argument in __VA_OPT__ leaves padding. Pasting that on frees a name that was painted. */
#define A B A
#define C(x,...)__VA_OPT__(__VA_ARGS__)##__VA_OPT__(x)
#define D(x,...)__VA_OPT__(__VA_ARGS__)##__VA_OPT__()
#define E(x,...)__VA_OPT__(__VA_ARGS__)##x
#define F(x,...)__VA_OPT__(__VA_ARGS__)##__VA_OPT__(x x)
#define G(x,...)__VA_OPT__(__VA_ARGS__)##__VA_OPT__(x) z
#define H(x,...)__VA_OPT__(__VA_ARGS__)##__VA_OPT__(x z)
#define I(x,...)x##__VA_OPT__(__VA_ARGS__)
#define J(x,...)__VA_OPT__(x)##__VA_OPT__(__VA_ARGS__)
#define K(x,...)__VA_OPT__(__VA_ARGS__)##__VA_OPT__(x)##x
#define NIL
c C(,A) C(NIL,A) C(1,A)
d D(,A)
e E(,A)
f F(,A)
g G(,A)
h H(,A)
i I(,A)
j J(,A)
k K(,A)
#define L(x, ...) __VA_OPT__(__VA_ARGS__) ## __VA_OPT__( x y)z
#define STR(...) #__VA_ARGS__
#define XSTR(...) STR(__VA_ARGS__)
l L(,A) XSTR(L(,A) G(,A))
