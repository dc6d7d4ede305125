//! Replaces trigraphs and joins continued lines, so that no later step meets either.

use memchr::memchr2;

/// A text after trigraphs and line splices, with the way back to the original.
pub(crate) struct Spliced {
    /// `None` when nothing changed.
    pub text: Option<Vec<u8>>,
    /// Offsets that correspond, spliced first, one pair after each change.
    anchors: Vec<(u32, u32)>,
}

impl Spliced {
    /// `original` ends in a line feed, and so does the result.
    pub fn new(original: &[u8]) -> Self {
        let mut text = Vec::new();
        let mut anchors = Vec::new();
        let (mut copied, mut at) = (0, 0);
        while let Some(found) = memchr2(b'\\', b'?', &original[at..]) {
            let start = at + found;
            let trigraph = trigraph(&original[start..]);
            at = start + if trigraph.is_some() { 3 } else { 1 };
            let is_backslash = trigraph.unwrap_or(original[start]) == b'\\';
            let line_end = is_backslash
                .then(|| blank_rest_of_line(&original[at..]))
                .flatten();
            if trigraph.is_none() && line_end.is_none() {
                continue;
            }
            text.reserve(original.len() - copied);
            text.extend_from_slice(&original[copied..start]);
            match line_end {
                Some(length) => at += length,
                None => text.extend(trigraph),
            }
            copied = at;
            anchors.push((text.len() as u32, at as u32));
        }
        if anchors.is_empty() {
            return Self {
                text: None,
                anchors,
            };
        }
        text.extend_from_slice(&original[copied..]);
        if copied == original.len() {
            text.push(b'\n');
        }
        Self {
            text: Some(text),
            anchors,
        }
    }

    /// The original offset of a spliced one. It may lie one past the original's end.
    pub fn original_offset(&self, offset: usize) -> usize {
        match self
            .anchors
            .partition_point(|anchor| anchor.0 as usize <= offset)
        {
            0 => offset,
            after => {
                let (spliced, original) = self.anchors[after - 1];
                original as usize + (offset - spliced as usize)
            }
        }
    }
}

fn trigraph(text: &[u8]) -> Option<u8> {
    let [b'?', b'?', third, ..] = text else {
        return None;
    };
    let index = b"=/'()!<>-".iter().position(|known| known == third)?;
    Some(b"#\\^[]|{}~"[index])
}

/// Compilers allow blanks between the backslash and the line's end.
fn blank_rest_of_line(text: &[u8]) -> Option<usize> {
    let blanks = text
        .iter()
        .position(|byte| !super::lexer::is_blank(*byte))?;
    (text[blanks] == b'\n').then_some(blanks + 1)
}
