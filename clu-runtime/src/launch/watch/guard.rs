//! Runs a kernel on copies of its buffers, each between two zones that it must leave as they are.

use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};

use clu_driver::check;

use super::given::Given;
use super::stray;
use crate::launch::ready::Ready;
use crate::memory::Storage;
use crate::raw::MemoryHandle;
use crate::{ParameterKind, Queue, Result, sys};

/// The bytes of a zone, or a multiple if an element is larger. Any device's alignment divides it.
const ZONE: usize = 64 << 10;

/// The memory of earlier copies, with its size. New memory costs more than most kernels.
#[derive(Default)]
pub(super) struct Spares(Mutex<Vec<(MemoryHandle, usize)>>);

impl Spares {
    fn lock(&self) -> MutexGuard<'_, Vec<(MemoryHandle, usize)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The smallest that is large enough, or else a new one in the place of another.
    fn take(&self, queue: &Queue, bytes: usize) -> Result<(MemoryHandle, usize)> {
        let mut spares = self.lock();
        spares.sort_by_key(|(_, room)| *room);
        if let Some(index) = spares.iter().position(|(_, room)| *room >= bytes) {
            return Ok(spares.remove(index));
        }
        spares.pop();
        let memory = MemoryHandle::buffer(queue.context(), 0, bytes, None).map_err(|error| {
            error.with_message(format!(
                "the guard cannot allocate {bytes} bytes for a copy of it"
            ))
        });
        Ok((memory?, bytes))
    }
}

/// A buffer argument, and where its copy lies.
pub(super) struct Member<'a> {
    pub given: &'a Given<'a>,
    pub storage: &'a Storage,
    pub bytes: Range<usize>,
}

impl Member<'_> {
    pub fn is_writable(&self) -> bool {
        !self.given.is_const() && self.storage.flags & sys::CL_MEM_READ_ONLY == 0
    }
}

/// One copy for all arguments that overlap, so that they still do: a zone, their bytes, a zone.
pub(super) struct Shadow<'a> {
    pub memory: MemoryHandle,
    room: usize,
    pub members: Vec<Member<'a>>,
    pub zone: usize,
    /// Where the second zone starts.
    pub end: usize,
    pub pattern: [u8; 4],
    /// What the kernel is given.
    views: Vec<(Range<usize>, MemoryHandle)>,
}

pub(super) struct Guard<'a> {
    queue: &'a Queue,
    spares: &'a Spares,
    shadows: Vec<Shadow<'a>>,
}

impl<'a> Guard<'a> {
    /// Gives the kernel copies in the place of the buffers among `given`.
    pub fn set_up(
        ready: &Ready<'a>,
        given: &'a [Given<'a>],
        fill: u8,
        spares: &'a Spares,
    ) -> Result<Self> {
        let mut shadows = Vec::new();
        for members in overlapping(given) {
            let name = members[0].given.parameter.name();
            let shadow = Shadow::new(ready.queue, members, fill, shadows.len(), spares)
                .and_then(|mut shadow| shadow.load(ready).map(|()| shadow));
            shadows.push(shadow.map_err(|error| error.with_parameter(name))?);
        }
        ready.queue.timeline.commands.finish()?;
        Ok(Self {
            queue: ready.queue,
            spares,
            shadows,
        })
    }

    /// Once the kernel has ended, copies back what it may write, and reports what it may not.
    pub fn finish(self) -> Result<()> {
        let commands = &self.queue.timeline.commands;
        for shadow in &self.shadows {
            for member in shadow.members.iter().filter(|it| it.is_writable()) {
                commands.copy(
                    &shadow.memory,
                    member.bytes.clone(),
                    &member.storage.handle,
                    0,
                )?;
            }
        }
        let verdict = (self.shadows.iter()).try_for_each(|it| stray::check(self.queue, it));
        let used = self.shadows.into_iter().map(|it| (it.memory, it.room));
        self.spares.lock().extend(used);
        verdict
    }
}

