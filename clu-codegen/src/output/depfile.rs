//! Dependency files, in the part of Make's syntax that Ninja and CMake read too.

use std::path::Path;

use clu_parse::Diagnostic;

use crate::Result;

/// A rule by which `target` depends on `inputs`, the first of which is a main file.
///
/// The others each get an empty rule, as with GCC's `-MP`, so that deleting a header that is no
/// longer included does not stop Make.
pub(super) fn rule(target: &Path, inputs: &[&Path]) -> Result<Vec<u8>> {
    let inputs = inputs.iter().map(|path| escape(path));
    let inputs = inputs.collect::<Result<Vec<_>>>()?;
    let mut text = escape(target)?;
    text.push(b':');
    for input in &inputs {
        text.extend(b" \\\n  ");
        text.extend(input);
    }
    text.push(b'\n');
    // In a target, `%` would make the rule a pattern, and `=` an assignment.
    let is_plain = |name: &&Vec<u8>| !name.iter().any(|byte| b"%=".contains(byte));
    for input in inputs.iter().skip(1).filter(is_plain) {
        text.push(b'\n');
        text.extend(input);
        text.extend(b":\n");
    }
    Ok(text)
}

fn escape(path: &Path) -> Result<Vec<u8>> {
    let bytes = path.as_os_str().as_encoded_bytes();
    let mut escaped = Vec::with_capacity(bytes.len());
    if bytes.starts_with(b"~") {
        escaped.extend(b"./");
    }
    for (index, &byte) in bytes.iter().enumerate() {
        match byte {
            b'\\' if cfg!(windows) => escaped.push(b'/'),
            b':' if cfg!(windows) => escaped.push(byte),
            b' ' | b'#' | b':' => {
                // Backslashes stand for themselves, except in a run that ends at an escape.
                let before = bytes[..index].iter().rev();
                escaped.extend(before.take_while(|&&b| b == b'\\' && !cfg!(windows)));
                escaped.extend([b'\\', byte]);
            }
            b'$' => escaped.extend(b"$$"),
            b'\n' | b'\r' | b'\t' | b';' | b'|' => return Err(unwritable(path, byte).into()),
            _ => escaped.push(byte),
        }
    }
    Ok(escaped)
}

fn unwritable(path: &Path, byte: u8) -> Diagnostic {
    Diagnostic::error(format!(
        "a depfile cannot name {path:?}: Make and Ninja share no way to write {:?}",
        char::from(byte)
    ))
    .with_help("rename the file, or generate without a depfile")
}
