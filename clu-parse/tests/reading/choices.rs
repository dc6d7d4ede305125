//! Variants, settings and flags.

use clu_interface::{Expr, Input, Undefined};
use clu_parse::model::{Domain, Number, Program};
use clu_parse::{MacroOption, Options};

use crate::{assert_has, errors, errors_in, interface, lines, read, read_files};

pub fn value(expression: &Expr, choices: &[i64]) -> i64 {
    let read = &mut |input: &Input| match input {
        Input::Choice(index) => Ok::<_, Undefined>(choices[*index]),
        other => panic!("it reads {other:?}"),
    };
    expression.evaluate(read).unwrap()
}

fn interfaces(program: &Program) -> Vec<String> {
    let variants = program.variants.iter().map(|variant| {
        let mut alone = program.clone();
        alone.kernels = variant.kernels.clone();
        interface(&alone)
    });
    variants.collect()
}

/// Each parameter of the first kernel, with its condition if it has one.
fn conditions(program: &Program) -> Vec<String> {
    let parameters = program.kernels[0].parameters.iter();
    let described = parameters.map(|it| match &it.presence {
        Some(presence) => format!("{} if {}", it.name, presence.condition),
        None => it.name.clone(),
    });
    described.collect()
}

#[test]
fn variants_multiply_and_share_what_does_not_vary() {
    let program = read(
        "#pragma clu variant REAL: float, double\n\
         #pragma clu variant BITS as index: 32, 64\n\
         #if BITS == 32\ntypedef uint index;\n#else\ntypedef ulong index;\n#endif\n\
         typedef struct { REAL x; } Step;\ntypedef struct { int n; } Fixed;\n\
         kernel void k(Step s, Fixed f, global index *i) {}",
    );
    let [uint, ulong] = ["uint", "ulong"].map(|it| format!("k(Step s, Fixed f, global {it} i)"));
    assert_eq!(
        interfaces(&program),
        [&uint, &ulong, &uint, &ulong].map(String::as_str)
    );
    let names = Vec::from_iter(program.records.iter().filter_map(|it| it.name.as_deref()));
    assert_eq!(names, ["Step", "Fixed", "Step"]);
    assert_eq!(program.variants[2].values, [1, 0]);
    let Domain::Variant { type_name, values } = &program.choices[1].domain else {
        panic!("{:?}", program.choices[1]);
    };
    assert_eq!((type_name.as_str(), values[1].0.as_str()), ("index", "64"));
}

#[test]
fn a_default_is_that_of_an_option_or_the_file_or_the_list() {
    let source = "#ifndef EARLY\n#define EARLY 2\n#endif\n#define SIZES 8, 16\n\
        #pragma clu setting EARLY: 1, 2\n#pragma clu setting OWN: SIZES, 32\n\
        #pragma clu setting GIVEN: 1, -2\n/// Rows.\n#pragma clu setting FIRST: 4, 5\n\
        #pragma clu setting ANY\n#pragma clu flag ON\n_Pragma(\"clu flag OFF\")\n\
        #ifndef OWN\n#define OWN (2 * 8)\n#endif\nkernel void k() {}";
    let mut options = Options::default();
    options.macros = ["GIVEN=-2", "ON"]
        .map(|it| MacroOption::Define(it.into()))
        .into();
    let program = read_files(&[("main.cl", source)], &options);
    let defaults = Vec::from_iter(program.choices.iter().map(|it| it.default));
    assert_eq!(
        defaults,
        [Some(2), Some(16), Some(-2), Some(4), None, Some(1), Some(0)]
    );
    assert_eq!(program.choices[1].domain, Domain::Setting(vec![8, 16, 32]));
    assert_eq!(program.choices[3].doc, "Rows.");
    assert!(program.constants.is_empty(), "{:?}", program.constants);
}

