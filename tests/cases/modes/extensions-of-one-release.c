/* flags: -P -fgnuc-version=14.3.0 -march=pantherlake */
/* flags: -P -march=haswell -mno-sse4.2 -msse4 */
/* flags: -P -msse4 -mno-sse4 */
__CLDEMOTE__ __KL__ __PREFETCHI__ __AVX2__ __SSE4_2__ __SSSE3__
