/* flags: -fgnuc-version=15.3.0 -std=gnu23 */
/* In C23 true is one in a conditional and a UTF-8 character constant is unsigned. */
#if true && !false && !defined true
keyword
#endif
#if u8'\xf0' == 240 && u8'\0' - 1 > 0
unsigned
#endif
__STDC_VERSION__
