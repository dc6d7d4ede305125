//! One file's text in its two forms, as saved and as spliced.

use std::cell::OnceCell;
use std::path::PathBuf;

use crate::Excerpt;
use crate::text::lexer::{Lexer, is_name_byte};
use crate::text::outline::{Defect, Directive, DirectiveKind, Outline};
use crate::text::splice::Spliced;
use crate::text::symbol::{Interner, Symbol, sym};
use crate::text::token::Token;

/// An index into the files of a program.
pub(crate) type FileId = usize;

/// Counting line feeds is much quicker than listing them, so they are indexed by blocks of this size.
const BLOCK: usize = 1024;

/// The `#ifndef` around a whole file.
#[derive(Clone, Copy)]
pub(crate) struct Guard {
    pub name: Symbol,
    pub directive: usize,
}

/// Offsets are into the spliced text unless they are called saved.
pub(crate) struct SourceFile {
    pub id: FileId,
    pub path: PathBuf,
    /// Its name in the bundle.
    pub name: String,
    /// The decoded text, which is what the bundle copies.
    pub saved: Vec<u8>,
    spliced: Spliced,
    /// Empty if there is a defect.
    pub outline: Outline,
    pub defect: Option<Defect>,
    pub guard: Option<Guard>,
    /// How many line feeds come before each block of the saved text.
    line_feeds: OnceCell<Vec<u32>>,
}

impl SourceFile {
    pub fn new(
        id: FileId,
        path: PathBuf,
        name: String,
        saved: Vec<u8>,
        names: &mut Interner,
    ) -> Self {
        let spliced = Spliced::new(&saved);
        let (outline, defect) = match Outline::new(spliced.text.as_ref().unwrap_or(&saved)) {
            Ok(outline) => (outline, None),
            Err(defect) => (Outline::default(), Some(defect)),
        };
        let line_feeds = OnceCell::new();
        let mut file = Self {
            id,
            path,
            name,
            saved,
            spliced,
            outline,
            defect,
            guard: None,
            line_feeds,
        };
        file.guard = file.find_guard(names);
        file
    }

    #[inline(always)]
    pub fn text(&self) -> &[u8] {
        match &self.spliced.text {
            Some(text) => text,
            None => &self.saved,
        }
    }

    /// The first token after a directive's name.
    pub fn first_operand(&self, directive: &Directive, names: &mut Interner) -> Token {
        Lexer::new(directive.operands(), 0).next(self.text(), names)
    }

    /// The macro that a `#define` or `#undef` sets. A plain name needs no token made of it.
    pub fn macro_name(&self, directive: &Directive, names: &mut Interner) -> Symbol {
        let (text, start) = (self.text(), directive.operand as usize);
        let mut end = start;
        while is_name_byte(text[end]) {
            end += 1;
        }
        match text[end] {
            b'\\' | 0x80.. => self.first_operand(directive, names).symbol,
            _ => names.intern(&text[start..end]),
        }
    }

    /// A directive's text, for messages.
    pub fn directive_text(&self, directive: &Directive) -> String {
        let text = &self.text()[directive.start as usize..directive.end as usize];
        let text = crate::text::readable(&text[..text.len().min(100)]);
        let code = text.split("//").next().unwrap_or_default();
        code.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn find_guard(&self, names: &mut Interner) -> Option<Guard> {
        let index = self.outline.enclosing_conditional(self.text())?;
        let directive = &self.outline.directives[index];
        let tokens = Lexer::new(directive.operands(), 0).rest(self.text(), names);
        let symbols: Vec<Symbol> = tokens.iter().map(|token| token.symbol).collect();
        match (directive.kind, &symbols[..]) {
            (DirectiveKind::Ifndef, &[name])
            | (
                DirectiveKind::If,
                &[sym::NOT, sym::DEFINED, name]
                | &[sym::NOT, sym::DEFINED, sym::LPAREN, name, sym::RPAREN],
            ) => Some(Guard {
                name,
                directive: index,
            }),
            _ => None,
        }
    }

    pub fn saved_offset(&self, offset: usize) -> usize {
        self.spliced.original_offset(offset).min(self.saved.len())
    }

    /// The saved offset of the line after a directive.
    pub fn saved_line_end(&self, directive: &Directive) -> usize {
        (self.saved_offset(directive.end as usize) + 1).min(self.saved.len())
    }

    /// The line as saved, from 1.
    pub fn line(&self, offset: usize) -> u32 {
        let count = |text: &[u8]| memchr::memchr_iter(b'\n', text).count() as u32;
        let before = self.line_feeds.get_or_init(|| {
            let mut total = 0;
            let blocks = self.saved.chunks_exact(BLOCK).map(|block| {
                total += count(block);
                total
            });
            [0].into_iter().chain(blocks).collect()
        });
        let saved = self.saved_offset(offset).min(self.saved.len() - 1);
        let block = saved / BLOCK;
        before[block] + count(&self.saved[block * BLOCK..saved]) + 1
    }

    /// The line around `offset`, with the word or character there underlined.
    pub fn excerpt(&self, offset: usize) -> Excerpt {
        const CONTEXT: usize = 120;
        let at = self.saved_offset(offset).min(self.saved.len() - 1);
        let line = self.line(offset);
        let line_end = at + memchr::memchr(b'\n', &self.saved[at..]).unwrap_or(0);
        let line_start = memchr::memrchr(b'\n', &self.saved[..at]).map_or(0, |feed| feed + 1);
        let before: Vec<char> = characters(&self.saved[line_start..at]).collect();
        let after: Vec<char> = characters(&self.saved[at..line_end])
            .take(CONTEXT)
            .collect();
        let in_word =
            |(index, c): &(usize, &char)| *index == 0 || c.is_ascii() && is_name_byte(**c as u8);
        let starts_word = is_name_byte(self.saved[at]) || self.saved[at] == b'#';
        let width = if starts_word {
            after.iter().enumerate().take_while(in_word).count()
        } else {
            1
        };

        let mut text: String = before[before.len().saturating_sub(CONTEXT)..]
            .iter()
            .collect();
        let start = text.len();
        text.extend(after.iter().take(width));
        let highlight = start..text.len();
        text.extend(after.iter().skip(width));
        Excerpt {
            path: self.path.clone(),
            line,
            column: before.len() as u32 + 1,
            text,
            highlight,
        }
    }
}

/// UTF-8 where it is that and Latin-1 elsewhere, with nothing that a terminal would obey.
fn characters(bytes: &[u8]) -> impl Iterator<Item = char> {
    let latin1 = |byte: &u8| char::from(*byte);
    let all = bytes
        .utf8_chunks()
        .flat_map(move |c| c.valid().chars().chain(c.invalid().iter().map(latin1)));
    all.map(|c| {
        if c.is_control() && c != '\t' {
            char::REPLACEMENT_CHARACTER
        } else {
            c
        }
    })
}
