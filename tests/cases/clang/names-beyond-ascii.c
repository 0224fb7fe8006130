/* flags:  */
caf\u00e9; café;
