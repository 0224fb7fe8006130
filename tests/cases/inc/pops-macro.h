#pragma GCC system_header
#pragma pop_macro("OWN")
