//! The text of the bundle. What it means to a compiler is tested against real ones elsewhere.

use clu_parse::MacroOption::{Define, Undefine};

use super::*;

fn unchecked() -> Options {
    let mut options = Options::default();
    options.device_checks = false;
    options
}

fn bundle(files: &[(&str, &str)], options: &Options) -> String {
    String::from_utf8(read_files(files, options).bundle).unwrap()
}

#[test]
fn options_become_directives_that_a_run_time_define_overrides() {
    let mut options = unchecked();
    options.macros = vec![
        Define("N=1".into()),
        Define("F(x)=x".into()),
        Define("N=2".into()),
        Undefine("M_PI".into()),
    ];
    options.extensions.push("cl_khr_fp16".into());
    let expected = "#ifndef F\n#define F(x) x\n#endif\n#ifndef N\n#define N 2\n#endif\n#undef M_PI\n#line 1 \"main.cl\"\nint a;\n";
    assert_eq!(bundle(&[("/work/main.cl", "int a;")], &options), expected);
}

#[test]
fn an_include_that_only_another_device_reaches_is_inlined_or_named() {
    let main = "#define NAME \"b.h\"\n#ifdef X\n#include \"a.h\"\n#include NAME\n#include <stdio.h>\n#include \"open.h\"\n#endif";
    let text = bundle(
        &[
            ("main.cl", main),
            ("a.h", "int a;"),
            ("b.h", "int b;"),
            ("open.h", "/*"),
        ],
        &unchecked(),
    );
    assert_has(
        &text,
        "#line 1 \"a.h\"\nint a;\n#line 4 \"main.cl\"\n#line 1 \"b.h\"\nint b;\n",
    );
    assert_has(&text, "#error \"clu: at generation, cannot find `stdio.h`");
    assert_has(
        &text,
        "#error \"clu: open.h:1: this comment is never closed\"",
    );
}

#[test]
fn a_computed_include_that_a_branch_could_change_is_not_guessed() {
    let main = "#ifdef X\n#define H \"x.h\"\n#include H\n#else\n#define H \"y.h\"\n#endif";
    let text = bundle(
        &[("main.cl", main), ("x.h", "int x;"), ("y.h", "int y;")],
        &unchecked(),
    );
    assert_has(&text, "#error \"clu: generation did not reach `#include H`");
}

#[test]
fn has_include_is_frozen_and_the_rest_of_the_condition_is_not() {
    let main = "#define HAS(x) __has_include(x)\n#if HAS(\"a.h\") && X\n#elif 1\n#elif Y || __has_include(<b.h>)\n#endif";
    let text = bundle(&[("main.cl", main), ("a.h", "")], &unchecked());
    assert_has(&text, "#if  1 && X\n#elif 1\n#elif Y ||  0 \n");
}

#[test]
fn layers_of_guarded_headers_are_bundled_once_each() {
    let header = |n: usize| {
        let includes: String = (0..n)
            .rev()
            .map(|lower| format!("#include \"h{lower}.h\"\n"))
            .collect();
        (
            format!("h{n}.h"),
            format!("#ifndef H{n}\n#define H{n}\n{includes}int body{n};\n#endif\n"),
        )
    };
    let headers: Vec<_> = (0..40).rev().map(header).collect();
    let files: Vec<_> = headers
        .iter()
        .map(|(name, text)| (name.as_str(), text.as_str()))
        .collect();
    assert_eq!(bundle(&files, &unchecked()).matches("int body").count(), 40);
}

#[test]
fn files_outside_the_main_folder_get_relative_and_distinct_names() {
    let mut options = unchecked();
    options.include_dirs.push("/opt/lib".into());
    let main = "#include \"c.h\"\n#include <c.h>\n#include \"../up.h\"\n#include \"/etc/abs.h\"";
    let files = [
        ("/app/cl/main.cl", main),
        ("/app/cl/c.h", ""),
        ("/opt/lib/c.h", ""),
        ("/app/up.h", ""),
        ("/etc/abs.h", ""),
    ];
    let names: Vec<_> = read_files(&files, &options)
        .files
        .into_iter()
        .map(|file| file.name)
        .collect();
    assert_eq!(names, ["main.cl", "c.h", "(2)/c.h", "../up.h", "abs.h"]);
}
