//! What the device must confirm for a contract to mean what generation took it to mean.

use std::collections::BTreeSet;

use clu_interface::Expr;
use memchr::memmem;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Resolver;
use super::operands::Parameters;
use crate::choices::condition::reads_only_choices;
use crate::preprocess::Preprocessor;
use crate::source::file::SourceFile;
use crate::source::trace::Place;
use crate::text::lexer::{is_name_byte, word_at};
use crate::text::outline::DirectiveKind;
use crate::text::symbol::Symbol;
use crate::text::token::{Kind, Token};

/// Of one kernel in one variant.
#[derive(Default)]
pub(crate) struct Evidence {
    /// Each constant as code, its value, and when the contract uses it.
    pub values: Vec<(String, Expr, Expr)>,
    /// Macros, and when each is defined at the end of the file.
    pub defined: Vec<(Symbol, Expr)>,
    /// Macros without a value of their own. The device must define them in the same branches.
    pub followed: Vec<Symbol>,
    seen: FxHashSet<(String, Expr)>,
}

impl Evidence {
    /// Takes in the macros and constants that one list used. The `changed` macros are not what they
    /// were by the end of the file.
    pub(super) fn gather(
        &mut self,
        resolver: &mut Resolver,
        at: Token,
        macros: &[Symbol],
        folded: Vec<(String, i64)>,
        when: &Expr,
        changed: &[Symbol],
    ) {
        for (code, value) in folded {
            if self.seen.insert((code.clone(), when.clone())) {
                self.values.push((code, Expr::Number(value), when.clone()));
            }
        }
        let survey = resolver.survey;
        for &symbol in macros {
            let name = at.replaced(Kind::Name, symbol);
            let text = resolver.input.names.text(symbol).to_owned();
            if survey.choice(name).is_some() || !self.seen.insert((text.clone(), when.clone())) {
                continue;
            } else if changed.contains(&symbol) {
                self.followed.push(symbol);
                continue;
            } else if survey.is_open(name) {
                self.defined.push((symbol, survey.definedness(name)));
            } else if !survey.declared.contains(&symbol) {
                let is_defined = survey.macros.get(symbol).is_some();
                self.defined.push((symbol, Expr::Number(is_defined.into())));
            }
            let mut alone = Resolver {
                input: resolver.input,
                scope: resolver.scope,
                parameters: &Parameters::default(),
                ..*resolver
            };
            let value = alone.list(at, &[name], when).ok();
            match value.and_then(|(cases, _)| <[Expr; 1]>::try_from(cases.values).ok()) {
                Some([value]) if reads_only_choices(&value) => {
                    self.values.push((text, value, when.clone()))
                }
                _ => self.followed.push(symbol),
            }
        }
    }
}

/// The branches, read or not, in which something that matters to a contract stands.
#[derive(Default)]
pub(crate) struct Sites {
    /// Of `#define` and `#undef`, by macro.
    pub macros: FxHashMap<Symbol, BTreeSet<Place>>,
    /// Of `clu kernel`, and of macros that give it, by the kernel; `None` where it is not written out.
    pub pragmas: FxHashMap<Option<Symbol>, BTreeSet<Place>>,
}

impl Sites {
    pub fn find(input: &mut Preprocessor) -> Self {
        let mut sites = Self::default();
        let files = input.files.all[input.files.main..].to_vec();
        let places: Vec<Vec<Place>> = files.iter().map(|file| places(file)).collect();
        for (file, places) in files.iter().zip(&places) {
            for (directive, place) in file.outline.directives.iter().zip(places) {
                if matches!(directive.kind, DirectiveKind::Define | DirectiveKind::Undef) {
                    let name = file.macro_name(directive, &mut input.names);
                    sites.macros.entry(name).or_default().insert(*place);
                }
            }
        }
        // The words that make a pragma: `clu` itself, then each macro that has such a word in it.
        let mut waiting = vec![b"clu".to_vec()];
        let mut seen = FxHashSet::default();
        while let Some(word) = waiting.pop() {
            for (file, places) in files.iter().zip(&places) {
                let (text, directives) = (file.text(), &file.outline.directives);
                for offset in memmem::find_iter(text, &word) {
                    let is_word = word_at(text, offset) == word
                        && (offset == 0 || !is_name_byte(text[offset - 1]));
                    let named = kernels_after(&text[offset + word.len()..]);
                    if !is_word || word == b"clu" && named.is_none() {
                        continue;
                    }
                    let next = directives.partition_point(|it| (it.end as usize) < offset);
                    let directive = directives
                        .get(next)
                        .filter(|it| it.start as usize <= offset);
                    let mut kernels = vec![None];
                    match directive.map(|it| (it.kind, word_at(text, it.operand as usize))) {
                        Some((DirectiveKind::Pragma, _)) => {
                            if let Some(named) = named.filter(|it| !it.is_empty()) {
                                let symbols = named.iter().map(|it| input.names.intern(it));
                                kernels = symbols.map(Some).collect();
                            }
                        }
                        Some((DirectiveKind::Define, maker)) if seen.insert(maker) => {
                            waiting.push(maker.to_vec())
                        }
                        _ => {}
                    }
                    for kernel in kernels {
                        sites
                            .pragmas
                            .entry(kernel)
                            .or_default()
                            .insert(places[next]);
                    }
                }
            }
        }
        sites
    }
}

/// The names after `kernel`, if `text` may start with that. There are none if a comment hides them.
fn kernels_after(text: &[u8]) -> Option<Vec<&[u8]>> {
    let text = text.trim_ascii_start();
    if text.starts_with(b"/*") {
        return Some(Vec::new());
    }
    let rest = text.strip_prefix(b"kernel")?;
    let is_listed = |byte: &u8| is_name_byte(*byte) || b", \t".contains(byte);
    Some(match rest.iter().position(|byte| !is_listed(byte)) {
        Some(end) if rest[end] == b':' => {
            let names = rest[..end].split(|byte| *byte == b',');
            names.map(<[u8]>::trim_ascii).collect()
        }
        _ => Vec::new(),
    })
}

/// The branch of the text before each directive, and of that after the last.
fn places(file: &SourceFile) -> Vec<Place> {
    let mut open = Vec::new();
    let mut places = vec![(file.id, None)];
    for (index, directive) in file.outline.directives.iter().enumerate() {
        if directive.kind.continues_group() || directive.kind == DirectiveKind::Endif {
            open.pop();
        }
        if directive.kind.continues_group() || directive.kind.opens_group() {
            open.push(index);
        }
        places.push((file.id, open.last().copied()));
    }
    places
}
