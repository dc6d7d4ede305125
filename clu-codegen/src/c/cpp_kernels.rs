//! A kernel in C++: a class with typed calls, and the functor of Intel's CLU.

use clu_parse::model::{Access, ImageType, Kernel, Parameter, ParameterKind, Scalar, Type};

use super::frame::Draft;
use super::text::{doc, list, put};
use super::{Entry, Header, contracts, parameters};
use crate::common::mirror::DataType;
use crate::common::variants::kernels_by_variant;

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

const QUEUE: &str = "const cl::CommandQueue &queue";
const WAIT_LIST: &str = "clu::WaitList after = {}";

/// The class of a kernel. For a generic one, `name` has the template's arguments.
pub(super) fn class(draft: &mut Draft, header: &Header, entry: Entry, name: &str) {
    let types = host_types(header, entry);
    let reserved = ["queue", "range", "after", "Arguments"];
    let names = parameters::names(draft, entry.kernel, &types, &reserved);
    let typed = parameters::passed(entry.kernel).zip(&types).zip(&names);
    let declarations = typed.map(|((p, ty), name)| declaration(p, ty, name));
    let calls = Calls {
        kernel: entry.kernel,
        declarations: declarations.collect(),
        names,
    };

    let out = &mut draft.text;
    out.push('\n');
    doc(
        out,
        "",
        &parameters::description(entry.kernel, &calls.names, "", "`{}`"),
    );
    let template = if entry.axes.is_empty() {
        ""
    } else {
        "template <> "
    };
    let variant = match entry.variant {
        0 => String::new(),
        variant => format!(", {variant}"),
    };
    put!(
        out,
        "{template}struct {name} : clu::KernelOf<program_info, {}{variant}> {{
    using KernelOf::KernelOf;",
        entry.index
    );
    let is_named = !calls.names.is_empty();
    if is_named {
        put!(
            out,
            "\n    /** The arguments, for designated initializers. */\n    struct Arguments {{"
        );
        for declaration in &calls.declarations {
            put!(out, "        {declaration};");
        }
        put!(out, "    }};");
    }
    calls.write(out, true);
    let variants = kernels_by_variant(&header.programs[entry.program]);
    if variants
        .iter()
        .any(|kernels| contracts::states_range(&kernels[entry.index]))
    {
        calls.write(out, false);
    }
    put!(out, "}};");
}

/// The member functions that launch one kernel.
struct Calls<'a> {
    kernel: &'a Kernel,
    declarations: Vec<String>,
    names: Vec<String>,
}

impl Calls<'_> {
    fn write(&self, out: &mut String, takes_range: bool) {
        let (leading, range, over): (&[&str], _, _) = if takes_range {
            (&[QUEUE, "const clu::Range &range"], "range", "")
        } else {
            (&[QUEUE], "cl::NullRange", " over its contract's range")
        };
        let mut call = |about: &str, head: &str, own: &[String], owner: &str| {
            let (function, wait_list, after) = match head {
                "void operator()(" => ("KernelOf::run(", None, ""),
                _ => (
                    "return KernelOf::run_after(",
                    Some(WAIT_LIST.into()),
                    ", after",
                ),
            };
            let declarations = leading.iter().map(|it| it.to_string()).chain(own.to_vec());
            let declarations: Vec<String> = declarations.chain(wait_list).collect();
            let names = self.names.iter().map(|name| format!("{owner}{name}"));
            let mut passed = parameters::with_gaps(self.kernel, names, "nullptr");
            passed.insert(0, format!("queue, {range}{after}"));
            put!(out, "\n    /** {about} */");
            list(out, "    ", head, &declarations, ") const {");
            list(out, "        ", function, &passed, ");");
            put!(out, "    }}");
        };
        let own = &self.declarations;
        call(
            &format!("Enqueues the kernel{over}."),
            "void operator()(",
            own,
            "",
        );
        call(
            "The same behind some events. It gives its own.",
            "cl::Event enqueue(",
            own,
            "",
        );
        if !own.is_empty() {
            let about = "The same with each argument under its name, so that none can be swapped.";
            let given = ["const Arguments &given".to_owned()];
            call(about, "cl::Event enqueue_named(", &given, "given.");
        }
    }
}

fn declaration(parameter: &Parameter, ty: &str, name: &str) -> String {
    let is_written = parameter.access().is_some_and(|a| a != Access::ReadOnly);
    let (ty, is_copied) = match parameter.kind {
        ParameterKind::Value(Type::Scalar(Scalar::Half)) => ("clu::HalfBits".into(), true),
        ParameterKind::Value(Type::Scalar(_)) => (format!("clu::Value<{ty}>"), true),
        ParameterKind::Value(Type::Enum(_)) | ParameterKind::Local(_) => (ty.into(), true),
        ParameterKind::Buffer(..) | ParameterKind::Image(..) if is_written => {
            (format!("clu::Output<{ty}>"), true)
        }
        _ => (ty.into(), false),
    };
    // Other objects can be empty by themselves.
    let needs_none = is_copied
        || matches!(
            parameter.kind,
            ParameterKind::Value(_) | ParameterKind::Pipe(..)
        );
    if parameter.presence.is_some() && needs_none {
        format!("const std::optional<{ty}> &{name}")
    } else if is_copied {
        format!("{ty} {name}")
    } else {
        format!("const {ty} &{name}")
    }
}

/// `describe` is the function that gives the program's description. Intel's CLU knew of no kernel
/// that is generic, or that may take fewer arguments than it has parameters.
pub(super) fn functor(out: &mut String, header: &Header, entry: Entry, describe: &str) {
    let is_plain = |it: &Parameter| it.presence.is_none() && !it.is_sized_by_contract;
    if !entry.axes.is_empty() || !entry.kernel.parameters.iter().all(is_plain) {
        return;
    }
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
    let types = parameters::passed(entry.kernel);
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
