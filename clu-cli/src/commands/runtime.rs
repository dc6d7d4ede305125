//! `clu runtime`.

use std::path::PathBuf;

use clap::Args;
use clu_codegen::{c_runtime, write_if_changed};

use crate::Result;

const EXAMPLES: &str = "\
Examples:
  clu runtime -o . && cc main.c clu.c -lOpenCL -pthread
  clu runtime -o third_party/clu";

/// Write the C and C++ runtime: clu.h, clu.hpp, clu.c and clu.cmake
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Runtime {
    /// The folder to write to; it is created if need be
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
}

impl Runtime {
    pub fn run(self) -> Result {
        for (name, text) in c_runtime::files() {
            write_if_changed(&self.output.join(name), text.as_bytes())?;
        }
        Ok(())
    }
}
