/* flags: -P -Wno-deprecated --target=x86_64-linux-gnu */
/* flags: -P -Wno-deprecated --target=i686-linux-gnu */
/* flags: -P -Wno-deprecated --target=aarch64-linux-gnu */
/* flags: -P -Wno-deprecated --target=arm-linux-gnueabihf */
/* flags: -P -Wno-deprecated --target=riscv64-linux-gnu */
/* flags: -P -Wno-deprecated --target=s390x-linux-gnu */
/* flags: -P -Wno-deprecated --target=powerpc64le-linux-gnu */
/* flags: -P -Wno-deprecated --target=x86_64-w64-mingw32 */
/* flags: -P -Wno-deprecated -m32 */
/* flags: -P -Wno-deprecated -undef */
#if #cpu(x86_64)
"cpu(x86_64)"
#endif
#if #machine(x86_64)
"machine(x86_64)"
#endif
#if #cpu(i386)
"cpu(i386)"
#endif
#if #cpu(arm)
"cpu(arm)"
#endif
#if #machine(arm)
"machine(arm)"
#endif
#if #cpu(s390)
"cpu(s390)"
#endif
#if #cpu(powerpc64)
"cpu(powerpc64)"
#endif
#if #machine(littleendian)
"machine(littleendian)"
#endif
#if #cpu
"cpu"
#endif
#if #system(linux)
"system(linux)"
#endif
#if #system(unix)
"system(unix)"
#endif
#if #system(posix)
"system(posix)"
#endif
#if #system(winnt)
"system(winnt)"
#endif
#unassert system
#if #system
still
#endif
