#pragma GCC system_header
#define PRAGMA(x) _Pragma(#x)
#define SAY(x) PRAGMA(message(x))
#define SAYS _Pragma("message(\"b\")")
#define IS_NEW (NEVER_DEFINED > 1)
