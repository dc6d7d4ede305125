//! The embedded source is the bundle, byte for byte.

use clu_testing::{Compile, Run, Scratch, clang};

use crate::{generate, source};

const PRINT_SOURCE: &str = r#"
#include <stdio.h>
#include <string.h>
#include "k.h"
int main(void) {
    const clu_program_info *info = clugInfo_k_h();
    for (cl_uint i = 0; i < info->source_count; i++) {
        /* C99 promises no longer string, and MSVC stops at 65535. */
        if (strlen(info->source[i]) > 4095) return 1;
        fputs(info->source[i], stdout);
    }
    fputs(info->options, stderr);
    return 0;
}
"#;

const OPTIONS: &str = r#"-DA="\??/é*/""#;

fn assert_exact(text: &[u8], line_numbers: bool, modes: &[(&str, &str)]) {
    let scratch = Scratch::new();
    let builder = source(&scratch, "k.cl", text).driver_option(OPTIONS);
    let builder = builder.line_numbers(line_numbers);
    let header = generate(&scratch, &builder, "k.h");
    let literals = header.lines().filter(|line| line.starts_with("        "));
    let longest = literals.map(str::len).max();
    assert!(longest < Some(16380), "MSVC refuses such a literal");

    let unit = builder.parse().unwrap();
    let main = scratch.write("main.c", PRINT_SOURCE);
    for (compiler, mode) in modes {
        let compile = Compile::with(compiler).args(mode.split(' ')).arg(&main);
        let output = compile.link(scratch.join("print")).output().unwrap();
        assert!(output.status.success(), "{compiler} {mode}");
        assert!(
            output.stdout == unit.programs()[0].bundle,
            "{compiler} {mode}"
        );
        assert_eq!(output.stderr, OPTIONS.as_bytes());
    }
}

#[test]
fn awkward_bytes_survive_every_mode() {
    let mut text = b"/* ??/ ??= ??( ???) ??' \\ \\\\ \\0 \\x41 \\u0041 \" %s \xe9\x31 ".to_vec();
    text.extend((1..=255).filter(|byte| !b"\r\x1a".contains(byte)));
    // A line that is split, at every place of a trigraph and an escape.
    text.extend(b"??!\xff7\\\"".repeat(5000));
    text.extend(b" */\n#define SPLICED 1 + \\\n 2\n\n");
    text.extend(b"/// Ends */ early /* and \\ and ??/ x \xe2\x80\xae \xff\n/// /\n");
    text.extend(b"kernel void k(int a /// a */ b\n) {}");
    let modes = [
        ("gcc", "-std=c99"),
        ("gcc", "-std=gnu11 -funsigned-char -finput-charset=latin1"),
        ("gcc", "-xc++ -std=c++17"),
        (clang(), "-std=c99"),
        (clang(), "-xc++ -std=gnu++17"),
    ];
    assert_exact(&text, true, &modes);
}

#[test]
fn megabytes_fit() {
    let line = format!("/* {} */\n", "0123456789".repeat(20));
    let text = line.repeat(12_000) + "kernel void k() {}\n";
    assert_exact(text.as_bytes(), false, &[("gcc", "-std=c99")]);
}

#[test]
fn a_file_without_kernels_still_has_its_source() {
    assert_exact(b"", false, &[("gcc", "-std=c99")]);
}

#[test]
fn a_file_name_stays_text() {
    let scratch = Scratch::new();
    let builder = source(&scratch, "9 \"é??=\\.cl", "#define N 1\nkernel void k() {}");
    generate(&scratch, &builder, "1 é*.h");
    let main = "#include \"1 é*.h\"\ncl_program get(void) { return clugGet_1_u00e9__h(NULL); }\n";
    let compile = Compile::c().arg("-fsyntax-only");
    compile
        .arg(scratch.write("main.c", main))
        .command()
        .succeed();
}
