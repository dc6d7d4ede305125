// The kernel of twelve.cl, under another name and with a contract.
#define twelve checked
#include "twelve.cl"

#pragma clu kernel checked: range(a), total[1], x[a], y[b - 1], z[c * f - 17]
#pragma clu kernel checked: require(b > 1 && c * f > 17 && g % 2 == 1)
