//! Hurries through code that will be dropped, which is most of any real file.

use super::Preprocessor;
use crate::text::lexer::{comment_end, is_name_byte, number_end};

impl Preprocessor<'_> {
    /// Moves up to the next token that may be a bracket, a macro, a literal or a fault, without
    /// making tokens of what comes before it.
    #[inline]
    pub fn skip_inert(&mut self) {
        if !self.expander.is_idle() {
            return;
        }
        let text = self.reader.file.text();
        let (mut at, end) = (self.reader.lexer.at, self.reader.lexer.end);
        while at < end {
            match text[at] {
                b'/' if matches!(text[at + 1], b'/' | b'*') => {
                    at = comment_end(text, at).unwrap_or(end)
                }
                // A digraph, or else an operator that the lexer can sort out.
                b'<' | b'%' | b':' if matches!(text[at + 1], b'<' | b'%' | b':' | b'>') => break,
                b' ' | b'\t' | b'\n' | b',' | b';' | b'=' | b'+' | b'-' | b'*' | b'/' | b'%'
                | b'<' | b'>' | b'&' | b'|' | b'^' | b'~' | b'!' | b'?' | b':' | b'.' => at += 1,
                b'0'..=b'9' => at = number_end(text, at),
                b'a'..=b'z' | b'A'..=b'Z' | b'_' => {
                    let mut after = at + 1;
                    while is_name_byte(text[after]) {
                        after += 1;
                    }
                    let may_go_on = matches!(text[after], b'\\' | b'"' | b'\'' | 0x80..);
                    if may_go_on || self.macros.may_have(text[at], text[after - 1], after - at) {
                        break;
                    }
                    at = after;
                }
                _ => break,
            }
        }
        self.reader.lexer.at = at;
    }
}
