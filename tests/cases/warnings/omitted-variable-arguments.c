/* flags: -pedantic -x assembler-with-cpp */
/* flags: -pedantic -std=c89 */
/* flags: -pedantic -std=gnu89 */
/* flags: -pedantic -std=c11 -fgnuc-version=15.3.0 */
#define FIRST(a, ...) a
FIRST(1)
FIRST(1,)
