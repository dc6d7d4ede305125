//! Just enough JSON to write it. `serde_json` would lengthen the build of every user of the macro.

use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Write};

pub(super) enum Json<'a> {
    /// `null`, a number or a string, as it is written.
    Literal(String),
    /// Items of one kind. They are made as they are written, since a document can be far larger
    /// than its model.
    Array(Box<dyn Iterator<Item = Self> + 'a>),
    Object(Vec<(&'static str, Self)>),
}

impl<'a> Json<'a> {
    pub fn array<T: Into<Self>>(items: impl IntoIterator<Item = T> + 'a) -> Self {
        Self::Array(Box::new(items.into_iter().map(|item| item.into())))
    }

    /// With a `depth`, one member a line, except in what holds only literals. Without, on one line.
    pub fn write(self, out: &mut dyn Write, depth: Option<usize>) -> io::Result<()> {
        let is_literal = |value: &Self| matches!(value, Self::Literal(_));
        match self {
            Self::Literal(text) => out.write_all(text.as_bytes()),
            Self::Array(items) => {
                let mut items = items.peekable();
                let depth = depth.filter(|_| !items.peek().is_none_or(is_literal));
                write_members(out, *b"[]", items.map(|item| (None, item)), depth)
            }
            Self::Object(pairs) => {
                let depth = depth.filter(|_| !pairs.iter().all(|(_, value)| is_literal(value)));
                let members = pairs.into_iter().map(|(key, value)| (Some(key), value));
                write_members(out, *b"{}", members, depth)
            }
        }
    }
}

/// What [`Json::write`] writes.
pub(super) fn text(value: Json<'_>, depth: Option<usize>) -> String {
    let mut bytes = Vec::new();
    value.write(&mut bytes, depth).expect("a vector takes all");
    String::from_utf8(bytes).expect("JSON is made of strings")
}

/// Tells values apart without keeping their text.
pub(super) fn digest(value: Json<'_>) -> u64 {
    struct Digest(DefaultHasher);
    impl Write for Digest {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.write(bytes);
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let mut digest = Digest(DefaultHasher::new());
    value.write(&mut digest, None).expect("a hasher takes all");
    digest.0.finish()
}

fn write_members<'a>(
    out: &mut dyn Write,
    [open, close]: [u8; 2],
    members: impl Iterator<Item = (Option<&'static str>, Json<'a>)>,
    depth: Option<usize>,
) -> io::Result<()> {
    let new_line = |out: &mut dyn Write, depth: usize| write!(out, "\n{:1$}", "", 2 * depth);
    out.write_all(&[open])?;
    for (index, (key, value)) in members.enumerate() {
        if index > 0 {
            out.write_all(if depth.is_some() { b"," } else { b", " })?;
        }
        if let Some(depth) = depth {
            new_line(out, depth + 1)?;
        }
        if let Some(key) = key {
            write!(out, "\"{key}\": ")?;
        }
        value.write(out, depth.map(|depth| depth + 1))?;
    }
    if let Some(depth) = depth {
        new_line(out, depth)?;
    }
    out.write_all(&[close])
}

impl From<&str> for Json<'_> {
    fn from(text: &str) -> Self {
        let mut quoted = String::from('"');
        for character in text.chars() {
            match character {
                '"' | '\\' => quoted.extend(['\\', character]),
                '\n' => quoted += "\\n",
                _ if character.is_control() => quoted += &format!("\\u{:04x}", character as u32),
                _ => quoted.push(character),
            }
        }
        Self::Literal(quoted + "\"")
    }
}

impl From<f64> for Json<'_> {
    fn from(number: f64) -> Self {
        let text = format!("{number:?}");
        if number.is_finite() {
            Self::Literal(text)
        } else {
            // JSON has no number for these.
            text.to_lowercase().as_str().into()
        }
    }
}

impl<T: Into<Self>> From<Option<T>> for Json<'_> {
    fn from(value: Option<T>) -> Self {
        value.map_or_else(|| Self::Literal("null".into()), Into::into)
    }
}

macro_rules! from_literals {
    ($($integer:ty)*) => {$(
        impl From<$integer> for Json<'_> {
            fn from(number: $integer) -> Self {
                Self::Literal(number.to_string())
            }
        }
    )*};
}

from_literals!(bool u32 u64 i64 i128);
