//! The clauses of `#pragma clu kernel`.

use clu_interface::{Clause, Expr, Input, Rule, Undefined};

use crate::choices::value;
use crate::{assert_has, errors, read};

const HEAD: &str = "typedef struct { char c; long dims[4]; union { uint2 tile; }; float f; } Info;\n\
    kernel void k(int n, Info info, global float4 *x, global void *bytes, local int *tile, image2d_t image) {}";

fn clauses(before: &str, clauses: &str) -> Vec<Clause> {
    let program = read(&format!(
        "{before}\n#pragma clu kernel k: {clauses}\n{HEAD}"
    ));
    program.kernels[0].contract.clone()
}

/// With 7 for `n`, 100 more than its offset for a member, and 8 for a setting.
fn evaluated(before: &str, expression: &str) -> Result<i64, Undefined> {
    let clause = clauses(before, &format!("require({expression})")).remove(0);
    clause.rule.expressions()[0].evaluate(&mut |input| {
        Ok(match *input {
            Input::Value { parameter: 0, .. } => 7,
            Input::Value { offset, .. } => 100 + offset as i64,
            Input::Choice(_) => 8,
            Input::Length(parameter) => 1000 + parameter as i64,
            Input::ImageSize(_, side) => 2000 + i64::from(side),
            Input::GlobalSize(it) => 3000 + i64::from(it),
            Input::LocalSize(it) => 4000 + i64::from(it),
            Input::Groups(it) => 5000 + i64::from(it),
            Input::GlobalOffset(it) => 6000 + i64::from(it),
        })
    })
}

#[test]
fn every_form_of_expression_has_its_value() {
    let macros = "#pragma clu setting S: 8, 16\n#define SUM 1 + 2\n#define UP(a, b) (((a) + (b) - 1) / (b))\n\
        #define MASK (~0u >> 24)\n#define ROWS(i) (i).dims[1]\nenum { E = 5, TWICE = 2 * S };\n\
        constant int C = 9;\n#if S > 8\n#define BY 1\n#else\n#define BY 2\n#endif";
    let rows = [
        ("1 + n * 2 - 10 / 3 % 2 << 1", 28),
        ("n > 3 && n != 7 || n ^ 1 & 3 | 8", 1),
        ("-n + ~n + !n + +n", -8),
        ("n < 0 ? 1 / (n - 7) : n > 9 ? 2 : 3", 3),
        ("2147483647 + n", 2_147_483_654),
        ("(2147483647 + 1)", 2_147_483_648),
        ("(size_t)n * 0x10u + 'a'", 209),
        ("(int)(2.5f * 4)", 10),
        ("min(n, 3) + max(n, 30)", 33),
        ("SUM * n", 15),
        ("UP(n, 4) + MASK", 257),
        ("E + C + TWICE + S * BY", 46),
        ("sizeof(Info) + sizeof(*x) + sizeof(x[0]) + sizeof n", 92),
        ("info.c + info.dims[2] + info.tile.y + info.tile.s0", 508),
        ("ROWS(info) + info.dims[n - 4]", 248),
        ("length(x) + length(bytes)", 2005),
        ("get_image_width(image) + get_image_height(image)", 4001),
        (
            "get_global_size(1) + get_local_size(2) + get_num_groups(0) + get_global_offset(1)",
            18004,
        ),
    ];
    for (expression, expected) in rows {
        assert_eq!(evaluated(macros, expression), Ok(expected), "{expression}");
    }
    assert_eq!(evaluated("", "info.dims[n]"), Err(Undefined::Index));
    assert_eq!(evaluated("", "1 / (n - 7)"), Err(Undefined::DivisionByZero));
    assert_eq!(evaluated("", "n << 62"), Err(Undefined::Overflow));
}

