/* flags:  */
#pragma clang diagnostic error "-Wundef"
#if UNDEFINED
#endif
