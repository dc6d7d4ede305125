typedef struct { int type, self, self_, Self, crate, gen, _, _pad0, new; char c; long größe; } Result;
typedef struct { char x; } Vec;
typedef struct { long x; } u32;
typedef struct { int x; } Option;
typedef struct { int x; } Default;
typedef struct { int x; } Into;
typedef struct { int x; } Self;
typedef struct { int x; } clu;
typedef struct { int x; } core;
typedef struct { char a$b, a_b, α; } _;
typedef struct { short x; } my_type;
typedef struct { int x; } MyType;
struct twin { char x; };
typedef struct { long x; } twin;
typedef enum { None, Some, SOME } Ok;
typedef struct { int Ok, LIMIT, limit; } Patterns;
typedef union { int new, x, set_x, from_x, bytes, type, zeroed; } Methods;

enum { LIMIT = 1, limit = 2, range = 3, f = 4, other = 5, OK = 6 };
#define NAMES_CL 7

kernel void all_types(Result a, Vec b, u32 c, Option d, Default e, Into f, Self g, clu h, core i, _ j,
                      my_type k, MyType l, struct twin m, twin n, Ok o, Patterns p, Methods q) {}
kernel void result(int self, int _, int fn, int arguments, int queue, int launch) {}
kernel void add_one(char first) {}
kernel void addOne(short second) {}
kernel void self(void) {}
kernel void __(void) {}
kernel void _2d(void) {}
