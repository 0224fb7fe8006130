/* flags:  */
/* flags: -fms-extensions */
/* flags: --target=x86_64-pc-windows-msvc */
/* Microsoft's extensions, and the quirks that only its own targets have. */
#define N 4
#define L not_wide
#define PUSH(n) __pragma(pack(push, n))
#define WIDE(x) L#x
#define CALL(f, ...) f(0, __VA_ARGS__)
#define STRING(x) #x
PUSH(N); WIDE(w); CALL(f); CALL(f,); __identifier(int); STRING(0x1e+N);
#ifdef __pragma
#define CHARACTER(x) #@x
#define COMMENT /##/
CHARACTER(c); before COMMENT after
;
#if 255i8 == 255 && 1ui64 - 2 > 0
suffixes;
#endif
#pragma include_alias("alias.h", "inc/far/name.h")
#include "alias.h"
#include "inc\near\name.h"
#endif
