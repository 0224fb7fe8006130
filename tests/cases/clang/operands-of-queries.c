/* flags:  */
/* flags: -x c++ */
/* flags: --target=x86_64-pc-windows-msvc */
/* Only the tests for attributes expand their operand. */
#define FEATURE nullability
#define ATTRIBUTE deprecated
#define BUILTIN __builtin_expect
#define KEYWORD int
__has_feature(FEATURE) __has_feature(nullability) __has_feature(__nullability__);
__has_attribute(ATTRIBUTE) __has_declspec_attribute(ATTRIBUTE);
__has_builtin(BUILTIN) __has_constexpr_builtin(__builtin_expect);
__is_identifier(KEYWORD) __is_identifier(int) __is_identifier(class) __is_identifier(__int64) __is_identifier(1);
__has_warning("-W" "all") __has_warning("-Wlogical-op") __has_warning("-Wno-all") __building_module(m);
#ifdef __has_c_attribute
__has_c_attribute(ATTRIBUTE);
#endif
#ifdef __has_cpp_attribute
__has_cpp_attribute(ATTRIBUTE);
#endif
