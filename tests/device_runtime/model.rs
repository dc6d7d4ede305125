//! Random commands on three queues, against the same commands done in order on the host.

use std::ops::Range;

use clu::*;
use clu_testing::{Driver, Feature, device};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::kernels::{Dawdle, MixIn, Paint, Scan, Stir};
use crate::support::queue;

/// The elements of the shortest view: a multiple of every driver's alignment.
const UNIT: usize = 256;
/// In units, the views of each of two allocations: itself, an alias, and four sub-buffers.
const VIEWS: [Range<usize>; 6] = [0..3, 0..3, 0..1, 1..2, 1..3, 2..3];
const PIXELS: usize = 16;

#[derive(Clone, Copy, Debug)]
enum Kind {
    Stir,
    MixIn,
    Fill,
    Copy,
    Write,
    StartWrite,
    Read,
    StartRead,
    Map,
    MapMut,
    Dawdle,
    Finish,
    Paint,
    Scan,
}

/// Kernels come most often, since repeating one takes another way through the runtime.
const KINDS: [Kind; 20] = {
    use Kind::*;
    [
        Stir, Stir, Stir, Stir, MixIn, MixIn, MixIn, Fill, Copy, Write, StartWrite, Read,
        StartRead, Map, MapMut, Dawdle, Dawdle, Finish, Paint, Scan,
    ]
};

#[derive(Clone, Debug)]
struct Command {
    kind: Kind,
    queue: usize,
    /// What it uses, and what it reads from if it needs a second view.
    views: [usize; 2],
    /// Elements within the first unit of a view.
    part: Range<usize>,
    value: u32,
}

fn command() -> impl Strategy<Value = Command> {
    let (kind, view) = (prop::sample::select(&KINDS[..]), || 0..2 * VIEWS.len());
    (
        kind,
        0..3usize,
        [view(), view()],
        (0..4usize, 1..5usize),
        any::<u32>(),
    )
        .prop_map(|(kind, queue, views, (start, len), value)| {
            let part = start * 32..(start + len) * 32;
            Command {
                kind,
                queue,
                views,
                part,
                value,
            }
        })
}

struct World {
    queues: [Queue; 3],
    sinks: Vec<Buffer<u32>>,
    /// Each with the elements that it views in `host`.
    views: Vec<(Buffer<u32>, Range<usize>)>,
    image: Option<Image2d>,
    host: Vec<u32>,
    host_pixels: Vec<u32>,
    reads: Vec<(Transfer<u32>, Vec<u32>)>,
    writes: Vec<Transfer<u32>>,
}

impl World {
    fn new() -> Result<Self> {
        let queues = [queue(), queue(), queue().with_profiling()?];
        let host: Vec<u32> = (0..6 * UNIT as u32).collect();
        let mut views = Vec::new();
        for (index, contents) in host.chunks(3 * UNIT).enumerate() {
            let whole = queues[index].start_upload(contents.to_vec())?;
            for units in VIEWS {
                let (elements, base) = (units.start * UNIT..units.end * UNIT, index * 3 * UNIT);
                let view = match units.len() {
                    3 => whole.alias(),
                    _ => whole.sub_buffer(elements.clone())?,
                };
                views.push((view, base + elements.start..base + elements.end));
            }
        }
        let format = ImageFormat::new(ChannelOrder::Rgba, ChannelType::Uint32);
        let image = (device().has(Feature::Images)).then(|| queues[2].image(format, [PIXELS, 1]));
        Ok(Self {
            sinks: queues
                .iter()
                .map(|queue| queue.zeros(1))
                .collect::<Result<_>>()?,
            queues,
            views,
            image: image.transpose()?,
            host,
            host_pixels: vec![0; PIXELS],
            reads: Vec::new(),
            writes: Vec::new(),
        })
    }

