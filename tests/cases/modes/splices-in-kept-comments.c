/* flags: -C */
/* flags: -C -P */
/* one \
   two
   three \
four \
   five (six)
   seven \
*/ a
// line \
continued
b
