/* flags: -fgnuc-version=15.3.0 */
/* flags: -fgnuc-version=15.3.0 -std=c17 -pedantic */
/* flags: -fgnuc-version=15.3.0 -x c++ */
#define F
a
#embed "../inc/five-bytes.bin" limit(2) prefix(p,) suffix(,s) if_empty(e)
#embed "../inc/five-bytes.bin" __limit__(0) prefix(p) if_empty(e)
#embed "../inc/system.h"
#embed "../inc/system.h" prefix(1,) suffix(,2) gnu::offset(3)
b
#if __has_embed("../inc/five-bytes.bin") == 1 && __has_embed("none") == 0
found
#endif
#if __has_embed("../inc/five-bytes.bin" limit(0)) == 2 && !__has_embed("../inc/five-bytes.bin" a::b(1))
empty
#endif
#embed "." __gnu__::__base64__("SGk=")