    fn run(&mut self, command: &Command) -> Result<()> {
        let Command {
            kind, part, value, ..
        } = command.clone();
        let queue = &self.queues[command.queue];
        let [(view, place), (from, source)] = command.views.map(|index| &self.views[index]);
        let (view, len) = (&mut view.alias(), place.len().min(source.len()));
        let is_apart = place.end <= source.start || source.end <= place.start;
        let source = self.host[source.clone()].to_vec();
        let host = &mut self.host[place.clone()];
        let update = |host: &mut [u32], factor: u32, terms: &[u32]| {
            for (old, term) in host.iter_mut().zip(terms) {
                *old = old.wrapping_mul(factor).wrapping_add(*term);
            }
        };
        let filler = vec![value; part.len()];
        match (kind, &mut self.image) {
            (Kind::Stir, _) => {
                let stir = Stir {
                    values: view,
                    salt: value,
                };
                // SAFETY: there is a work-item for each element.
                unsafe {
                    match value % 4 {
                        0 => drop(stir.enqueue(queue, place.len(), &[])?),
                        _ => stir.launch(queue, place.len())?,
                    }
                }
                update(host, 3, &[value; 3 * UNIT]);
            }
            (Kind::MixIn, _) if is_apart => {
                // SAFETY: both views have `len` elements or more.
                unsafe { MixIn { from, to: view }.launch(queue, len) }?;
                update(host, 5, &source);
            }
            (Kind::Copy, _) if is_apart => {
                queue.copy(from, part.clone(), view, 1)?;
                host[1..=part.len()].copy_from_slice(&source[part]);
            }
            (Kind::Fill | Kind::Write | Kind::StartWrite | Kind::MapMut, _) => {
                host[part.clone()].fill(value);
                match kind {
                    Kind::Fill => drop(queue.fill(view, part, value)?),
                    Kind::Write => queue.write(view, part.start, &filler)?,
                    Kind::StartWrite => self
                        .writes
                        .push(queue.start_write(view, part.start, filler)?),
                    _ => {
                        let mut mapping = queue.map_mut(view, part)?;
                        mapping.fill(value);
                        mapping.unmap()?;
                    }
                }
            }
            (Kind::Read, _) => assert_eq!(queue.download(view)?, host),
            (Kind::Map, _) => assert_eq!(*queue.map(view, part.clone())?, host[part]),
            (Kind::StartRead, _) => {
                let reading = queue.start_read(view, part.start, filler)?;
                self.reads.push((reading, host[part].to_vec()));
            }
            (Kind::Dawdle, _) => {
                let rounds = if device().driver == Driver::Oclgrind {
                    1
                } else {
                    200_000
                };
                // SAFETY: the sink has one element.
                unsafe {
                    Dawdle {
                        sink: &mut self.sinks[command.queue],
                        rounds,
                    }
                    .launch(queue, 1)
                }?;
            }
            (Kind::Finish, _) => queue.finish()?,
            (Kind::Paint, Some(image)) => {
                // SAFETY: each work-item has a pixel and an element.
                unsafe { Paint { from: view, image }.launch(queue, PIXELS) }?;
                self.host_pixels.copy_from_slice(&host[..PIXELS]);
            }
            (Kind::Scan, Some(image)) => {
                // SAFETY: as above.
                unsafe { Scan { image, to: view }.launch(queue, PIXELS) }?;
                update(host, 7, &self.host_pixels);
            }
            (Kind::MixIn | Kind::Copy | Kind::Paint | Kind::Scan, _) => {}
        }
        Ok(())
    }

    fn check(self) -> Result<()> {
        for (view, place) in self.views {
            assert_eq!(self.queues[0].download(&view)?, self.host[place]);
        }
        for (reading, expected) in self.reads {
            assert_eq!(reading.wait()?, expected);
        }
        Ok(())
    }
}

#[test]
fn three_queues_act_as_one() {
    let config = Config {
        cases: if device().driver == Driver::Oclgrind {
            16
        } else {
            96
        },
        rng_seed: RngSeed::Fixed(14),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    };
    let scripts = prop::collection::vec(command(), 1..120);
    let outcome = TestRunner::new(config).run(&scripts, |script| {
        let mut world = World::new()?;
        script.iter().try_for_each(|command| world.run(command))?;
        Ok(world.check()?)
    });
    outcome.unwrap();
}
