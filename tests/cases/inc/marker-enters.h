# 1 "made-up.h" 1
entered __INCLUDE_LEVEL__
