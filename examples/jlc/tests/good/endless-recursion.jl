// Status: 1
// Fault: calls are nested too deeply
int main() { return 1 + main(); }
