/* flags: -CC */
#define TEXT(x) QUOTE(x)
#define QUOTE(x) #x
#define NAME a.h \
/**/
#define SPACED /*1*/ b /*2*/ c /*3*/
TEXT(p/NAME) TEXT(SPACED)
#line 20 TEXT(p/NAME)
__FILE__
#line 30 TEXT(SPACED)
__FILE__
#pragma message TEXT(SPACED)