/// The buffers in sets that share memory, with their bytes in it, all in the order of parameters.
/// An image cannot follow its buffer to a copy, so such a set is left out.
fn overlapping<'a>(given: &'a [Given<'a>]) -> Vec<Vec<Member<'a>>> {
    let mut spans: Vec<_> = (given.iter())
        .filter_map(|it| Some((it.span()?, it, it.storage.as_deref()?)))
        .collect();
    spans.sort_by_key(|((whole, bytes), ..)| (*whole, bytes.start));
    let mut sets: Vec<Vec<Member<'a>>> = Vec::new();
    let mut reached = (std::ptr::null_mut(), 0);
    for ((whole, bytes), given, storage) in spans {
        if whole != reached.0 || bytes.start >= reached.1 {
            sets.push(Vec::new());
        }
        reached = reached.max((whole, bytes.end));
        let last = sets.len() - 1;
        sets[last].push(Member {
            given,
            storage,
            bytes,
        });
    }
    sets.retain(|set| (set.iter()).all(|it| it.given.parameter.kind() == ParameterKind::Buffer));
    for set in &mut sets {
        set.sort_by_key(|member| member.given.slot);
    }
    sets.sort_by_key(|set| set[0].given.slot);
    sets
}

impl<'a> Shadow<'a> {
    fn new(
        queue: &Queue,
        mut members: Vec<Member<'a>>,
        fill: u8,
        number: usize,
        spares: &Spares,
    ) -> Result<Self> {
        let (mut start, mut end, mut zone) = (usize::MAX, 0, ZONE);
        for Member { given, bytes, .. } in &members {
            (start, end) = (start.min(bytes.start), end.max(bytes.end));
            zone = zone.max((given.parameter.size() as usize).next_multiple_of(ZONE));
        }
        for Member { bytes, .. } in &mut members {
            *bytes = bytes.start - start + zone..bytes.end - start + zone;
        }
        let end = end - start + zone;
        // The zones of two buffers differ, or `out[i] = in[i]` past both would change nothing.
        // Wide elements keep their top byte, and so their magnitude.
        let mut pattern = [fill ^ number as u8; 4];
        if members[0].given.parameter.size().is_multiple_of(4) {
            pattern[3] = fill;
        }
        let (memory, room) = spares.take(queue, (end + zone).next_multiple_of(4))?;
        Ok(Self {
            memory,
            room,
            members,
            zone,
            end,
            pattern,
            views: Vec::new(),
        })
    }

    /// The sub-buffer of these bytes.
    pub fn view(&self, bytes: &Range<usize>) -> Option<&MemoryHandle> {
        let (_, view) = self.views.iter().find(|(own, _)| own == bytes)?;
        Some(view)
    }

    fn load(&mut self, ready: &Ready<'_>) -> Result<()> {
        let (commands, memory) = (&ready.queue.timeline.commands, &self.memory);
        // A pattern starts at a multiple of its size. The buffer's own bytes then replace it.
        let behind = self.end / 4 * 4..(self.end + self.zone).next_multiple_of(4);
        commands.fill(memory, 0..self.zone, &self.pattern)?;
        commands.fill(memory, behind, &self.pattern)?;
        for Member {
            given,
            storage,
            bytes,
        } in &self.members
        {
            let known = self.views.iter().position(|(own, _)| own == bytes);
            let index = known.unwrap_or(self.views.len());
            if known.is_none() {
                commands.copy(&storage.handle, 0..storage.bytes, memory, bytes.start)?;
                (self.views).push((bytes.clone(), memory.sub_buffer(bytes.clone())?));
            }
            let (set, view) = (
                commands.context().api().clSetKernelArg,
                self.views[index].1.as_raw(),
            );
            // SAFETY: the object is the launch's alone, and the parameter takes a buffer. The
            // object's next launch sets every argument anew.
            check("clSetKernelArg", unsafe {
                set(
                    ready.object,
                    given.slot,
                    size_of_val(&view),
                    (&raw const view).cast(),
                )
            })?;
        }
        Ok(())
    }
}
