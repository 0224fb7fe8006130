/* <stdatomic.h>: atomic types, and the operations on them. */

#ifndef _RUCC_STDATOMIC_H
#define _RUCC_STDATOMIC_H

#ifdef __clang__
/* clang's header of this name brings these two, and programs come to rely on it. */
#include <stddef.h>
#include <stdint.h>
#endif

typedef enum memory_order {
    memory_order_relaxed = __ATOMIC_RELAXED,
    memory_order_consume = __ATOMIC_CONSUME,
    memory_order_acquire = __ATOMIC_ACQUIRE,
    memory_order_release = __ATOMIC_RELEASE,
    memory_order_acq_rel = __ATOMIC_ACQ_REL,
    memory_order_seq_cst = __ATOMIC_SEQ_CST
} memory_order;

typedef _Atomic(_Bool) atomic_bool;
typedef _Atomic(char) atomic_char;
typedef _Atomic(signed char) atomic_schar;
typedef _Atomic(unsigned char) atomic_uchar;
typedef _Atomic(short) atomic_short;
typedef _Atomic(unsigned short) atomic_ushort;
typedef _Atomic(int) atomic_int;
typedef _Atomic(unsigned int) atomic_uint;
typedef _Atomic(long) atomic_long;
typedef _Atomic(unsigned long) atomic_ulong;
typedef _Atomic(long long) atomic_llong;
typedef _Atomic(unsigned long long) atomic_ullong;
typedef _Atomic(__CHAR16_TYPE__) atomic_char16_t;
typedef _Atomic(__CHAR32_TYPE__) atomic_char32_t;
typedef _Atomic(__WCHAR_TYPE__) atomic_wchar_t;
typedef _Atomic(__INT_LEAST8_TYPE__) atomic_int_least8_t;
typedef _Atomic(__UINT_LEAST8_TYPE__) atomic_uint_least8_t;
typedef _Atomic(__INT_LEAST16_TYPE__) atomic_int_least16_t;
typedef _Atomic(__UINT_LEAST16_TYPE__) atomic_uint_least16_t;
typedef _Atomic(__INT_LEAST32_TYPE__) atomic_int_least32_t;
typedef _Atomic(__UINT_LEAST32_TYPE__) atomic_uint_least32_t;
typedef _Atomic(__INT_LEAST64_TYPE__) atomic_int_least64_t;
typedef _Atomic(__UINT_LEAST64_TYPE__) atomic_uint_least64_t;
typedef _Atomic(__INT_FAST8_TYPE__) atomic_int_fast8_t;
typedef _Atomic(__UINT_FAST8_TYPE__) atomic_uint_fast8_t;
typedef _Atomic(__INT_FAST16_TYPE__) atomic_int_fast16_t;
typedef _Atomic(__UINT_FAST16_TYPE__) atomic_uint_fast16_t;
typedef _Atomic(__INT_FAST32_TYPE__) atomic_int_fast32_t;
typedef _Atomic(__UINT_FAST32_TYPE__) atomic_uint_fast32_t;
typedef _Atomic(__INT_FAST64_TYPE__) atomic_int_fast64_t;
typedef _Atomic(__UINT_FAST64_TYPE__) atomic_uint_fast64_t;
typedef _Atomic(__INTPTR_TYPE__) atomic_intptr_t;
typedef _Atomic(__UINTPTR_TYPE__) atomic_uintptr_t;
typedef _Atomic(__SIZE_TYPE__) atomic_size_t;
typedef _Atomic(__PTRDIFF_TYPE__) atomic_ptrdiff_t;
typedef _Atomic(__INTMAX_TYPE__) atomic_intmax_t;
typedef _Atomic(__UINTMAX_TYPE__) atomic_uintmax_t;

#ifdef __clang__
#define __RUCC_LOCK_FREE(type) __CLANG_ATOMIC_##type##_LOCK_FREE
#else
#define __RUCC_LOCK_FREE(type) __GCC_ATOMIC_##type##_LOCK_FREE
#endif
#define ATOMIC_BOOL_LOCK_FREE __RUCC_LOCK_FREE(BOOL)
#define ATOMIC_CHAR_LOCK_FREE __RUCC_LOCK_FREE(CHAR)
#define ATOMIC_CHAR16_T_LOCK_FREE __RUCC_LOCK_FREE(CHAR16_T)
#define ATOMIC_CHAR32_T_LOCK_FREE __RUCC_LOCK_FREE(CHAR32_T)
#define ATOMIC_WCHAR_T_LOCK_FREE __RUCC_LOCK_FREE(WCHAR_T)
#define ATOMIC_SHORT_LOCK_FREE __RUCC_LOCK_FREE(SHORT)
#define ATOMIC_INT_LOCK_FREE __RUCC_LOCK_FREE(INT)
#define ATOMIC_LONG_LOCK_FREE __RUCC_LOCK_FREE(LONG)
#define ATOMIC_LLONG_LOCK_FREE __RUCC_LOCK_FREE(LLONG)
#define ATOMIC_POINTER_LOCK_FREE __RUCC_LOCK_FREE(POINTER)

#ifdef __CHAR8_TYPE__
typedef _Atomic(__CHAR8_TYPE__) atomic_char8_t;
#define ATOMIC_CHAR8_T_LOCK_FREE __RUCC_LOCK_FREE(CHAR8_T)
#endif

