//! The subcommands of `clu`, one a file.

mod bundle;
mod cache;
mod check;
mod compile;
mod completions;
mod devices;
mod generate;
mod inspect;
mod run;
mod runtime;

use std::env;

use clap::{Parser, Subcommand};

use crate::{Result, source};

const EXAMPLES: &str = "\
Examples:
  clu gen saxpy.cl -o saxpy.rs    Rust wrappers
  clu gen saxpy.cl -o saxpy.h     a C header
  clu runtime -o .                the runtime that C and C++ headers need
  clu inspect saxpy.cl            what the wrappers are made from

Exit codes: 0 for success, 1 for a fault in the input or the device, 2 for a wrong command line.";

/// Typed Rust, C and C++ wrappers for OpenCL kernels
#[derive(Parser)]
#[command(name = "clu", version, after_help = EXAMPLES, args_override_self = true)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Gen(generate::Generate),
    Inspect(inspect::Inspect),
    Bundle(bundle::Bundle),
    Runtime(runtime::Runtime),
    Check(check::Check),
    Run(run::Run),
    Compile(compile::Compile),
    Cache(cache::Cache),
    Devices(devices::Devices),
    Completions(completions::Completions),
}

/// Does what the command line of this process says.
pub fn run() -> Result {
    match Cli::parse_from(source::with_compiler_options(env::args_os())).command {
        Command::Gen(command) => command.run(),
        Command::Inspect(command) => command.run(),
        Command::Bundle(command) => command.run(),
        Command::Runtime(command) => command.run(),
        Command::Check(command) => command.run(),
        Command::Run(command) => command.run(),
        Command::Compile(command) => command.run(),
        Command::Cache(command) => command.run(),
        Command::Devices(command) => command.run(),
        Command::Completions(command) => command.run(),
    }
}
