//! The C header, which is C++ too.

use super::c_constants::Macros;
use super::frame::Draft;
use super::text::{doc, put};
use super::{Header, Style, c_kernels, definitions, metadata, settings};

pub(super) fn emit(header: &Header) -> String {
    let mut draft = Draft::default();
    definitions::emit(&mut draft, header);
    let style = |index: usize| {
        let (prefix, identity) = (&header.options.prefix, header.identity);
        Style {
            inline: "static CLU_INLINE",
            null: "NULL",
            describe: format!("{prefix}Describe{index}_{identity}"),
            stem: format!("{prefix}{index}_{identity}_"),
        }
    };
    let constants = (0..header.programs.len()).map(|index| Macros::new(header, index));
    let constants: Vec<Option<Macros>> = constants.collect();
    for (index, macros) in constants.iter().enumerate() {
        let style = style(index);
        let describe = &style.describe;
        if let Some(macros) = macros {
            macros.define(&mut draft.text);
        }
        put!(
            draft.text,
            "\nstatic CLU_INLINE const clu_program_info *{describe}(void);"
        );
        getters(&mut draft.text, header, index, describe);
        settings::c_functions(&mut draft.text, header, index, &style);
        for entry in header.kernels(index) {
            c_kernels::emit(&mut draft, header, entry, describe);
        }
    }
    for index in 0..header.programs.len() {
        metadata::function(&mut draft.text, header, index, &style(index));
    }
    for macros in constants.iter().flatten() {
        macros.define_after_namesake(&mut draft.text);
    }
    draft.finish(header, "h")
}

/// These are named after the header, so two headers of one name would both define them. Then
/// using one is an error that says so, and all else works.
fn getters(out: &mut String, header: &Header, index: usize, describe: &str) {
    let (prefix, name) = (&header.options.prefix, &header.names.programs[index].getter);
    let (get, info) = (
        format!("{prefix}Get_{name}"),
        format!("{prefix}Info_{name}"),
    );
    put!(out, "\n#ifndef CLU_HAS_{get}\n#define CLU_HAS_{get}");
    doc(out, "", &metadata::description(&header.programs[index]));
    put!(
        out,
        "static CLU_INLINE const clu_program_info *{info}(void) {{
    return {describe}();
}}

/** The program in the default context, built on first use and lent until cluRelease(). */
static CLU_INLINE cl_program {get}(cl_int *errcode_ret) {{
    return cluGetProgram({describe}(), NULL, NULL, errcode_ret);
}}
#else
#define {info}() CLU_TWO_HEADERS_HAVE_THIS_NAME
#define {get}(errcode_ret) CLU_TWO_HEADERS_HAVE_THIS_NAME
#endif"
    );
}