#[test]
fn a_default_from_an_option_leaves_the_bundle_as_it_is() {
    let source = "#pragma clu variant T: int, float\n#pragma clu setting N: 1, 2\n#pragma clu flag F\n\
        #ifdef F\nstruct s { T t; };\nkernel void first(struct s s) {}\n#endif\nkernel void k() {}";
    let mut options = Options::default();
    options.macros = ["T=float", "N=2", "F"]
        .map(|it| MacroOption::Define(it.into()))
        .into();
    let program = read_files(&[("main.cl", source)], &options);
    assert!(program.choices.iter().all(|it| it.is_set_by_option));
    assert_eq!(program.bundle, read(source).bundle);
}

#[test]
fn parameters_exist_under_conditions_however_they_come_about() {
    let program = read(
        "#pragma clu flag A\n#pragma clu flag B\n#pragma clu setting N\n\
         #if N > 40\n#define WIDE\n#endif\n\
         #define REAL_EXTRA , int chained\n#ifdef B\n#define EXTRA REAL_EXTRA\n#else\n#define EXTRA\n#endif\n\
         kernel void k(\n#ifdef A\nint a,\n#ifdef B\nint both,\n#endif\n#else\nint other,\n#endif\n\
         int always\n#ifdef WIDE\n, int wide\n#endif\nEXTRA) {}",
    );
    let expected = [
        "a if A",
        "both if A && B",
        "other if !A",
        "always",
        "wide if N > 40",
        "chained if B",
    ];
    assert_eq!(conditions(&program), expected);
}

#[test]
fn a_variant_may_lack_a_kernel_or_a_parameter() {
    let program = read(
        "#pragma clu variant P as T: 1, 2\n#pragma clu flag F\n\
         #if P == 1\ntypedef float T;\n#else\ntypedef double T;\n#endif\n\
         kernel void k(global T *x\n#if P == 2\n, global float *low\n#endif\n) {}\n\
         #if P == 2 && defined(F)\nkernel void rare(T t) {}\n#endif",
    );
    assert_eq!(conditions(&program), ["x", "low if P=2"]);
    let rare = Vec::from_iter(program.variants.iter().map(|it| &it.kernels[1]));
    assert_eq!((rare[0].is_absent, rare[1].is_absent), (true, false));
    assert_eq!(rare[0].condition.as_deref(), Some("P=2 and F"));
}

#[test]
fn many_flags_need_few_readings() {
    let each = |line: fn(usize) -> String| String::from_iter((0..200).map(line));
    // The padding would pass the limit on all passes together if each flag had a reading.
    let source = format!(
        "{}/*{}*/ kernel void k(int n\n{}) {{}}",
        each(|it| format!("#pragma clu flag F{it}\n")),
        " ".repeat(2 << 20),
        each(|it| format!("#ifdef F{it}\n, int p{it}\n#endif\n"))
    );
    assert_eq!(conditions(&read(&source))[200], "p199 if F199");
}

#[test]
fn flags_that_exclude_each_other_are_read_apart() {
    let kernel = "kernel void k(int n\n#ifdef A\n, int x\n#endif\n#ifdef B\n, int x\n#endif\n) {}";
    let guard = "#if defined(A) && defined(B)\n#error one at a time\n#endif\n";
    for guard in ["", guard] {
        let program = read(&format!(
            "#pragma clu flag A\n#pragma clu flag B\n{guard}{kernel}"
        ));
        assert_eq!(conditions(&program), ["n", "x if A || B"]);
        assert_eq!(lines(&program.warnings), "");
    }
}

#[test]
fn a_listed_value_that_cannot_be_read_warns() {
    let program = read(
        "#pragma clu setting W: 2, 5\n#define V(w) V_(w)\n#define V_(w) float##w\n\
        #pragma clu kernel k: float x\nkernel void k(global V(W) *x) {}",
    );
    assert_has(
        &lines(&program.warnings),
        "main.cl:5:22: warning: a build with W=5 will fail: unknown type",
    );
}

