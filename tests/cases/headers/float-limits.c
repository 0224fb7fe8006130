/* flags: --builtin-headers -ffreestanding -P -imacros float.h  */
/* flags: --builtin-headers -ffreestanding -P -imacros float.h -funsigned-char -fshort-wchar */
/* flags: --builtin-headers -ffreestanding -P -imacros float.h --target=aarch64-linux-gnu */
/* flags: --builtin-headers -ffreestanding -P -imacros float.h -m32 */
/* flags: --builtin-headers -ffreestanding -P -imacros float.h -std=c89 */
/* flags: --builtin-headers -ffreestanding -P -imacros float.h -std=c2x */
/* flags: --builtin-headers -ffreestanding -P -imacros float.h -x c++ */
FLT_RADIX FLT_MANT_DIG DBL_DIG LDBL_MANT_DIG DECIMAL_DIG FLT_EVAL_METHOD
FLT_MAX DBL_MIN LDBL_EPSILON DBL_TRUE_MIN LDBL_MAX_EXP DBL_NORM_MAX FLT_HAS_SUBNORM
