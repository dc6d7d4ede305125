//! `clu gen`.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use clu_codegen::{Builder, Diagnostic, Error, FileLoader, Language, Loader};

use crate::output::Output;
use crate::source::{self, SourceOptions};
use crate::{Failure, Result, terminal};

const EXAMPLES: &str = "\
Examples:
  clu gen saxpy.cl -o saxpy.h
  clu gen step.cl reduce.cl -I include -o src/kernels.rs
  clu gen gemm.cl -D REAL=double --prefix f64 -o gemm_f64.h --depfile gemm_f64.d
  clu gen saxpy.cl -o saxpy.hpp --check";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Generate {
    /// The .cl files; several share their types, and - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    /// Write here, not to standard output; .rs, .h or .hpp selects the language
    #[arg(short, long, value_name = "OUT")]
    output: Vec<PathBuf>,

    /// The language, whatever OUT is called [default on standard output: c]
    #[arg(long)]
    lang: Option<Lang>,

    /// Also write the files that were read, as a rule for Make or Ninja
    #[arg(long, value_name = "FILE")]
    depfile: Vec<PathBuf>,

    /// Write nothing, and exit with 1 if OUT is not what would be written
    #[arg(long)]
    check: bool,

    /// Start C names with this in place of clug
    #[arg(long)]
    prefix: Option<String>,

    /// Derive one more trait for mirrored Rust types
    #[arg(long = "derive", value_name = "TRAIT")]
    derives: Vec<String>,

    /// Use your own TYPE for the OpenCL type NAME; in C and C++, add --check-fields
    #[arg(long = "use-type", value_name = "NAME=TYPE", value_parser = name_and_type)]
    supplied_types: Vec<(String, String)>,

    /// Assert the offset and type of each field of such a TYPE; Rust always does
    #[arg(long)]
    check_fields: bool,

    /// Vouch that kernels keep to their contracts, which makes `run` safe in Rust
    #[arg(long)]
    unsafe_contracts: bool,

    #[command(flatten)]
    source: SourceOptions,
}

#[derive(Clone, Copy, ValueEnum)]
enum Lang {
    C,
    #[value(alias = "c++")]
    Cpp,
    Rust,
}

impl Generate {
    pub fn run(self) -> Result {
        let destination = Output::chosen("-o", &self.output).unwrap_or(Output::Standard);
        let output = destination.file();
        let depfile = Output::chosen("--depfile", &self.depfile);
        if output.is_none() && (self.check || depfile.is_some()) {
            let option = if self.check { "--check" } else { "--depfile" };
            let message = format!("`{option}` needs an output file");
            return Err(usage(message, "name one with `-o`"));
        }
        let language = self.language(output)?;
        self.refuse_options_of_other_languages(language)?;
        let unit = source::read(&self.builder())?;
        terminal::report(&unit.warnings_about(language));
        let name = destination.file_name(&unit, language);
        let code = unit.emit(language, &name)?.into_bytes();
        match (output, depfile) {
            (None, _) => terminal::print(code),
            (Some(path), _) if self.check => require_fresh(path, &code),
            (Some(path), None) => Ok(unit.save(path, &code)?),
            (Some(path), Some(Output::File(rule))) => {
                Ok(unit.save_with_depfile(path, &code, rule)?)
            }
            (Some(path), Some(Output::Standard)) => {
                let rule = unit.depfile(path)?;
                unit.save(path, &code)?;
                terminal::print(rule)
            }
        }
    }

    fn language(&self, output: Option<&Path>) -> Result<Language> {
        match (self.lang, output) {
            (Some(Lang::C), _) | (None, None) => Ok(Language::C),
            (Some(Lang::Cpp), _) => Ok(Language::Cpp),
            (Some(Lang::Rust), _) => Ok(Language::Rust),
            (None, Some(path)) => Language::of_path(path).ok_or_else(|| {
                let message = format!("cannot tell the language of `{}`", path.display());
                usage(message, "end it in `.rs`, `.h` or `.hpp`, or add `--lang`")
            }),
        }
    }

    fn refuse_options_of_other_languages(&self, language: Language) -> Result {
        let message = match language {
            Language::Rust if self.prefix.is_some() => "`--prefix` is for C and C++ only",
            Language::C | Language::Cpp if !self.derives.is_empty() => {
                "`--derive` is for Rust only"
            }
            Language::C | Language::Cpp if self.unsafe_contracts => {
                "`--unsafe-contracts` is for Rust only"
            }
            _ => return Ok(()),
        };
        Err(usage(
            message.into(),
            "leave it out, or choose the language with `-o` or `--lang`",
        ))
    }

    fn builder(&self) -> Builder {
        let mut builder = self.source.builder(&self.files);
        builder = builder.check_fields(self.check_fields);
        if self.unsafe_contracts {
            // SAFETY: the user has vouched for them with this flag.
            builder = unsafe { builder.vouch_for_contracts() };
        }
        builder = self.prefix.iter().fold(builder, Builder::prefix);
        builder = self.derives.iter().fold(builder, Builder::derive);
        for (name, host_type) in &self.supplied_types {
            builder = builder.use_type(name, host_type);
        }
        builder
    }
}

fn name_and_type(text: &str) -> Result<(String, String), &'static str> {
    let pair = text.split_once('=');
    match pair.map(|(name, host_type)| (name.trim(), host_type.trim())) {
        None | Some(("", _) | (_, "")) => Err("write it like `Particle=crate::Particle`"),
        Some((name, host_type)) => Ok((name.into(), host_type.into())),
    }
}

fn usage(message: String, help: &str) -> Failure {
    Failure::Usage(Diagnostic::error(message).with_help(help).into())
}

fn require_fresh(path: &Path, code: &[u8]) -> Result {
    let state = match FileLoader.read(path, code.len() as u64 + 1) {
        Ok(saved) if saved == code => return Ok(()),
        Ok(_) => "is stale",
        Err(error) if error.kind() == ErrorKind::NotFound => "does not exist",
        Err(error) => return Err(Error::io("read", path, &error).into()),
    };
    Err(Diagnostic::error(format!("`{}` {state}", path.display()))
        .with_help("run the same command without `--check`")
        .into())
}
