// gcc-12 --check -Wimplicit-fallthrough
void g(void), stop(void) __attribute__((noreturn));
int h(int, int);
#define FALL __attribute__((fallthrough))
#define CALL g() //~ implicit-fallthrough
#define CASE(n) case n:
void falling(int a, int b) {
    switch (a) {
    case 0:
        g(); //~ implicit-fallthrough
    case 1: g(); break;
    case 2:
        a =
            h(1, //~ implicit-fallthrough
              2);
    case 3: g(); break;
    case 4:
        a++; //~ implicit-fallthrough
        ;
    case 5: g(); break;
    case 6:
        if (a) //~ implicit-fallthrough
            g();
    case 7: g(); break;
    case 8:
        if (a //~ implicit-fallthrough
             > 1)
            return;
    case 9: g(); break;
    case 10:
        if (a && //~ implicit-fallthrough
            b)
            g();
    case 11: g(); break;
    case 12:
        if (a || //~ implicit-fallthrough
            b)
            g();
    case 13: g(); break;
    case 14:
        if (a) //~ implicit-fallthrough
            break;
    case 15: g(); break;
    case 16:
        if (a) //~ implicit-fallthrough
            goto out;
    case 17: g(); break;
    case 18:
        if (a && //~ implicit-fallthrough
            b)
            goto out;
    case 19: g(); break;
    case 20:
        if (a || //~ implicit-fallthrough
            b)
            break;
    case 21: g(); break;
    case 22:
        if (a) //~ implicit-fallthrough
            g();
        else
            g();
    case 23: g(); break;
    case 24:
        if (a)
            return;
        else
            g(); //~ implicit-fallthrough
    case 25: g(); break;
    case 26:
        if (a) //~ implicit-fallthrough
            g();
        else
            return;
    case 27: g(); break;
    case 28:
        if (a) //~ implicit-fallthrough
            g();
        else
            break;
    case 29: g(); break;
    case 30:
        if (a)
            return;
        else
            break;
    case 31: g(); break;
    case 32:
        if (a)
            return;
        else if (b) //~ implicit-fallthrough
            return;
    case 33: g(); break;
    case 34:
        if (a)
            stop();
        else
            stop();
    case 35: g(); break;
    case 36:
        if (a) {
            g();
            FALL;
        } else
            return;
    case 37: g(); break;
    case 38:
        if (a) //~ implicit-fallthrough
            FALL;
    case 39: g(); break;
    case 40:
        if (a) { //~ implicit-fallthrough
            if (b)
                return;
        } else
            return;
    case 41: g(); break;
    case 42:
        if (1)
            return;
    case 43: g(); break;
    case 44:
        if (0) //~ implicit-fallthrough
            return;
    case 45: g(); break;
    case 46:
        g();
        if (0) //~ implicit-fallthrough
            g();
    case 47: g(); break;
    case 48:
        g();
        if (a) {} //~ implicit-fallthrough
    case 49: g(); break;
    case 50:
        while (a
               > 1) //~ implicit-fallthrough
            g();
    case 51: g(); break;
    case 52:
        for (;
             a < 1; //~ implicit-fallthrough
             a++)
            g();
    case 53: g(); break;
    case 54:
        for (int i = 0; //~ implicit-fallthrough
             i < 1;
             i++)
            g();
    case 55: g(); break;
    case 56:
        do
            g();
        while (a); //~ implicit-fallthrough
    case 57: g(); break;
    case 58:
        do {
            g(); //~ implicit-fallthrough
        } while (0);
    case 59: g(); break;
    case 60:
        do {
            return;
        } while (0);
    case 61: g(); break;
    case 62:
        do {
            if (a) //~ implicit-fallthrough
                g();
        } while (0);
    case 63: g(); break;
    case 64:
        do {
            if (a)
                break;
            g(); //~ implicit-fallthrough
        } while (0);
    case 65: g(); break;
    case 66:
        do {
            if (a)
                break;
            return;
        } while (0);
    case 67: g(); break;
    case 68:
        g(); //~ implicit-fallthrough
        do {} while (0);
    case 69: g(); break;
    case 70:
        for (;;)
            g();
    case 71: g(); break;
    case 72:
        while (1)
            if (a)
                break;
    case 73: g(); break;
    case 74:
        switch (b) { //~ implicit-fallthrough
        case 1:
            g();
            break;
        }
    case 75: g(); break;
    case 76:
        switch (b) { //~ implicit-fallthrough
        case 1:
            g();
        }
    case 77: g(); break;
    case 78:
        switch (b) { //~ implicit-fallthrough
        case 1:
            return;
        }
    case 79: g(); break;
    case 80:
        switch (b) {
        default:
            return;
        }
    case 81: g(); break;
    case 82:
        switch (b) { //~ implicit-fallthrough
        default:
            g();
            break;
        }
    case 83: g(); break;
    case 84:
        {
            g(); //~ implicit-fallthrough
        }
    case 85: g(); break;
    case 86:
        {
            int x = a;
            h(x, x); //~ implicit-fallthrough
        }
    case 87: g(); break;
    case 88:
        {
            int x = a; //~ implicit-fallthrough
        }
    case 89: g(); break;
    case 90:
        { //~ implicit-fallthrough
            int x = a;
            if (x)
                g();
        }
    case 91: g(); break;
    case 92:
        {
            int x = a;
            if (x)
                return;
            else
                return;
        }
    case 93: g(); break;
    case 94:
        {
            int x = a;
            if (x)
                return;
            else
                g(); //~ implicit-fallthrough
        }
    case 95: g(); break;
    case 98:
        {
            int x;
            h(1, (long)&x);
            break;
        }
    case 99: g(); break;
    case 100:
        {
            int x = a;
            FALL;
        }
    case 101: g(); break;
    case 102:
        stop();
    case 103: g(); break;
    case 104:
        return;
        g(); //~ implicit-fallthrough
    case 105: g(); break;
    case 106:
        g(); //~ implicit-fallthrough
        (void)0;
    case 107: g(); break;
    case 108:
        (void)a;
    case 109: g(); break;
    case 110:
        a ? g() : //~ implicit-fallthrough
            stop();
    case 111: g(); break;
    case 112:
        a ? stop() :
            stop();
    case 113: g(); break;
    case 114:
        a && //~ implicit-fallthrough
            h(1, 2);
    case 115: g(); break;
    case 116:
        g(),
            g(); //~ implicit-fallthrough
    case 117: g(); break;
    case 118:
        (void)
            h(1, 2); //~ implicit-fallthrough
    case 119: g(); break;
    case 120:
        ({
            g(); //~ implicit-fallthrough
        });
    case 121: g(); break;
    case 122:
        ({
            int x = 1;
            h(x, x); //~ implicit-fallthrough
        });
    case 123: g(); break;
    case 124:
        ({
            stop();
        });
    case 125: g(); break;
    case 126:
        __asm__(""); //~ implicit-fallthrough
    case 127: g(); break;
    case 128:
        CALL;
    case 129: g(); break;
    case 130:
        g(); //~ implicit-fallthrough
        named:
    case 131: g(); break;
    case 132:
        g();
        other:
        g();
        break;
    case 133: g(); break;
    case 134:
        g(); /* FALLTHRU */
    case 135: g(); break;
    case 136:
        g(); /* Falls through. */
    case 137: g(); break;
    case 138:
        g(); // else, fall-through - on purpose
    case 139: g(); break;
    case 140:
        g(); /* fall through to the next */ //~ implicit-fallthrough
    case 141: g(); break;
    case 142:
        g(); /* no break */ //~ implicit-fallthrough
    case 143: g(); break;
    case 144:
        g(); /*-fallthrough*/
    case 145: g(); break;
    case 146:
        g(); /* Intentional fallthrough! */
    case 147: g(); break;
    case 148:
        g(); /* FALL through */ //~ implicit-fallthrough
    case 149: g(); break;
    case 150:
        g(); /* fall thru */ /* and more */
    case 151: g(); break;
    case 152:
        { g(); /* fall through */ } //~ implicit-fallthrough
    case 153: g(); break;
    case 154:
        g(); /* fall through */ //~ implicit-fallthrough
        #define NOTHING
    case 155: g(); break;
    case 156:
        g(); /* fall through */
        commented:
    case 157: g(); break;
    }
out:;
}
void landing(int a) {
    for (;;) switch (a) {
    case 0: g();
    case 1: break;
    case 3: g();
    case 4: return;
    case 6: g();
    case 7: goto out;
    case 9: g();
    case 10: continue;
    case 12: g();
    case 13: ;
    case 14: break;
    case 15: g();
    case 16: { break; }
    case 18: g(); //~ implicit-fallthrough
    case 19: { int x; break; }
    case 21: g();
    case 22: (void)0; break;
    case 24: g(); //~ implicit-fallthrough
    case 25: FALL;
    case 26: break;
    case 27: g();
    case 28: do {} while (0); break;
    case 30: g(); //~ implicit-fallthrough
    case 31: stop();
    case 33: g(); //~ implicit-fallthrough
    case 34: if (a) break;
    case 35: break;
    case 36: g();
    case 37: while (a) g();
    case 38: break;
    case 90: g(); /* fall through */ //~ implicit-fallthrough
    CASE(91) g(); //~ implicit-fallthrough
    CASE(92) g(); break;
    case 100: g();
    default:;
    }
out:;
}
int valued(int a) {
    switch (a) {
    case 0: g(); //~ implicit-fallthrough
    case 1: return 1;
    }
    return 0;
}
void loops(int a) {
    switch (a) {
    case 1: g(); //~ implicit-fallthrough
    case 2: for (;;) { g(); if (a) break; } break;
    case 3: g(); //~ implicit-fallthrough
    case 4: while (1) { g(); if (a) break; } break;
    case 5: g();
    case 6: for (; a;) g(); break;
    case 7: g(); //~ implicit-fallthrough
    case 8: for (;; a++) { g(); if (a) break; } break;
    case 9: g();
    case 10: for (;;) { break; }
    }
}
