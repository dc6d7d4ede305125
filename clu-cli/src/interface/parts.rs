//! What the first use of each kernel builds, with `--split`.

use clu_codegen::model::{Part, Program};

use crate::table::{self, heading};

/// A row for each kernel, and one for each that another part compiles too.
pub fn table(program: &Program) -> Option<String> {
    let name = |kernel: usize| program.kernels[kernel].name.clone();
    let mut rows = Vec::new();
    for part in &program.parts {
        let Part { number, reason, .. } = part;
        let number = match number {
            0 => "whole".to_owned(),
            _ => number.to_string(),
        };
        let note = reason
            .as_ref()
            .map(|it| format!("kept together, because {it}"));
        let row = |kernel: &usize| {
            [
                number.clone(),
                name(*kernel),
                note.clone().unwrap_or_default(),
            ]
        };
        rows.extend(part.kernels.iter().map(row));
        rows.extend(part.others.iter().map(|(kernel, reason)| {
            let note = format!("also compiled here, because {reason}");
            [number.clone(), name(*kernel), note]
        }));
    }
    let titles = ["part", "kernel", "note"];
    (!rows.is_empty())
        .then(|| heading("parts", &program.files[0].name) + &table::table(titles, &rows))
}
