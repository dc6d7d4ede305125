//! The macro under Cargo: rebuilds, warnings and a renamed dependency.

use clu_testing::{Package, Run};

#[test]
fn editing_any_file_that_was_read_rebuilds_and_nothing_else_does() {
    let package = Package::new("edits", 2021, Some("opencl"), "");
    let files = &package.files;
    files.write(
        "src/main.rs",
        r#"opencl::include_kernels!("main.cl", include_dir("my headers"), define(env!("EXTRA")));
        fn main() { print!("{}", TOTAL); }"#,
    );
    let main = |own| {
        format!("#include <outer.h>\n#define TOTAL ({own} + INNER + EXTRA)\nkernel void k() {{}}")
    };
    files.write("src/main.cl", main(1));
    files.write("my headers/outer.h", "#include \"inner.h\"");
    files.write("my headers/inner.h", "#define INNER 10");
    let run = |extra| {
        let outcome = package
            .cargo("run")
            .env("EXTRA", format!("EXTRA={extra}"))
            .succeed();
        (outcome.stdout, outcome.stderr.contains("Compiling edits"))
    };

    assert_eq!(run(100), ("111".into(), true));
    files.write("my headers/unread.h", "");
    assert_eq!(run(100), ("111".into(), false));
    files.write("my headers/inner.h", "#define INNER 20");
    assert_eq!(run(100), ("121".into(), true));
    files.write("src/main.cl", main(2));
    assert_eq!(run(100), ("122".into(), true));
    assert_eq!(run(200), ("222".into(), true));
}

#[test]
fn warnings_and_errors_show_their_place() {
    let package = Package::new("warns", 2024, None, "");
    let files = &package.files;
    files.write("loud.cl", "kernel void k() {}\n#warning mind the gap\n");
    files.write("quiet.cl", "kernel void k() {}\n#warning never mind\n");
    files.write(
        "src/lib.rs",
        r#"mod loud { clu::include_kernels!("loud.cl"); }
        #[allow(deprecated)]
        mod quiet { clu::include_kernels!("quiet.cl"); }"#,
    );
    let report = package.cargo("build").succeed().stderr;
    for part in [
        "mind the gap",
        "loud.cl:2:",
        "src/lib.rs:1:",
        "generated 1 warning",
    ] {
        assert!(report.contains(part), "no {part:?} in\n{report}");
    }

    files.write("loud.cl", "kernel void k() {}\nkernel void f(flaot x) {}\n");
    let report = package.cargo("build").exit_with(101).stderr;
    assert!(report.contains("--> loud.cl:2:15"), "{report}");
}
