//! Looks into the code that generation skipped, for kernels that a device might find there.

use rustc_hash::FxHashSet;

use crate::fault::Fault;
use crate::preprocess::Preprocessor;
use crate::source::file::SourceFile;
use crate::text::lexer::Lexer;
use crate::text::symbol::{Symbol, sym};
use crate::text::token::{Kind, Token};

/// Calls `visit` for each token of code after the directive `first`, or from the file's start, up
/// to the directive `last` or the file's end.
fn visit_code(
    input: &mut Preprocessor,
    file: &SourceFile,
    (first, last): (Option<usize>, usize),
    mut visit: impl FnMut(&Preprocessor, Token),
) {
    let directives = &file.outline.directives;
    let mut start = first.map_or(0, |first| directives[first].end as usize);
    for next in first.map_or(0, |first| first + 1)..=last {
        let end = directives
            .get(next)
            .map_or(file.text().len(), |directive| directive.start as usize);
        let mut lexer = Lexer::new(start..end, 0);
        while lexer.at < end {
            let token = lexer.next(file.text(), &mut input.names);
            visit(input, token);
        }
        start = directives
            .get(next)
            .map_or(end, |directive| directive.end as usize);
    }
}

/// Calls `visit` with each token of each skipped branch, and the position of that branch's directive.
fn visit_skipped(input: &mut Preprocessor, mut visit: impl FnMut(&Preprocessor, Token, u32)) {
    let mut seen = FxHashSet::default();
    for (inclusion, index) in input.trace.skipped.clone() {
        let inclusion = &input.trace.inclusions[inclusion];
        let (file, directive) = (
            inclusion.file.clone(),
            inclusion.file.outline.directives[index],
        );
        let position = inclusion.base + directive.start;
        if seen.insert((file.id, index)) {
            let branch = (Some(index), directive.branch_end as usize);
            visit_code(input, &file, branch, |input, token| {
                visit(input, token, position)
            });
        }
    }
}

/// The names that follow `kernel`, or a macro that might give it, in code that generation did not read.
pub(crate) fn possible_kernels(input: &mut Preprocessor) -> FxHashSet<Symbol> {
    let mut names = FxHashSet::default();
    let mut follows_kernel = false;
    let mut visit = |input: &Preprocessor, token: Token| match (token.kind, token.symbol) {
        (Kind::Punctuator, sym::SEMICOLON | sym::LBRACE | sym::RBRACE) => follows_kernel = false,
        (Kind::Name, name) if follows_kernel => drop(names.insert(name)),
        (Kind::Name, name) => follows_kernel = name.is_kernel() || input.macros.get(name).is_some(),
        _ => {}
    };
    visit_skipped(input, |input, token, _| visit(input, token));
    let entered: FxHashSet<_> = input
        .trace
        .inclusions
        .iter()
        .map(|inclusion| inclusion.file.id)
        .collect();
    for file in input.files.all.clone() {
        if !entered.contains(&file.id) && file.defect.is_none() {
            visit_code(
                input,
                &file,
                (None, file.outline.directives.len()),
                &mut visit,
            );
        }
    }
    names
}

/// The warning for a file without kernels, which points at the conditionals that hid some.
pub(crate) fn no_kernel_warning(input: &mut Preprocessor) -> Fault {
    const SHOWN: usize = 5;
    let mut hiding = Vec::new();
    visit_skipped(input, |input, token, position| {
        let gives_kernel = |name| {
            input
                .macros
                .get(name)
                .is_some_and(|m| m.body.iter().any(|t| t.is_name() && t.symbol.is_kernel()))
        };
        let is_new = hiding.len() < SHOWN && hiding.last() != Some(&position);
        if is_new && token.is_name() && (token.symbol.is_kernel() || gives_kernel(token.symbol)) {
            hiding.push(position);
        }
    });
    let Some((first, others)) = hiding.split_first() else {
        let start = input.main_start();
        return Fault::at(start, "this file defines no kernel")
            .help("a kernel is a function defined as `kernel void`");
    };
    let fault = Fault::at(
        *first,
        "this file defines no kernel, since this branch is not taken",
    );
    let fault = others.iter().fold(fault, |fault, other| {
        fault.note(*other, "this branch hides a kernel too")
    });
    fault.help("generate with the `-D`, `--extension` or `--std` that it asks for")
}