#if !defined __STDC_VERSION__ || __STDC_VERSION__ < 202311L
#define ATOMIC_VAR_INIT(value) (value)
#endif
#define ATOMIC_FLAG_INIT { 0 }
#define kill_dependency(value) (value)

void atomic_thread_fence(memory_order);
void atomic_signal_fence(memory_order);
#define atomic_thread_fence(order) __atomic_thread_fence(order)
#define atomic_signal_fence(order) __atomic_signal_fence(order)
#define atomic_is_lock_free(object) __atomic_is_lock_free(sizeof *(object), 0)

#ifdef __clang__

typedef struct atomic_flag { atomic_bool __is_set; } atomic_flag;
#define atomic_flag_test_and_set_explicit(flag, order) __c11_atomic_exchange(&(flag)->__is_set, 1, order)
#define atomic_flag_clear_explicit(flag, order) __c11_atomic_store(&(flag)->__is_set, 0, order)

#define atomic_init __c11_atomic_init
#define atomic_load_explicit __c11_atomic_load
#define atomic_store_explicit __c11_atomic_store
#define atomic_exchange_explicit __c11_atomic_exchange
#define atomic_compare_exchange_strong_explicit __c11_atomic_compare_exchange_strong
#define atomic_compare_exchange_weak_explicit __c11_atomic_compare_exchange_weak
#define atomic_fetch_add_explicit __c11_atomic_fetch_add
#define atomic_fetch_sub_explicit __c11_atomic_fetch_sub
#define atomic_fetch_or_explicit __c11_atomic_fetch_or
#define atomic_fetch_xor_explicit __c11_atomic_fetch_xor
#define atomic_fetch_and_explicit __c11_atomic_fetch_and

#else

typedef _Atomic struct { _Bool __is_set; } atomic_flag;
#define atomic_flag_test_and_set_explicit(flag, order) __atomic_test_and_set(flag, order)
#define atomic_flag_clear_explicit(flag, order) __atomic_clear(flag, order)

/* gcc's functions for objects of any type take their values by address. */
#define __RUCC_PLAIN(object) __typeof__((void)0, *(object))
#define atomic_init(object, value) atomic_store_explicit(object, value, __ATOMIC_RELAXED)
#define atomic_load_explicit(object, order) __extension__ ({ \
    __RUCC_PLAIN(object) __loaded; \
    __atomic_load(object, &__loaded, order); \
    __loaded; })
#define atomic_store_explicit(object, value, order) \
    __atomic_store(object, __extension__ (__RUCC_PLAIN(object)[]){ value }, order)
#define atomic_exchange_explicit(object, value, order) __extension__ ({ \
    __RUCC_PLAIN(object) __replaced; \
    __atomic_exchange(object, (__RUCC_PLAIN(object)[]){ value }, &__replaced, order); \
    __replaced; })
#define atomic_compare_exchange_strong_explicit(object, expected, value, success, failure) \
    __atomic_compare_exchange(object, expected, __extension__ (__RUCC_PLAIN(object)[]){ value }, \
                              0, success, failure)
#define atomic_compare_exchange_weak_explicit(object, expected, value, success, failure) \
    __atomic_compare_exchange(object, expected, __extension__ (__RUCC_PLAIN(object)[]){ value }, \
                              1, success, failure)
#define atomic_fetch_add_explicit __atomic_fetch_add
#define atomic_fetch_sub_explicit __atomic_fetch_sub
#define atomic_fetch_or_explicit __atomic_fetch_or
#define atomic_fetch_xor_explicit __atomic_fetch_xor
#define atomic_fetch_and_explicit __atomic_fetch_and

#endif

#define atomic_flag_test_and_set(flag) atomic_flag_test_and_set_explicit(flag, __ATOMIC_SEQ_CST)
#define atomic_flag_clear(flag) atomic_flag_clear_explicit(flag, __ATOMIC_SEQ_CST)
#define atomic_load(object) atomic_load_explicit(object, __ATOMIC_SEQ_CST)
#define atomic_store(object, value) atomic_store_explicit(object, value, __ATOMIC_SEQ_CST)
#define atomic_exchange(object, value) atomic_exchange_explicit(object, value, __ATOMIC_SEQ_CST)
#define atomic_fetch_add(object, value) atomic_fetch_add_explicit(object, value, __ATOMIC_SEQ_CST)
#define atomic_fetch_sub(object, value) atomic_fetch_sub_explicit(object, value, __ATOMIC_SEQ_CST)
#define atomic_fetch_or(object, value) atomic_fetch_or_explicit(object, value, __ATOMIC_SEQ_CST)
#define atomic_fetch_xor(object, value) atomic_fetch_xor_explicit(object, value, __ATOMIC_SEQ_CST)
#define atomic_fetch_and(object, value) atomic_fetch_and_explicit(object, value, __ATOMIC_SEQ_CST)
#define atomic_compare_exchange_strong(object, expected, value) \
    atomic_compare_exchange_strong_explicit(object, expected, value, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST)
#define atomic_compare_exchange_weak(object, expected, value) \
    atomic_compare_exchange_weak_explicit(object, expected, value, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST)

#endif
