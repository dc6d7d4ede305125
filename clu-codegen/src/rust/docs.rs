//! Rustdoc. A user's comment is plain text: it must never become a test, a link or HTML.

use clu_parse::model::Kernel;
use proc_macro2::TokenStream;
use quote::quote;

use super::storage::Slot;
use crate::common::comment;
use crate::common::mirror::Mirror;

/// The longest signature that is shown on one line.
const SIGNATURE_WIDTH: usize = 88;

/// One line of our own Markdown.
pub(super) fn line(markdown: &str) -> TokenStream {
    attributes(&[markdown.to_owned()])
}

/// The user's comment, or a line of our own if there is none.
pub(super) fn comment_or(comment: &str, otherwise: impl FnOnce() -> String) -> TokenStream {
    attributes(&lines_or(comment, otherwise))
}

/// The user's comment, if there is one, and then a line of our own.
pub(super) fn comment_then(comment: &str, markdown: &str) -> TokenStream {
    let mut lines = lines_or(comment, || markdown.to_owned());
    if lines != [markdown] {
        lines.extend([String::new(), markdown.to_owned()]);
    }
    attributes(&lines)
}

/// What the caller of an unsafe `run` promises, given what keeps the contract from sufficing.
pub(super) fn of_hazards(hazards: &[String]) -> TokenStream {
    let mut lines = [
        "",
        "# Safety",
        "",
        "The kernel must stay inside the memory it is given: see `clu::Kernel`.",
        "",
    ]
    .map(String::from)
    .to_vec();
    lines.push(match hazards {
        [] => {
            "This is safe once the author vouches for the contract with `unsafe(contracts)`.".into()
        }
        _ => "Its contract cannot show that:".into(),
    });
    lines.extend(
        hazards
            .iter()
            .map(|it| format!("- {}", markdown(&comment::printable(it)))),
    );
    attributes(&lines)
}

pub(super) fn of_constant(comment: &str, name: &str) -> TokenStream {
    comment_or(comment, || format!("The constant `{name}`."))
}

pub(super) fn of_type(mirror: &Mirror, keyword: &str) -> TokenStream {
    comment_or(mirror.doc, || match mirror.is_named {
        true => format!(
            "The {keyword} `{}`, laid out as on the device.",
            mirror.name
        ),
        false => format!("An unnamed {keyword}, laid out as on the device."),
    })
}

pub(super) fn of_field(slot: &Slot) -> TokenStream {
    let field = slot.field;
    let mut lines = lines_or(field.doc, || match field.is_anonymous {
        true => "An anonymous member.".into(),
        false => format!("The field `{}`.", field.name),
    });
    if let Some((getter, setter)) = &slot.accessors {
        lines.push(String::new());
        lines.push(format!(
            "It is packed, so held as bytes: use `{getter}()` and `{setter}()`."
        ));
    }
    attributes(&lines)
}

pub(super) fn of_kernel(kernel: &Kernel, is_generic: bool) -> TokenStream {
    let mut lines = lines_or(&kernel.doc, || {
        format!("The arguments of the kernel `{}`.", kernel.name)
    });
    lines.extend(["", "```text"].map(String::from));
    for attribute in &kernel.attributes {
        lines.push(comment::printable(&format!("__attribute__(({attribute}))")));
    }
    let signature = kernel.signature();
    if signature.len() <= SIGNATURE_WIDTH {
        lines.push(comment::printable(&signature));
    } else {
        lines.push(format!("kernel void {}(", kernel.name));
        for (index, parameter) in kernel.parameters.iter().enumerate() {
            let end = if index + 1 == kernel.parameters.len() {
                ')'
            } else {
                ','
            };
            lines.push(format!(
                "    {}{end}",
                comment::printable(&parameter.declaration)
            ));
        }
    }
    lines.push("```".into());
    if is_generic {
        lines.extend(
            [
                "",
                "The types shown here and on its fields are those of one variant.",
            ]
            .map(String::from),
        );
    }
    if let Some(condition) = &kernel.condition {
        lines.extend([
            String::new(),
            format!("It exists only if {}.", code(condition)),
        ]);
    }
    if !kernel.contract.is_empty() {
        lines.extend(
            [
                "",
                "# Contract",
                "",
                "Every launch is checked against these clauses:",
                "",
            ]
            .map(String::from),
        );
    }
    for clause in &kernel.contract {
        let when = match clause.condition.as_str() {
            "" => String::new(),
            condition => format!(", if {}", code(condition)),
        };
        lines.push(format!("- {}{when}", code(&clause.text)));
    }
    attributes(&lines)
}

/// Any text as a code span.
pub(super) fn code(text: &str) -> String {
    format!("`{}`", comment::printable(text).replace('`', "'"))
}

fn attributes(lines: &[String]) -> TokenStream {
    let lines = lines.iter().map(|line| match line.as_str() {
        "" => String::new(),
        line => format!(" {line}"),
    });
    quote!(#(#[doc = #lines])*)
}

fn lines_or(comment: &str, otherwise: impl FnOnce() -> String) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for line in comment::lines(comment) {
        let line = markdown(&line);
        // A blank line follows text only. Each of Doxygen's commands gets a paragraph.
        let follows_text = lines.last().is_some_and(|last| !last.is_empty());
        if follows_text && (line.is_empty() || line.starts_with(['@', '\\'])) {
            lines.push(String::new());
        }
        if !line.is_empty() {
            lines.push(line);
        }
    }
    lines.pop_if(|last| last.is_empty());
    if lines.is_empty() {
        lines.push(otherwise());
    }
    lines
}

/// Escapes all markup but lists and code spans. Runs of spaces go, since four make a code block.
fn markdown(line: &str) -> String {
    let line = line.split_whitespace().collect::<Vec<_>>().join(" ");
    if line.chars().all(|c| "-=*_~#/+ ".contains(c)) {
        return String::new();
    }
    let has_spans = line.matches('`').count() % 2 == 0 && !line.contains("``");
    let mut text = String::with_capacity(line.len());
    let mut characters = line.chars().peekable();
    let (mut previous, mut in_span) = (' ', false);
    while let Some(character) = characters.next() {
        let next = characters.peek().copied().unwrap_or(' ');
        let is_markup = match character {
            '`' if has_spans => {
                in_span = !in_span;
                false
            }
            _ if in_span => false,
            '_' => !(previous.is_alphanumeric() && next.is_alphanumeric()),
            '*' => (previous, next) != (' ', ' '),
            _ => "\\`[]<>#~|&".contains(character),
        };
        if is_markup {
            text.push('\\');
        }
        text.push(character);
        previous = character;
    }
    text
}
