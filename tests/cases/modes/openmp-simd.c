/* flags: -fopenmp-simd */
/* flags: -fopenmp-simd -fopenmp */
/* flags: -fopenmp-simd -fno-openmp-simd */
/* flags: -fopenmp-simd -fgnuc-version=15.3.0 */
/* Macros are expanded only in the directives that can hold a simd construct. */
#define N 4
#define SIMD simd
#define BARRIER barrier N
#define NOTHING
#pragma omp simd safelen(N)
#pragma omp SIMD safelen(N)
#pragma omp BARRIER N
#pragma omp NOTHING simd N
#pragma omp unknown N
#pragma omp
a _Pragma("omp simd safelen(N)") _OPENMP
#pragma omp allocate N
#pragma omp atomic N
#pragma omp barrier N
#pragma omp cancel N
#pragma omp cancellation N
#pragma omp critical N
#pragma omp declare N
#pragma omp depobj N
#pragma omp distribute N
#pragma omp end N
#pragma omp error N
#pragma omp flush N
#pragma omp for N
#pragma omp loop N
#pragma omp masked N
#pragma omp master N
#pragma omp nothing N
#pragma omp ordered N
#pragma omp parallel N
#pragma omp requires N
#pragma omp scan N
#pragma omp scope N
#pragma omp section N
#pragma omp sections N
#pragma omp simd N
#pragma omp single N
#pragma omp target N
#pragma omp task N
#pragma omp taskgroup N
#pragma omp taskloop N
#pragma omp taskwait N
#pragma omp taskyield N
#pragma omp teams N
#pragma omp threadprivate N
