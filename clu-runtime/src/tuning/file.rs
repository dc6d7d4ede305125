//! The text of a tuning file. The C runtime reads it by the same rules, and fails in the same words.

use std::path::Path;
use std::{fs, io};

/// The first line, before the number of the format.
pub(crate) const HEADING: &str = "clu tuning ";
pub(crate) const FORMAT: &str = "1";
pub(crate) const MOST_BYTES: usize = 1 << 20;

/// The lines of a result after its `[kernel]`, in order. Nobody reads `time`, but it comes last, so
/// a file that is cut short either lacks it or has all that counts.
pub(crate) const KEYS: [&str; 10] = [
    "file", "source", "device", "driver", "choices", "size", "range", "tuned", "local", "time",
];

/// What one search has found.
#[derive(Clone, Debug, Default)]
pub(crate) struct Entry {
    pub kernel: String,
    pub values: [String; KEYS.len()],
    /// The line of each value, from 1.
    pub lines: [usize; KEYS.len()],
}

impl Entry {
    fn place(key: &str) -> usize {
        (KEYS.iter().position(|own| *own == key)).expect("it is one of the keys")
    }

    pub fn get(&self, key: &str) -> &str {
        &self.values[Self::place(key)]
    }

    /// Reads one value, which must be `wanted`.
    pub fn read<T>(
        &self,
        key: &str,
        wanted: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, String> {
        let line = self.lines[Self::place(key)];
        read(self.get(key)).ok_or_else(|| format!("line {line}: `{key}` is not {wanted}"))
    }
}

/// At most one byte too many of a file. A FIFO would block, and a device may never end.
pub(crate) fn load(path: &Path) -> io::Result<Vec<u8>> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    let mut bytes = Vec::new();
    let mut start = io::Read::take(fs::File::open(path)?, MOST_BYTES as u64 + 1);
    io::Read::read_to_end(&mut start, &mut bytes).map(|_| bytes)
}

/// The results in a file, or what is wrong with it.
pub(crate) fn parse(bytes: &[u8]) -> Result<Vec<Entry>, String> {
    if bytes.len() > MOST_BYTES {
        return Err(format!("it has more than {MOST_BYTES} bytes"));
    }
    if bytes.contains(&0) {
        return Err("it is not text in UTF-8".into());
    }
    let text = String::from_utf8_lossy(bytes);
    let text = text.strip_prefix('\u{feff}').unwrap_or(&text);
    let end = (text.split('\n').count(), "");
    let mut lines = (1..)
        .zip(text.split('\n').map(str::trim_ascii))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    match lines.next().unwrap_or(end).1.strip_prefix(HEADING) {
        Some(FORMAT) => {}
        Some(_) => {
            return Err(format!(
                "it is not of format {FORMAT}, which this release reads"
            ));
        }
        None => return Err(format!("it does not start with `{HEADING}{FORMAT}`")),
    }
    let mut entries = Vec::new();
    while let Some((number, line)) = lines.next() {
        let kernel = line.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
        let kernel = kernel.ok_or_else(|| format!("line {number}: expected `[KERNEL]`"))?;
        let mut entry = Entry {
            kernel: kernel.into(),
            ..Entry::default()
        };
        for (at, key) in KEYS.into_iter().enumerate() {
            let (number, line) = lines.next().unwrap_or(end);
            let rest = line.strip_prefix(key).map(str::trim_ascii);
            let value = rest.and_then(|it| it.strip_prefix('='));
            let value = value.ok_or_else(|| format!("line {number}: expected `{key} =`"))?;
            (entry.values[at], entry.lines[at]) = (value.trim_ascii().into(), number);
        }
        entries.push(entry);
    }
    Ok(entries)
}

/// The items of a list, which `none` stands for if it is empty.
pub(super) fn items(list: &str) -> impl Iterator<Item = &str> {
    let all = list.split(',').filter(move |_| list != "none");
    all.map(str::trim_ascii)
}

/// A decimal integer as it is printed.
pub(super) fn integer(text: &str) -> Option<i64> {
    text.parse().ok().filter(|it: &i64| it.to_string() == text)
}

/// Up to three positive numbers, with 0 for each that is missing.
pub(super) fn sizes(list: &str) -> Option<[u64; 3]> {
    let mut sizes = [0; 3];
    for (at, item) in items(list).enumerate() {
        *sizes.get_mut(at)? = integer(item).filter(|it| *it > 0)?.cast_unsigned();
    }
    Some(sizes)
}
