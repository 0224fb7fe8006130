/* flags: -P */
/* flags: -P -fgnuc-version=15.3.0 */
before __has_builtin(__builtin_ia32_pabsb256)
#pragma GCC push_options
#pragma GCC target("avx2")
within __has_builtin(__builtin_ia32_pabsb256) __has_builtin(__builtin_ia32_pdep_di)
#pragma GCC pop_options
after __has_builtin(__builtin_ia32_pabsb256)
