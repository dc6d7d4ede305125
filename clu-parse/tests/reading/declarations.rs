//! The many ways to write a kernel.

use super::*;

#[test]
fn kernels_are_found_however_they_are_written() {
    for (source, expected) in [
        (
            "#define K __kernel\nvoid K a() {} static inline int f(int x) { return x; }",
            "a()",
        ),
        (
            "#define BEGIN(n) kernel void n(int x) {\n#define END }\nBEGIN(a) END BEGIN(b) END",
            "a(int x) b(int x)",
        ),
        (
            "kernel void a(int); void a(int x) {} kernel void never(void);",
            "a(int x)",
        ),
        ("__kernel_exec(64, float4) void (a)(int (x)) {}", "a(int x)"),
        (
            "kernel void a() __attribute__((xcl_req(1), , noinline)) { __asm__ volatile(\"}\" : :); }",
            "a()",
        ),
        (
            "int (^const twice)(int) = ^(int x) { return 2 * x; }; kernel void a() {}",
            "a()",
        ),
        (
            "constant struct { int x; } s[] = {{1}, {2}}; channel int c; kernel void a() {}",
            "a()",
        ),
        (
            "struct s { int x; } make() { struct s v; return v; } kernel void a(struct s v) {}",
            "a(s v)",
        ),
        (
            "typedef vendor_t broken; struct b { broken x; }; kernel void a(int pipe) {}",
            "a(int pipe)",
        ),
        (
            "constant N = 2; kernel void a(const n, global *p, __UINT8_TYPE__ b) {}",
            "a(int n, global int p, uchar b)",
        ),
        (
            "#define E }\n#define e5 }\nkernel void a() <% x<:1:> = 1e5 << 2 %'}' /* } */ +L'}'; E kernel void b() { x.e5",
            "a() b()",
        ),
        (
            "typedef int T; kernel void a(T T2, unsigned T, float float4) {}",
            "a(int T2, uint T, float float4)",
        ),
        (
            "kernel void a(global float m[4][3], constant int v[restrict 2]) {}",
            "a(global float[3] m, constant int v)",
        ),
        (
            "typedef const int Row[2]; kernel void a(global Row *r) {}",
            "a(global const int[2] r)",
        ),
        (
            "kernel void a(__typeof__(1.0f) x, local void *s, short unsigned) {}",
            "a(float x, local void s, ushort )",
        ),
        (
            "kernel void größe(int \\u00e9t\\u00e9, int $x) {}",
            "größe(int été, int $x)",
        ),
    ] {
        assert_eq!(interface(&read(source)), expected, "{source}");
    }
}

#[test]
fn opencl_2_has_more_kinds_of_parameter() {
    let source = "typedef struct { int a; } P; global int counter = 1;
        kernel void k(pipe P in, write_only pipe float4 out, queue_t q, global atomic_uint *n,
                      read_write image2d_depth_t depth, global int *global *lists) {}";
    assert_eq!(
        interface(&read_files(&[("main.cl", source)], &under(Standard::Cl2_0))),
        "k(read_only pipe P in, write_only pipe float4 out, queue q, global uint n, \
         read_write image2d_depth_t depth, global pointer lists)"
    );
}

#[test]
fn array_lengths_are_constant_expressions() {
    let prelude = "enum { A = 'b' - 'a', B, C = B << 2 }; constant int N = 6; constant short T[] = {1, 2, 3,};
        constant char S[] = \"ab\" \"c\"; typedef struct { char c; float3 v[2]; } P;";
    for (length, expected) in [
        ("A + B + C", 11),
        ("(uchar)300 + (int)2.9f", 46),
        ("sizeof(P) + sizeof(float3 *)", 56),
        ("sizeof T / sizeof T[0] + sizeof(S)", 7),
        ("sizeof(((P *)0)->v) + __builtin_offsetof(P, v[1])", 64),
        ("__alignof__(P) + vec_step(float3)", 20),
        ("N > 5 ? N : 1", 6),
        ("(1 << 33) + (~0u >> 30)", 5),
    ] {
        let program = read(&format!(
            "{prelude} struct s {{ char a[{length}]; }}; kernel void k(struct s v) {{}}"
        ));
        assert_eq!(program.records[0].fields[0].size, expected, "{length}");
    }
}

#[test]
fn long_long_has_the_size_that_clang_gives_it_and_a_warning() {
    let program = read("typedef unsigned long long u64; kernel void k(global u64 *x) {}");
    let element = program.kernels[0].parameters[0].data_type().unwrap();
    assert_eq!(program.layout(element).unwrap().size, 16);
    assert_has(&lines(&program.warnings), "use `long` or `ulong`");
}
