/* flags: -fgnuc-version=15.3.0 -std=gnu23 */
/* An attribute test gives a date for standard attributes and one for vendor attributes. */
#if __has_c_attribute(nodiscard) == 202311 && __has_c_attribute(gnu::packed) == 1 && !__has_c_attribute(packed)
right
#endif
#define j(a, b) a ## b
j(:, :)
