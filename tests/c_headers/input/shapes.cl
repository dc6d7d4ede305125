// Types and constants that C cannot simply copy.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#define LOWEST (-2147483647 - 1)
#define LOWEST_LONG (-9223372036854775807L - 1)
#define HIGHEST 0xffffffffffffffffUL
#define NEGATIVE -3
#define THIRD (1.0f / 3)
#define PRECISE 0.1
#define SMALLEST 1e-45f
#define VAST 1e300
#define ENDLESS (-1.0f / 0.0f)
constant uchar BYTE = 200;
constant bool YES = true;

typedef float five __attribute__((ext_vector_type(5)));
typedef enum { BELOW = -1, LEVEL, ALSO_LEVEL = 0 } Sign;
typedef struct {} Nothing;
typedef struct { int count; long items[]; } List;
typedef union { char bytes[5]; int word; } Uneven;
typedef struct {
    char tag;
    union {
        float radius;
        struct { short width; long height; };
        struct __attribute__((packed)) { char lead; int squeezed; };
    };
    struct { char a; int b; } named;
    enum { ROUND, SQUARE } kind;
    Nothing nothing;
    int padding0;
    five lanes;
    half2 halves;
} Shape;
typedef union { struct { char low, high; }; struct { short both; Nothing none; }; } Nameless;
typedef struct { int secret; } Hidden;
typedef Hidden Alias;
typedef float Row[3];

kernel void Uneven_user(Uneven by_value, global List *list, global Nothing *nothing, Sign sign) {}
kernel void shapes(global Shape *shapes, global five *lanes, local void *bytes, global Row *rows) {}
kernel void nameless(Nameless bytes, int, half scale, int Arguments) {}
kernel void no_parameters(void) {}
