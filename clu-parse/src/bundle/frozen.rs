//! Puts the answers of `__has_include` into conditions, since the device has no files to ask about.

use std::ops::Range;

use super::{Bundler, Pass};
use crate::source::search::{HeaderName, Request};
use crate::source::trace::Outcome;
use crate::text::lexer::{Lexer, header_name_end, skip_space};
use crate::text::outline::Directive;
use crate::text::symbol::sym;

type Edits = Vec<(Range<usize>, Vec<u8>)>;

impl Bundler<'_, '_> {
    pub(super) fn freeze_condition(&mut self, pass: &mut Pass, directive: &Directive) {
        let edits = match self.outcome(pass, directive) {
            Some(Outcome::Frozen(edits)) => edits.clone(),
            _ => self.literal_probes(pass, directive),
        };
        for (range, replacement) in edits {
            self.copy_to(pass, range.start);
            self.out.extend_from_slice(&replacement);
            let end = pass.file.saved_offset(range.end);
            // Lines that the replaced text spanned still count.
            for _ in memchr::memchr_iter(b'\n', &pass.file.saved[pass.copied..end]) {
                self.out.extend_from_slice(b"\\\n");
            }
            pass.copied = end;
        }
    }

    /// For a condition that generation did not evaluate.
    fn literal_probes(&mut self, pass: &Pass, directive: &Directive) -> Edits {
        let (text, end) = (pass.file.text(), directive.end as usize);
        let mut edits = Edits::new();
        let mut lexer = Lexer::new(directive.operands(), 0);
        if memchr::memmem::find(&text[directive.operands()], b"__has_include").is_none() {
            return edits;
        }
        while lexer.at < end {
            let token = lexer.next(text, &mut self.input.names);
            let open = skip_space(text, lexer.at, end);
            if !token.is(sym::HAS_INCLUDE) || text[open] != b'(' {
                continue;
            }
            let name = skip_space(text, open + 1, end);
            let Some(name_end) = header_name_end(text, name).filter(|name_end| *name_end <= end)
            else {
                continue;
            };
            let close = skip_space(text, name_end, end);
            if text[close] == b')' {
                let header = HeaderName::new(&text[name..name_end]);
                let exists = self.input.exists(&Request {
                    header,
                    includer: pass.file.id,
                    resume_at: None,
                });
                edits.push((
                    token.site as usize..close + 1,
                    if exists { b" 1 " } else { b" 0 " }.to_vec(),
                ));
                lexer.at = close + 1;
            }
        }
        edits
    }
}
