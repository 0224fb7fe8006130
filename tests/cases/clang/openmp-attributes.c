/* flags: -std=c23 */
/* flags: -std=c23 -fopenmp */
__has_c_attribute(omp::directive) __has_c_attribute(omp::sequence) __has_c_attribute(omp::decl)
