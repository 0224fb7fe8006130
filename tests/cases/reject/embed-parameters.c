/* flags: -fgnuc-version=15.3.0 */
/* flags: -fgnuc-version=15.3.0 -std=c17 -pedantic */
/* flags: -fgnuc-version=15.3.0 -x c++ */
#define F
#embed "../inc/five-bytes.bin" limit(1) limit(2)
#embed "../inc/five-bytes.bin" unknown(1)
#embed "../inc/five-bytes.bin" limit(-1)
#embed "../inc/five-bytes.bin" limit
#embed "../inc/five-bytes.bin" limit(defined F)
#embed
c
#embed "none"
