/* flags: --builtin-headers -ffreestanding -P -imacros stddef.h -D__need_NULL */
/* flags: --builtin-headers -ffreestanding -P -imacros stddef.h -D__need_size_t */
/* glibc asks for one part of the header at a time. */
NULL offsetof(type,member) __need_NULL __need_size_t
