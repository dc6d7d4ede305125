#define SHARED 3
typedef struct { REAL x, y; union { int id; float weight; }; } Point;
