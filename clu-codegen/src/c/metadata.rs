//! The description of a program that the runtime builds and verifies it from.

use std::collections::HashMap;

use clu_parse::model::{Access, Choice, Domain, Kernel, Parameter, Program};

use super::text::{put, quoted};
use super::{Header, Style, contracts, expressions, settings, source, variants};
use crate::common::metadata::{parameter_info, program_name};
use crate::common::variants::kernels_by_variant;

/// The arrays and functions that a description refers to. Equal ones are written once.
pub(super) struct Tables<'a> {
    pub null: &'a str,
    style: &'a Style,
    arrays: String,
    functions: String,
    names: HashMap<String, String>,
    counts: HashMap<&'static str, usize>,
}

impl Tables<'_> {
    /// The name of `text`, and whether it is new.
    fn name(&mut self, stem: &'static str, text: &str) -> (String, bool) {
        let (count, mut is_new) = (self.counts.entry(stem).or_default(), false);
        let name = self
            .names
            .entry(format!("{stem} {text}"))
            .or_insert_with(|| {
                (*count, is_new) = (*count + 1, true);
                format!("{stem}{}", *count - 1)
            });
        (name.clone(), is_new)
    }

    /// An array of these items and its length, as two arguments.
    pub fn table(&mut self, element: &str, stem: &'static str, items: Vec<String>) -> String {
        if items.is_empty() {
            return format!("{}, 0", self.null);
        }
        let rows = items.join(",\n        ");
        let (name, is_new) = self.name(stem, &rows);
        if is_new {
            put!(
                self.arrays,
                "    static const {element} {name}[] = {{\n        {rows},\n    }};"
            );
        }
        format!("{name}, {}", items.len())
    }

    /// The name of a `clu_expression` with these statements.
    pub fn function(&mut self, about: &str, statements: String) -> String {
        let (name, is_new) = self.name("Clause", &statements);
        let (head, name) = (self.style.inline, format!("{}{name}", self.style.stem));
        if is_new {
            expressions::function(&mut self.functions, head, &name, about, &statements);
        }
        name
    }

    fn text_or_null(&self, text: Option<&str>) -> String {
        text.map_or(self.null.into(), quoted)
    }
}

/// The comment of the function that users get a description from.
pub(super) fn description(program: &Program) -> String {
    let mut text = format!(
        "The source, kernels and parameters of {}.\n",
        program_name(program)
    );
    for choice in &program.choices {
        put!(text, "{}", settings::summary(choice));
    }
    text
}

/// The function that returns the program's `clu_program_info`. Tables inside a function can follow
/// the code that uses them, and draw no warning when unused.
pub(super) fn function(out: &mut String, header: &Header, at: usize, style: &Style) {
    let program = &header.programs[at];
    let mut tables = Tables {
        null: style.null,
        style,
        arrays: String::new(),
        functions: String::new(),
        names: HashMap::new(),
        counts: HashMap::new(),
    };
    let name = quoted(program_name(program));
    let options = quoted(&header.options.driver_options.join(" "));
    let mut kernel_tables = Vec::new();
    for (variant, kernels) in kernels_by_variant(program).into_iter().enumerate() {
        let rows = kernels.iter().zip(&header.generics[at].kernels);
        let rows = rows.map(|(kernel, generic)| {
            let picked = variants::options(program, &generic.axes, variant).join(" ");
            kernel_row(&mut tables, program, kernel, &picked)
        });
        let rows = rows.collect();
        kernel_tables.push(tables.table("clu_kernel_info", "kernels", rows));
    }
    let choices = program.choices.iter().map(|it| choice_row(&mut tables, it));
    let choices = choices.collect();
    let choices = tables.table("clu_choice_info", "choices", choices);

    let Style {
        inline, describe, ..
    } = style;
    out.push_str(&tables.functions);
    put!(
        out,
        "\n{inline} const clu_program_info *{describe}(void) {{"
    );
    out.push_str(&tables.arrays);
    out.push_str("    static const char *const source[] = {");
    let pieces = source::pieces(out, &program.bundle, header.options.line_numbers);
    let common = format!(
        "{name}, \"{}\", {options}, source, {pieces}",
        program.standard
    );
    if program.choices.is_empty() {
        put!(out, "}};\n    static const clu_program_info info =");
        put!(
            out,
            "        CLU_PROGRAM_INFO({common}, {});",
            kernel_tables[0]
        );
        put!(out, "    return &info;\n}}");
        return;
    }
    let count = kernel_tables.len();
    put!(
        out,
        "}};\n    static const clu_program_info variants[{count}] = {{"
    );
    for kernels in kernel_tables {
        put!(
            out,
            "        CLU_PROGRAM_INFO_2({common}, {kernels}, {choices}, variants, {count}),"
        );
    }
    put!(out, "    }};\n    return variants;\n}}");
}

