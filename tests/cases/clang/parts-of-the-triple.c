/* flags:  */
/* flags: --target=x86_64-pc-windows-msvc */
/* flags: --target=i686-linux-gnu */
/* flags: --target=arm64-apple-ios17-simulator */
/* flags: --target=arm64-apple-macos14 */
/* flags: --target=thumbv7em-none-eabi */
/* flags: --target=armv7-linux-androideabi24 */
/* flags: --target=riscv32-unknown-elf */
/* flags: --target=wasm32-wasip1 */
__is_target_arch(amd64) __is_target_arch(i386) __is_target_arch(arm) __is_target_arch(thumb)
__is_target_arch(armv7) __is_target_arch(ARM64) __is_target_arch(arm64e);
__is_target_vendor(apple) __is_target_vendor(pc) __is_target_vendor(unknown);
__is_target_os(darwin) __is_target_os(macosx) __is_target_os(ios) __is_target_os(linux)
__is_target_os(win32) __is_target_os(none) __is_target_os(wasi);
__is_target_environment(gnu) __is_target_environment(simulator) __is_target_environment(android)
__is_target_environment(msvc) __is_target_environment(unknown) __is_target_variant_os(ios);
__FLT_EVAL_METHOD__;
