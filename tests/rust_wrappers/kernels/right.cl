#include "include/point.h"
#define TILE 32
struct node { int next; };
kernel void right(global const Point *points, global struct node *nodes) {}
