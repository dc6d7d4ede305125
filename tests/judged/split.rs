//! Each part of a split bundle, as clang compiles it: it has its kernels just as the whole file
//! does, and no function that they do not need.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;

use clu_parse::model::Program;
use clu_parse::{Options, Standard};
use clu_testing::{Run, Scratch, clang};

use crate::parse;

fn read(source: &str, standard: Standard, split: bool) -> Program {
    let mut options = Options::default();
    (options.standard, options.split) = (standard, split);
    parse(source, &options).unwrap_or_else(|faults| panic!("{faults:#?}"))
}

/// The code of each function that a build defines. Numbers that count through the file are left out.
fn functions(program: &Program, arguments: &str) -> BTreeMap<String, String> {
    let folder = Scratch::new();
    let mut clang = Command::new(clang());
    clang.args("-x cl -target spir64 -O0 -S -emit-llvm -w -o -".split(' '));
    clang.arg(format!("-cl-std={}", program.standard));
    clang.args(arguments.split_whitespace());
    let module = (clang.arg(folder.write("main.cl", program.standalone_bundle()))).succeed();
    let definitions = module.stdout.split("\ndefine ").skip(1).map(|text| {
        let (text, _) = text.split_once("\n}\n").unwrap();
        let name = text.split(['@', '(']).nth(1).unwrap().to_owned();
        let words = text.split(' ').filter(|it| !it.starts_with(['!', '#']));
        (name, words.collect())
    });
    definitions
        .filter(|(name, _): &(String, _)| !name.starts_with("clu_"))
        .collect()
}

/// `parts` has the kernels of each part, then after a `+` the other functions that it may define.
/// `builds` are the macros of devices to try.
fn judge(standard: Standard, source: &str, builds: &[&str], parts: &[&str]) -> Program {
    let (plain, split) = (read(source, standard, false), read(source, standard, true));
    let names = |kernels: &[usize]| {
        Vec::from_iter(kernels.iter().map(|&it| &*split.kernels[it].name)).join(" ")
    };
    let found = Vec::from_iter(split.parts.iter().map(|it| names(&it.kernels)));
    let wanted = Vec::from_iter(parts.iter().map(|it| it.split(" + ").next().unwrap()));
    assert_eq!(found, wanted, "{:#?}", split.parts);
    for build in builds {
        let whole = functions(&plain, build);
        assert_eq!(functions(&split, build), whole, "{build}");
        for (part, allowed) in split.parts.iter().zip(parts) {
            let own = functions(&split, &format!("{build} -Dclu_part={}", part.number));
            let allowed = BTreeSet::from_iter(allowed.split(' '));
            for (name, code) in &own {
                assert!(allowed.contains(&**name), "`{name}` in {allowed:?} {build}");
                assert_eq!(code, &whole[name], "`{name}` {build}");
                let lacking = whole.keys().filter(|it| !own.contains_key(*it));
                let mut called = lacking.filter(|it| code.contains(&format!("@{it}(")));
                assert_eq!(called.next(), None, "`{name}` {build}");
            }
            for name in part.kernels.iter().map(|&it| &split.kernels[it].name) {
                assert_eq!(own.get(name), whole.get(name), "`{name}` {build}");
            }
        }
    }
    split
}

fn reasons(program: &Program) -> Vec<&str> {
    Vec::from_iter(program.parts.iter().filter_map(|it| it.reason.as_deref()))
}

#[test]
fn a_part_has_what_its_kernel_calls_on_any_device() {
    let source = "
        int later(int);
        int unused(int x) { return x; }
        int fast(int x) { return x; }
        int slow(int x) { return later(x); }
        int (bracketed)(int x) { return x; }
        __attribute__((overloadable)) float pick(float x) { return 1; }
        __attribute__((overloadable)) float pick(int x) { return 2; }
        #ifdef VENDOR
        #define WORK(x) fast(x)
        #define twin(x) (x)
        #else
        #define WORK slow
        #endif
        #ifndef VENDOR
        int twin(int x) { return x; }
        #endif
        kernel void a(global int *x) { *x = WORK(*x); }
        kernel void b(global int *x, int a) { *x = a + pick(a) + bracketed(twin(a)); }
        kernel void c(global int *x) {
        #ifdef VENDOR
            a(x);
        #endif
        }
        int later(int x) { return -x; }";
    // A macro may rewrite the definition of `twin`, so no part can do without it.
    let parts = [
        "a + fast slow later twin",
        "b + _Z4pickf _Z4picki bracketed twin",
        "c + a fast slow later twin",
    ];
    let program = judge(Standard::Cl1_2, source, &["", "-DVENDOR"], &parts);
    assert_eq!(program.parts[2].others, [(0, "it is called")]);
}

