#include "include/point.h"
#define TILE 8
struct node;
kernel void left(global Point *points, global struct node *nodes) {}
