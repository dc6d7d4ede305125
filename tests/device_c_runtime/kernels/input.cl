#include "lib/outer.h"
// This file has the name that Oclgrind gives to every source.
kernel void lonely(global int *out) { out[0] = VALUE; }
