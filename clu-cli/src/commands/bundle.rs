//! `clu bundle`.

use std::path::PathBuf;

use clap::Args;

use crate::source::SourceOptions;
use crate::{Result, terminal};

const EXAMPLES: &str = "\
Examples:
  clu bundle nbody.cl -I include | less
  clu bundle nbody.cl --no-device-checks -o whole.cl";

/// Print the exact source that wrappers embed, with includes inlined
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Bundle {
    /// The .cl file
    file: PathBuf,

    /// Write here, not to standard output
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,

    #[command(flatten)]
    source: SourceOptions,
}

impl Bundle {
    pub fn run(self) -> Result {
        let unit = self.source.read(&[self.file])?;
        let bundle = &unit.programs()[0].bundle;
        match self.output.filter(|path| path.as_os_str() != "-") {
            Some(path) => Ok(unit.save(&path, bundle)?),
            None => terminal::print(bundle),
        }
    }
}
