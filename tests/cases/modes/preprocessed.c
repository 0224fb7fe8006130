/* flags: -fpreprocessed */
/* flags: -fpreprocessed -P */
/* flags: -fpreprocessed -dD */
# 1 "a.c"
#define A 1
A __LINE__ /* c */
# 1 "b.h" 1 3 4
  x \
y
#pragma once
#pragma message A
#pragma GCC poison z
#ident "i"
# 3 "a.c" 2
 # define B
#include <x>
#if 0
_Pragma("x") ??=
#undef A
#
end
