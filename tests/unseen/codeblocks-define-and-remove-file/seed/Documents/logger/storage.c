#include <stdio.h>
void store(int v) { printf("%d\n", v); }
