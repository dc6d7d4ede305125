// The kernel of twelve.cl, under another name and in a file with a setting.
#pragma clu setting TILE: 8, 16
#define twelve chosen
#include "twelve.cl"
