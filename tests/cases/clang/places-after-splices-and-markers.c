a \
__LINE__ b\
 __LINE__ \
\
__LINE__
#define L __LINE__
\
L
#define F() __LINE__
F(\
)
#line 7 "x.c"
__BASE_FILE__
# 1 "y.h" 1
__BASE_FILE__
