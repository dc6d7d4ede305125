//! Spreads one job over all devices, local or remote. Each takes the next piece when it has done
//! its last, so its share is in proportion to its speed. The piece of a device that is lost goes to
//! the others.
//!
//! `cargo run --example spread -- 1000` sets the number of pieces.

use std::error::Error;
use std::sync::{Barrier, Mutex};
use std::thread;

use clu::{Buffer, Device, Queue};

mod kernels {
    clu::include_kernels!("factors.cl", unsafe(contracts));
}

const PIECE: usize = 1 << 14;

/// The number that a piece starts with, and room for its results.
type Piece<'a> = (usize, &'a mut [u32]);

struct Worker {
    name: String,
    queue: Queue,
    factors: Buffer<u32>,
    pieces_done: usize,
    failure: Option<clu::Error>,
}

impl Worker {
    /// Each device gets a context of its own, so that a lost one takes no other with it.
    fn new(index: usize, device: &Device) -> clu::Result<Self> {
        let queue = Queue::for_device(device)?;
        let place = if device.is_remote() {
            "remote"
        } else {
            "local"
        };
        let mut worker = Self {
            name: format!("device {index} ({place}, {})", device.name()),
            factors: queue.zeros(PIECE)?,
            queue,
            pieces_done: 0,
            failure: None,
        };
        // The first launch builds the kernel, which says nothing of the device's speed.
        worker.compute(0)?;
        Ok(worker)
    }

    fn compute(&mut self, first: usize) -> clu::Result<Vec<u32>> {
        let (first, factors) = (first as u32, &mut self.factors);
        kernels::SmallestFactors { first, factors }.run(&self.queue)?;
        // This transfer owns its memory, so a host that dies in the middle is only an error.
        self.queue.start_download(&self.factors)?.wait()
    }

    fn work(&mut self, pieces: &Mutex<Vec<Piece<'_>>>) {
        let next = || pieces.lock().unwrap().pop();
        while let Some((first, results)) = next() {
            match self.compute(first) {
                Ok(factors) => results.copy_from_slice(&factors),
                Err(error) => {
                    pieces.lock().unwrap().push((first, results));
                    self.failure = Some(error);
                    return;
                }
            }
            self.pieces_done += 1;
        }
    }
}

fn spread(devices: &[Device], results: &mut [u32]) -> Result<Vec<Worker>, &'static str> {
    let pieces = (0..).step_by(PIECE).zip(results.chunks_mut(PIECE));
    let (pieces, start) = (
        Mutex::new(Vec::from_iter(pieces)),
        Barrier::new(devices.len()),
    );
    let run = |index: usize| {
        let worker = Worker::new(index, &devices[index]);
        if start.wait().is_leader() {
            println!("starting on {} device(s)", devices.len());
        }
        let report = |error: &clu::Error| eprintln!("device {index} is left out: {error}");
        let mut worker = worker.inspect_err(report).ok()?;
        worker.work(&pieces);
        Some(worker)
    };
    let mut workers: Vec<Worker> = thread::scope(|scope| {
        let threads = Vec::from_iter((0..devices.len()).map(|it| scope.spawn(move || run(it))));
        threads
            .into_iter()
            .flat_map(|it| it.join().unwrap())
            .collect()
    });
    // A piece may have come back after the other workers stopped.
    for worker in workers.iter_mut().filter(|it| it.failure.is_none()) {
        worker.work(&pieces);
    }
    let is_done = pieces.into_inner().unwrap().is_empty();
    is_done.then_some(workers).ok_or("no device is left")
}

fn sieve_on_host(count: usize) -> Vec<u32> {
    let mut factors = Vec::from_iter(0..count as u32);
    for prime in 2..=count.isqrt() {
        if factors[prime] == prime as u32 {
            for multiple in (prime * prime..count).step_by(prime) {
                factors[multiple] = factors[multiple].min(prime as u32);
            }
        }
    }
    factors
}

fn main() -> Result<(), Box<dyn Error>> {
    let pieces: u16 = std::env::args().nth(1).map_or(Ok(200), |it| it.parse())?;
    let mut factors = vec![0; usize::from(pieces) * PIECE];
    for worker in spread(&Device::all()?, &mut factors)? {
        println!("{}: {} of {pieces} pieces", worker.name, worker.pieces_done);
        if let Some(error) = &worker.failure {
            println!("  then {error}");
        }
    }

    assert!(factors == sieve_on_host(factors.len()), "a factor is wrong");
    println!("all {} factors agree with the host's", factors.len());
    Ok(())
}
