/* flags: -dD -undef */
#define A 1
#pragma push_macro("A")
#undef A
#define A 2
x
#pragma pop_macro("A")
y
  #  pragma pop_macro("A")
#pragma push_macro("B")
#pragma pop_macro("B")
#pragma push_macro("A")
z _Pragma("pop_macro(\"A\")") w
