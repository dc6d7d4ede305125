//! Reading a file again, and driving the preprocessor one directive at a time.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Preprocessor;
use super::define::read_definition;
use super::macros::{Macro, Macros};
use crate::fault::{Fault, Result};
use crate::limits;
use crate::source::file::{FileId, SourceFile};
use crate::source::trace::{InclusionId, Outcome, Trace};
use crate::text::outline::{Directive, DirectiveKind};
use crate::text::symbol::{Symbol, sym};
use crate::text::token::{Position, Token};

/// What a macro stands for; `None` if it is not defined.
pub(crate) type Definition = Option<Rc<Macro>>;

/// The state at the end of one pass over the files.
pub(crate) struct Pass {
    pub macros: Macros,
    root: InclusionId,
    outermost: Vec<(FileId, Option<InclusionId>)>,
    once: FxHashSet<FileId>,
    outcomes: FxHashMap<Position, Outcome>,
    skipped: Vec<(InclusionId, usize)>,
}

impl Pass {
    /// An `#include` that gave a file here, and only other files in `first`.
    pub fn other_include(&self, first: &Self, trace: &Trace) -> Option<Position> {
        let includes = |pass: &Self| {
            let included = pass
                .outcomes
                .iter()
                .filter_map(|(at, outcome)| match outcome {
                    Outcome::Included(found, _) => Some((*at, found.file)),
                    _ => None,
                });
            let placed = included.map(|(at, file)| {
                let (inclusion, offset) = trace.locate(at);
                ((inclusion.file.id, offset), file, at)
            });
            placed.collect::<Vec<_>>()
        };
        let mut known: FxHashMap<_, Vec<FileId>> = FxHashMap::default();
        for (place, file, _) in includes(first) {
            known.entry(place).or_default().push(file);
        }
        let others = includes(self).into_iter();
        let others =
            others.filter(|(place, file, _)| known.get(place).is_some_and(|it| !it.contains(file)));
        others.map(|(_, _, at)| at).min()
    }
}

impl Preprocessor<'_> {
    /// Goes back to the first line with these macros. Files, names and positions stay valid, so
    /// tokens of earlier passes can be mixed with new ones.
    pub fn restart(&mut self, macros: &Macros) {
        self.macros = macros.clone();
        self.once.clear();
        self.skipped_files.clear();
        self.includers.clear();
        self.pragmas.clear();
        (self.bytes_entered, self.bodies) = (0, 0);
        self.expander = Default::default();
        self.packing = Default::default();
        self.trace.start_pass();
        let read = self.outermost.drain(..).map(|(file, _)| file);
        self.queued = Vec::from_iter(read.chain(&mut self.queued)).into_iter();
        self.open_queued();
        self.root = self.reader.inclusion;
        if self.is_exhausted() {
            let limit = limits::PASS_BYTES / limits::MIB;
            let message =
                format!("following this file's choices reads more than the limit of {limit} MiB");
            let fault = Fault::at(self.main_start(), message);
            self.faults
                .halt(fault.help("list fewer values, or split the file"));
        }
    }

    /// Whether there is no room for another pass.
    pub fn is_exhausted(&self) -> bool {
        self.trace.inclusions[self.root].base as usize > limits::PASS_BYTES
    }

    pub fn pass(&self) -> Pass {
        Pass {
            macros: self.macros.clone(),
            root: self.root,
            outermost: self.outermost.clone(),
            once: self.once.clone(),
            outcomes: self.trace.outcomes.clone(),
            skipped: self.trace.skipped.clone(),
        }
    }

    /// Goes back to the end of an earlier pass.
    pub fn resume(&mut self, pass: &Pass) {
        (self.macros, self.root) = (pass.macros.clone(), pass.root);
        (self.outermost, self.once) = (pass.outermost.clone(), pass.once.clone());
        (self.trace.outcomes, self.trace.skipped) = (pass.outcomes.clone(), pass.skipped.clone());
    }

    pub fn set_macro(&mut self, name: Symbol, definition: Definition) {
        self.macros.set(name, definition);
        self.macros.watch(self.names.bytes(name));
    }

    pub fn current_file(&self) -> Rc<SourceFile> {
        self.reader.file.clone()
    }

    pub fn position_of(&self, directive: &Directive) -> Position {
        self.reader.position(directive.start)
    }

    /// The macro that a `#define` or `#undef` names, and what it makes of it.
    pub fn read_macro(&mut self, directive: &Directive) -> Result<(Token, Definition)> {
        let (name, lexer) = self.macro_name(directive)?;
        if directive.kind == DirectiveKind::Undef {
            return Ok((name, None));
        }
        let rest = lexer.rest(self.reader.file.text(), &mut self.names);
        Ok((name, Some(Rc::new(read_definition(name, rest, 0)?))))
    }

    /// Carries out an `#include`, and says whether the file is now the current one. `None` if it
    /// cannot be had, which is not reported.
    pub fn enter(&mut self, directive: &Directive) -> Option<bool> {
        let depth = self.includers.len();
        let position = self.position_of(directive);
        self.include(directive).ok()?;
        // A limit leaves an outcome, and still halts.
        if !self.trace.outcomes.contains_key(&position) {
            self.faults = Default::default();
            return None;
        }
        Some(self.includers.len() > depth)
    }

    /// Goes back to the file that included the current one.
    pub fn leave(&mut self) {
        if let Some(includer) = self.includers.pop() {
            self.reader = includer;
        }
    }

    /// The expansion of `tokens`, and the macros that it used or asked about. A `defined` is
    /// answered unless `is_open` says that its macro cannot be known yet; then it reads `defined(X)`.
    pub fn expand_open(
        &mut self,
        tokens: &[Token],
        is_open: &dyn Fn(Symbol) -> bool,
    ) -> (Vec<Token>, Vec<Symbol>) {
        self.expander.used = Some(Vec::new());
        let (mut out, mut asked) = (Vec::new(), Vec::new());
        self.isolated(tokens, |this| {
            loop {
                let token = this.next_expanded();
                if token.is_end() || !this.charge(1, token) {
                    break;
                } else if !token.is(sym::DEFINED) {
                    out.push(token);
                    continue;
                }
                let mut name = this.next_raw();
                if name.is(sym::LPAREN) {
                    name = this.next_raw();
                    this.next_raw();
                }
                if !name.is_name() {
                    // Whoever reads the tokens finds this to be no value.
                    out.push(token);
                    continue;
                }
                asked.push(name.symbol);
                if is_open(name.symbol) {
                    let [open, close] = [sym::LPAREN, sym::RPAREN].map(|it| token.punctuator(it));
                    out.extend([token, open, name, close]);
                } else {
                    out.push(token.boolean(this.macros.get(name.symbol).is_some()));
                }
            }
        });
        asked.extend(self.expander.used.take().unwrap_or_default());
        (out, asked)
    }
}

/// An object-like macro that no `#define` made.
pub(crate) fn plain_macro(name: Token, body: Vec<Token>) -> Definition {
    Some(Rc::new(Macro {
        name,
        parameters: None,
        is_variadic: false,
        body,
        is_plain: true,
        bodies_before: 0,
        builtin: None,
    }))
}
