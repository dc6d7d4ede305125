//! Finds the bytes of a guarded copy that a kernel must not have changed, and words the error.

use std::ops::Range;

use super::compare::unchanged_bytes;
use super::guard::{Member, Shadow};
use crate::raw::{CommandQueue, MemoryHandle};
use crate::{Error, ErrorKind, Queue, Result, sys};

/// So many bytes of a buffer are compared at a time.
const STEP: usize = 1 << 20;

pub(super) fn check(queue: &Queue, shadow: &Shadow<'_>) -> Result<()> {
    let mut stray = in_zones(&queue.timeline.commands, shadow)?;
    for member in &shadow.members {
        if stray.is_none() && !member.is_writable() {
            stray = in_read_only(queue, shadow, member)?;
        }
    }
    stray.map_or(Ok(()), |place| Err(blame(shadow, place)))
}

fn read(commands: &CommandQueue, memory: &MemoryHandle, start: usize, to: &mut [u8]) -> Result<()> {
    // SAFETY: the command ends before this returns.
    unsafe { commands.read(memory, start, to, sys::CL_FALSE) }?
        .wait()
        .inspect_err(crate::raw::abort_if_lost)
}

/// The changed byte that is nearest to the buffer, behind it if there is one there.
fn in_zones(commands: &CommandQueue, shadow: &Shadow<'_>) -> Result<Option<usize>> {
    let expected = shadow.pattern.repeat(shadow.zone / 4 + 1);
    let mut seen = vec![0; shadow.zone];
    read(commands, &shadow.memory, shadow.end, &mut seen)?;
    if let Some(offset) = differences(&seen, &expected[shadow.end % 4..]).next() {
        return Ok(Some(shadow.end + offset));
    }
    read(commands, &shadow.memory, 0, &mut seen)?;
    Ok(differences(&seen, &expected).next_back())
}

fn differences(seen: &[u8], expected: &[u8]) -> impl DoubleEndedIterator<Item = usize> {
    // Comparing whole slices is many times quicker than the search.
    let searched = if expected.starts_with(seen) {
        0
    } else {
        seen.len()
    };
    (0..searched).filter(move |&index| seen[index] != expected[index])
}

/// The first byte of `member` that differs from its buffer's, and that no other member may write.
fn in_read_only(queue: &Queue, shadow: &Shadow<'_>, member: &Member<'_>) -> Result<Option<usize>> {
    let commands = &queue.timeline.commands;
    let closed = sys::CL_MEM_HOST_WRITE_ONLY | sys::CL_MEM_HOST_NO_ACCESS;
    let is_closed = member.storage.flags & closed != 0;
    let step = if is_closed { shadow.zone } else { STEP }.min(member.bytes.len());
    let (mut seen, mut expected) = (vec![0; step], vec![0; step]);
    let copy = shadow.view(&member.bytes);
    let mut start = member.bytes.start + copy.map_or(0, |it| unchanged_bytes(queue, member, it));
    loop {
        let stretch = next_stretch(shadow, start..member.bytes.end);
        if stretch.is_empty() {
            return Ok(None);
        }
        let size = stretch.len().min(step);
        let (seen, expected) = (&mut seen[..size], &mut expected[..size]);
        let (original, offset) = (&member.storage.handle, stretch.start - member.bytes.start);
        if is_closed {
            // The host may not read it, so it goes through a zone, which has been looked at.
            commands.copy(original, offset..offset + size, &shadow.memory, 0)?;
            read(commands, &shadow.memory, 0, expected)?;
        } else {
            read(commands, original, offset, expected)?;
        }
        read(commands, &shadow.memory, stretch.start, seen)?;
        if let Some(index) = differences(seen, expected).next() {
            return Ok(Some(stretch.start + index));
        }
        start = stretch.start + size;
    }
}

/// The first stretch of `bytes` that no member may write.
fn next_stretch(shadow: &Shadow<'_>, mut bytes: Range<usize>) -> Range<usize> {
    let writable = || shadow.members.iter().filter(|it| it.is_writable());
    while let Some(over) = writable().find(|it| it.bytes.contains(&bytes.start)) {
        bytes.start = over.bytes.end;
    }
    let later = writable()
        .map(|it| it.bytes.start)
        .filter(|it| *it > bytes.start);
    bytes.start..later.fold(bytes.end, usize::min)
}

/// Blames the nearest member that the kernel may write, or else the nearest.
fn blame(shadow: &Shadow<'_>, place: usize) -> Error {
    let rank = |it: &&Member<'_>| {
        let nearest = place.clamp(it.bytes.start, it.bytes.end - 1);
        (!it.is_writable(), nearest.abs_diff(place))
    };
    let member = (shadow.members.iter().min_by_key(rank)).expect("a set has a member");
    let Member { given, bytes, .. } = member;
    let (unit, size) = match given.parameter.size() {
        0 => ("byte", 1),
        size => ("element", size as usize),
    };
    let index = (place as i64 - bytes.start as i64).div_euclid(size as i64);
    let (code, but) = if !bytes.contains(&place) {
        let has = format!("the buffer has {}", bytes.len() / size);
        (sys::CL_INVALID_BUFFER_SIZE, has)
    } else if given.is_const() {
        (sys::CL_INVALID_ARG_VALUE, "the parameter is const".into())
    } else {
        (
            sys::CL_INVALID_ARG_VALUE,
            "the buffer is CL_MEM_READ_ONLY".into(),
        )
    };
    let mut message = format!("it writes {unit} {index}, but {but}");
    if let Some(other) = (shadow.members.iter()).find(|it| it.given.slot != given.slot) {
        let other = other.given.parameter.name();
        message += &format!("; the write may be through `{other}`, which shares its memory");
    }
    let error = Error::new(ErrorKind::StrayWrite, message).with_code(code);
    error.with_parameter(given.parameter.name())
}
