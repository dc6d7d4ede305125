//! Command lines that work, but are most likely not what was meant.

use clu_testing::Run;

use crate::project;

#[test]
fn each_slip_warns_and_the_command_goes_on() {
    let project = project();
    project.write("include/unused.h", "");
    let cases: [(&[&str], &str); 10] = [
        (&["-I", "nowhere"], "folder `nowhere` does not exist"),
        (&["-I", "inclde"], "did you mean `include`?"),
        (&["-I", "types.h"], "`types.h` is a file"),
        (&["--extension", "fp16"], "did you mean `cl_khr_fp16`?"),
        (&["--extension", "intel_subgroups"], "`cl_intel_subgroups`?"),
        (&["--extension", "cl_khr_subgroup"], "`cl_khr_subgroups`?"),
        (&["--extension", "cl_acme_own"], "unknown extension"),
        (&["-o", "first.h"], "`-o first.h` is ignored for `-o out.h`"),
        (
            &["--depfile=a.d", "--depfile=b.d"],
            "`--depfile a.d` is ignored",
        ),
        (&["--use-type", "Body=Mine"], "--check-fields"),
    ];
    let warnings = |options: &[&str]| {
        let mut command = project.clu(&["gen", "main.cl"]);
        command.args(options).args(["-o", "out.h"]).succeed().stderr
    };
    for (options, message) in cases {
        let text = warnings(options);
        assert!(
            text.starts_with("warning: ") && text.contains(message),
            "{text}"
        );
    }
    assert!(!project.join("first.h").exists());
    let right = "-I include -I . --extension cl_khr_fp16 --extension __opencl_c_pipes \
        --use-type Body=Mine --check-fields -o out.h";
    assert_eq!(warnings(&right.split(' ').collect::<Vec<_>>()), "");
    assert_eq!(warnings(&["--use-type", "Body=Mine", "--lang=rust"]), "");
}

#[test]
fn a_missing_folder_is_named_beside_the_error_that_it_causes() {
    let project = project();
    project.write("main.cl", "#include <lost.h>\n");
    let outcome = project.clu(&["gen", "main.cl", "-Inowhere"]).exit_with(1);
    assert!(outcome.stderr.contains("`nowhere` does not exist"));
}
