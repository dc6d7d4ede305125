//! The C preprocessor, pulled one token at a time.

mod builtins;
mod by_hand;
mod conditions;
mod define;
mod device;
mod directives;
mod discard;
mod expand;
mod include;
mod macros;
mod pragma;
pub(crate) mod predefined;
mod substitute;
mod trial;

use std::path::Path;
use std::rc::Rc;

use rustc_hash::FxHashSet;

pub(crate) use by_hand::{Definition, Pass, plain_macro};
pub(crate) use directives::renumbering;
pub(crate) use include::literal_header;
pub(crate) use macros::{Macro, Macros};
pub(crate) use pragma::Seen;
pub(crate) use trial::Trial;

use self::conditions::Group;
use self::expand::Expander;
use self::pragma::Packing;
use crate::choices::declared::Discovery;
use crate::fault::{Fault, Faults};
use crate::model::Location;
use crate::source::file::{FileId, SourceFile};
use crate::source::files::{Files, LoadError};
use crate::source::search::{describe, near_miss};
use crate::source::trace::{BranchId, InclusionId, Numbering, Trace};
use crate::text::lexer::Lexer;
use crate::text::symbol::{Interner, sym};
use crate::text::token::{Kind, Position, Token};
use crate::{Diagnostic, Loader, Options};

/// How many inclusions come before the main file's: the language's macros, and the options.
const PRELUDES: InclusionId = 2;

/// A place in one inclusion.
struct Reader {
    file: Rc<SourceFile>,
    inclusion: InclusionId,
    /// Covers the code up to the next directive.
    lexer: Lexer,
    next_directive: usize,
    branch: BranchId,
    groups: Vec<Group>,
    numbering: Numbering,
    /// Where an `#include_next` resumes.
    next_dir: usize,
}

impl Reader {
    fn new(file: Rc<SourceFile>, from: Option<(Position, BranchId)>, trace: &mut Trace) -> Self {
        let (inclusion, branch) = trace.enter(file.clone(), from);
        let mut reader = Self {
            lexer: Lexer::new(0..0, trace.inclusions[inclusion].base),
            file,
            inclusion,
            next_directive: 0,
            branch,
            groups: Vec::new(),
            numbering: Numbering::default(),
            next_dir: 0,
        };
        reader.continue_at(0, 0);
        reader
    }

    fn continue_at(&mut self, offset: u32, next_directive: usize) {
        let next = self.file.outline.directives.get(next_directive);
        self.lexer.at = offset as usize;
        self.lexer.end = next.map_or(self.file.text().len(), |directive| directive.start as usize);
        self.next_directive = next_directive;
    }

    fn position(&self, offset: u32) -> Position {
        self.lexer.base + offset
    }
}

pub(crate) struct Preprocessor<'a> {
    pub names: Interner,
    pub files: Files<'a>,
    pub trace: Trace,
    pub faults: Faults,
    pub macros: Macros,
    /// The files that `#pragma once` has closed.
    pub once: FxHashSet<FileId>,
    /// The first inclusion after the preludes: that of the main file, or of a fragment before it.
    pub root: InclusionId,
    /// The fragments and the main file, as far as they are read. One that `#pragma once` has closed
    /// has no inclusion.
    pub outermost: Vec<(FileId, Option<InclusionId>)>,
    /// Those still to be read.
    queued: std::vec::IntoIter<FileId>,
    /// Whether the tokens being read will be dropped, so that their origin matters little.
    pub is_discarding: bool,
    /// Whether to read `#pragma clu`. Otherwise the first one sets this, and halts.
    pub takes_pragmas: bool,
    pub pragmas: Vec<Seen>,
    /// While set, it gets the pragmas instead.
    pub discovery: Option<Discovery>,
    /// How many function bodies were read.
    pub bodies: u32,
    /// The files whose macros are noted as the device's to include or not.
    skipped_files: FxHashSet<FileId>,
    reader: Reader,
    includers: Vec<Reader>,
    bytes_entered: usize,
    expander: Expander,
    packing: Packing,
}

