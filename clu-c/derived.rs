//! Code that follows from the runtime's declarations and from the list of OpenCL's functions.

use std::fmt::Write;

use crate::PARTS;

/// What stands for `line` in a file that is written out.
pub(crate) fn lines(line: &str) -> String {
    match line {
        "/* derived: private names of the runtime */" => runtime_functions().map(rename).collect(),
        "/* derived: private names of OpenCL */" => opencl_functions()
            .map(|function| rename(function.name))
            .collect(),
        "/* derived: the functions of OpenCL */" => forwarders(),
        "# derived: version" => format!("set(PACKAGE_VERSION {})\n", env!("CARGO_PKG_VERSION")),
        _ => format!("{line}\n"),
    }
}

fn rename(name: &str) -> String {
    format!("#define {name} CLU_PRIVATE_NAME({name})\n")
}

fn runtime_functions() -> impl Iterator<Item = &'static str> {
    let headers = PARTS.iter().filter(|(path, _)| path.starts_with("api/"));
    let declarations = headers.flat_map(|(_, text)| text.split("CLU_API_CALL").skip(1));
    declarations.filter_map(|rest| {
        let name = rest.split_once('(')?.0.trim();
        name.starts_with("clu").then_some(name)
    })
}

struct Function {
    /// The macro that OpenCL's headers define if they declare it.
    version: &'static str,
    result: &'static str,
    name: &'static str,
    parameters: Vec<&'static str>,
}

fn opencl_functions() -> impl Iterator<Item = Function> {
    let mut version = "";
    let lines = include_str!("opencl_functions.txt").lines();
    lines.filter_map(move |line| {
        if let Some(heading) = line.strip_prefix('[') {
            version = heading.trim_end_matches(']');
        }
        let (head, parameters) = line.strip_suffix(')')?.split_once('(')?;
        let (result, name) = head.split_at(head.rfind([' ', '*'])? + 1);
        Some(Function {
            version,
            result: result.trim_end(),
            name,
            parameters: parameters.split_terminator(", ").collect(),
        })
    })
}

fn forwarders() -> String {
    let functions: Vec<_> = opencl_functions().collect();
    let groups = functions.chunk_by(|a, b| a.version == b.version);
    groups.fold(String::new(), |mut text, group| {
        let definitions: String = group.iter().map(forwarder).collect();
        let _ = writeln!(text, "#ifdef {}\n{definitions}#endif", group[0].version);
        text
    })
}

fn forwarder(function: &Function) -> String {
    let Function { result, name, .. } = function;
    let names: Vec<String> = (b'a'..)
        .take(function.parameters.len())
        .map(|letter| char::from(letter).into())
        .collect();
    let declare = |(ty, name): (&&str, &String)| format!("{ty} {name}").replace("* ", "*");
    let declarations = function.parameters.iter().zip(&names).map(declare);
    let mut declarations = declarations.collect::<Vec<_>>().join(", ");
    if declarations.is_empty() {
        declarations += "void";
    }
    let (give, failure) = match (*result, function.parameters.last(), names.last()) {
        ("void", ..) => ("", "(void)status".into()),
        ("cl_int", ..) => ("return", "return status".into()),
        (_, Some(&"cl_int *"), Some(code)) => {
            let failure = format!("return (clu_report({code}, status), ({result})NULL)");
            ("return", failure)
        }
        _ => ("return", "return NULL".into()),
    };
    let arguments = names.join(", ");
    format!(
        "CLU_FORWARD({result}, {name}, \"{name}\", ({declarations}),\n            \
         {give} call({arguments}), {failure})\n"
    )
}
