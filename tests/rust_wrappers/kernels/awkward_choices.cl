// Choices whose names, types and layouts leave the emitter the least room.
#pragma clu variant WIDTH as Cell: 16, 64
#pragma clu variant ITEM: short, long
#pragma clu setting type
#pragma clu setting HUGE: 1, 5000000000
#pragma clu flag EXTRAS

typedef struct { int a; } T;
typedef struct { int a; } Option;
typedef struct { int a; } AwkwardChoicesSettings;
typedef enum { Some, None } Ok;

#if WIDTH == 16
typedef struct { short value; } Cell;
typedef short2 pair;
typedef enum { LOW = 1 } Level;
#else
typedef struct { long value; char more; } Cell;
typedef long2 pair;
typedef enum { LOW = 2 } Level;
#endif

typedef struct __attribute__((packed)) { char tag; ITEM item; } Packed;
typedef struct { char tag; Cell cells[2]; ITEM items[sizeof(ITEM)]; struct { ITEM inner; }; } Both;
#define CLONE (HUGE + type)

#pragma clu kernel names: cover(checker, -(-n)), self[checker << 1], item[item_value ? ~n : 5000000000]
kernel void names(int checker, ITEM n, char item_value, global Cell *self, global ITEM *item,
                  T t, Option option, Ok ok, AwkwardChoicesSettings settings) {}

kernel void layouts(Packed packed, global Both *both, Level level) {}

#pragma clu kernel extras: range(1)
#ifdef EXTRAS
#pragma clu kernel extras: bytes[count + get_image_width(picture)], sized[length(bytes)], overlap(bytes, more)
#endif
kernel void extras(global int *more
#ifdef EXTRAS
                   , uint count, global void *bytes, local ITEM *scratch, local int *sized,
                   write_only image2d_t picture, sampler_t sampler, read_only pipe ITEM packets
#endif
) {}
