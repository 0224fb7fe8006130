// gcc-12 --check -Wimplicit-fallthrough=2
void g(void);
void f(int a) {
    switch (a) {
    case 0: g(); /*anything*/ //~ implicit-fallthrough
    case 1: g(); /*fall through here*/
    case 2: g(); /*FALLS 	-THRU*/
    case 3: g(); /*fallthrough*/
    case 4: g(); /*@fallthrough@*/
    case 5: g(); /*lint -fallthrough */
    case 6: g(); /* FALLTHROUGH */
    case 7: g(); /*FALLTHRU*/
    case 8: g(); /*FALL THROUGH*/
    case 9: g(); /*Fall Through*/
    case 10: g(); /*Fall through*/
    case 11: g(); /*fall Through*/
    case 12: g(); /*ELSE FALLS THRU.*/
    case 13: g(); /*Else, fall thru*/
    case 14: g(); /*intentionally falls through*/
    case 15: g(); /*...fall through...*/
    case 16: g(); /*fall through - why*/
    case 17: g(); /*fall through: why*/
    case 18: g(); /*falls-through*/
    case 19: g(); /*fallsthrough*/
    case 20: g(); /*fall through
     */
    case 21: g(); /*
     * fall through*/
    case -1: g(); //~ implicit-fallthrough
    default: g();
    }
}
