//! The smallest parts of the format: numbers, strings, and blocks that carry their length.

use super::Fallback;

/// XXH64 with seed 0: the checksum, and the hash of sources.
pub(crate) fn hash(bytes: &[u8]) -> u64 {
    hash_after(0, bytes)
}

/// Extends a hash by more bytes, with the earlier value as the seed.
pub(crate) fn hash_after(earlier: u64, bytes: &[u8]) -> u64 {
    twox_hash::XxHash64::oneshot(earlier, bytes)
}

/// Takes fields off the front of a block. What is left at the end belongs to later releases.
pub(super) struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    fn take(&mut self, length: usize) -> Result<&'a [u8], Fallback> {
        self.0.split_off(..length).ok_or_else(Fallback::malformed)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Fallback> {
        self.take(N)?.try_into().map_err(|_| Fallback::malformed())
    }

    pub fn u8(&mut self) -> Result<u8, Fallback> {
        self.array().map(u8::from_le_bytes)
    }

    pub fn u32(&mut self) -> Result<u32, Fallback> {
        self.array().map(u32::from_le_bytes)
    }

    pub fn u64(&mut self) -> Result<u64, Fallback> {
        self.array().map(u64::from_le_bytes)
    }

    pub fn size(&mut self) -> Result<usize, Fallback> {
        self.u64()?.try_into().map_err(|_| Fallback::malformed())
    }

    /// The member of `values` that the next byte numbers.
    pub fn one_of<T: Copy>(&mut self, values: &[T]) -> Result<T, Fallback> {
        let value = values.get(usize::from(self.u8()?));
        value.copied().ok_or_else(Fallback::malformed)
    }

    pub fn block(&mut self) -> Result<Self, Fallback> {
        let length = self.u32()?;
        self.take(length as usize).map(Reader)
    }

    pub fn string(&mut self) -> Result<String, Fallback> {
        match self.block()?.0 {
            [text @ .., 0] => Ok(String::from_utf8_lossy(text).into_owned()),
            _ => Err(Fallback::malformed()),
        }
    }

    /// Grows with the items that are really there, so a false count allocates nothing.
    pub fn list<T>(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Result<T, Fallback>,
    ) -> Result<Vec<T>, Fallback> {
        (0..self.u32()?).map(|_| item(self)).collect()
    }
}

/// Appends fields.
#[derive(Default)]
pub(super) struct Writer(pub Vec<u8>);

impl Writer {
    pub fn u8(&mut self, value: u8) {
        self.0.push(value);
    }

    pub fn u32(&mut self, value: u32) {
        self.0.extend_from_slice(&value.to_le_bytes());
    }

    pub fn u64(&mut self, value: u64) {
        self.0.extend_from_slice(&value.to_le_bytes());
    }

    pub fn one_of<T: PartialEq>(&mut self, values: &[T], value: T) {
        let number = values.iter().position(|known| *known == value);
        self.u8(number.expect("the format numbers every value") as u8);
    }

    pub fn block(&mut self, body: impl FnOnce(&mut Self)) {
        self.u32(0);
        let start = self.0.len();
        body(self);
        let length = (self.0.len() - start) as u32;
        self.0[start - 4..start].copy_from_slice(&length.to_le_bytes());
    }

    /// The closing NUL lets the C reader use the text where it lies.
    pub fn string(&mut self, text: &str) {
        self.block(|out| {
            out.0.extend_from_slice(text.as_bytes());
            out.u8(0);
        });
    }

    pub fn list<T>(&mut self, items: &[T], mut item: impl FnMut(&mut Self, &T)) {
        self.u32(items.len() as u32);
        for each in items {
            item(self, each);
        }
    }
}
