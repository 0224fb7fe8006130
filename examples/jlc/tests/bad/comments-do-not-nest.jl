// 3:14: error: expected a type, found '*'
int main() { return 0; }
/* a /* b */ */
