/* flags: -x c++ */
/* flags: -x c++ -std=c++98 -Wall -pedantic */
/* flags: -x c++ -std=c++20 -pedantic */
/* flags: -x c++ -std=c++23 -fgnuc-version=15.3.0 */
/* flags: -x c++ -fno-operator-names */
#define S(x) #x
#define C(a,b) a##b
#define I(x) x
#define PRI "d"
#if true and not false and (1 bitor 2) == 3 and compl 0 and 1 not_eq 2 and (1 xor 3) bitand 2
yes
#endif
#define and 1
#ifdef or
#endif
#if defined xor
#endif
#define G(not) not
"a"_x "a"PRI 'c'_y 1_z "a"s R"(r
)"_w u8'a' 1'000
C("a",_b) C(<=,>) C(.,*) C(->,*) C(:,:) S(and) C(an,d)
I("a")I(b) I(<=)I(>) I(.)I(*) I(:)I(:) I(->)I(*) I(1)I('a') I(u8)I("a")
<::a <::> <:::
#if 1_x
#endif
#if __has_cpp_attribute(nodiscard)
__has_cpp_attribute(gnu::unused) __has_cpp_attribute(fallthrough)
#endif
0x1p+3 1e+x
