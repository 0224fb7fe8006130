// gcc-12 -Wswitch-enum -Wswitch-default
enum e { A, B };

void f(enum e e, int i) {
    switch (e) { case A: default: break; } //~ switch-enum
    switch (e) { case A: break; } //~ switch-default switch-enum
    switch (e) { case A: case B: default:
        case 7: break; } //~ switch-enum
    switch (i) { case 1: switch (i) { default: break; } } //~ switch-default
}
