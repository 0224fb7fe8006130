/* flags: -fgnuc-version=15.3.0 -std=gnu23 --embed-dir=. */
/* Embedding yields byte values, with a computed limit and with prefix and suffix only when not empty. */
#define N 2
{
#embed "inc/five-bytes.bin"
} {
#embed "inc/five-bytes.bin" suffix(, 0) limit(N + 1) prefix((a), ) if_empty(none)
} {
#embed <inc/five-bytes.bin> __limit__(0) __prefix__(a,) __if_empty__(none)
}
