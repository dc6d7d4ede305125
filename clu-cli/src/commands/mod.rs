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
mod tune;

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

// Building every command's options would take a twentieth of the time of `clu gen`.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Generate typed wrappers that embed the kernels' source
    Gen(generate::Generate),
    /// Show kernels, their parameters, and the layout of their types
    Inspect(inspect::Inspect),
    /// Print the exact source that wrappers embed, with includes inlined
    Bundle(bundle::Bundle),
    /// Write the C and C++ runtime: clu.h, clu.hpp, clu.c, and files for CMake and Meson
    Runtime(runtime::Runtime),
    /// Build on a real device, and compare every kernel and constant with what it compiled
    Check(check::Check),
    /// Run one kernel on arguments from the command line, and show what it wrote
    Run(run::Run),
    /// Find a kernel's quickest settings and work-group size, and add them to a tuning file
    Tune(tune::Tune),
    /// Build ahead of time, into the cache or into a .clubin file
    Compile(compile::Compile),
    /// Find or empty the cache of built programs
    Cache(cache::Cache),
    /// List the OpenCL devices
    Devices(devices::Devices),
    /// Print a script that completes clu's command lines in a shell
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
        Command::Tune(command) => command.run(),
        Command::Compile(command) => command.run(),
        Command::Cache(command) => command.run(),
        Command::Devices(command) => command.run(),
        Command::Completions(command) => command.run(),
    }
}
