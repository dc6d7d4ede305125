//! The options of every command that reads source: all that decides what a device is given.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use clu_codegen::{Builder, Standard, Unit};

use crate::input::{self, Inputs};
use crate::{Result, terminal};

#[derive(Args)]
#[command(next_help_heading = "Source options")]
pub struct SourceOptions {
    /// Search this folder for includes
    #[arg(short = 'I', value_name = "DIR")]
    include_dirs: Vec<PathBuf>,

    /// Read this file first, as if each FILE included it; also written -include FILE
    #[arg(long = "include", value_name = "FILE")]
    include_files: Vec<PathBuf>,

    #[command(flatten)]
    macros: Macros,

    /// The language version: CL1.2, CL2.0, CL3.0 or CL3.1; also written -cl-std=VERSION
    #[arg(long, value_name = "VERSION", default_value_t)]
    std: Standard,

    /// Assume this extension while reading; it is never written into the source
    #[arg(long = "extension", value_name = "NAME")]
    extensions: Vec<String>,

    /// Pass this to the driver's compiler; one like -cl-fast-relaxed-math may stand alone
    #[arg(long = "driver-option", value_name = "OPTION")]
    #[arg(allow_hyphen_values = true)]
    driver_options: Vec<String>,

    /// Mirror this type though no parameter reaches it, as behind a void*
    #[arg(long = "mirror", value_name = "TYPE")]
    mirrored: Vec<String>,

    /// Leave out the checks by which the device confirms signatures and layouts
    #[arg(long)]
    no_device_checks: bool,

    /// Let a kernel's first use build only that kernel and what it calls
    #[arg(long)]
    split: bool,
}

impl SourceOptions {
    /// A builder with these options and files.
    pub fn builder(&self, files: &[impl AsRef<Path>]) -> Builder {
        let builder = self.builder_without_driver_options(files);
        self.driver_options
            .iter()
            .fold(builder, Builder::driver_option)
    }

    pub fn builder_without_driver_options(&self, files: &[impl AsRef<Path>]) -> Builder {
        let mut builder = Builder::new()
            .files(files.iter().map(|file| input::path(file.as_ref())))
            .standard(self.std)
            .device_checks(!self.no_device_checks)
            .split(self.split);
        builder = self.include_dirs.iter().fold(builder, Builder::include_dir);
        builder = self.extensions.iter().fold(builder, Builder::extension);
        builder = self.mirrored.iter().fold(builder, Builder::mirror);
        for file in &self.include_files {
            builder = builder.include_file(input::path(file));
        }
        for (_, flag, text) in &self.macros.0 {
            builder = match *flag {
                "-D" => builder.define(text),
                _ => builder.undefine(text),
            };
        }
        builder
    }

    /// Those that decide what a file means, as a command line has them.
    pub fn words(&self) -> Vec<String> {
        let text = |path: &PathBuf| path.to_string_lossy().into_owned();
        let mut pairs = Vec::from_iter(self.include_dirs.iter().map(|it| ("-I", text(it))));
        pairs.extend(self.include_files.iter().map(|it| ("--include", text(it))));
        pairs.extend(
            self.macros
                .0
                .iter()
                .map(|(_, flag, it)| (*flag, it.clone())),
        );
        pairs.extend((self.std != Standard::default()).then(|| ("--std", self.std.to_string())));
        pairs.extend(self.extensions.iter().map(|it| ("--extension", it.clone())));
        pairs.extend(
            self.driver_options
                .iter()
                .map(|it| ("--driver-option", it.clone())),
        );
        pairs
            .into_iter()
            .flat_map(|(flag, it)| [flag.to_owned(), it])
            .collect()
    }

    /// Reads the files and shows their warnings.
    pub fn read(&self, files: &[impl AsRef<Path>]) -> Result<Unit> {
        read(&self.builder(files))
    }
}

/// Reads the builder's files and shows their warnings.
pub fn read(builder: &Builder) -> Result<Unit> {
    let unit = builder.parse_with(&Inputs)?;
    terminal::report(&unit.warnings());
    Ok(unit)
}

/// Respells `-cl-...` and `-include` as clap wants them, so that a string of OpenCL build options can be pasted.
pub fn with_compiler_options(arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut respelled: Vec<OsString> = Vec::new();
    let mut options_ended = false;
    for argument in arguments {
        options_ended |= argument == "--";
        let is_value = respelled
            .last()
            .is_some_and(|last| last == "--driver-option");
        respelled.push(match argument.to_str() {
            Some(option) if option.starts_with("-cl-") && !is_value && !options_ended => {
                match option.strip_prefix("-cl-std=") {
                    Some(version) => format!("--std={version}").into(),
                    None => format!("--driver-option={option}").into(),
                }
            }
            Some("-include") if !is_value && !options_ended => "--include".into(),
            _ => argument,
        });
    }
    respelled
}

/// `-D` and `-U` by their place on the command line, which two derived lists would forget.
struct Macros(Vec<(usize, &'static str, String)>);

impl FromArgMatches for Macros {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let kinds = [("define", "-D"), ("undefine", "-U")];
        let mut options = Vec::new();
        for (id, flag) in kinds {
            let places = matches.indices_of(id).into_iter().flatten();
            let texts = matches.get_many::<String>(id).into_iter().flatten();
            options.extend(places.zip(texts).map(|(at, text)| (at, flag, text.clone())));
        }
        options.sort_by_key(|&(place, ..)| place);
        Ok(Self(options))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

impl Args for Macros {
    fn augment_args(command: Command) -> Command {
        let option = |id, short, value| {
            let option = Arg::new(id).short(short).value_name(value);
            option.action(ArgAction::Append)
        };
        command.args([
            option("define", 'D', "NAME[=VALUE]").help("Define a macro, function-like too"),
            option("undefine", 'U', "NAME").help("Remove a macro; -D and -U apply in order"),
        ])
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}