#[test]
fn lines_add_up_wherever_they_stand() {
    let program = read(
        "#pragma clu flag WIDE\n#define DIMS n, 2\n#define SAY(...) _Pragma(#__VA_ARGS__)\n\
         #pragma clu kernel k: const x[n], cover(DIMS)\n\
         kernel void k(int n, global int *x, global int *y, local int *t) {}\n\
         SAY(clu kernel k: t[LATER], local(8, 2), overlap(x, y), large)\n#define LATER 4\n\
         #ifdef WIDE\n#pragma clu kernel k: y[2 * n]\n#else\n#pragma clu kernel k: y[n]\n#endif",
    );
    let kernel = &program.kernels[0];
    let texts = Vec::from_iter(kernel.contract.iter().map(|it| it.text.as_str()));
    let expected = [
        "const x[n]",
        "cover(DIMS)",
        "t[LATER]",
        "local(8, 2)",
        "overlap(x, y)",
        "large",
        "y[n]",
        "y[2 * n]",
    ];
    assert_eq!(texts, expected);
    assert!(matches!(&kernel.contract[1].rule, Rule::Cover(sizes) if sizes.len() == 2));
    let wide = kernel.contract[7].when.as_ref().unwrap();
    assert_eq!([0, 1].map(|flag| value(wide, &[flag])), [0, 1]);
    assert!(kernel.parameters[3].is_sized_by_contract);
    assert_eq!(kernel.hazards, [""; 0]);
}

#[test]
fn a_line_may_name_several_kernels() {
    let kernels = "kernel void a(int n, global int *x) {}\n\
        kernel void b(global int *y, global int *x, int n) {}\nkernel void c(int n, global int *x) {}";
    let program = read(&format!(
        "#pragma clu kernel a, b: const x[n]\n#pragma clu kernel b: y[1]\n{kernels}"
    ));
    let extents = program.kernels.iter().map(|kernel| {
        let positions = kernel.contract.iter().map(|it| match it.rule {
            Rule::Extent(position, _) => (position, kernel.parameters[position].is_viewed_const),
            _ => unreachable!(),
        });
        Vec::from_iter(positions)
    });
    let expected = [vec![(1, true)], vec![(1, true), (0, false)], vec![]];
    assert_eq!(Vec::from_iter(extents), expected);

    let said = errors(format!("#pragma clu kernel b, c: y[n]\n{kernels}"));
    assert_has(&said, "1:26: error: the kernel has no parameter `y`");
    assert_has(&said, "1:23: note: for this kernel");
    let said = errors(format!("#pragma clu kernel a, d: x[n]\n{kernels}"));
    assert_has(&said, "1:23: error: the file defines no kernel `d`");
}

#[test]
fn the_device_confirms_a_branch_however_its_pragma_is_written() {
    let checks_of_b = |pragma: &str| {
        let program = read(&format!(
            "#pragma clu kernel a, b: x[1]\n#ifdef __GPU__\n#pragma {pragma}: x[2]\n#endif\n\
             kernel void a(global int *x) {{}}\nkernel void b(global int *x) {{}}"
        ));
        let bundle = String::from_utf8(program.bundle).unwrap();
        bundle.matches("|kernel|b|").count()
    };
    let unconcerned = checks_of_b("clu kernel a");
    for pragma in [
        "clu kernel b",
        "clu kernel a , b",
        "clu kernel a, /* and */ b",
        "clu kernel /* only */ b",
        "clu /* the */ kernel b",
    ] {
        assert_eq!(checks_of_b(pragma), unconcerned + 1, "{pragma}");
    }
}

#[test]
fn a_group_is_the_default_and_the_only_one_allowed() {
    let clauses = clauses("#define SIDES 8, 4", "group(SIDES)");
    assert_eq!(
        clauses[0].rule,
        Rule::Local(vec![Expr::Number(8), Expr::Number(4)])
    );
    assert_eq!(clauses[1].text, "group(SIDES)");
    let allows = |group: [i64; 3]| {
        clauses[1].rule.expressions()[0].evaluate::<Undefined>(&mut |input| match *input {
            Input::LocalSize(dimension) => Ok(group[usize::from(dimension)]),
            _ => unreachable!(),
        })
    };
    let groups = [[8, 4, 1], [4, 4, 1], [8, 8, 1], [8, 4, 2]];
    assert_eq!(groups.map(allows), [1, 0, 0, 0].map(Ok));
}

