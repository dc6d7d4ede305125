//! `clu check --contracts`, and the same from `cargo test`.

use std::panic::catch_unwind;
use std::process::Command;

use clu_testing::{Driver, Run, Scratch, binary, device, repository, skip};
use serde_json::Value;

use crate::{assert_says, clu, project};

/// A kernel with a contract, whose work-items below `n` run `body`.
fn kernel(name: &str, body: &str) -> String {
    format!(
        "#pragma clu kernel {name}: const x[n], y[n], cover(n)
         kernel void {name}(uint n, global int *x, global int *y) {{
             size_t i = get_global_id(0);
             if (i < n) {{ {body} }}
         }}\n"
    )
}

#[track_caller]
fn verdicts(folder: &Scratch, options: &str, code: i32) -> Vec<Value> {
    let stdout = clu(folder, &format!("check --contracts k.cl --json {options}"))
        .exit_with(code)
        .stdout;
    let report: Value = serde_json::from_str(&stdout).unwrap();
    report["files"][0]["contracts"].as_array().unwrap().clone()
}

#[track_caller]
fn assert_verdicts(verdicts: &[Value], expected: &[(&str, &str)]) {
    assert_eq!(verdicts.len(), expected.len(), "{verdicts:#?}");
    for (verdict, (status, text)) in verdicts.iter().zip(expected) {
        assert!(
            verdict["status"] == *status && verdict.to_string().contains(text),
            "{verdict:#} is not {status}: {text}"
        );
    }
}

#[test]
fn each_kind_of_fault_is_found_and_spares_the_next_kernel() {
    let folder = project(
        &[
            kernel("past", "y[i + (n > 4)] = 1;"),
            kernel("before", "y[(int)i - 1] = 0;"),
            kernel("scribbles", "x[i] += 1;"),
            kernel("reads", "y[i] = x[i + 1];"),
            kernel("by_data", "y[i] = x[x[i] % (int)n];"),
            kernel("right", "y[i] = x[n - 1 - i];"),
        ]
        .concat(),
    );
    let reads = match device().driver {
        Driver::Oclgrind => "Invalid read of size 4",
        _ => "parameter `x`: it reads past the end, which changes `y`",
    };
    let found = verdicts(&folder, "", 1);
    assert_verdicts(
        &found,
        &[
            (
                "fault",
                "parameter `y`: it writes element 5, but the buffer has 5",
            ),
            ("fault", "parameter `y`: it writes element -1"),
            (
                "fault",
                "parameter `x`: it writes element 0, but the parameter is const",
            ),
            ("fault", reads),
            ("fault", "x=wide"),
            ("held", "right"),
        ],
    );

    let mut shell = Command::new("sh");
    let script = format!(
        "clu() {{ \"$0\" \"$@\"; }}; {}",
        found[0]["command"].as_str().unwrap()
    );
    let repeated = shell
        .args(["-c", &script])
        .arg(binary("clu"))
        .current_dir(folder.path())
        .exit_with(1);
    assert_says(
        &repeated.stderr,
        &["it writes element 5, but the buffer has 5"],
    );
}

#[test]
fn every_variant_setting_and_flag_is_tried_unless_an_option_picks_one() {
    let choices =
        "#pragma clu variant ITEM: char, int\n#pragma clu setting STEP: 1, 2\n#pragma clu flag ODD
        #ifdef ODD\n#define SLIP (sizeof(ITEM) == 4 && STEP == 2)\n#else\n#define SLIP 0\n#endif\n";
    let folder = project(&(choices.to_owned() + &kernel("k", "y[i + SLIP] = 1;")));
    let found = verdicts(&folder, "", 1);
    let faults = Vec::from_iter(found.iter().filter(|it| it["status"] != "held").cloned());
    assert_eq!(found.len(), 8);
    assert_verdicts(&faults, &[("fault", "-D ITEM=int -D STEP=2 -D ODD")]);
    assert_eq!(verdicts(&folder, "-D ITEM=char -D STEP=2", 0).len(), 2);
}

