//! `clu run`.

use std::path::PathBuf;

use clap::Args;
use clu::dynamic::model::{Access, ParameterKind};
use clu::dynamic::{Call, Program};
use clu::{Device, ErrorKind, Extent, Queue};
use clu_codegen::{Diagnostic, Unit};
use clu_interface::Rule;
use clu_workbench::{Arguments, Format, Shape, usage};
use serde_json::{Map, json};

use crate::source::SourceOptions;
use crate::{Failure, Result, terminal, watch};

const EXAMPLES: &str = "\
Examples:
  clu run saxpy.cl saxpy n=3 a=2 x=1,2,3 y=zeros           sizes and range from the contract
  clu run gain.cl amplify factor=2 samples=in.npy --range 48000 --save samples=out.npy
  clu run heat.cl diffuse 'plate={\"width\":8,\"height\":8}' before=ramp after=zeros --watch
  clu run blur.cl blur input=in.png edges=clamp output=zeros --range 640,480 --save output=out.png

A VALUE is a number, a list (1,2,3), JSON, a .npy, .png or .json file, or zeros, ramp, random or
wide. Those four take their size from the contract, or as in zeros:1024 and zeros:640x480.
Leave the arguments out to see what a kernel takes.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Run {
    /// The .cl file
    file: PathBuf,

    /// The kernel's name
    kernel: String,

    /// The argument for each parameter
    #[arg(value_name = "NAME=VALUE")]
    arguments: Vec<String>,

    /// The global size [default: the contract's]
    #[arg(long, value_name = "N[,N[,N]]", value_parser = extent)]
    range: Option<Extent>,

    /// The size of a work-group
    #[arg(long, value_name = "N[,N[,N]]", value_parser = extent)]
    local: Option<Extent>,

    /// The first global id
    #[arg(long, value_name = "N[,N[,N]]", value_parser = extent, requires = "range")]
    offset: Option<Extent>,

    /// Write a buffer or image to a .npy, .png or .json file; may be repeated
    #[arg(long = "save", value_name = "NAME=FILE", value_parser = save)]
    saves: Vec<Save>,

    /// Print all outputs as JSON; the kernel's printf then goes to standard error
    #[arg(long)]
    json: bool,

    /// Run again whenever the source or an input file changes
    #[arg(long)]
    watch: bool,

    /// gpu, cpu, an index or part of a name [default: CLU_DEVICE, else the best]
    #[arg(long)]
    device: Option<String>,

    #[command(flatten)]
    source: SourceOptions,
}

#[derive(Clone)]
struct Save {
    name: String,
    path: PathBuf,
    format: Format,
}

fn save(text: &str) -> Result<Save, &'static str> {
    let (name, path) = text.split_once('=').ok_or("write it as NAME=FILE")?;
    let format = Format::of(path.as_ref()).ok_or("the file must end in .npy, .png or .json")?;
    Ok(Save {
        name: name.into(),
        path: path.into(),
        format,
    })
}

pub(super) fn extent(text: &str) -> Result<Extent, &'static str> {
    let sides: Result<Vec<usize>, _> = text.split([',', 'x']).map(str::parse).collect();
    match sides.as_deref() {
        Ok(&[x]) => Ok(x.into()),
        Ok(&[x, y]) => Ok([x, y].into()),
        Ok(&[x, y, z]) => Ok([x, y, z].into()),
        _ => Err("give one to three sizes, as in 640,480"),
    }
}

/// Adds what the kernel takes to an error in its arguments.
pub(super) fn explain(error: clu::Error, program: &Program, call: &Call<'_>) -> Failure {
    match error.kind() {
        ErrorKind::InvalidArgument => Diagnostic::error(error.summary())
            .with_help(usage(program, call))
            .into(),
        _ => Failure::from(error),
    }
}

pub(super) fn require_range(call: &Call<'_>, given: Option<Extent>) -> Result {
    let mut clauses = call.clauses();
    if given.is_some() || clauses.any(|it| matches!(it.rule, Rule::Range(_) | Rule::Cover(_))) {
        return Ok(());
    }
    let name = &call.kernel().name;
    Err(
        Diagnostic::error(format!("kernel `{name}`: no contract states its range"))
            .with_help("give one, as in `--range 1024`")
            .into(),
    )
}

