/* flags: --builtin-headers -ffreestanding -P -imacros stdbool.h -imacros stdalign.h -imacros stdnoreturn.h -imacros iso646.h -imacros stdarg.h -imacros stddef.h  */
/* flags: --builtin-headers -ffreestanding -P -imacros stdbool.h -imacros stdalign.h -imacros stdnoreturn.h -imacros iso646.h -imacros stdarg.h -imacros stddef.h -std=c89 */
/* flags: --builtin-headers -ffreestanding -P -imacros stdbool.h -imacros stdalign.h -imacros stdnoreturn.h -imacros iso646.h -imacros stdarg.h -imacros stddef.h -std=c11 */
/* flags: --builtin-headers -ffreestanding -P -imacros stdbool.h -imacros stdalign.h -imacros stdnoreturn.h -imacros iso646.h -imacros stdarg.h -imacros stddef.h -std=c23 -fgnuc-version=15.3.0 */
/* flags: --builtin-headers -ffreestanding -P -imacros stdbool.h -imacros stdalign.h -imacros stdnoreturn.h -imacros iso646.h -imacros stdarg.h -imacros stddef.h -x c++ */
bool true false __bool_true_false_are_defined
alignas alignof __alignas_is_defined noreturn
and not_eq xor_eq compl
va_end(list) va_copy(to,from) va_arg(list,int)
NULL offsetof(type,member)
