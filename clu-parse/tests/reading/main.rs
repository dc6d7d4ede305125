//! The front end on small inputs, through its public interface.

mod bundle;
mod choices;
mod constants;
mod contracts;
mod declarations;
mod doxygen;
mod errors;
mod fragments;
mod limits;
mod macros;
mod model;
mod saved_forms;

use std::path::Path;

use clu_parse::model::{ParameterKind, Program};
use clu_parse::{Diagnostic, MemoryLoader, Options, Standard};

/// The first file is the main one.
fn try_files(files: &[(&str, &[u8])], options: &Options) -> Result<Program, Vec<Diagnostic>> {
    let loader = files
        .iter()
        .fold(MemoryLoader::default(), |all, (path, text)| {
            all.with(path, *text)
        });
    clu_parse::parse(Path::new(files[0].0), options, &loader)
}

fn lines(diagnostics: &[Diagnostic]) -> String {
    diagnostics
        .iter()
        .map(|diagnostic| format!("{diagnostic}\n"))
        .collect()
}

#[track_caller]
fn read_files(files: &[(&str, &str)], options: &Options) -> Program {
    let files: Vec<_> = files
        .iter()
        .map(|(path, text)| (*path, text.as_bytes()))
        .collect();
    try_files(&files, options).unwrap_or_else(|errors| panic!("{}", lines(&errors)))
}

#[track_caller]
fn read(source: &str) -> Program {
    read_files(&[("main.cl", source)], &Options::default())
}

fn under(standard: Standard) -> Options {
    let mut options = Options::default();
    options.standard = standard;
    options
}

#[track_caller]
fn errors_in(files: &[(&str, &[u8])]) -> String {
    match try_files(files, &Options::default()) {
        Ok(_) => panic!("accepted: {}", String::from_utf8_lossy(files[0].1)),
        Err(errors) => lines(&errors),
    }
}

#[track_caller]
fn errors(source: impl AsRef<[u8]>) -> String {
    errors_in(&[("main.cl", source.as_ref())])
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "expected `{part}` in:\n{text}");
}

/// The kernels with resolved types: `k(global const float x, int n)`, a pointer by its element.
fn interface(program: &Program) -> String {
    let kernels = program.kernels.iter().map(|kernel| {
        let parameters = kernel.parameters.iter().map(|parameter| {
            let constness = if parameter.qualifiers.is_const {
                " const"
            } else {
                ""
            };
            let ty = match &parameter.kind {
                ParameterKind::Value(ty) => program.type_name(ty),
                ParameterKind::Buffer(ty, space) => {
                    format!("{}{constness} {}", space.name(), program.type_name(ty))
                }
                ParameterKind::Local(ty) => format!("local {}", program.type_name(ty)),
                ParameterKind::Image(image, access) => {
                    format!("{} {}", access.name(), image.name())
                }
                ParameterKind::Pipe(ty, access) => {
                    format!("{} pipe {}", access.name(), program.type_name(ty))
                }
                ParameterKind::Sampler => "sampler".into(),
                ParameterKind::Queue => "queue".into(),
            };
            format!("{ty} {}", parameter.name)
        });
        format!(
            "{}({})",
            kernel.name,
            parameters.collect::<Vec<_>>().join(", ")
        )
    });
    kernels.collect::<Vec<_>>().join(" ")
}
