//! Joins a file and its includes into one source that means the same under any device macros.
//!
//! Conditionals and macros stay for the device. Includes are inlined, also in branches that were
//! inactive during generation, since the device may take those.

pub(crate) mod census;
mod frozen;
mod guards;
mod includes;
pub(crate) mod markers;
mod options;

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use self::census::Census;
use self::guards::{Protection, once_macro};
use self::markers::Markers;
use crate::fault::{Fault, Result};
use crate::preprocess::{Preprocessor, renumbering};
use crate::source::file::{FileId, SourceFile};
use crate::source::trace::{InclusionId, Numbering, Outcome};
use crate::text::lexer::{Lexer, is_blank};
use crate::text::outline::{Directive, DirectiveKind};
use crate::text::quoted;
use crate::text::token::Position;
use crate::{Options, limits};

/// Appends the options as directives, then the fragments and the main file with their includes, to `out`.
pub(crate) fn write(
    input: &mut Preprocessor,
    options: &Options,
    census: &Census,
    markers: &Markers,
    out: &mut Vec<u8>,
) -> Result<()> {
    out.reserve(
        input
            .files
            .all
            .iter()
            .map(|file| file.saved.len() + 256)
            .sum(),
    );
    options::write(&options.macros, out);
    let outermost = input.outermost.clone();
    let position = input.main_start();
    let mut bundler = Bundler {
        input,
        census,
        markers,
        out,
        stack: Vec::new(),
        certain: Vec::new(),
        is_certain: FxHashSet::default(),
        protections: FxHashMap::default(),
        position,
    };
    for (file, inclusion) in outermost {
        if inclusion.is_some() || !bundler.is_certain.contains(&file) {
            bundler.file(file, inclusion, 0)?;
        }
    }
    Ok(())
}

struct Bundler<'a, 'b> {
    input: &'a mut Preprocessor<'b>,
    census: &'a Census,
    markers: &'a Markers,
    out: &'a mut Vec<u8>,
    stack: Vec<FileId>,
    /// The protected files that any device has read by the time it gets here, oldest first.
    certain: Vec<FileId>,
    is_certain: FxHashSet<FileId>,
    protections: FxHashMap<FileId, Protection>,
    /// The latest `#include` that generation passed, to report a limit at.
    position: Position,
}

/// One file on its way into the bundle.
struct Pass {
    file: Rc<SourceFile>,
    /// `None` in a branch that generation did not take.
    inclusion: Option<InclusionId>,
    next_dir: usize,
    /// How much of the saved text is dealt with.
    copied: usize,
    numbering: Numbering,
    /// How often lines were added or renumbered.
    shifts: usize,
    groups: Vec<Group>,
}

/// The state at an `#if`.
struct Group {
    certain: usize,
    shifts: usize,
    numbering: Numbering,
    /// Whether the branch renumbered lines without generation having taken it.
    is_renumbered_in_vain: bool,
}

impl Bundler<'_, '_> {
    fn file(&mut self, id: FileId, inclusion: Option<InclusionId>, next_dir: usize) -> Result<()> {
        let file = self.input.files.all[id].clone();
        let protection = self.protection(id);
        if protection.has_once {
            self.line(&format!("#ifndef {}", once_macro(id)));
        }
        if protection.is_once_by_operator {
            self.line(&format!("#define {}", once_macro(id)));
        }
        if protection.is_read_once && self.is_certain.insert(id) {
            self.certain.push(id);
        }
        if let Some(marker) = self.markers.definition(id, inclusion, None) {
            self.line(&marker);
        }
        self.line(&format!("#line 1 {}", quoted(&file.name)));

        self.stack.push(id);
        let numbering = Numbering::default();
        let mut pass = Pass {
            file: file.clone(),
            inclusion,
            next_dir,
            copied: 0,
            numbering,
            shifts: 0,
            groups: Vec::new(),
        };
        for (index, directive) in file.outline.directives.iter().enumerate() {
            self.directive(&mut pass, index, directive, protection)?;
        }
        self.copy_to(&mut pass, file.text().len());
        self.stack.pop();
        // A backslash at the end of the file must not reach the line after it.
        self.end_line();
        if protection.has_once {
            self.line("#endif");
        }
        self.check_size()
    }

    fn check_size(&self) -> Result<()> {
        if self.out.len() > limits::BUNDLE_BYTES {
            Err(Fault::at(self.position, limits::bundle_message()))
        } else {
            Ok(())
        }
    }

    fn directive(
        &mut self,
        pass: &mut Pass,
        index: usize,
        directive: &Directive,
        protection: Protection,
    ) -> Result<()> {
        match directive.kind {
            kind if kind.is_include() => return self.include(pass, directive),
            DirectiveKind::Pragma if directive.is_once(pass.file.text()) => {
                self.remove(pass, directive);
                self.line(&format!("#define {}", once_macro(pass.file.id)));
                self.resume_after(pass, directive);
            }
            DirectiveKind::Line => self.renumber(pass, directive),
            kind if kind.opens_group() => {
                let (certain, shifts, numbering) =
                    (self.certain.len(), pass.shifts, pass.numbering.clone());
                pass.groups.push(Group {
                    certain,
                    shifts,
                    numbering,
                    is_renumbered_in_vain: false,
                });
                self.branch(pass, index, directive);
            }
            kind if kind.continues_group() || kind == DirectiveKind::Endif => {
                self.close_branch(pass, protection);
                self.branch(pass, index, directive);
            }
            _ => {}
        }
        Ok(())
    }