#[test]
fn choices_that_a_requirement_rules_out_fail_only_if_no_others_are_left() {
    let choices =
        "#pragma clu setting WIDTH: 1, 4\n#pragma clu kernel k: require(n > 0 && WIDTH < 4)\n";
    let folder = project(&(choices.to_owned() + &kernel("k", "y[i] = WIDTH;")));
    let ruled_out = "`require(n > 0 && WIDTH < 4)` rules out these choices";
    let outcome = clu(&folder, "check --contracts k.cl").succeed();
    assert_says(&outcome.stderr, &["WIDTH=1: no fault", ruled_out]);
    assert_says(&outcome.stdout, &["not tested: `k` in some builds"]);
    assert_verdicts(
        &verdicts(&folder, "-D WIDTH=4", 1),
        &[("untested", ruled_out)],
    );
}

#[test]
fn a_value_that_the_defaults_rule_out_is_tested_with_other_choices() {
    // Of the 72 combinations, two are allowed.
    let choices = "#pragma clu setting A: 1, 2, 3, 4, 5, 6\n#pragma clu setting B: 1, 2, 3, 4, 5, 6
        #pragma clu setting WIDTH: 1, 4\n#pragma clu kernel k: require(A == WIDTH && B == WIDTH)\n";
    let folder = project(&(choices.to_owned() + &kernel("k", "y[i + (WIDTH == 4)] = 1;")));
    let mut found = verdicts(&folder, "", 1);
    found.retain(|it| it["status"] != "skipped");
    let expected = [("held", "WIDTH=1"), ("fault", "A=4, B=4, WIDTH=4")];
    assert_verdicts(&found, &expected);
}

#[test]
fn dimensions_and_groups_that_a_contract_leaves_open_are_tried() {
    let folder = project(
        "#pragma clu kernel rows, layers, pinned: x[get_global_size(0)]
         #pragma clu kernel pinned: require(get_global_size(1) == 1)
         #pragma clu kernel line: x[16], cover(n), local(16)
         #pragma clu kernel plane: x[256], range(w, h), local(16, 16)
         #define ID(d) get_global_id(d)
         kernel void rows(global int *x) { x[ID(0) + ID(1)] = 1; }
         kernel void layers(global int *x) { x[ID(0) + ID(2)] = 1; }
         kernel void pinned(global int *x) { x[ID(0) + ID(1)] = 1; }
         kernel void line(uint n, global int *x) { x[get_local_id(0) / 8] = 1; }
         kernel void plane(uint w, uint h, global int *x) { x[16 * get_local_id(1)] = 1; }",
    );
    let stray = ("fault", "it writes element");
    let expected = [stray, stray, ("held", "pinned"), stray, stray];
    assert_verdicts(&verdicts(&folder, "", 1), &expected);
}

#[test]
fn a_kernel_that_the_device_sees_otherwise_spares_the_others() {
    let differs = "#pragma clu kernel differs: x[1], range(1)
        #if __has_builtin(__builtin_expect)\ntypedef long item;\n#else\ntypedef int item;\n#endif
        kernel void differs(global item *x) {}\n";
    let folder = project(&(differs.to_owned() + &kernel("right", "y[i] = 1;")));
    let expected = [("untested", "differs"), ("held", "right")];
    assert_verdicts(&verdicts(&folder, "", 1), &expected);
}

#[test]
fn a_crash_and_a_hang_are_findings() {
    if !matches!(device().driver, Driver::Pocl | Driver::Intel) {
        return skip("only a CPU's own threads crash the process");
    }
    let folder = project(
        &[
            kernel("crashes", "y[i + (1L << 46)] = 1;"),
            kernel("hangs", "while (n == 3) atomic_inc(y);"),
            kernel("right", "y[i] = 1;"),
        ]
        .concat(),
    );
    assert_verdicts(
        &verdicts(&folder, "--timeout 10", 1),
        &[
            ("fault", "it crashed ("),
            ("fault", "hangs n=3 "),
            ("held", "right"),
        ],
    );
}

