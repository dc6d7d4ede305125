//! Memory over a long run, and the end of the process.

use std::process::Command;
use std::sync::mpsc;
use std::{env, fs, thread};

use clu::{Addressing, Coordinates, Filter, Kernel, Queue, Result};
use clu_testing::fake::Fake;
use clu_testing::{Driver, Run, device, isolated};

use crate::kernels::Saxpy;
use crate::support::alone;

fn resident_kib() -> usize {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let line = status
        .lines()
        .find(|line| line.starts_with("RssAnon:"))
        .unwrap();
    line.split_whitespace().nth(1).unwrap().parse().unwrap()
}

/// Asserts that `rounds` of `work` leave the process less than `slack_kib` larger, once warm.
fn assert_flat(
    rounds: usize,
    slack_kib: usize,
    mut work: impl FnMut() -> Result<()>,
) -> Result<()> {
    (0..rounds / 10).try_for_each(|_| work())?;
    // A leak grows in every stretch. rusticl grows by 7 MiB in a few, in plain C too.
    let mut sizes = vec![resident_kib()];
    for stretch in 0..8 {
        (0..rounds).try_for_each(|_| work())?;
        sizes.push(resident_kib());
        if sizes[stretch + 1] < sizes[stretch] + slack_kib {
            return Ok(());
        }
    }
    panic!("it kept growing: {sizes:?} KiB");
}

#[test]
fn a_million_launches_leave_memory_flat() {
    alone(|| {
        let queue = Queue::new()?;
        let (x, mut y) = (queue.upload(&[1.0])?, queue.zeros(1)?);
        let rounds = match device().driver {
            // It interprets, and starts threads for each launch.
            Driver::Oclgrind => 10,
            // A million of its launches take minutes.
            Driver::Rusticl => 10,
            _ => 1000,
        };
        assert_flat(rounds, 4096, || {
            queue.fill(&mut y, .., 0.0)?;
            // SAFETY: both buffers have one element.
            unsafe {
                for _ in 0..500 {
                    Saxpy {
                        a: 1.0,
                        x: &x,
                        y: &mut y,
                    }
                    .launch(&queue, 1)?;
                    Saxpy {
                        a: 1.0,
                        x: &x,
                        y: &mut y,
                    }
                    .enqueue(&queue, 1, &[])?;
                }
            }
            assert_eq!(*queue.map(&y, ..)?, [1000.0]);
            Ok(())
        })
    });
}

#[test]
fn a_thousand_contexts_leave_memory_flat() {
    alone(|| {
        // PoCL tears its compiler down with its last context, which takes long and leaks.
        let _lasting = Queue::new()?;
        // A context of NVIDIA's takes long to make, and megabytes, so that fewer show a leak.
        let is_heavy = device().driver == Driver::Nvidia;
        assert_flat(if is_heavy { 50 } else { 1000 }, 4096, || {
            let queue = Queue::new()?;
            let mut buffer = queue.upload(&[1u8; 1 << 16])?;
            if queue.device().supports_device_queues() {
                queue.default_device_queue()?;
            }
            queue.fill(&mut buffer, ..1, 2)?;
            assert_eq!(*queue.map(&buffer, ..2)?, [2, 1]);
            Ok(())
        })
    });
}

#[test]
fn dropping_a_context_frees_its_programs() {
    let fake = Fake::new(&[]);
    fake.run(|| {
        let queue = Queue::new().unwrap();
        queue_work(&queue);
        if queue.device().supports_images() {
            queue
                .sampler(Coordinates::Pixels, Addressing::None, Filter::Nearest)
                .unwrap();
        }
        assert_eq!(fake.calls("clReleaseProgram"), 0);
        drop(queue);
        for (create, release) in [
            ("clCreateContext", "clReleaseContext"),
            ("clCreateProgramWithSource", "clReleaseProgram"),
            ("clCreateKernel", "clReleaseKernel"),
        ] {
            assert_eq!(
                (fake.calls(create), fake.calls(release)),
                (1, 1),
                "{create}"
            );
        }
        let taken = fake.calls("clCreateSampler") + fake.calls("clRetainSampler");
        assert_eq!(taken, fake.calls("clReleaseSampler"));
    });
}

fn queue_work(queue: &Queue) {
    let (x, mut y) = (queue.zeros(4096).unwrap(), queue.zeros(4096).unwrap());
    for _ in 0..10 {
        // SAFETY: both buffers have 4096 elements.
        unsafe {
            Saxpy {
                a: 1.0,
                x: &x,
                y: &mut y,
            }
            .launch(queue, 4096)
        }
        .unwrap();
    }
    queue.flush().unwrap();
}

/// With its cache off, PoCL is still compiling on a thread of its own when a launch returns.
fn exits_cleanly(end: fn(Queue)) {
    device();
    isolated(
        |command| command.env("POCL_KERNEL_CACHE", "0"),
        || {
            let queue = Queue::new().unwrap();
            queue_work(&queue);
            end(queue);
        },
    );
}

#[test]
fn exit_is_clean_after_dropping_a_busy_queue() {
    exits_cleanly(drop);
}

#[test]
fn exit_is_clean_with_a_busy_queue_alive() {
    exits_cleanly(std::mem::forget);
}

/// The queue's thread never ends, and the main thread, which exits, never calls the runtime.
#[test]
fn exit_finishes_the_queue_of_another_thread() {
    const CHILD: &str = "CLU_TEST_EXITING";
    device();
    if env::var_os(CHILD).is_some() {
        let (done, working) = mpsc::channel();
        thread::spawn(move || {
            let queue = Queue::new().unwrap();
            queue_work(&queue);
            done.send(()).unwrap();
            loop {
                thread::park();
            }
        });
        return working.recv().unwrap();
    }
    let mut command = Command::new(env::current_exe().unwrap());
    command.args([thread::current().name().unwrap(), "--exact"]);
    command
        .env(CHILD, "1")
        .env("POCL_KERNEL_CACHE", "0")
        .succeed();
}
