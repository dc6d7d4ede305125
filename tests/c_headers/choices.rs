//! Headers of files that have variants, settings and contracts.

use clu_codegen::{Builder, Language};
use clu_testing::{Compile, Run, Scratch, clang};

use crate::{generate, input, source};

#[test]
fn snapshots() {
    let scratch = Scratch::new();
    let tuned = Builder::new().file(input("tuned.cl")).device_checks(false);
    insta::assert_snapshot!("tuned_h", generate(&scratch, &tuned, "tuned.h"));
    insta::assert_snapshot!("tuned_hpp", generate(&scratch, &tuned, "tuned.hpp"));
}

#[test]
fn every_form_compiles_without_a_warning() {
    let scratch = Scratch::new();
    let builder = Builder::new().file(input("choices.cl"));
    generate(&scratch, &builder, "choices.h");
    generate(&scratch, &builder, "choices.hpp");
    for compiler in ["gcc", clang()] {
        for (options, unit) in [
            ("-xc -std=c99 -O2", "choices.c"),
            ("-xc++ -std=c++17", "choices.c"),
            ("-xc++ -std=c++17", "choices.cpp"),
        ] {
            let compile = Compile::with(compiler).args(options.split(' '));
            let compile = compile.include(scratch.path()).arg("-c").arg(input(unit));
            let mut command = compile.arg("-o").arg(scratch.join("unit.o")).command();
            assert_eq!(command.succeed().stderr, "", "{compiler} {options}");
        }
    }
}

fn refusal(builder: &Builder, language: Language) -> Option<String> {
    let unit = builder.parse().unwrap();
    unit.emit(language, "k.h").err().map(|it| it.to_string())
}

#[test]
fn values_that_cpp_cannot_tell_apart_are_an_error_there_alone() {
    let scratch = Scratch::new();
    for (one, other) in [("half", "ushort"), ("float3", "float4")] {
        let text =
            format!("#pragma clu variant T: {one}, int, {other}\nkernel void k(global T *x) {{}}");
        let builder = source(&scratch, "k.cl", text).extension("cl_khr_fp16");
        let said = refusal(&builder, Language::Cpp).unwrap();
        let expected =
            format!("`T` at k.cl:1 has `{one}` and `{other}`, which are one type in C++");
        assert!(said.contains(&expected), "{said}");
        assert_eq!(refusal(&builder, Language::C), None);
    }
}

#[test]
fn one_type_of_the_host_cannot_stand_for_a_struct_that_varies() {
    let scratch = Scratch::new();
    let text =
        "#pragma clu variant T: char, int\ntypedef struct { T a; } S;\nkernel void k(S s) {}";
    let builder = || source(&scratch, "k.cl", text);
    for builder in [
        builder().host_structs(true),
        builder().use_type("S", "mine"),
    ] {
        let said = refusal(&builder, Language::C).unwrap();
        assert!(said.contains("type `S` follows a variant"), "{said}");
    }
}