#[test]
fn oclgrind_sees_local_memory_and_reads_that_change_nothing() {
    if device().driver != Driver::Oclgrind {
        return skip("it takes Oclgrind");
    }
    let tile = "#pragma clu kernel tiled: tile[get_local_size(0)]
        kernel void tiled(volatile local int *tile) { tile[get_local_id(0) + 1] = 1; }\n";
    let folder = project(&(tile.to_owned() + &kernel("idle", "((volatile global int *)x)[n];")));
    let found = verdicts(&folder, "", 1);
    assert_verdicts(
        &found,
        &[
            ("fault", "Invalid write of size 4 at local memory"),
            ("fault", "Invalid read of size 4 at global memory"),
        ],
    );
    assert_says(
        found[0]["command"].as_str().unwrap(),
        &["oclgrind clu run k.cl tiled "],
    );
}

#[test]
fn what_was_not_tested_is_never_called_right() {
    let open = "kernel void bare(global int *x) {}
        #pragma clu kernel gather: at[n], range(n)
        kernel void gather(uint n, global int *at, global int *table) {}\n";
    let plain = clu(&project(open), "check --contracts k.cl").succeed();
    assert_eq!(
        plain.stdout,
        "no contract was tested\nnot tested: `bare`, `gather`\n"
    );
    assert_says(
        &plain.stderr,
        &[
            "not tested: it has no contract",
            "not tested: `table` has no extent",
        ],
    );

    let narrow = kernel("k", "") + "#pragma clu kernel k: require(n * n == 2)";
    assert_verdicts(
        &verdicts(&project(&narrow), "", 1),
        &[("untested", "require(n * n == 2)")],
    );
}

#[test]
fn a_result_that_depends_on_the_order_of_work_items_is_no_fault() {
    let append = "#pragma clu kernel append: count[1], list[n], cover(n)
        kernel void append(uint n, global uint *count, global uint *list) {
            if (get_global_id(0) < n) list[atomic_inc(count) % n] = get_global_id(0);
        }";
    let outcome = clu(&project(append), "check --contracts k.cl").succeed();
    assert_says(
        &outcome.stdout,
        &["ok: no fault in ", "a test, not a proof"],
    );
}

#[test]
fn one_line_does_it_under_cargo_test() {
    device();
    let input = |name: &str| {
        repository()
            .join("clu-cli/tests/device_workbench/input")
            .join(name)
    };
    clu_workbench::assert_contracts(input("right.cl"));
    let panic = catch_unwind(|| clu_workbench::assert_contracts(input("wrong.cl"))).unwrap_err();
    assert_says(
        panic.downcast_ref::<String>().unwrap(),
        &["kernel `fill`: parameter `out`", "clu run "],
    );
}

#[test]
fn that_line_also_finds_a_syntax_error_in_a_body() {
    device();
    let file = repository().join("clu-cli/tests/device_workbench/input/broken.cl");
    let panic = catch_unwind(|| clu_workbench::assert_contracts(file)).unwrap_err();
    assert_says(panic.downcast_ref::<String>().unwrap(), &["broken.cl:1:"]);
}

#[test]
fn a_kernel_that_is_slow_at_large_sizes_does_not_hang() {
    if device().driver != Driver::Oclgrind {
        return skip("it takes a slow device");
    }
    let cubic = kernel(
        "k",
        "for (uint j = 0; j < n * n; j++) y[i] ^= x[j / n] + j;",
    );
    let found = verdicts(&project(&cubic), "--timeout 5", 0);
    assert_verdicts(&found, &[("held", "might have taken too long")]);
}

#[test]
fn arguments_are_found_for_requirements_that_tie_them_together() {
    let folder = project(
        "#pragma clu kernel k: y[n], range(m), require(n % 80 == 0 && m == n / 4 && lead == 7 * m + 3)
         kernel void k(int n, int m, int lead, global int *y) { y[get_global_id(0) * 4 + 3 + (n > 200)] = 1; }",
    );
    assert_verdicts(
        &verdicts(&folder, "", 1),
        &[("fault", "k n=240 m=60 lead=423 ")],
    );
}
