#pragma clu variant BITS as count: 16, 32
#if BITS == 16
typedef short count;
#else
typedef int count;
#endif

// Every device takes the second way too, which generation cannot know.
#if BITS == 32 || __has_builtin(__builtin_expect)
#pragma clu kernel mark: out[1], range(1)
kernel void mark(global int *out) { *out = BITS; }
#endif
