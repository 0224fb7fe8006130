/* flags: -P -std=gnu2x -fopenmp */
/* flags: -P -xc++ */
/* flags: -P -xc++ -fopenmp-simd */
/* flags: -P -fgnuc-version=15.3.0 -fopenmp */
__has_attribute(omp::directive) __has_cpp_attribute(__omp__::__sequence__) __has_c_attribute(omp::decl)
__has_attribute(directive) __has_attribute(omp::parallel)
