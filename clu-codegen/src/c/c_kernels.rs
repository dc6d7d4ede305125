//! A kernel in C: a struct, and functions to create, enqueue and release it.

use clu_parse::model::{Parameter, ParameterKind};

use super::frame::Draft;
use super::text::{doc, list, put};
use super::{Entry, Header, parameters};

/// `describe` is the function that gives the program's description.
pub(super) fn emit(draft: &mut Draft, header: &Header, entry: Entry, describe: &str) {
    let (prefix, name, index) = (&header.options.prefix, entry.name, entry.index);
    let wrapper = format!("{prefix}_{name}");
    let types = entry.kernel.parameters.iter();
    let types: Vec<String> = types.map(|p| host_type(header, entry, p)).collect();
    let reserved = ["s", "params", "arguments", "cluEnqueueKernel"];
    let names = parameters::names(draft, entry.kernel, &types, &reserved);

    let out = &mut draft.text;
    put!(
        out,
        "
/** An instance of the kernel `{name}`. Threads may share it. */
typedef struct {wrapper} {{
    cl_kernel m_kernel;   /**< The caller's to release. */
    cl_program m_program; /**< Lent. It is set after a failed build too. */
}} {wrapper};

/** Makes a new instance. The first call for a context and `options` builds the program. */
static CLU_INLINE {wrapper} {prefix}CreateIn_{name}(
    cl_context context, const char *options, cl_int *errcode_ret) {{
    {wrapper} s;
    s.m_kernel = cluCreateKernel({describe}(), {index}, context, options, &s.m_program,
                                 errcode_ret);
    return s;
}}

/** The same in the default context, with the options of cluInitialize(). */
static CLU_INLINE {wrapper} {prefix}Create_{name}(cl_int *errcode_ret) {{
    return {prefix}CreateIn_{name}(NULL, NULL, errcode_ret);
}}

/** Releases the instance, unless that has been done. */
static CLU_INLINE cl_int {prefix}Release_{name}({wrapper} *s) {{
    return s ? cluReleaseInstance(&s->m_kernel, &s->m_program) : CL_SUCCESS;
}}
"
    );

    parameters::assert_host_structs(out, header, entry);
    let local_note = "Bytes of local memory.";
    doc(
        out,
        "",
        &parameters::description(entry.kernel, &names, local_note),
    );
    let mut declarations = vec![
        format!("{wrapper} s"),
        "const clu_enqueue_params *params".into(),
    ];
    declarations.extend(types.iter().zip(&names).map(|(t, n)| format!("{t} {n}")));
    let head = format!("static CLU_INLINE cl_int {prefix}Enqueue_{name}(");
    list(out, "", &head, &declarations, ") {");
    let arguments = if names.is_empty() {
        "NULL"
    } else {
        let addresses: Vec<String> = names.iter().map(|name| format!("&{name}")).collect();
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
        "    return cluEnqueueKernel({describe}()->kernels, {index}, s.m_kernel, s.m_program,
                            params, {arguments});
}}"
    );
}

fn host_type(header: &Header, entry: Entry, parameter: &Parameter) -> String {
    match &parameter.kind {
        ParameterKind::Value(ty) => header.value_type(entry.program, parameter, ty),
        ParameterKind::Buffer(..) | ParameterKind::Image(..) | ParameterKind::Pipe(..) => {
            "cl_mem".into()
        }
        ParameterKind::Local(_) => "size_t".into(),
        ParameterKind::Sampler => "cl_sampler".into(),
        ParameterKind::Queue => "cl_command_queue".into(),
    }
}
