before __INCLUDE_LEVEL__
# 40 "" 2
left __INCLUDE_LEVEL__ __FILE__
