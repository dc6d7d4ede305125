//! Files with choices against clang: every combination must compile with its checks, and have the
//! parameters that the model says. What the device sees differently must fail them.

use std::fmt::Write;

use clu_parse::Options;
use clu_testing::Scratch;
use proptest::prelude::*;

use crate::{clang_check, gcc_preprocess, parse, seeded};

const CHOICES: &str = "#pragma clu flag A\n#pragma clu flag B\n#pragma clu setting N: 1, 2, 4\n";

fn condition() -> impl Strategy<Value = String> {
    let tests = vec![
        "defined(A)",
        "defined B",
        "N > 1",
        "N == 4",
        "N % 4 == 2",
        "defined(D)",
        "M > 2",
    ];
    let test = prop::sample::select(tests).prop_map(str::to_owned);
    test.prop_recursive(2, 4, 2, |inner| {
        prop_oneof![
            inner.clone().prop_map(|it| format!("!({it})")),
            (inner.clone(), inner.clone()).prop_map(|(a, b)| format!("({a} && {b})")),
            (inner.clone(), inner).prop_map(|(a, b)| format!("({a} || {b})")),
        ]
    })
}

/// A kernel whose parameters stand in nested conditionals, some on macros that others define.
fn file() -> impl Strategy<Value = String> {
    let derived = prop::sample::select(vec!["defined(A)", "N > 1 && !defined(B)"]);
    (derived, prop::collection::vec([condition(), condition(), condition()], 1..4)).prop_map(|(derived, groups)| {
        let mut text = format!("{CHOICES}#if {derived}\n#define D\n#define M N\n#else\n#define M 3\n#endif\nkernel void k(\n");
        for (index, [outer, inner, other]) in groups.iter().enumerate() {
            writeln!(
                text,
                "#if {outer}\nint a{index},\n#if {inner}\nfloat b{index},\n#endif\n#elif {other}\nglobal char *c{index},\n#endif"
            )
            .unwrap();
        }
        text + "long last) {}\n"
    })
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn every_combination_has_the_parameters_that_its_markers_say(source in file()) {
        let program = parse(&source, &Options::default()).unwrap();
        let folder = Scratch::new();
        folder.write("bundle.cl", &program.bundle);
        for combination in 0..12 {
            let values = [("A", combination & 1), ("B", combination >> 1 & 1), ("N", 1 << (combination >> 2))];
            let options = values.map(|(name, value)| format!("-Dclu_value_{name}={value}"));
            let outcome = clang_check(&program.bundle, &options.each_ref().map(String::as_str));
            prop_assert!(outcome.code == Some(0), "{options:?}: {}", outcome.stderr);
            let code = gcc_preprocess(&folder, "bundle.cl", &options).stdout;
            for parameter in &program.kernels[0].parameters {
                let is_marked = parameter.presence.as_ref().is_none_or(|it| code.contains(&format!("clu_has_{}(", it.marker)));
                prop_assert_eq!(code.contains(&parameter.declaration), is_marked, "{:?}: {}", options, parameter.name);
            }
        }
    }
}

