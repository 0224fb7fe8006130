/* flags: -P -m32 -march=k6 */
/* flags: -P -m32 -march=k6 -m3dnow */
/* flags: -P -m32 -march=k6-2 -mtune=k6 */
__k6_3__ __tune_k6_3__
