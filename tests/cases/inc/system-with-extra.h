#pragma GCC system_header extra
x
