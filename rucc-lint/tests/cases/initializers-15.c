// gcc-15 -Wmissing-braces -Wmissing-field-initializers -Woverride-init
struct p { int x, y; }; struct l { struct p a, b; }; struct s { char n[4]; int v; };
struct f { int n; int rest[]; }; struct z { int n; int none[0]; }; struct b { int a; int : 3; };
union u { struct p p; int i; }; struct an { int k; union { int i; char c; }; }; struct e { int n; struct {} e; };
struct l a1 =
  { //~ missing-braces
  1, 2,
  3, 4
  }
  ;
struct l a2 = { 0 };
struct l a3 = { 0, };
struct l a4 = { 0, 0 }; //~ missing-braces missing-field-initializers
struct l a5 = { { 0 } }; //~ missing-field-initializers
struct l a6 = { { 0 }, { 0 } };
struct l a7 = { {} }; //~ missing-field-initializers
struct l a8 = {};
struct l a9 = { .a = { 1 } };
struct l b1 = { .a.x = 1 };
struct l b2 = { .a = 1, 2 }; //~ missing-braces
struct l b3 = { .a.x = 1, 2, 3, 4 }; //~ missing-braces
struct l b4 = { { .x = 1 } }; //~ missing-field-initializers
struct l b5 = { { .x = 1 }, { 1 } }; //~ missing-field-initializers
struct p c1 = { 1 }; //~ missing-field-initializers
struct p c2 = { 0L };
struct p c3 = { 1 - 1 };
struct p c4 = { 0.0 };
struct p c5 = { .x = 1 };
struct { void *p; int i; } c6 = { (void *)0 };
struct p d1[] = {
  { 1, 2 },
  { 1
  }, //~ missing-field-initializers
  { 0 },
  { 1,
  }, //~ missing-field-initializers
  [7] = { 1 },
  { 1 },
};
struct p d2[] = { { 0 } };
struct p d3[2] = { 1, 2, //~ missing-braces
  3
}; //~ missing-field-initializers
struct p d4[2] = { 0 };
struct s e1 = { "abc" }; //~ missing-field-initializers
struct s e2[] = { "abc", 1 }; //~ missing-braces
struct f f1 = { 1 };
struct z f2 = { 1 };
struct b f3 = { 1 };
struct e f4 = { 1 };
union u g1 = { 1, 2 }; //~ missing-braces
union u g2 = { { 1 } }; //~ missing-field-initializers
struct an g3 = { 1, 2 }; //~ missing-braces
struct an g4 = { .i = 2 };
struct an g5 = { 1 }; //~ missing-field-initializers
int h1[2][2] = { 1, 2, 3, 4 }; //~ missing-braces
int h2[2][2] = { [0][1] = 1, 2 }; //~ missing-braces
int h3[2][2] = { [1] = 1 }; //~ missing-braces
char h4[2][3] = { "a", "b" };
typedef int v __attribute__((vector_size(8)));
v h5[1] = { 1, 2 }; //~ missing-braces
int i1[3] = { [0] = 1,
  [0] =
  2 }; //~ override-init
int i2[9] = { [0 ... 8] = 1,
  [3] = 2 }; //~ override-init
struct l i3 = { .a = { 1, 2 },
  .a.x = 3 }; //~ override-init
struct l i4 = { .a.x = 1,
  .a = { //~ override-init
  1, 2
  } };
struct l i5 = { .a.x = 1, .b.x = 1,
  .a.y = 1 };
union u i6 = { .i = 1,
  .p.x = 2 };
union u i7 = { .p.x = 1,
  .i = 2 }; //~ override-init
struct s i8 = { .n = "abc",
  .n[1] = 2 }; //~ override-init
struct p i9 = { .y = 1, .x = 1,
  2 }; //~ override-init
int g(void);
void f(struct p q) {
  struct l a = { q }; //~ missing-field-initializers
  struct l b = { q, q };
  struct p c = { .x = g(),
    .x = 2 }; //~ override-init-side-effects
  q = (struct p){
    1
  }; //~ missing-field-initializers
  (void)(struct l){ //~ missing-braces
    1, 2, 3, 4 };
  struct l d = { .a = q,
    .a.x = 1 };
}
struct o { struct l l; int n; };
struct o k1 = { .l = { { 1 }, { 1, 2 } } };
struct o k2 = { { .a = { 1, 2 } } }; //~ missing-field-initializers
struct p k3[] = { [0].x = 1, { 1 } }; //~ plain
