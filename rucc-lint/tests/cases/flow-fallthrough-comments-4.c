// gcc-12 --check -Wimplicit-fallthrough=4
void g(void);
void f(int a) {
    switch (a) {
    case 0: g(); /*anything*/ //~ implicit-fallthrough
    case 1: g(); /*fall through here*/ //~ implicit-fallthrough
    case 2: g(); /*FALLS 	-THRU*/ //~ implicit-fallthrough
    case 3: g(); /*fallthrough*/ //~ implicit-fallthrough
    case 4: g(); /*@fallthrough@*/
    case 5: g(); /*lint -fallthrough */
    case 6: g(); /* FALLTHROUGH */
    case 7: g(); /*FALLTHRU*/
    case 8: g(); /*FALL THROUGH*/ //~ implicit-fallthrough
    case 9: g(); /*Fall Through*/ //~ implicit-fallthrough
    case 10: g(); /*Fall through*/ //~ implicit-fallthrough
    case 11: g(); /*fall Through*/ //~ implicit-fallthrough
    case 12: g(); /*ELSE FALLS THRU.*/ //~ implicit-fallthrough
    case 13: g(); /*Else, fall thru*/ //~ implicit-fallthrough
    case 14: g(); /*intentionally falls through*/ //~ implicit-fallthrough
    case 15: g(); /*...fall through...*/ //~ implicit-fallthrough
    case 16: g(); /*fall through - why*/ //~ implicit-fallthrough
    case 17: g(); /*fall through: why*/ //~ implicit-fallthrough
    case 18: g(); /*falls-through*/ //~ implicit-fallthrough
    case 19: g(); /*fallsthrough*/ //~ implicit-fallthrough
    case 20: g(); /*fall through //~ implicit-fallthrough
     */
    case 21: g(); /* //~ implicit-fallthrough
     * fall through*/
    case -1: g(); //~ implicit-fallthrough
    default: g();
    }
}
