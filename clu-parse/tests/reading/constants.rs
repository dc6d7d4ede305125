//! Which constants are uncertain, and how many are found.

use clu_parse::model::{Constant, Number};

use super::*;

fn find<'a>(program: &'a Program, name: &str) -> &'a Constant {
    let found = program.constants.iter().find(|it| it.name == name);
    found.unwrap_or_else(|| panic!("no constant `{name}`"))
}

/// Each source has a constant `X`. An empty reason means that it is certain.
#[test]
fn a_constant_that_a_kernel_may_see_otherwise_says_why() {
    const FP16: &str = "the device's macro `cl_khr_fp16`";
    const DEVICE_N: &str = "#define N 1\n#ifdef cl_khr_fp16\n#undef N\n#define N 2\n#endif\n";
    const REAL: &str =
        "#ifdef cl_khr_fp16\ntypedef half real;\n#else\ntypedef float real;\n#endif\n";
    const USE: &str = "kernel void early(global int *out) { *out = X; }\n";
    let rows: &[(&[&str], &str)] = &[
        (
            &["#define X 1\nvoid f() {\n#if X\n#endif\n}\n#undef X\n#define X 2"],
            "`X` had another value",
        ),
        (&["#ifndef cl_khr_fp16\n#define X 1\n#endif"], FP16),
        (&["#define X __OPENCL_VERSION__"], "`__OPENCL_VERSION__`"),
        (
            &["enum { X = __OPENCL_VERSION__ };"],
            "`__OPENCL_VERSION__`",
        ),
        (
            &["#if !__has_builtin(a)\n#define X 1\n#endif"],
            "`__has_builtin`",
        ),
        (
            &["#ifndef __has_builtin\n#else\n#define X 1\n#endif"],
            "`__has_builtin`",
        ),
        (
            &["#ifdef cl_khr_fp16\n#include \"x.h\"\n#endif\n#ifndef X\n#define X 1\n#endif"],
            FP16,
        ),
        (&[DEVICE_N, "#define M (N + 1)\n#define X (M + 1)"], FP16),
        (&[DEVICE_N, "#if N > 1\n#else\n#define X 1\n#endif"], FP16),
        (&[DEVICE_N, "enum { A = N, X };"], FP16),
        (&[DEVICE_N, "constant int a = N;\n#define X a"], FP16),
        (
            &[
                DEVICE_N,
                "struct s { int a[N]; };\n#define X sizeof(struct s)",
            ],
            FP16,
        ),
        (&[DEVICE_N, "enum { X, A = N };"], ""),
        (&[DEVICE_N, "enum { A = N, X = 1 };"], ""),
        (&[DEVICE_N, "int f() { return N; } constant int X = 1;"], ""),
        (&[DEVICE_N, "#undef N\n#define N 3\n#define X N"], ""),
        (&[REAL, "#define X sizeof(real)"], FP16),
        (&["enum { A,\n#ifdef cl_khr_fp16\nB,\n#endif\nX };"], FP16),
        (&["enum { X,\n#ifdef cl_khr_fp16\nB,\n#endif\n};"], ""),
        (
            &[
                "constant int t[] = {1, 2, 3,\n#ifdef cl_khr_fp16\n4,\n#endif\n5};\n#define X sizeof t",
            ],
            FP16,
        ),
        (&["#ifdef __OPENCL_VERSION__\n#define X 1\n#endif"], ""),
        (
            &["#if __OPENCL_C_VERSION__ < 200 && CLK_FILTER_LINEAR\n#define X 1\n#endif"],
            "",
        ),
        (
            &["#undef cl_khr_fp16\n#ifndef cl_khr_fp16\n#define X 1\n#endif"],
            "",
        ),
        (
            &["struct s { size_t a; };\n#define X sizeof(struct s)"],
            "the device's addresses",
        ),
        (&["#define X ((size_t)-1)"], "the device's addresses"),
        (&["#define X ((size_t)4 * sizeof(float4))"], ""),
        (
            &["#define X 1\n", USE, "#undef X\n#define X 2"],
            "`X` had another value",
        ),
        (
            &["#define N 1\n#define X N\n", USE, "#undef N\n#define N 2"],
            "`N` had another value",
        ),
        (
            &["enum { X };\n", USE, "#define X 2"],
            "`X` had another value",
        ),
        (
            &["#define X 1\n", USE, "#undef X\nenum { X };"],
            "`X` had another value",
        ),
        (&["#define X 1\n", USE, "#undef X\n#define X 1"], ""),
        (
            &[
                "#define X 1\n#if X < 2\n#undef X\n#define X 2\n#endif\n",
                USE,
            ],
            "",
        ),
        (&["enum { X };\n#define X 2\n", USE], ""),
        (&["enum { X };\n#define X get_global_id(0)"], "hides it"),
        (&["#define X ((1ULL << 64) - 1)"], ""),
        (&["#define X ~0ULL"], "wider than 64 bits"),
        (&["#define X (int)3e9f"], "C leaves undefined"),
        (&["#define X (uint)-1.0"], "C leaves undefined"),
        (&["constant int a = 3e9f, X = 1;"], ""),
        (&["#define X (INT_MAX + 1)"], "overflows"),
        (&["#define X -INT_MIN"], "overflows"),
        (&["#define X (1 ? 1 << 31 : INT_MAX + 1)"], ""),
    ];
    for (parts, reason) in rows {
        let source = parts.concat() + "\nkernel void k() {}";
        let files = [("main.cl", source.as_bytes()), ("x.h", b"#define X 2")];
        let program = try_files(&files, &Options::default()).unwrap();
        let found = find(&program, "X").uncertainty.as_deref().unwrap_or("");
        assert!(
            found.contains(reason) && found.is_empty() == reason.is_empty(),
            "{source}\n{found}"
        );
        assert_eq!(lines(&program.warnings), "", "{source}");
    }
}

