#pragma GCC system_header
#define SYSTEM_MACRO(x) x + 1
#if UNDEFINED_IN_SYSTEM
#endif junk
#warning heard
int in_system;
