//! Reading a file. No field is believed before the checksum over it holds.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::header::Header;
use super::wire::{Reader, hash};
use super::{
    BINARY_RECORD, BuildKey, Clubin, ClubinBinary, Fallback, KERNEL_RECORD, PROGRAM_RECORD, kernel,
};

/// Reads a file that is in memory, and checks its binaries too.
pub(super) fn whole(file: &[u8]) -> Result<Clubin, Fallback> {
    let header = Header::read(file, file.len() as u64)?;
    let clubin = index(&header, &file[Header::LENGTH..][..header.index_length])?;
    for binary in &clubin.binaries {
        binary.check(file)?;
    }
    Ok(clubin)
}

/// Opening a FIFO would block, and a device may never end.
pub(super) fn check_is_file(path: &Path) -> Result<(), Fallback> {
    if !path.metadata().map_err(Fallback::unreadable)?.is_file() {
        let error = io::Error::other("it is not a regular file");
        return Err(Fallback::unreadable(error));
    }
    Ok(())
}

/// Reads a file up to where its binaries begin.
pub(super) fn index_of_file(path: &Path) -> Result<Clubin, Fallback> {
    check_is_file(path)?;
    let file = File::open(path).map_err(Fallback::unreadable)?;
    let file_length = file.metadata().map_err(Fallback::unreadable)?.len();
    let next = |length: usize| {
        let mut bytes = Vec::new();
        let read = (&file).take(length as u64).read_to_end(&mut bytes);
        read.map(|_| bytes).map_err(Fallback::unreadable)
    };
    let header = Header::read(&next(Header::LENGTH)?, file_length)?;
    index(&header, &next(header.index_length)?)
}

fn index(header: &Header, bytes: &[u8]) -> Result<Clubin, Fallback> {
    if hash(bytes) != header.index_checksum {
        return Err(Fallback::damaged("its index fails the checksum"));
    }
    let mut records = Reader(bytes);
    if records.u32()? != PROGRAM_RECORD {
        return Err(Fallback::malformed());
    }
    let mut clubin = program(header, records.block()?)?;
    while !records.0.is_empty() {
        let (tag, mut fields) = (records.u32()?, records.block()?);
        match tag {
            KERNEL_RECORD => {
                clubin.kernels.push(kernel::read(&mut fields)?);
                clubin.descriptions.push(fields.string()?);
            }
            BINARY_RECORD => clubin.binaries.push(ClubinBinary::read(&mut fields)?),
            _ => {}
        }
    }
    let count = header.kernel_count as usize;
    let mut next_offset = Header::LENGTH + header.index_length;
    for binary in &clubin.binaries {
        // Binaries may not overlap, so that checking them takes one pass over the file.
        let end = binary.offset.checked_add(binary.length);
        next_offset = end
            .filter(|&end| binary.offset >= next_offset && end as u64 <= header.file_length)
            .filter(|_| binary.length > 0 && binary.findings.verdicts.len() == count)
            .ok_or_else(Fallback::malformed)?;
    }
    if clubin.kernels.len() != count {
        return Err(Fallback::malformed());
    }
    Ok(clubin)
}

fn program(header: &Header, mut fields: Reader<'_>) -> Result<Clubin, Fallback> {
    Ok(Clubin {
        name: fields.string()?,
        standard: fields.string()?,
        key: BuildKey {
            options: fields.string()?,
            source_length: fields.u64()?,
            source_hash: fields.u64()?,
            hash: header.build_hash,
        },
        kernels: Vec::new(),
        descriptions: Vec::new(),
        binaries: Vec::new(),
    })
}
