/* flags: -ffile-prefix-map=modes=/m -ffile-prefix-map=prefix=P */
/* flags: -fmacro-prefix-map=mo=a -fmacro-prefix-map=mod=b */
__FILE__ __FILE_NAME__ __BASE_FILE__