#[test]
fn constants_say_what_they_follow() {
    let program = read(
        "#pragma clu variant T: float, double\n#pragma clu setting TILE: 8, 16\n#pragma clu flag F\n\
         #define FIXED 3\n#define BYTES sizeof(T)\n#define AREA (TILE * TILE)\n\
         #if TILE > 8\n#define ROWS 2\n#define SAME 1\n#else\n#define ROWS 1\n#define SAME 1\n#endif\n\
         enum { HALF = AREA / 2 + ROWS };\n#define SCALE (1.0f / TILE)\n#define WRAPS (0u - TILE)\n\
         #ifdef F\n#define ONLY 1\n#endif\n\
         __attribute__((reqd_work_group_size(TILE, 1, 1))) kernel void k(T t) {}",
    );
    let fixed = Vec::from_iter(program.constants.iter().map(|it| it.name.as_str()));
    assert_eq!(fixed, ["FIXED", "SAME"]);
    let double = &program.variants[1];
    assert_eq!(
        (double.constants[0].name.as_str(), double.constants[0].value),
        ("BYTES", Number::Integer(8))
    );
    let formulas = double.formulas.iter();
    let values = formulas.map(|it| {
        (
            it.name.as_str(),
            it.value.as_ref().map(|it| value(it, &[1, 16, 0])),
        )
    });
    let expected = [
        ("HALF", Some(130)),
        ("AREA", Some(256)),
        ("ROWS", Some(2)),
        ("SCALE", None),
        ("WRAPS", None),
        ("ONLY", None),
    ];
    assert_eq!(Vec::from_iter(values), expected);
    assert_eq!(program.kernels[0].required_work_group_size, None);
}

#[test]
fn a_view_hides_the_element_that_a_setting_changes() {
    let vendor = "#if VW == 1\ntypedef float vector;\n#else\ntypedef struct { float a, b; } vector;\n#endif\n\
        kernel void k(global vector *x, global float *y) {}";
    let glue = "#pragma clu setting VW: 1, 2\n#pragma clu kernel k: float x, const y\n#include \"vendor.cl\"";
    let program = read_files(
        &[("main.cl", glue), ("vendor.cl", vendor)],
        &Options::default(),
    );
    assert_eq!(interface(&program), "k(global float x, global float y)");
    let [x, y] = &program.kernels[0].parameters[..] else {
        panic!()
    };
    assert!(x.is_retyped && y.is_viewed_const && !y.qualifiers.is_const);
    assert!(program.records.is_empty() && program.kernels[0].contract.is_empty());
}

#[test]
fn a_pragma_that_only_looks_like_ours_warns() {
    for start in [" CLU", "\u{a0}clu"] {
        let program = read(&format!("#pragma{start} flag F\nkernel void k() {{}}"));
        assert_has(
            &lines(&program.warnings),
            "warning: this is not `#pragma clu`",
        );
    }
}

