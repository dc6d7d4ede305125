//! Programs that are kept by their options.

use clu::{Kernel, Queue, Result};
use clu_testing::device;
use clu_testing::fake::Fake;

use crate::kernels::Scale;
use crate::support::{Gate, queue};

fn scale(queue: &Queue, output: &mut clu::Buffer<i32>) -> Result<()> {
    let input = &queue.upload(&[1])?;
    // SAFETY: both buffers have one element.
    unsafe { Scale { input, output }.launch(queue, 1) }
}

#[test]
fn options_replace_or_follow_the_earlier_ones() -> Result<()> {
    let tuned = queue().with_build_options("-D FACTOR=BASE+1");
    let added = tuned.with_added_build_options("-D BASE=4");
    assert_eq!(
        added.context().build_options(),
        "-D FACTOR=BASE+1 -D BASE=4"
    );
    let mut output = tuned.zeros(1)?;
    for (queue, expected) in [(&added, 5), (&added.with_build_options(""), 2)] {
        scale(queue, &mut output)?;
        assert_eq!(queue.download(&output)?, [expected]);
    }
    Ok(())
}

/// A drop that waited for the gate would hang this test.
#[test]
fn the_same_options_build_once_and_dropping_them_does_not_block() {
    device();
    let fake = Fake::new(&[]);
    fake.run(|| {
        let queue = Queue::new().unwrap();
        let (mut output, gate) = (queue.zeros(1).unwrap(), Gate::before(&queue).unwrap());
        for _ in 0..20 {
            scale(&queue.with_build_options("-D FACTOR=3"), &mut output).unwrap();
        }
        drop(gate);
        assert_eq!(queue.download(&output).unwrap(), [3]);
        assert_eq!(fake.calls("clCreateProgramWithSource"), 1);
    });
}

#[test]
fn unused_builds_go_past_a_bound_but_not_while_their_kernels_are_queued() {
    device();
    let fake = Fake::new(&[]);
    fake.run(|| {
        let queue = Queue::new().unwrap();
        let (mut output, gate) = (queue.zeros(1).unwrap(), Gate::before(&queue).unwrap());
        scale(&queue.with_build_options("-D FACTOR=3"), &mut output).unwrap();
        // A NUL fails a build at once, and the failure is kept as a program is.
        let crowd = |first: usize| {
            for index in first..first + 70 {
                let context = queue
                    .context()
                    .with_build_options(&format!("-D N={index}\0"));
                context.build(Scale::PROGRAM).unwrap_err();
            }
            fake.calls("clReleaseKernel")
        };
        assert_eq!(crowd(0), 0);
        drop(gate);
        assert_eq!(queue.download(&output).unwrap(), [3]);
        assert_ne!(crowd(100), 0);
    });
}