/// Each file compiles with its checks, and fails them where the device defines `ODD`.
#[test]
fn the_device_confirms_what_was_concluded() {
    let kernel = "kernel void k(int n, global int *x) {}";
    let odd = |line: &str| format!("#ifdef ODD\n{line}\n#endif\n");
    let said = format!("#pragma clu kernel k: x[n]\nSAY(clu kernel k: x[9])\n{kernel}");
    let files = [
        format!("#pragma clu setting N: 1, 2\n{}{kernel}", odd("#undef N\n#define N 3")),
        format!("#pragma clu flag F\n{}{kernel}", odd("#define F")),
        format!("#define N 4\n{}#pragma clu kernel k: x[N]\n{kernel}", odd("#undef N\n#define N 8")),
        format!("#define UP(a) (a + 1)\n{}#pragma clu kernel k: x[UP(n)]\n{kernel}", odd("#undef UP\n#define UP(a) (a + 2)")),
        format!("enum {{\n{}E }};\n#pragma clu kernel k: x[E]\n{kernel}", odd("D,")),
        format!("struct s {{ int a;\n{}}};\n#pragma clu kernel k: x[sizeof(struct s)]\n{kernel}", odd("int b;")),
        format!("#pragma clu kernel k: x[n]\n{}{kernel}", odd("#pragma clu kernel k: x[2 * n]")),
        format!("#ifndef ODD\n#pragma clu kernel k: const x\n#endif\n{kernel}"),
        format!("#define SAY(text) _Pragma(#text)\n#pragma clu kernel k: x[n]\n{}{kernel}", odd("SAY(clu kernel k: x[9])")),
        format!("#define SAY(text) _Pragma(#text)\n#define CLU(text) SAY(clu text)\nCLU(kernel k: x[n])\n{}{kernel}", odd("CLU(kernel k: x[9])")),
        format!("#define SAY(text)\n{}{said}", odd("#undef SAY\n#define SAY(text) _Pragma(#text)")),
        format!("#define SAY(text) SAY_(text)\n#ifdef ODD\n#define SAY_(text) _Pragma(#text)\n#else\n#define SAY_(text)\n#endif\n{said}"),
        format!("#define SAY(text) _Pragma(#text)\n#define IF_ODD(code)\n{}#pragma clu kernel k: x[n]\n#define LINE SAY(clu kernel k: x[9])\nIF_ODD(LINE)\n{kernel}", odd("#undef IF_ODD\n#define IF_ODD(code) code")),
        format!("#pragma clu kernel k: x[defined(ODD) ? 2 : 1]\n{kernel}"),
        "#pragma clu flag F\nkernel void k(int n\n#if defined(F) || defined(ODD)\n, int m\n#endif\n) {}".to_owned(),
        format!("#pragma clu variant T: float, int\nstruct s {{ T a;\n{}}};\nkernel void k(struct s s) {{}}", odd("T b;")),
        format!("struct s {{ int a;\n{}}};\n#pragma clu kernel k: struct s x\n{kernel}", odd("int b;")),
        "#ifdef ODD\ntypedef long t;\n#else\ntypedef int t;\n#endif\n#pragma clu kernel k: t x[4]\nkernel void k(global t *x) {}".to_owned(),
        format!("#define T int\n{}#pragma clu kernel k: T x[n]\n{kernel}", odd("#undef T\n#define T long")),
    ];
    for source in files {
        let bundle = parse(&source, &Options::default())
            .unwrap()
            .standalone_bundle();
        let outcome = clang_check(&bundle, &[]);
        assert!(outcome.code == Some(0), "{source}\n{}", outcome.stderr);
        let outcome = clang_check(&bundle, &["-DODD"]);
        assert!(
            outcome.stderr.contains("clu_checks:"),
            "{source}\n{}",
            outcome.stderr
        );
    }
}

/// Drivers ignore the pragma, so only a check keeps these builds from running without the line.
#[test]
fn a_build_with_a_line_that_generation_has_not_read_is_refused() {
    let wider = "#pragma clu kernel k: x[2 * n]";
    let made =
        "#ifdef A\n#define LINE _Pragma(\"clu kernel k: x[2 * n]\")\n#else\n#define LINE\n#endif";
    let wrapper = "#ifdef A\n#define SAY(text) _Pragma(#text)\n#else\n#define SAY(text)\n#endif";
    let rows = [
        (format!("#ifdef A\n{wider}, covr(n)\n#endif"), "-DA"),
        (format!("#if N * 3 == 3003\n{wider}\n#endif"), "-DN=1001"),
        (format!("{made}\n#ifndef B\nLINE\n#endif"), "-DA"),
        (
            format!("{wrapper}\n#ifndef B\nSAY(clu kernel k: x[2 * n])\n#endif"),
            "-DA",
        ),
    ];
    for (lines, option) in rows {
        let source = format!(
            "#pragma clu flag A\n#pragma clu flag B\n#pragma clu setting N\n#ifndef N\n#define N 1\n#endif\n\
             #pragma clu kernel k: x[n]\n{lines}\nkernel void k(int n, global int *x) {{}}"
        );
        let program = parse(&source, &Options::default()).unwrap();
        assert_eq!(program.kernels[0].contract.len(), 1, "{source}");
        let bundle = program.standalone_bundle();
        let outcome = clang_check(&bundle, &[]);
        assert!(outcome.code == Some(0), "{source}\n{}", outcome.stderr);
        let said = clang_check(&bundle, &[option]).stderr;
        assert!(said.contains("clu_checks:"), "{source}\n{said}");
    }
}

#[test]
fn an_element_behind_a_view_may_follow_a_setting() {
    let source = "#pragma clu variant T: float, int\n#pragma clu setting W: 2, 4\n\
        #define CAT_(a, b) a##b\n#define CAT(a, b) CAT_(a, b)\ntypedef CAT(T, W) vector;\n\
        #pragma clu kernel k: T x, T y\nkernel void k(global const vector *x, global CAT(T, W) *y) {}";
    let bundle = parse(source, &Options::default()).unwrap().bundle;
    assert!(String::from_utf8_lossy(&bundle).contains("__kernel void k("));
    for options in [
        ["-Dclu_value_T=0", "-Dclu_value_W=2"],
        ["-Dclu_value_T=1", "-Dclu_value_W=4"],
    ] {
        let outcome = clang_check(&bundle, &options);
        assert!(outcome.code == Some(0), "{}", outcome.stderr);
    }
}