impl<'a> Preprocessor<'a> {
    pub fn new(
        path: &Path,
        options: &'a Options,
        loader: &'a dyn Loader,
    ) -> Result<Self, Vec<Diagnostic>> {
        let mut names = Interner::new();
        let mut files = Files::new(loader, &options.include_dirs);
        let preludes = [
            ("<built-in>", predefined::built_in(options)?),
            ("<command line>", predefined::command_line(options)?),
        ];
        let [built_in, command_line] = preludes
            .map(|(name, text)| files.add(Path::new(name), name.into(), text.into(), &mut names));
        files
            .load_main(path, &mut names)
            .map_err(|error| vec![unreadable(path, &error, loader)])?;
        let queued = files.with_fragments(&options.include_files, &mut names)?;

        let mut trace = Trace::default();
        let mut preprocessor = Self {
            macros: Macros::new(&mut names),
            reader: Reader::new(files.all[built_in].clone(), None, &mut trace),
            names,
            files,
            trace,
            faults: Faults::default(),
            once: FxHashSet::default(),
            root: 0,
            outermost: Vec::new(),
            queued: Vec::new().into_iter(),
            is_discarding: false,
            takes_pragmas: false,
            pragmas: Vec::new(),
            discovery: None,
            bodies: 0,
            skipped_files: FxHashSet::default(),
            includers: Vec::new(),
            bytes_entered: 0,
            expander: Expander::default(),
            packing: Packing::default(),
        };
        // A prelude holds directives only, so asking for one token runs them all.
        preprocessor.next();
        preprocessor.macros.count = 0;
        preprocessor.reader = preprocessor.open(command_line, None);
        preprocessor.next();
        preprocessor.queued = queued.into_iter();
        preprocessor.open_queued();
        preprocessor.trace.device_tests.clear();
        preprocessor.trace.skipped.clear();
        preprocessor.root = preprocessor.reader.inclusion;
        Ok(preprocessor)
    }

    /// The next token for the compiler. After the last, or after a fatal fault, it is the end.
    #[inline]
    pub fn next(&mut self) -> Token {
        loop {
            let mut token = self.next_expanded();
            match token.kind {
                Kind::Stray => self.faults.error(Fault::stray(token, &self.names)),
                Kind::Name if token.symbol == sym::PRAGMA_OPERATOR => self.pragma_operator(token),
                _ => {
                    token.pack = self.packing.current;
                    return token;
                }
            }
        }
    }

    /// The next token of the files, with directives carried out.
    #[inline]
    fn next_from_file(&mut self) -> Token {
        loop {
            let token = self
                .reader
                .lexer
                .next(self.reader.file.text(), &mut self.names);
            if self.faults.halted {
                return Token::end(token.site);
            } else if !token.is_end() {
                return token;
            } else if self.reader.next_directive < self.reader.file.outline.directives.len() {
                self.run_directive();
            } else if let Some(includer) = self.includers.pop() {
                self.reader = includer;
            } else if !self.open_queued() {
                return token;
            }
        }
    }

    /// Goes on to the next fragment or the main file, if one is left.
    #[cold]
    pub fn open_queued(&mut self) -> bool {
        let Some(file) = self.queued.next() else {
            return false;
        };
        let is_read = file == self.files.main || !self.once.contains(&file);
        if is_read {
            self.reader = self.open(file, None);
        }
        self.outermost
            .push((file, is_read.then_some(self.reader.inclusion)));
        true
    }

    fn open(&mut self, file: FileId, from: Option<(Position, BranchId)>) -> Reader {
        let reader = Reader::new(self.files.all[file].clone(), from, &mut self.trace);
        if let Some((offset, message)) = reader.file.defect {
            self.faults
                .halt(Fault::at(reader.position(offset as u32), message));
        }
        reader
    }

    /// Where to report what concerns the whole program.
    pub fn main_start(&self) -> Position {
        let last = self.outermost.last().and_then(|(_, inclusion)| *inclusion);
        self.trace.inclusions[last.unwrap_or(self.root)].base
    }

    pub fn location(&self, position: Position) -> Location {
        let (inclusion, offset) = self.trace.locate(position);
        Location {
            file: inclusion.file.id.saturating_sub(self.files.main),
            line: inclusion.file.line(offset),
        }
    }

    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        self.faults.render(&self.trace, self.files.main)
    }
}

fn unreadable(path: &Path, error: &LoadError, loader: &dyn Loader) -> Diagnostic {
    let mut diagnostic = Diagnostic::error(describe(&path.to_string_lossy(), error));
    if matches!(error, LoadError::Missing) {
        diagnostic.help = near_miss(loader, &[Default::default()], path);
    }
    diagnostic
}
