//! The description of a program that the runtime builds and verifies it from.

use clu_parse::model::{Access, Kernel, Parameter, Program};

use super::text::{put, quoted};
use super::{Header, source};
use crate::common::metadata::{parameter_info, program_name};

/// The body of a function that returns the program's `clu_program_info`. Tables inside a function
/// can follow the code that uses them, and draw no warning when unused.
pub(super) fn function_body(out: &mut String, header: &Header, program: &Program, null: &str) {
    let mut rows = String::new();
    for (index, kernel) in program.kernels.iter().enumerate() {
        kernel_tables(out, &mut rows, program, kernel, index, null);
    }
    let kernels = if rows.is_empty() {
        null
    } else {
        put!(
            out,
            "    static const clu_kernel_info kernels[] = {{\n{rows}    }};"
        );
        "kernels"
    };
    out.push_str("    static const char *const source[] = {");
    let pieces = source::pieces(out, &program.bundle, header.options.line_numbers);
    put!(
        out,
        "}};
    static const clu_program_info info =
        CLU_PROGRAM_INFO({}, \"{}\", {}, source, {pieces}, {kernels}, {});
    return &info;",
        quoted(program_name(program)),
        program.standard,
        quoted(&header.options.driver_options.join(" ")),
        program.kernels.len()
    );
}

/// Writes the tables of one kernel to `out`, and its row of the program's table to `rows`.
fn kernel_tables(
    out: &mut String,
    rows: &mut String,
    program: &Program,
    kernel: &Kernel,
    index: usize,
    null: &str,
) {
    let mut table = |element: &str, name: &str, items: Vec<String>| {
        if items.is_empty() {
            return format!("{null}, 0");
        }
        put!(out, "    static const {element} {name}{index}[] = {{");
        for item in &items {
            put!(out, "        {item},");
        }
        put!(out, "    }};");
        format!("{name}{index}, {}", items.len())
    };
    let attributes = kernel.attributes.iter().map(|text| quoted(text));
    let attributes = table("char *const", "attributes", attributes.collect());
    let parameters = kernel.parameters.iter().map(|p| parameter_row(program, p));
    let parameters = table("clu_parameter_info", "parameters", parameters.collect());
    let [x, y, z] = kernel.required_work_group_size.unwrap_or_default();
    let name = quoted(&kernel.name);
    put!(
        rows,
        "        CLU_KERNEL_INFO({name}, {attributes}, {x}, {y}, {z}, {parameters}),"
    );
}

fn parameter_row(program: &Program, parameter: &Parameter) -> String {
    let info = parameter_info(program, parameter);
    let access = info.access().map_or("none", Access::name);
    let [kind, space, access] =
        [info.kind().name(), info.address_space().name(), access].map(str::to_ascii_uppercase);
    let qualifiers = [
        info.is_const().then_some("CLU_QUALIFIER_CONST"),
        info.is_volatile().then_some("CLU_QUALIFIER_VOLATILE"),
        info.is_restrict().then_some("CLU_QUALIFIER_RESTRICT"),
    ];
    let qualifiers: Vec<&str> = qualifiers.into_iter().flatten().collect();
    format!(
        "CLU_PARAMETER_INFO({}, CLU_KIND_{kind}, {}, {},
                           CLU_SPACE_{space}, CLU_ACCESS_{access}, {}, {})",
        quoted(info.name()),
        quoted(info.type_name()),
        quoted(info.spelled_type()),
        match qualifiers[..] {
            [] => "0".into(),
            _ => qualifiers.join(" | "),
        },
        info.size()
    )
}
