/* flags:  */
#embed "../inc/five-bytes.bin" clang::offset(3) prefix(first,)
;
#if __has_embed("../inc/five-bytes.bin" gnu::offset(3))
the parameter of gcc;
#endif
