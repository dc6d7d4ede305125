//! A file means the same however an editor saved it.

use super::*;

const CLEAN: &str = "#define N \\\n 3 // Größe\n/// Sums.\nkernel void k(global int (*x)[N]) {\n  x[0][0] = __LINE__;\n}\n";

fn utf16(mark: [u8; 2], unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    mark.into_iter()
        .chain(CLEAN.replace('\n', "\r\n").encode_utf16().flat_map(unit))
        .collect()
}

#[test]
fn encodings_and_line_ends_give_the_same_program() {
    let clean = read(CLEAN);
    for (name, bytes) in [
        ("BOM", format!("\u{feff}{CLEAN}").into_bytes()),
        ("CRLF", CLEAN.replace('\n', "\r\n").into_bytes()),
        ("CR", CLEAN.replace('\n', "\r").into_bytes()),
        ("no final newline", CLEAN.trim_end().into()),
        ("Ctrl-Z", format!("{CLEAN}\x1a\r\n").into_bytes()),
        ("UTF-16LE", utf16([0xff, 0xfe], u16::to_le_bytes)),
        ("UTF-16BE", utf16([0xfe, 0xff], u16::to_be_bytes)),
    ] {
        let program = try_files(&[("main.cl", &bytes)], &Options::default()).expect(name);
        assert_eq!(
            (&program.kernels, &program.bundle),
            (&clean.kernels, &clean.bundle),
            "{name}"
        );
    }
}

#[test]
fn latin_1_and_form_feeds_are_read_and_kept() {
    let bytes: Vec<u8> = CLEAN
        .replace("void", "\x0cvoid")
        .chars()
        .map(|c| c as u8)
        .collect();
    let program = try_files(&[("main.cl", &bytes)], &Options::default()).unwrap();
    assert_eq!(program.kernels, read(CLEAN).kernels);
    assert_eq!(program.constants[0].doc, "Größe");
    assert!(
        program
            .bundle
            .windows(bytes.len())
            .any(|window| window == bytes)
    );
}
