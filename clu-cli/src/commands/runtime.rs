//! `clu runtime`.

use std::fs;
use std::path::PathBuf;

use clap::Args;
use clu_codegen::{Diagnostic, c_runtime, write_if_changed};

use crate::output::Output;
use crate::{Failure, Result, terminal};

const EXAMPLES: &str = "\
Examples:
  clu runtime -o . && cc main.c clu.c -lOpenCL -pthread
  clu runtime -o third_party/clu";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Runtime {
    /// The folder to write to; it is created if need be
    #[arg(short, long, value_name = "DIR", required = true)]
    output: Vec<PathBuf>,
}

impl Runtime {
    pub fn run(self) -> Result {
        let Some(Output::File(folder)) = Output::chosen("-o", &self.output) else {
            let error = Diagnostic::error("the runtime is several files, so it cannot go to `-`");
            return Err(Failure::Usage(error.with_help("name a folder").into()));
        };
        for (name, text) in c_runtime::files() {
            let path = folder.join(name);
            let is_ours =
                |old: Vec<u8>| c_runtime::may_replace(&String::from_utf8_lossy(&old), &text);
            if fs::read(&path).map_or(true, is_ours) {
                write_if_changed(&path, text.as_bytes())?;
            } else {
                terminal::note(&format!(
                    "note: {} is not clu's, so it is kept",
                    path.display()
                ));
            }
        }
        Ok(())
    }
}
