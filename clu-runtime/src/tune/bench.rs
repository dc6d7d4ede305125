//! Runs candidates on the caller's arguments, and leaves those as it found them.

use std::time::{Duration, Instant};

use super::outputs::Output;
use super::{Outcome, Report, Tuner, search};
use crate::{Error, ErrorKind, Extent, Launch, ParameterKind, Queue, Result, invalid, sys};

/// A trial takes at least and at most so many times, until it has lasted `TRIAL`.
const SAMPLES: (usize, usize) = (3, 15);
const TRIAL: Duration = Duration::from_millis(10);
/// A candidate that never comes within this factor of the best is not timed a third time.
const HOPELESS: f64 = 1.3;
/// The same bounds for the rounds of the final.
const ROUNDS: (usize, usize) = (7, 101);
const FINAL: Duration = Duration::from_millis(300);
/// A winner takes at most this share of the default's time, and beats it in this share of rounds.
const CLEAR_WIN: (f64, f64) = (0.98, 0.8);

impl Launch<'_> {
    /// Searches for the settings and the work-group size with which this launch is quickest. A size
    /// that it states is kept. Its buffers and images end as they began.
    ///
    /// # Errors
    ///
    /// If the launch itself fails, has no work-items or takes a pipe, if its result differs from one
    /// run to the next, or if `tuner` names a setting or a parameter that there is not.
    ///
    /// # Safety
    /// [What a launch promises](crate::Kernel#what-a-launch-promises) must hold for every listed
    /// value of each setting, and for every work-group size that the contract accepts. Without a
    /// contract, those are the sizes that divide the range.
    pub unsafe fn tune(&self, tuner: &Tuner<'_>) -> Result<Report> {
        let start = Instant::now();
        let mut queue = self.queue.with_profiling()?.with_split(self.program);
        queue.tuning = None;
        let launch = Launch {
            queue: &queue,
            ..*self
        };
        let name = launch.find()?.0.info().name();
        // SAFETY: the caller vouches for every candidate.
        let report = unsafe { Bench::new(launch, tuner) }.and_then(|mut bench| {
            let report = search::run(&mut bench, tuner, start);
            bench.restore().and_then(|()| queue.finish()).and(report)
        });
        report.map_err(|error| error.with_kernel(name))
    }
}

/// A build, and the work-group size to ask of it.
pub(super) type Way<'q> = (&'q Queue, Option<Extent>);

pub(super) struct Bench<'a> {
    /// The default.
    pub launch: Launch<'a>,
    outputs: Vec<Output>,
}

/// For a listener that panics.
impl Drop for Bench<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let _ = self.restore().and_then(|()| self.launch.queue.finish());
        }
    }
}

impl<'a> Bench<'a> {
    /// # Safety
    /// That of [`Launch::tune`].
    unsafe fn new(launch: Launch<'a>, tuner: &Tuner<'_>) -> Result<Self> {
        let refuse = |message: String| Err(invalid(sys::CL_INVALID_VALUE, message));
        let parameters = launch.find()?.0.info().parameters();
        if parameters.iter().any(|it| it.kind() == ParameterKind::Pipe) {
            return refuse("it cannot be tuned, since nobody can put back what a pipe held".into());
        }
        let is_unknown = |name: &&String| parameters.iter().all(|it| it.name() != *name);
        if let Some(name) = tuner.ignored.iter().find(is_unknown) {
            return refuse(format!("it has no parameter `{name}` to ignore"));
        }
        if let Some(share) = tuner
            .tolerance
            .filter(|it| !(0.0..f64::INFINITY).contains(it))
        {
            return refuse(format!("the tolerance is {share}, but must be 0 or more"));
        }
        let written = launch.written()?.into_iter();
        if launch.check()?.global_size().as_slice().contains(&0) {
            return refuse("its range is empty, so there is nothing to time".into());
        }
        let outputs = written.map(|it| Output::remember(launch.queue, it));
        Ok(Self {
            outputs: outputs.collect::<Result<_>>()?,
            launch,
        })
    }

    pub fn launch<'s>(&'s self, (queue, group): Way<'s>) -> Launch<'s> {
        Launch {
            queue,
            group: group.or(self.launch.group),
            ..self.launch
        }
    }

    fn restore(&self) -> Result<()> {
        (self.outputs.iter()).try_for_each(|it| it.restore(self.launch.queue))
    }

