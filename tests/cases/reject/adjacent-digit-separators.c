/* flags: -std=c2x */
1''0
