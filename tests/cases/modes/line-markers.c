/* flags:  */
/* flags: -pedantic -std=c89 */
/* flags: -pedantic -fgnuc-version=15.3.0 */
# 10 "one.c"
a
# 20 "two.h" 1
b __INCLUDE_LEVEL__ __FILE__
# 30 "three.h" 1 3
c
# 21 "two.h" 2
d
# 11 "" 2
e
# 5 "wrong.c" 2
# 7
# 8 "x" 4
# 9 "x" 3 4 5
f
# 9 x
#line 0
#line 40000 "a\\b\"c"
g __FILE__ __FILE_NAME__ __BASE_FILE__
#line 0x10
#line 3 L"w"
#line 4 "u" extra
#line
#line 2147483648
h
#line 99999999999
i
