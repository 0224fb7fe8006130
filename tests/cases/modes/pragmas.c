/* flags:  */
/* flags: -P */
/* flags: -fgnuc-version=15.3.0 */
/* flags: -fopenmp */
/* flags: -fopenmp -fgnuc-version=15.3.0 */
/* flags: -fopenacc */
/* flags: -x c++ */
/* flags: -x assembler-with-cpp */
#define N 4
#define P(x) _Pragma(#x)
#pragma
#pragma GCC
  #  pragma   STDC   FP_CONTRACT  N
#pragma pack(N)
#pragma message ( "n" N )
#pragma redefine_extname N N
#pragma omp parallel for num_threads(N)
#pragma omp unknown N
#pragma acc parallel num_gangs(N)
#pragma GCC visibility push(N)
#pragma GCC unroll N
#pragma GCC ivdep
#pragma GCC diagnostic push
#pragma GCC diagnostic pop
#pragma weak N
#pragma region N
a P(omp barrier) b P(message N) c P(foo N) d
P(GCC diagnostic push) e P(GCC diagnostic pop)
  _Pragma("GCC warning \"w\"") f
_Pragma("") _Pragma(L"wide") g
#pragma GCC warning "text"
#pragma GCC warning ("text")
#pragma GCC error "text"
#pragma GCC system_header
#pragma once extra
#pragma push_macro(N)
#pragma pop_macro("never")
#pragma GCC poison N p 1
p
#ifdef p
#endif
#define p
#pragma GCC dependency "pragmas.c"
#ident "x" y
#sccs "y"
#ident z
end
