//! Reading a file. No field is believed before the checksum over it holds.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::Path;

use super::header::Header;
use super::wire::{Reader, hash};
use super::{
    BINARY_RECORD, BuildKey, COMBINATION_RECORD, Clubin, ClubinBinary, Fallback, KERNEL_RECORD,
    PROGRAM_RECORD, kernel,
};

/// Reads a file that is in memory, and checks its binaries too.
pub(super) fn whole(file: &[u8]) -> Result<Clubin, Fallback> {
    let clubin = nested(0..file.len(), &|range| Ok(file[range].to_vec()))?;
    for binary in clubin.combinations().flat_map(Clubin::binaries) {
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
    let file_length = file_length.try_into().map_err(|_| Fallback::malformed())?;
    nested(0..file_length, &|range| {
        let (mut file, mut bytes) = (&file, Vec::new());
        let read = file.seek(SeekFrom::Start(range.start as u64));
        let read = read.and_then(|_| file.take(range.len() as u64).read_to_end(&mut bytes));
        read.map(|_| bytes).map_err(Fallback::unreadable)
    })
}

/// Gives these bytes of the outermost file.
type Fetch<'a> = &'a dyn Fn(Range<usize>) -> Result<Vec<u8>, Fallback>;

/// The file at `place`, with those in it. Every binary's offset counts from the outermost file.
fn nested(place: Range<usize>, fetch: Fetch) -> Result<Clubin, Fallback> {
    let after_header = place.start + Header::LENGTH.min(place.len());
    let header = Header::read(&fetch(place.start..after_header)?, place.len() as u64)?;
    let (mut clubin, others) = index(
        &header,
        &fetch(after_header..after_header + header.index_length)?,
    )?;
    for binary in &mut clubin.binaries {
        binary.offset += place.start;
    }
    for (build_hash, other) in others {
        let other = if place.start == 0 {
            Some(nested(other, fetch)?)
        } else {
            None
        };
        let other = other.filter(|it| it.key.hash == build_hash);
        clubin.others.push(other.ok_or_else(Fallback::malformed)?);
    }
    Ok(clubin)
}

/// The build hash and the place of each nested file.
type Others = Vec<(u64, Range<usize>)>;

fn index(header: &Header, bytes: &[u8]) -> Result<(Clubin, Others), Fallback> {
    if hash(bytes) != header.index_checksum {
        return Err(Fallback::damaged("its index fails the checksum"));
    }
    let mut records = Reader(bytes);
    if records.u32()? != PROGRAM_RECORD {
        return Err(Fallback::malformed());
    }
    let mut clubin = program(header, records.block()?)?;
    let mut others = Others::new();
    while !records.0.is_empty() {
        let (tag, mut fields) = (records.u32()?, records.block()?);
        match tag {
            KERNEL_RECORD => {
                clubin.kernels.push(kernel::read(&mut fields)?);
                clubin.descriptions.push(fields.string()?);
            }
            BINARY_RECORD => clubin.binaries.push(ClubinBinary::read(&mut fields)?),
            COMBINATION_RECORD => {
                let (build_hash, offset, length) = (fields.u64()?, fields.size()?, fields.size()?);
                others.push((build_hash, offset..offset.saturating_add(length)));
            }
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
    for (_, place) in &others {
        if place.start < next_offset || place.end as u64 > header.file_length {
            return Err(Fallback::malformed());
        }
        next_offset = place.end;
    }
    if clubin.kernels.len() != count {
        return Err(Fallback::malformed());
    }
    Ok((clubin, others))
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
        others: Vec::new(),
    })
}