#[test]
fn a_macro_means_what_it_did_at_the_pragma() {
    let program = read(
        "#define N 4\n#define T long\n#pragma clu kernel k: T x[N]\nkernel void k(global int *x) {}\n\
         #undef N\n#define N 8\n#undef T\n#define T char",
    );
    let element = program.kernels[0].parameters[0].data_type().unwrap();
    assert_eq!(program.type_name(element), "long");
    assert_eq!(
        value(&program.kernels[0].contract[0].rule.expressions()[0], &[]),
        4
    );
    assert!(program.variants.is_empty());
}

#[test]
fn a_macro_of_doubtful_meaning_is_refused() {
    let (pragma, kernel) = (
        "#pragma clu kernel k: x[N(n)]\n",
        "kernel void k(int n, global int *x) { x[N(n) - 1] = 0; }\n",
    );
    let (wide, narrow) = ("#define N(a) (a * 8)\n", "#undef N\n#define N(a) a\n");
    let said = errors(format!("{pragma}{wide}{kernel}{narrow}"));
    assert_has(&said, "`N` is not defined at this pragma, and has several");
    let restored = format!("#pragma push_macro(\"N\")\n{narrow}#pragma pop_macro(\"N\")\n");
    let said = errors(format!("{wide}{restored}{pragma}{kernel}"));
    assert_has(&said, "`N` is saved by `push_macro`");
    let said = errors(format!("#pragma clu kernel k: x[defined()]\n{HEAD}"));
    assert_has(&said, "`defined` is not a parameter");
}

#[test]
fn a_line_counts_though_other_flags_decide_on_its_kernel() {
    let program = read(&format!(
        "#pragma clu flag A\n#pragma clu flag B\n#pragma clu kernel k: x[n]\n\
         #ifdef A\n#pragma clu kernel k: x[2 * n]\n#endif\n#ifndef B\n{HEAD}\n#endif"
    ));
    let contract = program.kernels[0].contract.iter();
    let lines = Vec::from_iter(contract.map(|it| (&*it.text, &*it.condition)));
    assert_eq!(lines, [("x[n]", ""), ("x[2 * n]", "A")]);
}

#[test]
fn only_a_condition_that_can_lack_a_value_is_required_to_have_one() {
    let guards = |values: &str, test: &str| {
        let before = format!(
            "#pragma clu setting S{values}\n#if {test}\n#pragma clu kernel k: x[2]\n\
             #else\n#pragma clu kernel k: x[3]\n#endif"
        );
        clauses(&before, "large").len() - 3
    };
    assert_eq!(guards("", "S > 8 && S % 2"), 0);
    assert_eq!(guards(": 2, 16", "S * S > 8"), 0);
    assert_eq!(guards(": 2, 16, 64", "1 << S > 8"), 1);
    assert_eq!(guards("", "S * S > 8"), 1);
}

#[test]
fn hazards_say_why_a_kernel_is_not_safe() {
    let program = read(
        "#pragma clu flag F\nstruct node { global int *next; };\n#pragma clu kernel k: uchar p[n], cover(n)\n\
         #ifdef F\n#pragma clu kernel k: y[n]\n#endif\n\
         kernel void k(int n, global int *x, global int *y, global struct node *p, local int *t) {}",
    );
    let expected = [
        "`x` has no extent",
        "`y` has an extent in only some builds",
        "`p` holds pointers",
        "`t` has no extent",
    ];
    assert_eq!(program.kernels[0].hazards, expected);
}

