/* flags: -dU */
#ifndef GUARD
#define GUARD
#define ONE 1
#define LONG ONE + ONE + ONE
#define DROP(x) DROPPED(x)
#define DROPPED(x) 0
#if DROP(LONG) || defined OTHER
#endif
#undef ONE
a DROP(LONG LONG) b
#ifdef ONE
#endif
#define ONE 2
ONE
#endif
