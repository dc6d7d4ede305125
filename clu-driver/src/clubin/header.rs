//! The fixed start of a file, which vouches for the index, as the index does for the binaries.

use super::wire::{Reader, Writer, hash};
use super::{Fallback, FallbackKind};

pub(super) const MAGIC: &[u8; 8] = b"\x89CLUBIN\n";
pub(super) const VERSION: u32 = 1;

pub(super) struct Header {
    pub kernel_count: u32,
    pub file_length: u64,
    pub index_length: usize,
    pub build_hash: u64,
    pub index_checksum: u64,
}

impl Header {
    pub const LENGTH: usize = 56;

    /// Reads the `start` of a file of `file_length` bytes. The index then lies within that file.
    pub fn read(start: &[u8], file_length: u64) -> Result<Self, Fallback> {
        if !start.starts_with(&MAGIC[..start.len().min(MAGIC.len())]) {
            return Err(Fallback::new(
                FallbackKind::Foreign,
                "it is not a .clubin file",
            ));
        }
        let Some(bytes) = start.get(..Self::LENGTH) else {
            return Err(Fallback::damaged("it ends inside its header"));
        };
        let (checked, checksum) = bytes.split_at(Self::LENGTH - 8);
        if hash(checked) != Reader(checksum).u64()? {
            return Err(Fallback::damaged("its header fails the checksum"));
        }
        let mut fields = Reader(&checked[MAGIC.len()..]);
        let version = fields.u32()?;
        if version != VERSION {
            return Err(Fallback::new(
                FallbackKind::Version,
                format!("it has format version {version}, and this release reads {VERSION}"),
            ));
        }
        let header = Self {
            kernel_count: fields.u32()?,
            file_length: fields.u64()?,
            index_length: fields.size()?,
            build_hash: fields.u64()?,
            index_checksum: fields.u64()?,
        };
        if header.file_length != file_length {
            return Err(Fallback::damaged(format!(
                "it has {file_length} bytes instead of {}",
                header.file_length
            )));
        }
        if header.index_length as u64 > file_length.saturating_sub(Self::LENGTH as u64) {
            return Err(Fallback::malformed());
        }
        Ok(header)
    }

    pub fn write(&self, out: &mut Writer) {
        out.0.extend_from_slice(MAGIC);
        out.u32(VERSION);
        out.u32(self.kernel_count);
        out.u64(self.file_length);
        out.u64(self.index_length as u64);
        out.u64(self.build_hash);
        out.u64(self.index_checksum);
        out.u64(hash(&out.0));
    }
}
