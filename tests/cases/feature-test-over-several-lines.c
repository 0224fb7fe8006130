/* flags:  */
/* flags: -P */
/* The answer is printed on the line of the name, after the operand has started other lines. */
int a = __has_attribute(
  unused
) + __has_builtin (
__builtin_expect) + 1;
next
#define ID(x) x
#define HAS __has_attribute
ID(b)__has_attribute
(unused)c HAS(
unused) d ID(__has_builtin(
nothing)) e
__has_c_attribute(










deprecated) f
