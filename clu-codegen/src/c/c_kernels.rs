//! A kernel in C: a struct, and functions to create, enqueue and release it.

use clu_parse::model::{Parameter, ParameterKind};

use super::frame::Draft;
use super::text::{comment_text, doc, list, put};
use super::{Entry, Header, parameters, variants};

/// `describe` is the function that gives the program's description.
pub(super) fn emit(draft: &mut Draft, header: &Header, entry: Entry, describe: &str) {
    let (prefix, name, index) = (&header.options.prefix, entry.name, entry.index);
    let wrapper = format!("{prefix}_{name}");
    let passed = || parameters::passed(entry.kernel);
    let types: Vec<String> = passed().map(|p| host_type(header, entry, p)).collect();
    let reserved = ["s", "params", "arguments", "cluEnqueueKernel"];
    let names = parameters::names(draft, entry.kernel, &types, &reserved);
    let info = match entry.variant {
        0 => format!("{describe}()"),
        variant => format!("({describe}()->variants + {variant})"),
    };
    let own = comment_text(&entry.kernel.name);
    let picked = variants::options(&header.programs[entry.program], entry.axes, entry.variant);
    let picked: String = picked.iter().map(|option| format!(" {option}")).collect();
    let under = if picked.is_empty() { "" } else { " under" };
    let picked = comment_text(&picked);
    let (lent, hold, release) = match header.programs[entry.program].choices[..] {
        [] => ("Lent", "", "cluReleaseInstance"),
        _ => (
            "Held until the instance is released",
            "\n    if (s.m_kernel) clRetainProgram(s.m_program);",
            "cluReleaseHoldingInstance",
        ),
    };

    let out = &mut draft.text;
    put!(
        out,
        "
/** An instance of the kernel `{own}`{under}{picked}. Threads may share it. */
typedef struct {wrapper} {{
    cl_kernel m_kernel;   /**< The caller's to release. */
    cl_program m_program; /**< {lent}. It is set after a failed build too. */
}} {wrapper};

/** Makes a new instance. The first call for a context and a `build` builds the program. */
static CLU_INLINE {wrapper} {prefix}CreateWith_{name}(
    cl_context context, const clu_build_params *build, cl_int *errcode_ret) {{
    {wrapper} s;
    s.m_kernel = cluCreateKernelWith({info}, {index}, context, build, &s.m_program,
                                     errcode_ret);{hold}
    return s;
}}

/** The same with only options. */
static CLU_INLINE {wrapper} {prefix}CreateIn_{name}(
    cl_context context, const char *options, cl_int *errcode_ret) {{
    clu_build_params build = CLU_DEFAULT_BUILD;
    build.options = options;
    return {prefix}CreateWith_{name}(context, &build, errcode_ret);
}}

/** The same in the default context, with the options of cluInitialize(). */
static CLU_INLINE {wrapper} {prefix}Create_{name}(cl_int *errcode_ret) {{
    return {prefix}CreateIn_{name}(NULL, NULL, errcode_ret);
}}

/** Makes a new instance from a program that is built, such as one of cluCreateProgram(). */
static CLU_INLINE {wrapper} {prefix}CreateFrom_{name}(cl_program program, cl_int *errcode_ret) {{
    {wrapper} s;
    s.m_kernel = cluCreateKernelFrom({info}, {index}, program, &s.m_program, errcode_ret);{hold}
    return s;
}}

/** Releases the instance, unless that has been done. */
static CLU_INLINE cl_int {prefix}Release_{name}({wrapper} *s) {{
    return s ? {release}(&s->m_kernel, &s->m_program) : CL_SUCCESS;
}}
"
    );

    parameters::assert_host_structs(out, header, entry);
    let local_note = "Bytes of local memory.";
    doc(
        out,
        "",
        &parameters::description(entry.kernel, &names, local_note, "NULL"),
    );
    let mut declarations = vec![
        format!("{wrapper} s"),
        "const clu_enqueue_params *params".into(),
    ];
    declarations.extend(
        types
            .iter()
            .zip(&names)
            .map(|(t, n)| format!("{t} {n}").replace("* ", "*")),
    );
    let head = format!("static CLU_INLINE cl_int {prefix}Enqueue_{name}(");
    list(out, "", &head, &declarations, ") {");
    let arguments = if entry.kernel.parameters.is_empty() {
        "NULL"
    } else {
        let addresses = passed().zip(&names).map(|(parameter, name)| {
            let operator = if goes_by_pointer(parameter) { "" } else { "&" };
            format!("{operator}{name}")
        });
        let addresses = parameters::with_gaps(entry.kernel, addresses, "NULL");
        list(
            out,
            "    ",
            "const void *const arguments[] = {",
            &addresses,
            "};",
        );
        "arguments"
    };
    put!(
        out,
        "    return cluEnqueueKernel({info}->kernels, {index}, s.m_kernel, s.m_program,
                            params, {arguments});
}}"
    );
}

/// An optional number or struct has no value of its own for "none".
fn goes_by_pointer(parameter: &Parameter) -> bool {
    let is_data = matches!(
        parameter.kind,
        ParameterKind::Value(_) | ParameterKind::Local(_)
    );
    is_data && parameter.presence.is_some()
}

fn host_type(header: &Header, entry: Entry, parameter: &Parameter) -> String {
    let ty = match &parameter.kind {
        ParameterKind::Value(ty) => header.value_type(entry.program, parameter, ty),
        ParameterKind::Buffer(..) | ParameterKind::Image(..) | ParameterKind::Pipe(..) => {
            "cl_mem".into()
        }
        ParameterKind::Local(_) => "size_t".into(),
        ParameterKind::Sampler => "cl_sampler".into(),
        ParameterKind::Queue => "cl_command_queue".into(),
    };
    if goes_by_pointer(parameter) {
        format!("const {ty} *")
    } else {
        ty
    }
}
