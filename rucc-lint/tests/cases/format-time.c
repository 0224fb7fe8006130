// gcc-12 -Wformat=2
void date(const char *) __attribute__((format(strftime, 1, 0)));
void money(const char *, ...) __attribute__((format(strfmon, 1, 2)));
void f(char *s) {
    date("%Y-%m-%d %H:%M:%S %% %-d %_5H %^a %EY %Od %s");
    date("%Q"); //~ format
    date("%y"); //~ format-y2k
    date("%c"); //~ format-y2k
    date("%Ey"); //~ format-y2k
    date("%Oy"); //~ format-y2k
    date("%Ed"); //~ format
    date("%EOy"); //~ format format-y2k
    date("%-_d"); //~ format
    date("%0-d"); //~ format
    date("%^#b"); //~ format
    date("%5F"); //~ format
    date("%05d");
    date("%"); //~ format
    date(""); //~ format-zero-length
    date(s); //~ format-nonliteral
    money("%n %=*#5.2i %^!-8n %Ln %%", 1., 1., 1., 1.L);
    money("%n", 1); //~ format
    money("%+(n", 1.); //~ format
    money("%#n", 1.); //~ format
    money("%.n", 1.); //~ format
    money("%="); //~ format
    money("%d"); //~ format
}
