/* The counterpart of eager.h, which poisons nothing. */
#pragma GCC poison
