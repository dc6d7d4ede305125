//! What generated code tells a runtime about programs and parameters.

use clu_parse::model::{Access, AddressSpace, Parameter, ParameterKind, Program, Qualifiers};

/// The name that a program has in messages: that of its main file.
pub(crate) fn program_name(program: &Program) -> &str {
    program.files.first().map_or("", |file| &file.name)
}

/// The main file's name without folders and extension, not yet through a namer.
pub(crate) fn program_stem(program: &Program) -> &str {
    let name = program_name(program);
    let name = name.rsplit_once('/').map_or(name, |(_, name)| name);
    match name.rsplit_once('.') {
        Some((stem, _)) if !stem.is_empty() => stem,
        _ => name,
    }
}

/// What the host passes for a parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Value,
    Buffer,
    Local,
    Image,
    Sampler,
    Pipe,
    Queue,
}

/// A parameter's address space, as `clGetKernelArgInfo` reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Space {
    Private,
    Global,
    Constant,
    Local,
}

/// One parameter, as runtimes and `.clubin` files describe it.
#[derive(Clone, Debug)]
pub(crate) struct ParameterInfo<'a> {
    /// The name in the source, empty if it has none.
    pub name: &'a str,
    pub kind: Kind,
    /// With typedefs resolved: `float4`, `Particle`, `image2d_t`.
    pub type_name: String,
    pub spelled_type: &'a str,
    pub space: Space,
    /// For buffers, images and pipes.
    pub access: Option<Access>,
    pub qualifiers: Qualifiers,
    /// Bytes in the value, element or packet; 0 if there is none or it is incomplete.
    pub size: u64,
}

impl<'a> ParameterInfo<'a> {
    pub fn new(program: &Program, parameter: &'a Parameter) -> Self {
        let name = |ty| program.type_name(ty);
        let (kind, space, type_name) = match &parameter.kind {
            ParameterKind::Value(ty) => (Kind::Value, Space::Private, name(ty)),
            ParameterKind::Buffer(ty, AddressSpace::Global) => {
                (Kind::Buffer, Space::Global, name(ty))
            }
            ParameterKind::Buffer(ty, AddressSpace::Constant) => {
                (Kind::Buffer, Space::Constant, name(ty))
            }
            ParameterKind::Local(ty) => (Kind::Local, Space::Local, name(ty)),
            ParameterKind::Image(image, _) => (Kind::Image, Space::Global, image.name().into()),
            ParameterKind::Pipe(ty, _) => (Kind::Pipe, Space::Global, name(ty)),
            ParameterKind::Sampler => (Kind::Sampler, Space::Private, "sampler_t".into()),
            ParameterKind::Queue => (Kind::Queue, Space::Private, "queue_t".into()),
        };
        let layout = parameter.data_type().and_then(|ty| program.layout(ty));
        Self {
            name: &parameter.name,
            kind,
            type_name,
            spelled_type: &parameter.spelled_type,
            space,
            access: parameter.access(),
            qualifiers: parameter.qualifiers,
            size: layout.map_or(0, |layout| layout.size),
        }
    }
}

/// What to call each parameter on the host, before a namer: its name, or `arg2` if it has none.
pub(crate) fn parameter_names(parameters: &[Parameter]) -> impl Iterator<Item = String> {
    parameters
        .iter()
        .enumerate()
        .map(|(index, parameter)| match parameter.name.as_str() {
            "" => format!("arg{index}"),
            name => name.to_owned(),
        })
}
