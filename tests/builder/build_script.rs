use std::fs::{self, File};
use std::process::Command;
use std::time::{Duration, SystemTime};

use clu_codegen::Builder;
use clu_testing::{Outcome, Run, Scratch, repository, shared_dir};

const BUILD_SCRIPT: &str = r#"
fn main() -> clu_codegen::Result<()> {
    let builder = clu_codegen::Builder::new()
        .file("kernels/scale.cl")
        .include_file("kernels/first.cl")
        .include_dir("odd\ncargo::error=folder");
    builder.generate()?;
    let clash = builder.define("VARIANT").generate().unwrap_err();
    assert!(clash.to_string().contains("`scale.rs` is generated twice"));
    Ok(())
}
"#;

const MAIN: &str = r#"
fn main() {
    print!("{}", include_str!(concat!(env!("OUT_DIR"), "/scale.rs")));
}
"#;

fn package() -> Scratch {
    let package = Scratch::new();
    let codegen = repository().join("clu-codegen");
    let manifest = format!(
        "[package]\nname = 'scripted'\nedition = '2021'\nrust-version = '1.70'\n\
         [build-dependencies]\nclu-codegen.path = {codegen:?}\n"
    );
    package.write("Cargo.toml", manifest);
    fs::copy(repository().join("Cargo.lock"), package.join("Cargo.lock")).unwrap();
    package.write("build.rs", BUILD_SCRIPT);
    package.write("odd\ncargo::error=folder/inner.h", "");
    package.write("src/main.rs", MAIN);
    package.write(
        "kernels/scale.cl",
        "#include \"real type.h\"\nkernel void scale(real factor) {}\n",
    );
    package.write("kernels/first.cl", "");
    package.write("kernels/real type.h", "typedef float real;\n");
    package
}

fn cargo_run(package: &Scratch) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--offline", "--color=never", "--target-dir"]);
    cargo
        .arg(shared_dir("packages"))
        .current_dir(package.path());
    cargo
}

/// The file counts as changed in this run alone, however coarse the file system's clock is.
fn run_after_edit(package: &Scratch, name: &str, text: &str, code: i32) -> Outcome {
    let file = File::open(package.write(name, text)).unwrap();
    let (now, hour) = (SystemTime::now(), Duration::from_secs(3600));
    file.set_modified(now + hour).unwrap();
    let outcome = cargo_run(package).exit_with(code);
    file.set_modified(now - hour).unwrap();
    outcome
}

#[test]
fn cargo_runs_the_script_again_exactly_when_a_file_that_was_read_changes() {
    let package = package();
    let first = cargo_run(&package).succeed().stdout;
    assert!(first.contains("pub factor: f32"), "{first}");
    let builder = Builder::new().file(package.join("kernels/scale.cl"));
    let builder = builder.include_file(package.join("kernels/first.cl"));
    let direct = builder.generate_to(package.join("direct.rs")).unwrap();
    assert_eq!(package.read(direct), first);

    let idle = run_after_edit(&package, "kernels/unread.h", "", 0);
    assert!(!idle.stderr.contains("Compiling"), "{}", idle.stderr);

    let edited = run_after_edit(&package, "kernels/first.cl", "#define FIRST 1\n", 0);
    assert!(edited.stdout.contains("pub const FIRST"));

    let header = "kernels/real type.h";
    let edited = run_after_edit(&package, header, "#warning wide\ntypedef long real;\n", 0);
    assert!(edited.stdout.contains("pub factor: i64"));
    assert!(edited.stderr.contains("real type.h:1:"), "{edited:?}");

    // A line feed in a path must not reach Cargo, where it would start an instruction.
    let odd = "odd\ncargo::error=folder/inner.h";
    package.write(odd, "typedef short real;\n");
    let edited = run_after_edit(&package, header, "#include <inner.h>\n", 0);
    assert!(edited.stdout.contains("pub factor: i16"));
    let edited = run_after_edit(&package, odd, "typedef uchar real;\n", 0);
    assert!(edited.stdout.contains("pub factor: u8"));

    let errors = run_after_edit(&package, header, "#error no type\n", 101).stderr;
    assert!(errors.contains("1 | #error no type\n"), "{errors}");
}

#[test]
fn a_name_of_no_language_is_refused() {
    let package = package();
    let builder = Builder::new().file(package.join("kernels/scale.cl"));
    let error = builder.generate_to(package.join("out.txt")).unwrap_err();
    assert!(error.to_string().contains("cannot tell the language"));
    assert!(!package.join("out.txt").exists());
}
