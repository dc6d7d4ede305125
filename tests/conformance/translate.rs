//! Rows as the text of a program, whose argument names the row to run.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use heck::ToUpperCamelCase;

use crate::script::{self, Line};
use crate::table::{Input, Language, Row, Topic};

impl Input {
    /// The folder of its wrappers, and their `--prefix`: one program holds several inputs.
    pub fn prefix(&self) -> String {
        if let Some(folder) = &self.wrappers {
            return folder.clone();
        }
        let mut hasher = DefaultHasher::new();
        self.hash(&mut hasher);
        format!("k{:08x}", hasher.finish() as u32)
    }
}

pub fn program(topic: &Topic, rows: &[(&String, &Row)], language: Language) -> String {
    let (mut includes, mut functions, mut table) = (BTreeMap::new(), String::new(), String::new());
    for (name, row) in rows {
        let prefix = row.input.prefix();
        let lines = script::lines(&row.script, language);
        let translate = |line| statements(topic, line, language).replace("{prefix}", &prefix);
        let body: String = lines.iter().map(translate).collect();
        let (include, function) = match language {
            Language::Rust => (
                format!("mod {prefix} {{ include!(\"{prefix}/k.rs\"); }}\n"),
                format!(
                    "fn row_{name}() -> clu::Result<()> {{\nuse {prefix} as k;\n\
                     let mut range = Range::new(1);\n{body}Ok(())\n}}\n"
                ),
            ),
            Language::C => (
                format!("#include \"{prefix}/k.h\"\n"),
                format!("static void row_{name}(void) {{ do {{\n{body}}} while (0); }}\n"),
            ),
            Language::Cpp => (
                format!("#include \"{prefix}/k.hpp\"\n"),
                format!("static void row_{name}() {{\nnamespace k = {prefix}::k;\n{body}}}\n"),
            ),
        };
        includes.insert(prefix, include);
        functions += &function;
        table += &match language {
            Language::Rust => format!("(\"{name}\", row_{name}),\n"),
            _ => format!("{{\"{name}\", row_{name}}},\n"),
        };
    }
    let includes: String = includes.into_values().collect();
    let own = topic.prelude.get(&language).map_or("", String::as_str);
    let code = format!("{includes}{own}\n{functions}");
    match language {
        Language::Rust => format!(
            "#![allow(unused, nonstandard_style)]\ninclude!(\"rows.rs\");\n{code}\
             fn main() {{ run_row(&[\n{table}]) }}\n"
        ),
        _ => format!(
            "#include \"rows.{}\"\n{code}static const struct row rows[] = {{\n{table}{{0, 0}}}};\n\
             int main(int count, char **words) {{ return run_row(rows, words[count - 1]); }}\n",
            if language == Language::C { "h" } else { "hpp" }
        ),
    }
}

/// A line that must fail gets a scope of its own, so that the row goes on after it.
fn statements(topic: &Topic, line: &Line<'_>, language: Language) -> String {
    let steps = line.steps.split("; ");
    let code: String = steps.map(|step| expand(topic, step, language)).collect();
    let code = match language {
        _ if !line.must_fail() => code,
        Language::Rust => format!("attempt(|| {{\n{code}Ok(())\n}});\n"),
        Language::C => format!("do {{\n{code}}} while (0);\n"),
        Language::Cpp => format!("attempt([&] {{\n{code}}});\n"),
    };
    format!("next_line();\n{code}")
}

/// The code of the form that fits a step with the most words of its own.
fn expand(topic: &Topic, step: &str, language: Language) -> String {
    let fitting = topic.steps.iter().filter_map(|(form, code)| {
        let parts: Vec<&str> = form.split(['{', '}']).collect();
        let pieces: Vec<&str> = parts.iter().copied().step_by(2).collect();
        let names = parts.into_iter().skip(1).step_by(2);
        let gaps = names.zip(script::gaps(&pieces, step)?);
        Some((pieces.concat().len(), gaps, code))
    });
    let best = fitting.max_by_key(|&(length, ..)| length);
    let (_, gaps, code) = best.unwrap_or_else(|| panic!("no step has the form of `{step}`"));
    let code = code.get(&language);
    let mut code = (code.cloned()).unwrap_or_else(|| panic!("`{step}` lacks {language:?} code"));
    for (name, text) in gaps {
        for (filter, value) in filtered(text) {
            code = code.replace(&format!("{{{name}{filter}}}"), &value);
        }
    }
    code.trim().to_owned() + "\n"
}

fn filtered(text: &str) -> [(&'static str, String); 4] {
    let items = || text.split(',').map(str::trim).filter(|it| !it.is_empty());
    let value = |item: &str| format!(", {}", item.split_once(": ").map_or(item, |pair| pair.1));
    [
        ("", text.to_owned()),
        (":camel", text.to_upper_camel_case()),
        (":count", items().count().to_string()),
        (":values", items().map(value).collect()),
    ]
}
