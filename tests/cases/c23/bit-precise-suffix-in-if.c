/* flags: -fgnuc-version=15.3.0 -std=gnu23 */
/* Bit-precise integer suffixes are accepted in a conditional. */
#if 3wb + 4WB == 7 && 1uwb - 2 > 0 && 1wb - 2 < 0
right
#endif