#[test]
fn a_table_that_was_not_read_whole_has_no_length() {
    for items in ["1, 2, 3", "{1}, {2}"] {
        let source = format!("typedef int A[]; constant A t = {{{items}}};\n#define X sizeof t");
        assert_eq!(read(&source).constants, []);
    }
}

#[test]
fn a_long_chain_of_macros_keeps_every_constant() {
    let link = |body: &str, n: u32| {
        format!(
            "#define C{n} {}\n",
            body.replace('@', &format!("C{}", n - 1))
        )
    };
    for (body, length, last) in [
        ("(@ + 1)", 5000, 5000),
        ("ADD(@, 1)", 5000, 5000),
        ("@", 5000, 0),
        ("@ + 1", 300, 300),
    ] {
        let forward: String = (1..=length).map(|n| link(body, n)).collect();
        let backward: String = (1..=length).rev().map(|n| link(body, n)).collect();
        for chain in [forward, backward] {
            let program = read(&format!(
                "#define ADD(a, b) (a + b)\n#define C0 0\n{chain}kernel void k() {{}}"
            ));
            assert_eq!(program.constants.len(), length as usize + 1);
            assert_eq!(
                find(&program, &format!("C{length}")).value,
                Number::Integer(last)
            );
        }
    }
}

#[test]
fn a_constant_that_a_limit_drops_is_warned_of() {
    let doubling = |operator: &str| -> String {
        (0..16)
            .map(|n| format!("#define A{} A{n} {operator} A{n}\n", n + 1))
            .collect()
    };
    let rest = "#define LAST (A0 + 1)\nkernel void k() {}";
    let program = read(&format!("#define A0 1\n{}{rest}", doubling("+")));
    assert_has(
        &lines(&program.warnings),
        "`A15` and 1 more give no constant, past the limit of 100000 tokens",
    );
    assert_eq!(find(&program, "LAST").value, Number::Integer(2));
    let program = read(&format!("#define A0 f()\n{}{rest}", doubling("+")));
    assert_eq!(lines(&program.warnings), "");
}

#[test]
fn an_option_for_the_driver_wins_over_a_definition_but_not_over_a_removal() {
    let mut options = Options::default();
    options.driver_options = "-DA=1 -D \"B=1 + 1\" -DC=1 -D".into();
    options.macros = vec![
        clu_parse::MacroOption::Define("A=5".into()),
        clu_parse::MacroOption::Undefine("C".into()),
    ];
    let program = try_files(&[("main.cl", b"")], &options).unwrap();
    let values: Vec<_> = program.constants.iter().map(|it| it.value).collect();
    assert_eq!(values, [1, 2].map(Number::Integer));
}
