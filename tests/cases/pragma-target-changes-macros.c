/* flags: -fgnuc-version=13.3.0 */
/* flags: -fgnuc-version=14.4.0 */
/* flags: -P -Wunused-macros -fgnuc-version=15.3.0 */
#pragma GCC push_options
#pragma GCC target("avx2,bmi") 
__AVX2__ __SSE4_2__ __BMI__ __BIGGEST_ALIGNMENT__
#pragma GCC pop_options
__AVX2__
__AVX__
#pragma GCC target "general-regs-only"
__SSE2__ __MMX__ __SSE_MATH__
#pragma GCC reset_options
__SSE2__
#pragma GCC optimize("O2")
__OPTIMIZE__ __NO_INLINE__
#pragma GCC target("arch=haswell")
__haswell__ __AVX2__ __k8__
_Pragma("GCC target(\"no-avx\")") __AVX__
#pragma GCC reset_options
__AVX__ __k8__
#pragma GCC target("sse4.1", "lzcnt")
__SSSE3__ __LZCNT__
