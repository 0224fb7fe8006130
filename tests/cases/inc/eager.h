/* While any name is poisoned, each macro's body is read at its definition. */
#pragma GCC poison never_used_by_any_case
