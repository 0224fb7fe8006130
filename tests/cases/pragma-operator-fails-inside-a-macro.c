/* The rest of the macro that spoilt the operand comes before the rest of the line. */
#define TEXT one two three
_Pragma(TEXT) four
five
