// gcc-15 -Wc++-compat -Wextra
char s[2] = "ab"; //~ c++-compat