    /// The outer error ends the search, and the inner one only the trial.
    fn run(&self, way: Way<'_>) -> Result<Result<Duration>> {
        self.restore()?;
        // SAFETY: whoever made the bench vouches for every candidate.
        let event = unsafe { self.launch(way).enqueue(&[]) };
        Ok(event.and_then(|it| it.duration()))
    }

    fn difference(&self) -> Result<Option<String>> {
        let mut places = self
            .outputs
            .iter()
            .map(|it| it.difference(self.launch.queue));
        places.find_map(Result::transpose).transpose()
    }

    /// Runs the default to learn the right result. Tells whether that differs from the start.
    pub fn learn(&mut self, tuner: &Tuner<'_>) -> Result<bool> {
        let queue = self.launch.queue;
        self.run((queue, None))??;
        (self.outputs.iter_mut()).try_for_each(|it| it.expect(queue, tuner))?;
        self.restore()?;
        let is_unchanged = |so_far, it: &Output| Ok(so_far && it.is_as_expected(queue)?);
        self.outputs
            .iter()
            .try_fold(true, is_unchanged)
            .map(|it| !it)
    }

    /// Compares and times a candidate, given the shortest time so far.
    pub fn try_out(&self, way: Way<'_>, best: Duration) -> Result<Outcome> {
        let mut times = Vec::new();
        loop {
            times.push(match self.run(way)? {
                Ok(time) => time,
                Err(error) if error.kind() == ErrorKind::StrayWrite => {
                    return Ok(Outcome::Wrong(cause(&error)));
                }
                Err(error) => return Ok(Outcome::DoesNotFit(cause(&error))),
            });
            if times.len() == 1
                && let Some(place) = self.difference()?
            {
                return Ok(Outcome::Wrong(place));
            }
            let is_hopeless = |it: &Duration| it.as_secs_f64() > best.as_secs_f64() * HOPELESS;
            let has_lasted = times.len() >= SAMPLES.0 && times.iter().sum::<Duration>() >= TRIAL;
            if has_lasted
                || times.len() == SAMPLES.1
                || (times.len() > 1 && times.iter().all(is_hopeless))
            {
                return Ok(Outcome::Timed(median(times)));
            }
        }
    }

    /// Times the default, which is first, and its rivals in turns, so that a drifting machine
    /// affects all alike. Each is compared once more. Gives the winner, its time and the default's.
    pub fn hold_final(&self, ways: &[Way<'_>]) -> Result<(usize, Duration, Duration)> {
        let (mut times, mut is_right) = (vec![Vec::new(); ways.len()], vec![true; ways.len()]);
        let mut order = Vec::from_iter(0..ways.len());
        let (start, mut random) = (Instant::now(), fastrand::Rng::with_seed(0));
        for round in 0..ROUNDS.1 {
            if round >= ROUNDS.0 && (ways.len() == 1 || start.elapsed() >= FINAL) {
                break;
            }
            random.shuffle(&mut order);
            for &at in &order {
                times[at].push(self.run(ways[at])??);
                is_right[at] &= round > 0 || self.difference()?.is_none();
            }
        }
        let medians = Vec::from_iter(times.iter().cloned().map(median));
        let wins_clearly = |at: &usize| {
            let rounds = times[*at].iter().zip(&times[0]);
            let wins = rounds.filter(|(own, default)| own < default).count();
            is_right[*at]
                && medians[*at] <= medians[0].mul_f64(CLEAR_WIN.0)
                && wins as f64 >= times[0].len() as f64 * CLEAR_WIN.1
        };
        let winners = (1..ways.len()).filter(wins_clearly);
        let winner = winners.min_by_key(|at| medians[*at]).unwrap_or(0);
        Ok((winner, medians[winner], medians[0]))
    }
}

/// The lower of two middle values, since noise only adds time.
fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[(times.len() - 1) / 2]
}

/// An error in one line, without the kernel's name.
pub(super) fn cause(error: &Error) -> String {
    let log = error
        .build_info()
        .filter(|_| error.kind() == ErrorKind::Build);
    let first_error = log.and_then(|it| it.log().lines().find(|line| line.contains("error")));
    let summary = error.summary();
    let own = error.kernel().map(|it| format!("kernel `{it}`"));
    let rest = own.and_then(|it| summary.strip_prefix(&it)?.get(2..));
    let text = first_error.or(rest).unwrap_or(&summary);
    text.lines().next().unwrap_or_default().trim().into()
}
