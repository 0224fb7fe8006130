/* flags:  */
/* flags: -std=c99 */
/* flags: -std=c99 -pedantic-errors */
/* flags: -x c++ -fno-rtti */
/* flags: -x c++ -std=c++98 */
/* flags: -fblocks */
/* flags: -fsanitize=address,undefined -fno-sanitize=null */
/* flags: --target=arm64-apple-macos14 */
/* flags: --target=avr */
#define ASK(name) #name __has_feature(name) __has_extension(name);
ASK(c_static_assert) ASK(c_thread_local) ASK(cxx_lambdas) ASK(cxx_rtti) ASK(blocks) ASK(tls) ASK(swiftcc)
ASK(address_sanitizer) ASK(undefined_behavior_sanitizer) ASK(null_sanitizer) ASK(shift_sanitizer)
