// gcc-12 -std=gnu89 -Wall
declared(); //~ implicit-int plain
defined() { return 0; } //~ return-type