#[test]
fn bad_clauses_are_errors_at_their_line() {
    let deep = format!("x[{}n{}]", "(".repeat(100), ")".repeat(100));
    let long = format!("x[n{}]", " + n".repeat(2000));
    let rows = [
        (
            "",
            "1:21: error: expected a clause, such as `x[n]` or `cover(n)` after `:`",
            "",
        ),
        (
            "covr(n)",
            "1:23: error: unknown clause `covr`",
            "did you mean `cover`?",
        ),
        (
            "x(n)",
            "1:23: error: unknown clause `x`",
            "write an extent as `x[n]`",
        ),
        ("x[n", "1:25: error: expected `]` after `n`", ""),
        (
            "x[n] tile[n]",
            "1:28: error: expected the end of the line or `,`, found `tile`",
            "",
        ),
        ("x[n +]", "1:27: error: expected a value after `+`", ""),
        (
            "x[n n]",
            "1:27: error: expected an operator or `,`, found `n`",
            "",
        ),
        ("x[n, n]", "1:23: error: this clause takes one value", ""),
        ("x", "1:23: error: this clause says nothing", "`x[n]`"),
        (
            "til[n]",
            "1:23: error: the kernel has no parameter `til`",
            "did you mean `tile`?",
        ),
        (
            "n[4]",
            "1:23: error: `n` is not a pointer",
            "`require(...)`",
        ),
        (
            "x[inf]",
            "1:25: error: `inf` is not a parameter, a setting or a constant",
            "did you mean `info`?",
        ),
        ("x[x]", "1:25: error: `x` is not an integer", "`length(x)`"),
        (
            "x[info.f]",
            "1:25: error: `info.f` is not an integer: its type is float",
            "",
        ),
        (
            "x[info.dim[0]]",
            "1:30: error: `info` has no member `dim`",
            "did you mean `dims`?",
        ),
        (
            "x[info.dims[4]]",
            "1:34: error: `info.dims` has no element 4",
            "",
        ),
        ("x[1.5]", "1:25: error: expected an integer", ""),
        ("x[(uchar)n]", "1:26: error: a contract cannot cast", "`&`"),
        (
            "x[lenght(x)]",
            "1:25: error: unknown function `lenght`",
            "did you mean `length`?",
        ),
        (
            "x[length(tile)]",
            "1:32: error: `length` takes a buffer",
            "",
        ),
        (
            "x[get_local_size(n)]",
            "1:40: error: the dimension must be 0, 1 or 2",
            "",
        ),
        (
            "x[get_image_depth(image)]",
            "1:41: error: `get_image_depth` takes an image that has",
            "",
        ),
        (
            "range(get_local_size(0))",
            "1:23: error: this clause cannot read the sizes",
            "write the size itself",
        ),
        (
            "range(n), cover(n)",
            "1:33: error: the kernel has a range already",
            "1:23: note",
        ),
        (
            "local(4), group(4)",
            "1:33: error: the kernel has a work-group size already",
            "",
        ),
        (
            "range(n), local(1, 1)",
            "1:33: error: this has another number of dimensions",
            "",
        ),
        (
            "range(1, 2, 3, 4)",
            "1:23: error: a range has one to three dimensions",
            "",
        ),
        (
            "overlap(x, n)",
            "1:34: error: only buffers and images can overlap",
            "",
        ),
        ("flaot x", "1:23: error: unknown type", "a view is `TYPE x`"),
        (
            "float x, int x",
            "1:32: error: another clause gives this parameter another type",
            "",
        ),
        (
            "const tile",
            "1:29: error: `tile` is local memory",
            "remove `const`",
        ),
        (&deep, "nested deeper than the limit of 64", ""),
        (&long, "longer than the limit of 2048 tokens", ""),
    ];
    for (clauses, message, advice) in rows {
        let said = errors(format!("#pragma clu kernel k: {clauses}\n{HEAD}"));
        assert_has(&said, message);
        assert_has(&said, advice);
    }
    let said = errors("#pragma clu kernel scal: large\nkernel void scale() {}");
    assert_has(
        &said,
        "1:20: error: the file defines no kernel `scal`\nhelp: did you mean `scale`?",
    );
}

#[test]
fn a_clause_reads_only_what_its_builds_have() {
    let source = |clause| {
        format!(
            "#pragma clu flag F\n#pragma clu kernel k: {clause}\n\
            kernel void k(global int *x\n#ifdef F\n, int m, global int *y\n#endif\n) {{}}"
        )
    };
    assert_has(
        &errors(source("x[m]")),
        "2:23: error: this clause reads `m`, which some builds lack",
    );
    let program = read(&source("y[m], x[F ? m : 1]"));
    assert_eq!(program.kernels[0].hazards, [""; 0]);
}

#[test]
fn a_pointer_that_needs_a_view_names_only_the_setting_that_changes_it() {
    let said = errors(
        "#pragma clu variant T: int, float\n#pragma clu setting FIXED: 7\n#pragma clu flag F\n\
         #pragma clu setting N: 1, 2, 3\nstruct s { T a[N]; };\nkernel void v(global struct s *p) {}",
    );
    assert_has(&said, "it differs between N=1 and N=");
    assert!(!said.contains("FIXED="), "{said}");
}
