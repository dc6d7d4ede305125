//! Exits that must not wait for ever.

use std::collections::VecDeque;
use std::sync::mpsc;
use std::{process, thread};

use clu::{Kernel, Queue, Result};
use clu_testing::{Driver, device};

use crate::kernels::Dawdle;
use crate::support::{Gate, alone};

/// Ends this process if it is still there after a minute.
fn set_alarm() {
    // SAFETY: it only starts a timer.
    unsafe { libc::alarm(60) };
}

#[test]
fn the_process_ends_while_another_thread_keeps_a_queue_fed() {
    alone(|| {
        let (queue, (started, feeding)) = (Queue::new()?, mpsc::channel());
        let rounds = if device().driver == Driver::Oclgrind {
            100
        } else {
            5_000_000
        };
        thread::spawn(move || -> Result<()> {
            let (mut sink, mut running) = (queue.zeros(1)?, VecDeque::new());
            loop {
                // SAFETY: the sink has one element.
                running.push_back(unsafe {
                    Dawdle {
                        sink: &mut sink,
                        rounds,
                    }
                    .enqueue(&queue, 1, &[])
                }?);
                if running.len() == 3 {
                    running.pop_front().unwrap().wait()?;
                    let _ = started.send(());
                }
            }
        });
        feeding.recv().unwrap();
        set_alarm();
        Ok(())
    });
}

#[test]
fn a_forked_child_does_not_wait_for_its_parents_work() {
    alone(|| {
        let (dropped, kept) = (Queue::new()?, Queue::new()?);
        let gates = [Gate::before(&dropped)?, Gate::before(&kept)?];
        // SAFETY: the child only drops a queue and exits.
        let child = unsafe { libc::fork() };
        if child == 0 {
            set_alarm();
            drop(dropped);
            process::exit(0);
        }
        let mut status = -1;
        // SAFETY: the child is ours, and the status is an integer.
        unsafe { libc::waitpid(child, &mut status, 0) };
        drop(gates);
        assert_eq!(status, 0);
        Ok(())
    });
}
