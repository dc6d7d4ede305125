//! Reads the sentences that the first release stored: in its wrappers' checks, and as the verdicts
//! of its `.clubin` format, which is still the current one.

use clu_interface::{Check, CheckKind, Subject};

use super::Mismatch;

/// The row for a line that ends in `// clu: SENTENCE`, and the sentence without its subject.
pub(super) fn read_check(line: &str) -> Option<(Check<'_>, Option<&str>)> {
    let (code, sentence) = line.split_once(" // clu: ")?;
    let (mut check, rest) = read_sentence(sentence);
    let marker = code.strip_prefix("kernel void ");
    if let Some((marker, _)) = marker.and_then(|head| head.split_once('(')) {
        (check.kind, check.expected) = (CheckKind::Branch, marker);
    }
    Some((check, Some(rest)))
}

pub(crate) fn read_verdict(text: &str) -> Mismatch {
    let (check, rest) = read_sentence(text);
    Mismatch::of(&check, Some(rest))
}

/// Those wrappers do not say which kernels use a type, so its faults are the whole program's.
fn read_sentence(sentence: &str) -> (Check<'_>, &str) {
    let about_kernel = || {
        let (name, rest) = sentence.strip_prefix("kernel `")?.split_once('`')?;
        let (part, rest) = rest.split_once(": ")?;
        let mut check = Check::new(Subject::Kernel(name), CheckKind::Signature);
        if let Some(part) = part.strip_prefix(", parameter ") {
            (check.kind, check.part) = (CheckKind::Parameter, part.trim_matches('`'));
        }
        Some((check, rest))
    };
    about_kernel().unwrap_or((Check::new(Subject::Program, CheckKind::Field), sentence))
}
