/* flags: -P  */
/* flags: -P -mavx2 */
/* flags: -P -mno-sse2 */
/* flags: -P -mavx512vl -mavx512bw */
/* flags: -P -m32 */
/* flags: -P -march=haswell -m32 */
/* flags: -P -fgnuc-version=15.3.0 -mavx512f */
/* flags: -P --target=aarch64-linux-gnu */
/* flags: -P --target=arm-linux-gnueabihf */
/* flags: -P --target=arm-linux-gnueabihf -mfloat-abi=soft */
/* flags: -P --target=powerpc64le-linux-gnu */
/* flags: -P --target=s390x-linux-gnu */
ia32_pause __has_builtin(__builtin_ia32_pause)
ia32_addpd __has_builtin(__builtin_ia32_addpd)
ia32_pabsb256 __has_builtin(__builtin_ia32_pabsb256)
ia32_pabsb256_mask __has_builtin(__builtin_ia32_pabsb256_mask)
ia32_addps512_mask __has_builtin(__builtin_ia32_addps512_mask)
ia32_pdep_di __has_builtin(__builtin_ia32_pdep_di)
fabsf16 __has_builtin(__builtin_fabsf16)
aarch64_absv4sf __has_builtin(__builtin_aarch64_absv4sf)
neon_vabsv4sf __has_builtin(__builtin_neon_vabsv4sf)
altivec_vaddubm __has_builtin(__builtin_altivec_vaddubm)
s390_vab __has_builtin(__builtin_s390_vab)