#[test]
fn names_that_macros_paste_are_followed() {
    let source = "
        #pragma clu setting WIDTH: 2, 4
        #define PASTE(a, b) a##b
        #define JOIN(a, b) PASTE(a, b)
        #ifdef VENDOR
        #define OP add
        #else
        #define OP mul
        #endif
        #define HELPER(name, code) int op_##name(int x) { return code; }
        HELPER(add, x + x) HELPER(mul, x * x) HELPER(neg, -x)
        int by2(void) { return 2; }
        int by4(void) { return 4; }
        #define MAKE(n, ...) kernel void k##n(global int *x) { *x = __VA_ARGS__; }
        MAKE(1, JOIN(op_, OP)(*x));
        MAKE(2, JOIN(by, WIDTH)());
        #define PAIR(n) MAKE(n##0, 0) MAKE(n##1, op_neg(1))
        PAIR(3)
        #define T int
        kernel void JOIN(fill_, T)(global T *x) { *x = 1; }
        #undef T
        #define T float
        kernel void JOIN(fill_, T)(global T *x) { *x = 1; }";
    let parts = [
        "k1 + op_add op_mul",
        "k2 + by2 by4",
        "k30 k31 + op_neg",
        "fill_int",
        "fill_float",
    ];
    let program = judge(Standard::Cl1_2, source, &["", "-DVENDOR -DWIDTH=4"], &parts);
    let reason = "one macro call or `#if` defines them together";
    assert_eq!(reasons(&program), [reason]);
}

#[test]
fn directives_within_a_function_keep_their_effect() {
    let source = "
        #if 0
        it's { not code
        #endif
        #ifdef __cplusplus
        extern \"C\" {
        #endif
        #ifdef VENDOR
        __attribute__((reqd_work_group_size(2, 1, 1)))
        #endif
        #ifdef VENDOR
        kernel void a(global int *x) { if (*x) {
        #else
        kernel void a(global int *x) { {
        #endif
        #define LEFT 7
        #pragma unroll
            for (int i = 0; i < 2; i++) x[i] = __LINE__;
        } } typedef int number; kernel void b(global number *x) { *x = LEFT + __LINE__; } \\
        kernel void c(global int *x) { *x = \\
            __LINE__; } /* a comment
        */ kernel void d(global int *x) { *x = __LINE__; } // another
        #ifdef VENDOR
        int only_there(void) { return 1; }
        #endif
        #define WITH_TYPE typedef int other; kernel void e(global other *x) {}
        WITH_TYPE
        #line 500 \"generated.cl\"
        kernel void f(global other *x) { *x = __LINE__; }";
    let parts = ["a + e", "b + e", "c + e", "d + e", "e", "f + e"];
    judge(Standard::Cl1_2, source, &["", "-DVENDOR"], &parts);
}

#[test]
fn kernels_that_share_a_variable_stay_together() {
    let source = "
        global int total;
        global int *const alias = &total;
        constant int table[] = {1, 2};
        #define DECLARE(name) constant int *name
        DECLARE(cursor);
        int next(void) { static global int count; return count++; }
        int fixed(void) { static constant int one = 1; return one; }
        kernel void a(void) { total = 1; }
        kernel void b(global int *x) {
        #ifdef VENDOR
            *x = *alias;
        #endif
        }
        kernel void c(global int *x) { *x = next(); }
        kernel void d(global int *x) { c(x); }
        kernel void e(global int *x) { *x = table[*x] + fixed(); }
        kernel void f(global int *x) { *x = table[*x] + fixed(); }
        kernel void g(void) { cursor = table; }
        kernel void h(global int *x) { *x = *cursor; }
        kernel void i(global int *x) {
            enqueue_kernel(get_default_queue(), 0, ndrange_1D(1), ^{ e(x); });
        }";
    let parts = [
        "a b",
        "c d + next",
        "e + fixed",
        "f + fixed",
        "g h",
        "i + e fixed __i_block_invoke __i_block_invoke_kernel",
    ];
    let program = judge(Standard::Cl2_0, source, &["-DVENDOR"], &parts);
    let wanted = [
        "they share the variable `total`",
        "they share a static variable of `next`",
        "they share the variable `cursor`",
    ];
    assert_eq!(reasons(&program), wanted);
}

#[test]
fn a_file_that_cannot_be_followed_stays_whole_and_says_why() {
    let mut doubling = "#ifdef VENDOR\n#define M0 1\n".to_owned();
    for n in 1..200 {
        doubling += &format!("#define M{n} M{0} + M{0}\n", n - 1);
    }
    for (text, reason) in [
        (
            "\nconstant int n = __COUNTER__;",
            "`__COUNTER__` would count otherwise (main.cl:2)",
        ),
        (
            "#ifdef VENDOR\nvoid open(void) {\n#endif",
            "the brackets do not match in every branch (main.cl:2)",
        ),
        (
            &format!("{doubling}constant int n = M199;\n#endif"),
            "the file is too intricate to follow within the limits (main.cl:202)",
        ),
    ] {
        let source = format!("{text}\nkernel void a(void) {{}}\nkernel void b(void) {{}}");
        let split = read(&source, Standard::Cl1_2, true);
        assert_eq!(reasons(&split), [reason]);
        assert_eq!(
            (split.parts[0].number, &*split.parts[0].kernels),
            (0, &[0, 1][..])
        );
        assert_eq!(split.bundle, read(&source, Standard::Cl1_2, false).bundle);
    }
}

#[test]
fn errors_keep_their_lines_and_columns() {
    let source = "kernel void a(void) { one; } kernel void b(void) { two; }\n\
                  #ifdef VENDOR\nvoid f(void) {}\n#endif\n  kernel void c(void) {\n three; }";
    let bundle = read(source, Standard::Cl1_2, true).bundle;
    for (part, place) in [(1, "1:23"), (2, "1:52"), (3, "6:2")] {
        let log = crate::clang_check(&bundle, &[&format!("-Dclu_part={part}")]).stderr;
        assert!(log.starts_with(&format!("main.cl:{place}: error")), "{log}");
        assert!(log.contains("1 error generated"), "{log}");
    }
}
