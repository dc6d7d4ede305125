//! `clu bundle`.

use std::path::PathBuf;

use clap::Args;

use crate::Result;
use crate::output::Output;
use crate::source::SourceOptions;

const EXAMPLES: &str = "\
Examples:
  clu bundle nbody.cl -I include | less
  clu bundle nbody.cl --no-device-checks -o whole.cl";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Bundle {
    /// The .cl file; - is standard input
    file: PathBuf,

    /// Write here, not to standard output
    #[arg(short, long, value_name = "OUT")]
    output: Vec<PathBuf>,

    #[command(flatten)]
    source: SourceOptions,
}

impl Bundle {
    pub fn run(self) -> Result {
        let output = Output::chosen("-o", &self.output).unwrap_or(Output::Standard);
        let unit = self.source.read(&[&self.file])?;
        output.write(&unit, &unit.programs()[0].standalone_bundle())
    }
}