    fn close_branch(&mut self, pass: &mut Pass, protection: Protection) {
        // A device that skips a guard's branch has been through it before.
        let is_guard = pass.groups.len() == 1 && protection.has_guard;
        let Some(group) = pass.groups.last_mut() else {
            return;
        };
        if std::mem::take(&mut group.is_renumbered_in_vain) {
            pass.numbering = group.numbering.clone();
        }
        if !is_guard {
            for file in self.certain.drain(group.certain..) {
                self.is_certain.remove(&file);
            }
        }
    }

    /// A directive after which a branch, or the code after a group, starts.
    fn branch(&mut self, pass: &mut Pass, index: usize, directive: &Directive) {
        if matches!(directive.kind, DirectiveKind::If | DirectiveKind::Elif) {
            self.freeze_condition(pass, directive);
        }
        // A device that skipped added lines has counted them, and missed their `#line`.
        let is_shifted = pass
            .groups
            .last()
            .is_some_and(|group| group.shifts != pass.shifts);
        let marker = self
            .markers
            .definition(pass.file.id, pass.inclusion, Some(index));
        if is_shifted || marker.is_some() {
            let end = pass.file.saved_line_end(directive);
            self.out
                .extend_from_slice(&pass.file.saved[pass.copied..end]);
            pass.copied = end;
            self.end_line();
            if let Some(marker) = marker {
                self.line(&marker);
            }
            self.resume_after(pass, directive);
        }
        if directive.kind == DirectiveKind::Endif {
            pass.groups.pop();
        }
    }

    /// Rewrites a `#line` in the one form that the runtimes read.
    fn renumber(&mut self, pass: &mut Pass, directive: &Directive) {
        if let Some(Outcome::Renumbered(numbering)) = self.outcome(pass, directive) {
            pass.numbering = numbering.clone();
        } else {
            let names = &mut self.input.names;
            let operands = Lexer::new(directive.operands(), 0).rest(pass.file.text(), names);
            let Some(numbering) =
                renumbering(&pass.file, directive, &operands, &pass.numbering, names)
            else {
                return;
            };
            pass.numbering = numbering;
            if let Some(group) = pass.groups.last_mut().filter(|_| pass.inclusion.is_some()) {
                group.is_renumbered_in_vain = true;
            }
        }
        self.remove(pass, directive);
        self.resume_after(pass, directive);
    }

    fn outcome(&self, pass: &Pass, directive: &Directive) -> Option<&Outcome> {
        let trace = &self.input.trace;
        trace
            .outcomes
            .get(&(trace.inclusions[pass.inclusion?].base + directive.start))
    }

    fn copy_to(&mut self, pass: &mut Pass, offset: usize) {
        let end = pass.file.saved_offset(offset).max(pass.copied);
        self.out
            .extend_from_slice(&pass.file.saved[pass.copied..end]);
        pass.copied = end;
    }

    /// Leaves a directive out, ready for lines in its place.
    fn remove(&mut self, pass: &mut Pass, directive: &Directive) {
        self.copy_to(pass, directive.start as usize);
        self.end_line();
        pass.copied = pass.file.saved_line_end(directive);
    }

    /// Makes sure that what comes next starts a line that is not joined to the one before.
    fn end_line(&mut self) {
        while self.out.pop_if(|byte| is_blank(*byte)).is_some() {}
        let trim = |line: &[u8]| {
            line.iter()
                .rposition(|byte| !is_blank(*byte))
                .map_or(0, |last| last + 1)
        };
        let text = self.out.strip_suffix(b"\n").map(|text| &text[..trim(text)]);
        if !self.out.is_empty()
            && text.is_none_or(|text| text.ends_with(b"\\") || text.ends_with(b"??/"))
        {
            self.out.push(b'\n');
        }
    }

    /// Tells the compiler which line follows `directive`.
    fn resume_after(&mut self, pass: &mut Pass, directive: &Directive) {
        self.number_line(pass, pass.file.line(directive.end as usize) + 1);
    }

    fn number_line(&mut self, pass: &mut Pass, saved_line: u32) {
        let line = i64::from(saved_line) + pass.numbering.shift;
        self.out
            .extend_from_slice(format!("#line {line} ").as_bytes());
        match &pass.numbering.name {
            Some(literal) => self.out.extend_from_slice(literal),
            None => self
                .out
                .extend_from_slice(quoted(&pass.file.name).as_bytes()),
        }
        self.out.push(b'\n');
        pass.shifts += 1;
    }

    fn line(&mut self, text: &str) {
        self.out.extend_from_slice(text.as_bytes());
        self.out.push(b'\n');
    }
}
