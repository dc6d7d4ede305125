//! Many threads at once.

use std::sync::Barrier;
use std::thread;

use clu::{Buffer, Event, Image2d, Pipe, Queue, Result, Sampler, Transfer};
use clu_testing::fake::Fake;

use crate::kernels::Saxpy;
use crate::support::{queue, separate_queue};

const THREADS: usize = 16;

const _: () = {
    const fn shareable<T: Send + Sync>() {}
    shareable::<(
        Queue,
        Buffer<f32>,
        Image2d,
        Sampler,
        Pipe<i32>,
        Event,
        Transfer<u8>,
        clu::Error,
    )>();
};

/// Has sixteen threads launch one kernel at the same moment, half of them on `shared` itself.
fn launch_together(shared: &Queue) -> Result<()> {
    let start = Barrier::new(THREADS);
    let work = |number: usize| -> Result<()> {
        start.wait();
        let queue = if number.is_multiple_of(2) {
            shared.clone()
        } else {
            shared.sibling()?
        };
        let (x, mut y) = (queue.upload(&[1.0; 8])?, queue.zeros(8)?);
        for _ in 0..10 {
            // SAFETY: both buffers have 8 elements.
            unsafe {
                Saxpy {
                    a: number as f32,
                    x: &x,
                    y: &mut y,
                }
                .launch(&queue, 8)
            }?;
        }
        assert_eq!(queue.download(&y)?, [10.0 * number as f32; 8]);
        Ok(())
    };
    thread::scope(|scope| {
        let threads: Vec<_> = (0..THREADS)
            .map(|number| scope.spawn(move || work(number)))
            .collect();
        threads
            .into_iter()
            .try_for_each(|thread| thread.join().unwrap())
    })
}

#[test]
fn sixteen_first_calls_cause_one_build_and_get_their_own_results() {
    let fake = Fake::new(&[]);
    fake.run(|| launch_together(&separate_queue()).unwrap());
    assert_eq!(fake.calls("clBuildProgram"), 1);
}

#[test]
fn a_mapping_never_changes_while_another_thread_writes() -> Result<()> {
    const ROUNDS: u32 = 200;
    let (reader, writer) = (queue(), queue());
    let buffer = reader.zeros::<u32>(1 << 14)?;
    let mut alias = buffer.alias();
    thread::scope(|scope| {
        let writing = scope.spawn(move || {
            let mut round = 1;
            while round <= ROUNDS {
                let outcome = match round % 2 {
                    0 => writer.fill(&mut alias, .., round).map(drop),
                    _ => writer.write(&mut alias, 0, &[round; 1 << 14]),
                };
                match outcome {
                    Ok(()) => round += 1,
                    Err(error) => {
                        assert!(error.to_string().contains("overlaps a mapping"), "{error}")
                    }
                }
            }
        });
        while !writing.is_finished() {
            let mapping = reader.map(&buffer, ..)?;
            let first = mapping[0];
            assert!(mapping.iter().all(|value| *value == first));
            drop(mapping);
            thread::sleep(std::time::Duration::from_micros(200));
        }
        assert_eq!(reader.map(&buffer, ..)?[0], ROUNDS);
        Ok(())
    })
}
