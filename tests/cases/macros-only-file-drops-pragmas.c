/* flags: -imacros inc/compiler-pragmas.h */
/* flags: -imacros inc/compiler-pragmas.h -fopenmp */
/* flags: -imacros inc/compiler-pragmas.h -fopenmp -fgnuc-version=15.3.0 */
/* A pragma that the compiler knows is among the text, which -imacros drops unexpanded. */
TEXT __COUNTER__
