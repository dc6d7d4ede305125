//! `clu compile`.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::{fs, slice};

use clap::Args;
use clu::tune::Lock;
use clu_codegen::check::Target;
use clu_codegen::model::{Kernel, Parameter, Program, Type};
use clu_codegen::{Diagnostic, Error, Severity, Unit, check, kernel_json};
use clu_driver::{BuiltProgram, ClubinWriter, Context, FallbackKind};

use crate::device::DeviceOptions;
use crate::input::Inputs;
use crate::output::Output;
use crate::source::SourceOptions;
use crate::{Failure, Result, terminal};

const EXAMPLES: &str = "\
Examples:
  clu compile kernels/*.cl                            fill the cache
  clu compile nbody.cl -o nbody.clubin --device gpu
  clu compile nbody.cl -o nbody.clubin --device cpu   add a device to that file
  clu compile matmul.cl -o m.clubin -D TILE=32        add this setting, in every variant

Give the source options that the wrappers are generated with, or programs will not use the result.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Compile {
    /// The .cl files
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    /// Write this file, keeping its binaries for other devices unless they are stale
    #[arg(short, long, value_name = "F.clubin")]
    output: Vec<PathBuf>,

    #[command(flatten)]
    devices: DeviceOptions,

    #[command(flatten)]
    source: SourceOptions,
}

impl Compile {
    pub fn run(self) -> Result {
        let output = Output::chosen("-o", &self.output);
        if output.is_some() && self.files.len() > 1 {
            let error = Diagnostic::error("a .clubin file holds one program");
            let help = "run the command once for each file";
            return Err(Failure::Usage(error.with_help(help).into()));
        }
        if output.is_none() {
            clu_driver::cache_dir()?;
        }
        let unit = self.source.read(&self.files)?;
        self.warn_of_changed_interface(&unit);
        let mut contexts = Vec::new();
        for device in self.devices.devices()? {
            contexts.push(Context::for_devices(slice::from_ref(&device))?);
        }
        for program in unit.programs() {
            let targets = check::targets(program, &unit.driver_options());
            let jobs = Vec::from_iter(targets.into_iter().map(|target| Job { program, target }));
            match output {
                Some(output) => write_file(&jobs, &unit, output, &contexts)?,
                None => jobs.iter().try_for_each(|job| job.fill_cache(&contexts))?,
            }
        }
        Ok(())
    }

    /// A driver option may be one that the wrappers are generated with, or one that only the program
    /// sets. Mostly one result serves both.
    fn warn_of_changed_interface(&self, unit: &Unit) {
        if unit.driver_options().is_empty() {
            return;
        }
        let plain = self.source.builder_without_driver_options(&self.files);
        let Ok(plain) = plain.parse_with(&Inputs) else {
            return;
        };
        for (given, plain) in unit.programs().iter().zip(plain.programs()) {
            let signatures =
                |it: &Program| Vec::from_iter(it.kernels.iter().map(Kernel::signature));
            if given.bundle != plain.bundle || signatures(given) != signatures(plain) {
                let warning = Diagnostic::warning(format!(
                    "the driver options change the interface of {:?}, so only wrappers that are \
                     generated with them can use the result",
                    given.files[0].name
                ));
                let help =
                    "for a program that sets them at run time, give them in CLU_BUILD_OPTIONS";
                terminal::report(&[warning.with_help(help)]);
            }
        }
    }
}

fn write_file(jobs: &[Job], unit: &Unit, output: Output<'_>, contexts: &[Context]) -> Result {
    // Before the lock is taken, so that several commands can build at once.
    let mut builds = Vec::new();
    for job in jobs {
        let own = contexts.iter().map(|context| job.build(context));
        builds.push(own.collect::<Result<Vec<_>>>()?);
    }
    let stored = output
        .file()
        .filter(|path| path.is_file() || !path.exists());
    let _lock = stored.and_then(lock);
    let mut bytes = Vec::new();
    for (job, builds) in jobs.iter().zip(builds) {
        let info = &job.target.info;
        let options = contexts[0].driver_options(info);
        let mut file = ClubinWriter::new(info, &options).with_kernel_json(job.kernel_json());
        if !bytes.is_empty() {
            let kept = file.keep_binaries_of(&bytes);
            kept.map_err(|reason| Diagnostic::error(format!("cannot add a variant: {reason}")))?;
        } else if let Some(path) = stored {
            keep_earlier_binaries(&mut file, path)?;
        }
        for built in &builds {
            file.add(built)?;
        }
        bytes = file.finish();
    }
    output.write(unit, &bytes)
}

/// One variant of a program to compile.
struct Job<'a> {
    program: &'a Program,
    target: Target<'a>,
}

impl Job<'_> {
    fn fill_cache(&self, contexts: &[Context]) -> Result {
        for context in contexts {
            let built = self.build(context)?;
            clu_driver::save_in_cache(context, &self.target.info, &built, self.kernel_json())?;
            let (info, device) = (&self.target.info, &context.devices()[0]);
            for part in self.target.parts(context).into_keys() {
                let built = BuiltProgram::part_from_source(context, device, info, part)?;
                clu_driver::save_in_cache(context, info, &built, Vec::new())?;
            }
        }
        Ok(())
    }

    /// A kernel that this device cannot run is only a warning, since the others can be used.
    fn build(&self, context: &Context) -> Result<BuiltProgram<'_>> {
        let device = &context.devices()[0];
        let Target { info, name, .. } = &self.target;
        let name = match name.as_str() {
            "" => info.name().to_owned(),
            variant => format!("{} with {variant}", info.name()),
        };
        let name = name.replace(char::is_control, "\u{fffd}");
        terminal::note(&format!("compiling {name} for {device}"));
        let built = BuiltProgram::from_source(context, device, info);
        let mut diagnostics = check::report(self.program, device, &built).diagnostics;
        let Ok(built) = built else {
            return Err(Failure::Fault(diagnostics));
        };
        for diagnostic in &mut diagnostics {
            diagnostic.severity = Severity::Warning;
        }
        terminal::report(&diagnostics);
        Ok(built)
    }

    /// The JSON repeats a struct's fields for each parameter. Where that would dwarf the binaries
    /// it is left out, and `clu inspect` shows what the file's metadata holds.
    fn kernel_json(&self) -> Vec<String> {
        const MOST_FIELDS: usize = 100_000;
        let kernels = self.target.kernels.iter();
        let fields = |parameter: &Parameter| match parameter.data_type() {
            Some(Type::Record(id)) => self.program.record(*id).fields.len(),
            _ => 0,
        };
        let parameters = kernels.clone().flat_map(|kernel| &kernel.parameters);
        if parameters.map(fields).sum::<usize>() > MOST_FIELDS {
            return Vec::new();
        }
        kernels.map(|it| kernel_json(self.program, it)).collect()
    }
}

/// Some file systems have no locks, and one command at a time needs none.
fn lock(path: &Path) -> Option<Lock> {
    let warn = |error: &_| {
        let message = format!("cannot lock `{}`: {error}", path.display());
        let help = "binaries can be lost if another command writes it at the same time";
        terminal::report(&[Diagnostic::warning(message).with_help(help)]);
    };
    Lock::take(path).inspect_err(warn).ok()
}

fn keep_earlier_binaries(file: &mut ClubinWriter<'_>, path: &Path) -> Result {
    let earlier = match path.metadata() {
        Ok(metadata) if metadata.is_file() && metadata.len() > 0 => fs::read(path),
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => return Ok(()),
    };
    let earlier = earlier.map_err(|error| Error::io("read", path, &error))?;
    let Err(reason) = file.keep_binaries_of(&earlier) else {
        return Ok(());
    };
    let path = path.display();
    if matches!(reason.kind(), FallbackKind::Foreign | FallbackKind::Version) {
        let error = Diagnostic::error(format!("will not replace `{path}`: {reason}"));
        return Err(error.with_help("remove it, or name another file").into());
    }
    terminal::note(&format!("replacing all binaries in `{path}`: {reason}"));
    Ok(())
}
