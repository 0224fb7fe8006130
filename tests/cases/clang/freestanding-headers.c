/* flags: --builtin-headers -ffreestanding -std=c23 -imacros clang/inc/freestanding.h */
/* flags: --builtin-headers -ffreestanding -std=c23 -imacros clang/inc/freestanding.h --target=x86_64-pc-windows-msvc */
/* flags: --builtin-headers -ffreestanding -std=gnu17 -imacros clang/inc/freestanding.h --target=thumbv6m-none-eabi */
#if CHAR_WIDTH == 8 && LLONG_WIDTH == 64
widths;
#endif
BOOL_MAX FLT_EVAL_METHOD FLT_NORM_MAX bool alignas;
ATOMIC_LLONG_LOCK_FREE __STDC_VERSION_STDCKDINT_H__ atomic_init;
#if WCHAR_MIN < 0
signed wchar_t;
#endif
#if WINT_MIN < 0 && SIG_ATOMIC_MIN == -2147483647 - 1
signed wint_t;
#endif
