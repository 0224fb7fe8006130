/* flags: -imacros inc/compiler-pragmas.h */
/* flags: -imacros inc/compiler-pragmas.h -fopenmp */
/* A pragma that the compiler knows is among the text, which -imacros drops unexpanded. */
TEXT __COUNTER__
