/* flags: -x c++ -std=gnu++17 -pedantic -fgnuc-version=15.3.0 */
#warning heard
#ifdef A
#elifdef B
#endif
#embed "../inc/says.h" limit(1)
