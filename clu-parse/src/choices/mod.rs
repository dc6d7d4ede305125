//! Reads a file that has `#pragma clu`.
//!
//! 1. `declared` finds the choices.
//! 2. For each variant, `survey` follows the directives with settings and flags as unknowns, and
//!    `cover` picks a few combinations of them for ordinary readings.
//! 3. `merge` and `variant` make one interface of those readings.
//! 4. `confirm` and `source` write what the device needs, to take the host's choices and to confirm
//!    all that was concluded.

pub(crate) mod cases;
pub(crate) mod condition;
mod confirm;
mod constants;
mod cover;
pub(crate) mod declared;
mod explore;
mod merge;
mod reading;
mod source;
pub(crate) mod survey;
mod tables;
mod unread;
mod variant;
mod whole;

use self::condition::Space;
use self::explore::Report;
use self::reading::Reader;
use self::whole::Whole;
use crate::model::Program;
use crate::preprocess::Preprocessor;
use crate::{Diagnostic, Options};

/// `input` is at its first line.
pub(crate) fn read(
    input: &mut Preprocessor,
    options: &Options,
) -> Result<Program, Vec<Diagnostic>> {
    let mut report = Report::default();
    let program = read_all(input, options, &mut report);
    report.take(input, "");
    match program.filter(|_| !report.has_errors()) {
        Some(program) => Ok(Program {
            warnings: report.0,
            ..program
        }),
        None => Err(report.0),
    }
}

fn read_all(input: &mut Preprocessor, options: &Options, report: &mut Report) -> Option<Program> {
    let origin = input.macros.clone();
    let choices = declared::discover(input);
    if input.faults.has_errors() {
        return None;
    }
    let space = Space(choices.iter().map(|it| it.axis(&input.names)).collect());
    let mut reader = Reader {
        options,
        choices: &choices,
        origin,
        tables: Default::default(),
    };
    let families = explore::families(input, &mut reader, &space, report)?;
    let whole = Whole::new(input, &choices, families).and_then(|mut whole| {
        let mut program = whole.program(input, reader.tables, options)?;
        if !input.faults.has_errors() {
            program.bundle = whole.bundle(input, &program, options)?;
            program.files = input.files.describe();
        }
        Ok(program)
    });
    whole.map_err(|fault| input.faults.error(fault)).ok()
}
