/* flags: -x assembler-with-cpp */
/* flags: -x assembler-with-cpp -P -Wall -pedantic */
/* flags: -x assembler-with-cpp -C */
#define R(x) %x # comment
#define L(x) .L##x: x##.y $x
#define V 3
# a comment V
# 12 "not a marker"
#! bang
  #unknown V
mov $V, R(eax) // slashes
it's V
"open V
L(1) 1f 1.V 0x1e+V
#if V > 2
ok \u00e9 \@ @V
#endif
R(
a) b
#error don't
