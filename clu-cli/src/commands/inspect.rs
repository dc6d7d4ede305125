//! `clu inspect`.

use std::path::PathBuf;

use clap::Args;

use crate::source::SourceOptions;
use crate::{Result, interface, terminal};

const EXAMPLES: &str = "\
Examples:
  clu inspect nbody.cl -D REAL=double
  clu inspect nbody.cl --json | jq -r '.kernels[].name'";

/// Show kernels, their parameters, and the layout of their types
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Inspect {
    /// The .cl files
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
        let json = self.source.read(&self.files)?.to_json();
        if self.json {
            return terminal::print(json);
        }
        let document = serde_json::from_str(&json).expect("clu-codegen writes valid JSON");
        terminal::print_styled(&interface::tables(&document))
    }
}