#[test]
fn bad_choices_say_what_to_do() {
    let many =
        String::from_iter((0..7).map(|it| format!("#pragma clu variant T{it}: int, float\n")));
    let rows = [
        (
            "#pragma clu varient T: int",
            "1:13: error: expected `variant`",
            "did you mean `variant`?",
        ),
        (
            "#pragma clu",
            "1:9: error: expected `variant`",
            "after `#pragma clu`",
        ),
        (
            "#pragma clu variant T float",
            "1:23: error: expected `as` or `:`, found `float`",
            "write `variant NAME:",
        ),
        (
            "#pragma clu setting N:",
            "1:22: error: expected a value after `:`",
            "write `setting NAME: 8, 16`",
        ),
        (
            "#pragma clu flag A B",
            "1:20: error: expected the end of the line",
            "one name on a line",
        ),
        (
            "#pragma clu setting N: 1,, 2",
            "1:21: error: this list has an empty value",
            "extra comma",
        ),
        (
            "#pragma clu setting N: 1, 1",
            "1:27: error: this value is listed twice",
            "",
        ),
        (
            "#pragma clu setting N: float",
            "1:24: error:",
            "for types, write `variant`",
        ),
        (
            "#pragma clu variant N: 1, 2",
            "1:24: error: expected a type",
            "`variant N as TYPE`",
        ),
        (
            "#pragma clu variant T: int, signed",
            "1:29: error: `int` and `signed` are both chosen by the type int",
            "`as TYPE`",
        ),
        (
            "#pragma clu flag A\n#pragma clu flag A",
            "2:18: error: `A` is declared twice",
            "1:18: note",
        ),
        (
            "#pragma clu flag A\n#ifdef A\n#pragma clu flag B\n#endif",
            "3:18: error: another choice decides whether `B` is declared",
            "out of the `#if`",
        ),
        (
            "#pragma clu flag A\n#ifndef A\n#pragma clu flag B\n#endif",
            "3:18: error: another choice decides whether `B` is declared",
            "out of the `#if`",
        ),
        (
            "#pragma clu flag A\n#ifdef A\n#pragma clu setting N: 1\n#else\n#pragma clu setting N: 1, 2\n#endif",
            "3:21: error: another choice decides what `N` may be",
            "`require`",
        ),
        (
            "#pragma clu flag A\n#ifdef A\n#pragma clu flag N\n#else\n#pragma clu setting N: 0, 1\n#endif",
            "3:18: error: another choice decides what `N` may be",
            "`require`",
        ),
        (
            "#pragma clu variant T: int, long\n#pragma clu variant U: char, T",
            "2:21: error: another choice decides what `U` may be",
            "`require`",
        ),
        (
            "#if N > 1\n#endif\n#pragma clu setting N: 1",
            "3:21: error: `N` is used before",
            "move the pragma above",
        ),
        (
            "typedef T U;\n#pragma clu variant T: int",
            "2:21: error: `T` is used before",
            "1:9: note: it is used here",
        ),
        (
            "#pragma clu setting N: 1, 2\n#define N 2",
            "2:9: error: the file sets `N`",
            "`#ifndef N`",
        ),
        (
            "#pragma clu flag A\n#pragma clu flag B\n#ifdef A\n#undef B\n#endif",
            "4:8: error: the file sets `B`",
            "declare another name and define `B` from that",
        ),
        (
            "#pragma clu setting N: 1\n#ifndef N\n#define N 3\n#endif",
            "1:21: error: the default of `N` is `3`, which is not listed",
            "-D N=",
        ),
        (
            "#pragma clu flag A\n#ifdef A\n#pragma clu flag B\n#endif",
            "3:18: error: another choice decides",
            "out of the `#if`",
        ),
        (
            "#pragma clu setting N: 1, 2\nstruct s { int a[N]; };\nkernel void v(global struct s *p) {}",
            "3:32: error: a setting or flag changes the type of `p`: it differs between N=1 and N=2",
            "`#pragma clu kernel v: TYPE p`",
        ),
        (
            "#pragma clu flag A\n#ifdef A\nkernel void v(int a, int b) {}\n#else\nkernel void v(int b, int a) {}\n#endif",
            "error: a choice changes the order",
            "keep one order",
        ),
        (
            "#pragma clu variant P as T: 1, 2\n#if P == 1\ntypedef int T;\n#define X int\n#else\ntypedef float T;\n#define X global int *\n#endif\nkernel void v(X x) {}",
            "9:13: error: `int x` in one variant and `global int * x` in another",
            "two names",
        ),
        (
            "#pragma clu variant T: int, bool\nkernel void v(T t) {}",
            "error: a kernel cannot take `bool`",
            "read with T=bool",
        ),
        (
            &many,
            "7:21: error: with this the variants make 128 combinations, over the limit of 64",
            "use a `setting`",
        ),
    ];
    for (source, message, advice) in rows {
        let said = errors(format!("{source}\nkernel void k() {{}}"));
        assert_has(&said, message);
        assert_has(&said, advice);
    }
}

#[test]
fn a_choice_cannot_name_an_included_file() {
    let main = "#pragma clu flag A\n#ifdef A\n#define H \"a.h\"\n#else\n#define H \"b.h\"\n#endif\n#include H\n";
    let said = errors_in(&[("main.cl", main.as_bytes()), ("a.h", b""), ("b.h", b"")]);
    assert_has(
        &said,
        "main.cl:7:1: error: a choice decides which file this includes",
    );
}
