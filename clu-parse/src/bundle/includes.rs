//! What takes the place of an `#include`.

use super::guards::once_macro;
use super::{Bundler, Pass};
use crate::fault::Result;
use crate::limits;
use crate::preprocess::{Trial, literal_header};
use crate::source::search::{Found, HeaderName, Request, describe};
use crate::source::trace::Outcome;
use crate::text::lexer::Lexer;
use crate::text::outline::{Directive, DirectiveKind};
use crate::text::quoted;

impl Bundler<'_, '_> {
    pub(super) fn include(&mut self, pass: &mut Pass, directive: &Directive) -> Result<()> {
        self.remove(pass, directive);
        let (found, inclusion) = match self.outcome(pass, directive) {
            Some(&Outcome::Included(found, inclusion)) => (Ok(found), inclusion),
            _ => (self.resolve_inactive(pass, directive), None),
        };
        if let Some(own) = pass.inclusion {
            self.position = self.input.trace.inclusions[own].base + directive.operand;
        }
        match found {
            Ok(found) if self.is_certain.contains(&found.file) => self.omit(found),
            Ok(found) => match self.obstacle(found).filter(|_| inclusion.is_none()) {
                None => self.file(found.file, inclusion, found.next_dir)?,
                Some(obstacle) => self.refuse(pass, directive, Some(found), &obstacle),
            },
            Err(reason) => self.refuse(pass, directive, None, &reason),
        }
        self.resume_after(pass, directive);
        self.check_size()
    }

    /// A run-time `-D` of another file's guard could have kept the device from the earlier copy.
    fn omit(&mut self, found: Found) {
        let file = self.input.files.all[found.file].clone();
        if let Some(guard) = file
            .guard
            .filter(|_| self.protection(file.id).has_guard && !self.stack.contains(&file.id))
        {
            let message = quoted(&format!(
                "clu: `{}` is bundled only where this build skips it",
                file.name
            ));
            self.line(&format!(
                "#ifndef {}\n#error {message}\n#endif",
                self.input.names.text(guard.name)
            ));
        }
    }

    /// Why a file that generation did not enter here cannot be inlined.
    fn obstacle(&self, found: Found) -> Option<String> {
        let file = &self.input.files.all[found.file];
        if let Some((offset, defect)) = file.defect {
            return Some(format!("{}:{}: {defect}", file.name, file.line(offset)));
        }
        // A file may include itself in a branch of the device's choosing, but that has to end somewhere.
        let is_recursive = self.stack.iter().filter(|id| **id == file.id).count() > 1;
        (is_recursive || self.stack.len() > limits::INCLUDE_DEPTH).then(|| {
            format!("`{}` is included deeper here than at generation; generate with this build's macros", file.name)
        })
    }

    /// Leaves an `#error` for a device that takes this branch and would really read the file.
    fn refuse(
        &mut self,
        pass: &mut Pass,
        directive: &Directive,
        found: Option<Found>,
        reason: &str,
    ) {
        let mut conditions = Vec::new();
        if let Some(Found { file, .. }) = found {
            let guard = self.input.files.all[file].guard;
            conditions.extend(guard.map(|guard| self.input.names.text(guard.name).to_owned()));
            conditions.extend(self.protection(file).has_once.then(|| once_macro(file)));
        }
        for name in &conditions {
            self.line(&format!("#ifndef {name}"));
        }
        self.number_line(pass, pass.file.line(directive.start as usize));
        self.line(&format!("#error {}", quoted(&format!("clu: {reason}"))));
        for _ in &conditions {
            self.line("#endif");
        }
    }

    fn resolve_inactive(
        &mut self,
        pass: &Pass,
        directive: &Directive,
    ) -> std::result::Result<Found, String> {
        let header = match literal_header(&pass.file, directive) {
            Some(header) => header,
            None => match self.census.computed.get(&(pass.file.id, directive.start)) {
                Some(Some(found)) => return Ok(*found),
                _ => self.settled_header(pass, directive).ok_or_else(|| {
                    format!(
                        "generation did not reach `{}`; generate with this build's macros",
                        pass.file.directive_text(directive)
                    )
                })?,
            },
        };
        let resume_at = (directive.kind == DirectiveKind::IncludeNext).then_some(pass.next_dir);
        let request = Request {
            header,
            includer: pass.file.id,
            resume_at,
        };
        let found = self.input.files.search(&request, &mut self.input.names);
        found.map_err(|error| {
            format!(
                "at generation, {}",
                describe(&request.header.text(), &error)
            )
        })
    }

    /// The header of a computed include whose macros have one definition, so that no branch can change it.
    fn settled_header(&mut self, pass: &Pass, directive: &Directive) -> Option<HeaderName> {
        let operands =
            Lexer::new(directive.operands(), 0).rest(pass.file.text(), &mut self.input.names);
        let Trial { tokens, used, .. } = self.input.expansion_of(&operands)?;
        let is_settled = used.iter().all(|name| self.census.times_set(*name) == 1);
        self.input.header_from(&tokens).filter(|_| is_settled)
    }
}
