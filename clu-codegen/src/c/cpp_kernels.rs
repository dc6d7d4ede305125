//! A kernel in C++: a class with typed calls, and the functor of Intel's CLU.

use clu_parse::model::{Access, ImageType, Parameter, ParameterKind, Scalar, Type};

use super::frame::Draft;
use super::text::{doc, list, put};
use super::{Entry, Header, parameters};
use crate::common::mirror::DataType;

/// The members of a kernel's class. No class can have the name of one.
pub(super) const MEMBERS: &[&str] = &[
    "Arguments",
    "KernelOf",
    "enqueue",
    "enqueue_named",
    "handle",
    "info",
    "program",
];

const LEADING: [&str; 2] = ["const cl::CommandQueue &queue", "const clu::Range &range"];
const WAIT_LIST: &str = "clu::WaitList after = {}";

pub(super) fn class(draft: &mut Draft, header: &Header, entry: Entry, name: &str) {
    let types = host_types(header, entry);
    let reserved = ["queue", "range", "after", "Arguments"];
    let names = parameters::names(draft, entry.kernel, &types, &reserved);

    let typed = entry.kernel.parameters.iter().zip(&types).zip(&names);
    let own: Vec<String> = typed
        .map(|((p, ty), name)| declaration(p, ty, name))
        .collect();
    let mut declarations = [&LEADING.map(String::from), &own[..]].concat();
    let passed = |first: &str| [&[first.to_owned()], &names[..]].concat();

    let out = &mut draft.text;
    out.push('\n');
    doc(out, "", &parameters::description(entry.kernel, &names, ""));
    put!(
        out,
        "struct {name} : clu::KernelOf<program_info, {}> {{
    using KernelOf::KernelOf;

    /** Enqueues the kernel. */",
        entry.index
    );
    list(out, "    ", "void operator()(", &declarations, ") const {");
    list(
        out,
        "        ",
        "KernelOf::run(",
        &passed("queue, range"),
        ");",
    );
    put!(
        out,
        "    }}\n\n    /** Enqueues the kernel behind some events, and gives its own. */"
    );
    declarations.push(WAIT_LIST.into());
    list(
        out,
        "    ",
        "cl::Event enqueue(",
        &declarations,
        ") const {",
    );
    let arguments = passed("queue, range, after");
    list(
        out,
        "        ",
        "return KernelOf::run_after(",
        &arguments,
        ");",
    );
    put!(out, "    }}");
    if !names.is_empty() {
        named_call(out, &own, &names);
    }
    put!(out, "}};");
}

fn declaration(parameter: &Parameter, ty: &str, name: &str) -> String {
    let is_written = parameter.access().is_some_and(|a| a != Access::ReadOnly);
    match parameter.kind {
        ParameterKind::Value(Type::Scalar(Scalar::Half)) => format!("clu::HalfBits {name}"),
        ParameterKind::Value(Type::Scalar(_)) => format!("clu::Value<{ty}> {name}"),
        ParameterKind::Value(Type::Enum(_)) | ParameterKind::Local(_) => format!("{ty} {name}"),
        ParameterKind::Buffer(..) | ParameterKind::Image(..) if is_written => {
            format!("clu::Output<{ty}> {name}")
        }
        _ => format!("const {ty} &{name}"),
    }
}

/// A call that takes a struct, so that arguments of one type cannot be swapped.
fn named_call(out: &mut String, declarations: &[String], names: &[String]) {
    put!(
        out,
        "\n    /** The arguments, for designated initializers. */\n    struct Arguments {{"
    );
    for declaration in declarations {
        put!(out, "        {declaration};");
    }
    put!(
        out,
        "    }};\n\n    /** As enqueue(), with each argument under its name. */"
    );
    let parameters = [LEADING[0], LEADING[1], "const Arguments &given", WAIT_LIST];
    list(
        out,
        "    ",
        "cl::Event enqueue_named(",
        &parameters.map(String::from),
        ") const {",
    );
    let mut passed = vec!["queue, range, after".to_owned()];
    passed.extend(names.iter().map(|name| format!("given.{name}")));
    list(
        out,
        "        ",
        "return KernelOf::run_after(",
        &passed,
        ");",
    );
    put!(out, "    }}");
}

/// `describe` is the function that gives the program's description.
pub(super) fn functor(out: &mut String, header: &Header, entry: Entry, describe: &str) {
    let (prefix, name, index) = (&header.options.prefix, entry.name, entry.index);
    put!(
        out,
        "
/** The kernel `{name}` as a functor that takes cl::EnqueueArgs, and untyped buffers too. */
inline auto {prefix}Create_{name}(const cl::Context &context = cl::Context::getDefault()) {{"
    );
    let tail = format!(">({describe}(), {index}, context);");
    list(
        out,
        "    ",
        "return clu::Functor<",
        &host_types(header, entry),
        &tail,
    );
    put!(out, "}}");
}

fn host_types(header: &Header, entry: Entry) -> Vec<String> {
    let types = entry.kernel.parameters.iter();
    types.map(|p| host_type(header, entry.program, p)).collect()
}

fn host_type(header: &Header, program: usize, parameter: &Parameter) -> String {
    let typed = |template: &str, ty: &Type, untyped: &str| {
        let layout = header.programs[program].layout(ty);
        if header.is_host_struct(program, ty) || layout.is_none_or(|layout| layout.size == 0) {
            untyped.into()
        } else {
            let ty = header.mirrors.resolve(program, ty);
            format!("clu::{template}<{}>", element(header, &ty))
        }
    };
    match &parameter.kind {
        ParameterKind::Value(ty) => {
            let name = header.value_type(program, parameter, ty);
            match name.rsplit(' ').next() {
                // The host's own name for it may mean something else in our namespaces.
                Some(word) if header.is_host_struct(program, ty) => format!("::{word}"),
                _ => name,
            }
        }
        ParameterKind::Buffer(ty, _) => typed("Buffer", ty, "cl::Buffer"),
        ParameterKind::Local(ty) => typed("Local", ty, "clu::Local<cl_uchar>"),
        ParameterKind::Pipe(ty, _) => typed("Pipe", ty, "cl::Pipe"),
        ParameterKind::Image(image, _) => image_class(*image).into(),
        ParameterKind::Sampler => "cl::Sampler".into(),
        ParameterKind::Queue => "cl::DeviceCommandQueue".into(),
    }
}

/// A type that can be a template's argument and a vector's element.
pub(super) fn element(header: &Header, ty: &DataType) -> String {
    match ty {
        DataType::Array(inner, length) => {
            format!("std::array<{}, {length}>", element(header, inner))
        }
        _ => header.type_name(ty),
    }
}

fn image_class(image: ImageType) -> &'static str {
    use ImageType::*;
    match image {
        Image1d => "cl::Image1D",
        Image1dBuffer => "cl::Image1DBuffer",
        Image1dArray => "cl::Image1DArray",
        Image2d | Image2dDepth | Image2dMsaa | Image2dMsaaDepth => "cl::Image2D",
        Image2dArray | Image2dArrayDepth | Image2dArrayMsaa | Image2dArrayMsaaDepth => {
            "cl::Image2DArray"
        }
        Image3d => "cl::Image3D",
    }
}
