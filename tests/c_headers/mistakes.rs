//! What must not compile.

use std::collections::BTreeSet;
use std::fs;

use clu_codegen::{Builder, Language, Standard};
use clu_testing::{Compile, Run, Scratch, runtime_dir};

use crate::{generate, input, source};

#[test]
fn wrong_arguments_are_refused_in_cpp() {
    let scratch = Scratch::new();
    for name in ["tour", "opencl2", "numbers"] {
        let builder = Builder::new().file(input(&format!("{name}.cl")));
        let builder = builder.standard(Standard::Cl2_0).extension("cl_khr_fp16");
        generate(&scratch, &builder, &format!("{name}.hpp"));
    }
    let unit = input("mistakes.cpp");
    let compile = Compile::cpp().include(scratch.path());
    let compile = compile.args(["-std=c++20", "-fsyntax-only"]);
    let messages = compile.arg(&unit).command().exit_with(1).stderr;

    let place = format!("{}:", unit.display());
    let errors = messages.lines().filter(|line| line.contains(": error: "));
    let refused: BTreeSet<usize> = errors
        .filter_map(|line| line.strip_prefix(&place)?.split(':').next()?.parse().ok())
        .collect();
    let text = fs::read_to_string(&unit).unwrap();
    let marked = (1..).zip(text.lines());
    let marked = marked.filter(|(_, line)| line.ends_with("// refused"));
    assert_eq!(refused, marked.map(|(n, _)| n).collect(), "{messages}");
}

fn refusal(scratch: &Scratch, text: &str) -> String {
    let compile = Compile::c().args(["-std=c11", "-fsyntax-only"]);
    let unit = scratch.write("main.c", text);
    compile.arg(unit).command().exit_with(1).stderr
}

const PAIR: &str = "typedef struct { float a; long b; } Pair; kernel void k(Pair pair) {}";

#[test]
fn a_runtime_of_another_version_is_refused() {
    let scratch = Scratch::new();
    generate(&scratch, &source(&scratch, "k.cl", PAIR), "k.h");
    let runtime = fs::read_to_string(runtime_dir().join("clu.h")).unwrap();
    for (name, version) in [
        ("CLU_INTERFACE_VERSION", 1),
        ("CLU_OLDEST_INTERFACE_VERSION", 3),
    ] {
        let change = format!("#undef {name}\n#define {name} {version}\n");
        scratch.write("clu.h", runtime.clone() + &change);
        let message = refusal(&scratch, "#include \"k.h\"\n");
        assert!(message.contains("different versions of clu"), "{message}");
    }
}

#[test]
fn a_host_that_lays_a_type_out_otherwise_is_refused() {
    let scratch = Scratch::new();
    generate(&scratch, &source(&scratch, "k.cl", PAIR), "k.h");
    let text = "#include \"clu.h\"\n#define cl_float cl_double\n#include \"k.h\"\n";
    let message = refusal(&scratch, text);
    assert!(
        message.contains("clug_Pair.b lies at offset 8 on the device"),
        "{message}"
    );

    let c99 = Compile::c()
        .arg("-fsyntax-only")
        .arg(scratch.join("main.c"));
    let message = c99.command().exit_with(1).stderr;
    assert!(
        message.contains("clu_field_has_the_devices_offset"),
        "{message}"
    );
}

#[test]
fn a_supplied_type_must_have_the_devices_size() {
    let scratch = Scratch::new();
    let builder = source(&scratch, "k.cl", PAIR);
    generate(
        &scratch,
        &builder.clone().use_type("Pair", "struct mine"),
        "k.h",
    );
    let host = |fields| format!("struct mine {{ {fields} }};\n#include \"k.h\"\n");
    let message = refusal(&scratch, &host("float a; int b;"));
    assert!(
        message.contains("clug_Pair has 16 bytes on the device"),
        "{message}"
    );
    let unit = scratch.write("good.c", host("float a, unused; long long b;"));
    Compile::c()
        .arg("-fsyntax-only")
        .arg(unit)
        .command()
        .succeed();

    let unit = builder.use_type("Pair", "int x; int").parse().unwrap();
    let error = unit.emit(Language::C, "k.h").unwrap_err().to_string();
    assert!(error.contains("is no C or C++ type name"), "{error}");
}
