/* flags: -std=c11 */
int \u0301a;
