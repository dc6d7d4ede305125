//! `clu check` and `clu compile` on a file with choices.

use clu_testing::{Run, Scratch, device};

use crate::{assert_says, json};

fn project(body: &str) -> Scratch {
    device();
    let scratch = Scratch::new();
    let source = format!(
        "#pragma clu variant T: int, float\n#pragma clu setting N: 1, 2\n#pragma clu flag F\n\
         #pragma clu kernel k: x[N]\nkernel void k(global T *x) {{ {body} }}\n\
         #ifdef F\nkernel void optional(int n) {{}}\n#endif"
    );
    scratch.write("k.cl", source);
    scratch
}

#[test]
fn check_goes_through_all_variants_or_takes_one() {
    let scratch = project("*x %= N;");
    let outcome = scratch.clu(&["check", "k.cl"]).exit_with(1);
    assert_says(&outcome.stderr, &["k.cl:5", "T=float, N=1, F=0"]);
    let outcome = scratch.clu(&["check", "k.cl", "-DT=int"]).succeed();
    assert_says(
        &outcome.stdout,
        &["ok: 1 kernel in 1 file confirmed on 1 device, in 1 variant"],
    );
    let outcome = scratch
        .clu(&["check", "k.cl", "-DT=int", "-DF", "--json"])
        .succeed();
    let report = &json(&outcome)["files"][0]["devices"][0];
    assert_eq!(report["variant"], "T=int");
    assert_eq!(report["kernels"][1]["status"], "confirmed");
}

#[test]
fn one_clubin_gathers_combinations_with_their_contracts() {
    let scratch = project("*x += N;");
    scratch
        .clu(&["compile", "k.cl", "-o", "k.clubin"])
        .succeed();
    let arguments = ["compile", "k.cl", "-o", "k.clubin", "-DT=float", "-DN=2"];
    scratch.clu(&arguments).succeed();
    let file = json(&scratch.clu(&["inspect", "k.clubin", "--json"]).succeed());
    let all = [&file]
        .into_iter()
        .chain(file["other_combinations"].as_array().unwrap());
    let options = Vec::from_iter(all.map(|it| it["options"].as_str().unwrap()));
    assert_eq!(options.len(), 3);
    assert_says(options[2], &["clu_value_T=1", "clu_value_N=2"]);
    let tables = scratch.clu(&["inspect", "k.clubin"]).succeed().stdout;
    assert_says(&tables, &["contract: x[N]"]);
}