impl Run {
    pub fn run(self) -> Result {
        if self.watch && !watch::is_watched() {
            crate::input::refuse_standard_input(&[&self.file], "--watch")?;
            let saved = |path: &&std::path::Path| self.saves.iter().any(|it| it.path == *path);
            let files = Arguments::files(&self.arguments).filter(|it| !saved(it));
            let files = files.chain([&*self.file]).map(PathBuf::from).collect();
            return watch::repeat(&self.source.builder(&[&self.file]), files);
        }
        let unit = self.source.read(&[&self.file])?;
        let program = Program::from_unit(&unit)?;
        let device = self
            .device
            .as_deref()
            .map_or_else(Device::preferred, Device::select)?;
        let queue = Queue::for_device(&device)?.with_profiling()?;
        let call = program.call(&queue, &self.kernel)?;
        let explained = |error| explain(error, &program, &call);
        let shape = Shape {
            range: self.range,
            local: self.local,
            offset: self.offset,
        };
        let arguments = Arguments::new(&program, &queue, &self.kernel, &self.arguments, shape)
            .map_err(explained)?;
        self.check_options(&call)?;
        let range = arguments.check().map_err(explained)?;

        let launch = || {
            // SAFETY: none. The user asks for this kernel to run, and the process does nothing else.
            let event = unsafe { arguments.enqueue(&queue) }?;
            event.wait().and_then(|()| queue.finish()).map(|()| event)
        };
        let event = terminal::with_foreign_output(self.json, launch).map_err(explained)?;
        let is_empty = range.global_size().as_slice().contains(&0);
        let time = event.duration().ok().filter(|_| !is_empty);
        let outputs = arguments.outputs()?;
        self.save(&unit, &outputs)?;

        if self.json {
            let outputs = Map::from_iter(
                outputs
                    .iter()
                    .map(|(name, it)| (name.clone(), it.to_json())),
            );
            let report = json!({
                "outputs": outputs,
                "device": device.name(),
                "range": range.global_size().as_slice(),
                "local": range.local_size().as_ref().map(Extent::as_slice),
                "seconds": time.map(|it| it.as_secs_f64()),
            });
            return terminal::print(format!("{report}\n"));
        }
        let mut text = format!("{} over {:?}", self.kernel, range.global_size());
        text.extend(range.local_size().map(|it| format!(" in groups of {it:?}")));
        text.extend(time.map(|it| format!(": {it:.1?}")));
        text += &format!(" on {}\n", device.name());
        text.extend(
            outputs
                .iter()
                .map(|(name, array)| format!("{name} = {array}\n")),
        );
        terminal::print(text)
    }

    /// Refuses what would else fail only after the kernel has run, or in a library's words.
    fn check_options(&self, call: &Call<'_>) -> Result {
        let is_output = |name: &str| {
            let parameter = call
                .parameters()
                .find(|it| it.1 == name)
                .map(|it| &call.kernel().parameters[it.0]);
            parameter.is_some_and(|it| {
                matches!(
                    it.kind,
                    ParameterKind::Buffer(..) | ParameterKind::Image(..)
                ) && it.access() != Some(Access::ReadOnly)
            })
        };
        if let Some(Save { name, .. }) = self.saves.iter().find(|it| !is_output(&it.name)) {
            let message = format!(
                "cannot save `{name}`: it is no buffer or image that `{}` writes",
                self.kernel
            );
            return Err(Diagnostic::error(message).into());
        }
        require_range(call, self.range)
    }

    fn save(&self, unit: &Unit, outputs: &[(String, clu_workbench::Array<'_>)]) -> Result {
        for Save { name, path, format } in &self.saves {
            for (_, array) in outputs.iter().filter(|it| it.0 == *name) {
                let refusal = |cause| {
                    Diagnostic::error(format!(
                        "cannot save `{name}` as `{}`: {cause}",
                        path.display()
                    ))
                };
                unit.save(path, &format.encode(array).map_err(refusal)?)?;
            }
        }
        Ok(())
    }
}
