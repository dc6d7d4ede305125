//! The generator of Intel's CLU, by its own command line. `-cpp` is no option that clap can read.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clu_cli::input::{self, Inputs};
use clu_cli::output::Output;
use clu_cli::{Failure, Result, exit_code, terminal};
use clu_codegen::{Builder, Diagnostic, Language};

const HELP: &str = "\
Generates a C or C++ header from OpenCL kernels, for builds written for Intel's CLU.
Structs that are passed by value keep their names, and the host declares them.
New projects are better served by `clu gen`.

Usage: clu_generator [OPTIONS] FILE

Options:
  -i, -I DIR   Search this folder for includes, after the working folder
  -o, -O OUT   Write here [default: FILE.h]; - is standard output, and as FILE standard input
  -q, -Q       Do not list the kernels that were found
  -n, -N       Do not number the lines of the embedded source
  -cpp         Write C++
  -h           Print this help

Example:
  clu_generator -I include/ -o saxpy.cl.h saxpy.cl
";

struct Request {
    builder: Builder,
    input: Option<PathBuf>,
    outputs: Vec<PathBuf>,
    language: Language,
    is_quiet: bool,
}

fn main() -> ExitCode {
    exit_code(match read_arguments(std::env::args_os().skip(1)) {
        Ok(Some(request)) => generate(request),
        Ok(None) => terminal::print(HELP),
        Err(failure) => Err(failure),
    })
}

/// `None` if help was asked for.
fn read_arguments(mut arguments: impl Iterator<Item = OsString>) -> Result<Option<Request>> {
    let builder = Builder::new().include_dir(".");
    let mut request = Request {
        builder: builder.host_structs(true).line_numbers(true),
        input: None,
        outputs: Vec::new(),
        language: Language::C,
        is_quiet: false,
    };
    while let Some(argument) = arguments.next() {
        let word = argument.to_string_lossy();
        let mut value = || {
            let value = arguments.next();
            value.ok_or_else(|| usage(format!("`{word}` needs a path after it")))
        };
        match &*word {
            "-i" | "-I" => request.builder = request.builder.include_dir(value()?),
            "-o" | "-O" => request.outputs.push(value()?.into()),
            "-q" | "-Q" => request.is_quiet = true,
            "-n" | "-N" => request.builder = request.builder.line_numbers(false),
            "-cpp" => request.language = Language::Cpp,
            "-h" | "--help" => return Ok(None),
            _ if word.starts_with('-') && word != "-" => {
                return Err(usage(format!("unknown option `{word}`")));
            }
            // As in the original, the last file named is the one that is read.
            _ => {
                if let Some(earlier) = request.input.replace(PathBuf::from(&argument)) {
                    let message = format!("`{}` is ignored for `{word}`", earlier.display());
                    terminal::report(&[Diagnostic::warning(message)]);
                }
            }
        }
    }
    Ok(Some(request))
}

fn generate(request: Request) -> Result {
    let input = request.input.ok_or_else(|| usage("no file was given"))?;
    let mut beside = input.clone();
    if input.as_os_str() != "-" {
        beside.as_mut_os_string().push(".h");
    }
    let mut outputs = request.outputs;
    if outputs.is_empty() {
        outputs.push(beside);
    }
    let output = Output::chosen("-o", &outputs).unwrap_or(Output::Standard);
    let builder = request.builder.file(input::path(&input));
    let unit = builder.parse_with(&Inputs)?;
    terminal::report(&unit.warnings());

    let name = output.file_name(&unit, request.language);
    output.write(&unit, unit.emit(request.language, &name)?.as_bytes())?;
    if !request.is_quiet {
        let kernels = unit.programs().iter().flat_map(|program| &program.kernels);
        let names: Vec<&str> = kernels.map(|kernel| kernel.name.as_str()).collect();
        terminal::note(&format!("kernels found: {}", names.join(", ")));
    }
    Ok(())
}

fn usage(message: impl Into<String>) -> Failure {
    let help = "`clu_generator -h` lists the options";
    Failure::Usage(Diagnostic::error(message).with_help(help).into())
}