fn choice_row(tables: &mut Tables, choice: &Choice) -> String {
    let values = settings::values(choice);
    let (kind, default) = match (&choice.domain, choice.default) {
        (Domain::Variant { .. }, place) => {
            let place = place.and_then(|place| usize::try_from(place).ok());
            ("VARIANT", values.get(place.unwrap_or(0)).cloned())
        }
        (Domain::Setting(_), value) => ("SETTING", value.map(|value| value.to_string())),
        (Domain::Flag, value) => ("FLAG", (value == Some(1)).then(|| "1".into())),
    };
    let values = values.iter().map(|value| quoted(value));
    format!(
        "CLU_CHOICE_INFO({}, CLU_CHOICE_{kind}, {}, {})",
        quoted(&choice.name),
        tables.table("char *const", "values", values.collect()),
        tables.text_or_null(default.as_deref())
    )
}

/// `picked` are the options that pick the variant of a generic kernel.
fn kernel_row(tables: &mut Tables, program: &Program, kernel: &Kernel, picked: &str) -> String {
    let attributes = kernel.attributes.iter().map(|text| quoted(text));
    let attributes = tables.table("char *const", "attributes", attributes.collect());
    let parameters = kernel.parameters.iter();
    let parameters = parameters
        .map(|p| parameter_row(tables, program, p))
        .collect();
    let parameters = tables.table("clu_parameter_info", "parameters", parameters);
    let [x, y, z] = kernel.required_work_group_size.unwrap_or_default();
    let name = quoted(&kernel.name);
    let common = format!("{name}, {attributes}, {x}, {y}, {z}, {parameters}");
    if program.choices.is_empty() && kernel.contract.is_empty() {
        return format!("CLU_KERNEL_INFO({common})");
    }
    let clauses = kernel.contract.iter();
    let clauses = clauses
        .map(|it| contracts::row(tables, program, kernel, it))
        .collect();
    format!(
        "CLU_KERNEL_INFO_2({common}, {},\n                          {}, {}, {}, {})",
        tables.table("clu_clause_info", "contract", clauses),
        contracts::summary(tables, program, kernel),
        match program.choices[..] {
            [] => tables.null,
            _ => &tables.style.describe,
        },
        tables.text_or_null(Some(picked).filter(|text| !text.is_empty())),
        tables.text_or_null(kernel.condition.as_deref()),
    )
}

fn bits(all: &[(bool, &str)]) -> String {
    let set: Vec<&str> = all.iter().filter(|it| it.0).map(|it| it.1).collect();
    match set[..] {
        [] => "0".into(),
        _ => set.join(" | "),
    }
}

fn parameter_row(tables: &Tables, program: &Program, parameter: &Parameter) -> String {
    let info = parameter_info(program, parameter);
    let access = info.access().map_or("none", Access::name);
    let [kind, space, access] =
        [info.kind().name(), info.address_space().name(), access].map(str::to_ascii_uppercase);
    let qualifiers = bits(&[
        (info.is_const(), "CLU_QUALIFIER_CONST"),
        (info.is_volatile(), "CLU_QUALIFIER_VOLATILE"),
        (info.is_restrict(), "CLU_QUALIFIER_RESTRICT"),
    ]);
    let flags = bits(&[
        (parameter.is_retyped, "CLU_PARAMETER_RETYPED"),
        (parameter.is_sized_by_contract, "CLU_PARAMETER_SIZED"),
    ]);
    let (version, more) = match &parameter.presence {
        Some(it) => (
            "_2",
            format!(", {flags}, {}, {}", quoted(&it.condition), it.marker),
        ),
        None if flags == "0" => ("", String::new()),
        None => ("_2", format!(", {flags}, {}, 0", tables.null)),
    };
    format!(
        "CLU_PARAMETER_INFO{version}({}, CLU_KIND_{kind}, {}, {},
                           CLU_SPACE_{space}, CLU_ACCESS_{access}, {qualifiers}, {}{more})",
        quoted(info.name()),
        quoted(info.type_name()),
        quoted(info.spelled_type()),
        info.size()
    )
}
