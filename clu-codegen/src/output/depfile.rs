//! Dependency files, in the part of Make's syntax that Ninja and CMake read too.

use std::path::Path;

use clu_parse::Diagnostic;

use crate::{Result, STANDARD_INPUT};

/// A rule by which `target` depends on `inputs`, the first of which is a main file.
///
/// The others each get an empty rule, as with GCC's `-MP`, so that deleting a header that is no
/// longer included does not stop Make.
pub(super) fn rule(target: &Path, inputs: &[&Path]) -> Result<Vec<u8>> {
    let is_file = |path: &&&Path| path.as_os_str() != STANDARD_INPUT;
    let main_files = usize::from(inputs.first().filter(is_file).is_some());
    let inputs = inputs.iter().filter(is_file).map(|path| escape(path));
    let inputs = inputs.collect::<Result<Vec<_>>>()?;

    let mut tail = b":".to_vec();
    // With `=` in the first word after the colon, Make would see an assignment.
    if inputs.first().is_some_and(|first| first.contains(&b'=')) {
        tail.extend(b" /dev/null");
    }
    for input in &inputs {
        tail.extend(b" \\\n  ");
        tail.extend(input);
    }
    tail.push(b'\n');

    let target = escape(target)?;
    let mut text = Vec::new();
    if !is_plain_target(&target) {
        // No spelling suits all tools. Make gets its own, and takes the others' for a comment.
        for byte in &target {
            match byte {
                b'=' => text.extend(b"$(strip =)"),
                b'%' => text.extend(b"\\%"),
                _ => text.push(*byte),
            }
        }
        text.extend(&tail);
        text.extend(b"# ");
    }
    text.extend(target);
    text.extend(tail);
    for input in inputs[main_files..].iter().filter(|it| is_plain_target(it)) {
        text.push(b'\n');
        text.extend(input);
        text.extend(b":\n");
    }
    Ok(text)
}

/// In a target, `%` would make the rule a pattern, and `=` an assignment.
fn is_plain_target(name: &[u8]) -> bool {
    !name.iter().any(|byte| b"%=".contains(byte))
}

fn escape(path: &Path) -> Result<Vec<u8>> {
    let bytes = path.as_os_str().as_encoded_bytes();
    let mut escaped = Vec::with_capacity(bytes.len());
    // Make would expand the one, and take the others for an operator.
    if let [b'~' | b'=', ..] | [b'+' | b'?' | b'!', b'=', ..] = bytes {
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
