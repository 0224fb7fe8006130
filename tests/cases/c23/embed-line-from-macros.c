/* flags: -fgnuc-version=15.3.0 -std=gnu23 --embed-dir=. -P */
/* The resource name and the parameters of an embed may both come from macros. */
#define DATA "inc/five-bytes.bin"
#define FIRST(n) limit(n)
#embed DATA FIRST(2) suffix(, FIRST(9))
