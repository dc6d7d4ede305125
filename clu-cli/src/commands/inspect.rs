//! `clu inspect`.

use std::path::PathBuf;

use clap::Args;
use clu_codegen::Diagnostic;

use crate::source::SourceOptions;
use crate::{Failure, Result, clubin, interface, terminal};

const EXAMPLES: &str = "\
Examples:
  clu inspect nbody.cl -D REAL=double
  clu inspect nbody.clubin
  clu inspect nbody.cl --json | jq -r '.kernels[].name'";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Inspect {
    /// The .cl files, or one .clubin
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    /// Print JSON in place of tables
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    source: SourceOptions,
}

impl Inspect {
    pub fn run(self) -> Result {
        if let Some(file) = self.files.iter().find(|file| clubin::is_clubin(file)) {
            if self.files.len() > 1 {
                let error = Diagnostic::error("a .clubin file must be inspected alone");
                return Err(Failure::Usage(error.into()));
            }
            return clubin::inspect(file, self.json);
        }
        let unit = self.source.read(&self.files)?;
        if self.json {
            return terminal::stream(|out| unit.write_json(out));
        }
        terminal::print_styled(&interface::tables(unit.programs()))
    }
}
