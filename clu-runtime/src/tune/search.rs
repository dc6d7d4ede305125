//! The order of trials.
//!
//! A build costs far more than a launch. So the outer search is over settings, and tries each build
//! with few work-group sizes. Only the default's build and the best ones get a search of sizes.

use std::collections::HashSet;
use std::thread;
use std::time::{Duration, Instant};

use clu_driver::Quirk;

use super::bench::{Bench, cause};
use super::guide::Guide;
use super::space::{Space, Values};
use super::{Candidate, Outcome, Progress, Report, Trial, Tuner, groups};
use crate::tuning::pick::is_tunable;
use crate::{Extent, Queue, Result, invalid, sys};

/// A space of at most so many builds and candidates is tried whole.
const SMALL: (usize, usize) = (16, 128);
const USUAL_BUDGET: Duration = Duration::from_secs(60);
/// Without a budget, a search of sizes ends after so many trials without a gain.
const PATIENCE_FOR_GROUPS: usize = 12;
/// One of settings does after so many builds for each setting.
const PATIENCE_FOR_A_SETTING: usize = 4;
/// A gain is a time below this share of the best.
const GAIN: f64 = 0.98;
/// So many candidates keep their builds, and meet the default in the final if they are this near.
const LEADERS: usize = 3;
const NEAR: f64 = 1.1;

/// A candidate that is right.
#[derive(Clone)]
pub(super) struct Leader {
    pub values: Values,
    pub queue: Queue,
    pub group: Option<Extent>,
    pub time: Duration,
    pub candidate: Candidate,
}

struct Search<'a> {
    bench: &'a Bench<'a>,
    tuner: &'a Tuner<'a>,
    space: Space<'a>,
    start: Instant,
    /// From the start. A part of the budget is left for the final.
    limit: Duration,
    trials: Vec<Trial>,
    tried: HashSet<(Values, Option<Extent>)>,
    /// The quickest first.
    leaders: Vec<Leader>,
}

pub(super) fn run(bench: &mut Bench<'_>, tuner: &Tuner<'_>, start: Instant) -> Result<Report> {
    let has_effect = bench.learn(tuner)?;
    let mut search = Search {
        bench,
        tuner,
        space: Space::new(&bench.launch, tuner)?,
        start,
        limit: tuner.budget.map_or(Duration::MAX, |it| it - it / 10),
        trials: Vec::new(),
        tried: HashSet::new(),
        leaders: Vec::new(),
    };
    let default = search.try_default()?;
    let is_complete = search.try_others(&default)?;

    let is_near = |it: &&Leader| it.time <= search.best().mul_f64(NEAR);
    let rivals =
        (search.leaders.iter()).filter(|it| is_near(it) && it.candidate != default.candidate);
    let finalists = Vec::from_iter([&default].into_iter().chain(rivals));
    let ways = Vec::from_iter(finalists.iter().map(|it| (&it.queue, it.group)));
    let (winner, time, default_time) = bench.hold_final(&ways)?;
    let mut report = Report {
        best: finalists[winner].candidate.clone(),
        time,
        default: default.candidate.clone(),
        default_time,
        pick: finalists[winner].pick(&bench.launch)?,
        entry: Default::default(),
        trials: search.trials,
        is_complete,
        has_effect,
        elapsed: start.elapsed(),
    };
    report.entry = report.describe(&bench.launch)?;
    Ok(report)
}

impl Search<'_> {
    fn best(&self) -> Duration {
        self.leaders.first().map_or(Duration::MAX, |it| it.time)
    }

    fn has_time(&self, limit: Duration) -> bool {
        self.start.elapsed() < limit
    }

    fn try_default(&mut self) -> Result<Leader> {
        let (values, queue) = (self.space.default.clone(), self.bench.launch.queue);
        self.try_one(&values, queue, None)?;
        self.leaders.first().cloned().ok_or_else(|| {
            let message = match &self.trials[0].outcome {
                Outcome::Wrong(place) => format!(
                    "its result differs from one run to the next: {place}; raise the tolerance, or ignore that parameter"
                ),
                other => format!("its second run {other}"),
            };
            invalid(sys::CL_INVALID_VALUE, message)
        })
    }

    /// Tells whether that was all of them.
    fn try_others(&mut self, default: &Leader) -> Result<bool> {
        let sizes = 1 + groups::of(&self.bench.launch).len();
        let builds = (self.space.left.as_ref()).map_or(usize::MAX, |it| 1 + it.len());
        if self.tuner.is_exhaustive || (builds <= SMALL.0 && builds * sizes <= SMALL.1) {
            for (values, refusal) in std::mem::take(&mut self.space.ruled_out) {
                self.record(
                    self.candidate(&values, None),
                    Outcome::DoesNotFit(cause(&refusal)),
                );
            }
            self.try_groups(&default.values, &default.queue, None, self.limit)?;
            self.try_builds(usize::MAX, true)?;
            return Ok(self.has_time(self.limit));
        }
        let is_patient = self.tuner.budget.is_some();
        if !is_patient {
            self.limit = USUAL_BUDGET;
        }
        let patience = (!is_patient).then_some(PATIENCE_FOR_GROUPS);
        if builds > 1 {
            let brief = Some(PATIENCE_FOR_GROUPS / 2);
            self.try_groups(&default.values, &default.queue, brief, self.limit / 4)?;
            let (whole, for_builds) =
                (self.limit, PATIENCE_FOR_A_SETTING * self.space.dimensions());
            self.limit -= if sizes > 1 { whole / 5 } else { Duration::ZERO };
            self.try_builds(if is_patient { usize::MAX } else { for_builds }, false)?;
            self.limit = whole;
        }
        for leader in self.leaders.clone() {
            self.try_groups(&leader.values, &leader.queue, patience, self.limit)?;
        }
        let is_all_built = self.space.left.as_ref().is_some_and(Vec::is_empty);
        Ok(
            is_all_built
                && self.has_time(self.limit)
                && (sizes == 1 || (builds == 1 && is_patient)),
        )
    }

    /// Builds the most promising settings, until `patience` builds in a row have brought no gain.
    fn try_builds(&mut self, patience: usize, tries_all_groups: bool) -> Result<()> {
        let (mut guide, mut fruitless) = (Guide::default(), 0);
        guide.learn(self.space.place(&self.space.default), Some(self.best()));
        while fruitless < patience && self.has_time(self.limit) {
            let leaders = Vec::from_iter(self.leaders.iter().map(|it| it.values.clone()));
            let offered = self.space.offer(&leaders);
            let places = Vec::from_iter(offered.iter().map(|it| self.space.place(it)));
            let chosen = guide.choose(&places, self.threads().min(patience.div_ceil(2)));
            if chosen.is_empty() {
                break;
            }
            let builds = self.build(chosen.iter().map(|at| &offered[*at]));
            for (at, build) in chosen.into_iter().zip(builds) {
                let (values, before) = (&offered[at], self.best());
                self.space.take(values);
                let time = match build {
                    Ok(_) if !self.has_time(self.limit) => break,
                    Ok(queue) => self.try_build(values, &queue, tries_all_groups)?,
                    Err(error) => {
                        let outcome = Outcome::DoesNotBuild(cause(&error));
                        self.record(self.candidate(values, None), outcome);
                        None
                    }
                };
                guide.learn(places[at].clone(), time);
                fruitless = if is_gain(time, before) {
                    0
                } else {
                    fruitless + 1
                };
            }
        }
        Ok(())
    }

    fn threads(&self) -> usize {
        match self.bench.launch.queue.device() {
            device if device.has_quirk(Quirk::NotThreadSafe) => 1,
            device if device.has_quirk(Quirk::BuildsInTurn) => self.tuner.threads.unwrap_or(1),
            _ => (self.tuner.threads)
                .unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from)),
        }
    }

    /// All at once, and while nothing is timed: a CPU would share its cores between the two.
    fn build<'v>(&self, batch: impl Iterator<Item = &'v Values>) -> Vec<Result<Queue>> {
        let (program, index) = (self.bench.launch.program, self.bench.launch.index);
        let queues = batch.map(|values| self.bench.launch.queue.with_choices(program, values));
        let build = move |queue: Queue| {
            let context = queue.context();
            (context.program_of_kernel(program, index, queue.device())?).kernel(index)?;
            Ok(queue)
        };
        thread::scope(|scope| {
            let workers = Vec::from_iter(queues.map(|it| scope.spawn(move || build(it))));
            let results = workers.into_iter().map(|it| it.join());
            (results.map(|it| it.unwrap_or_else(|panic| std::panic::resume_unwind(panic))))
                .collect()
        })
    }

    /// Gives its shortest time.
    fn try_build(&mut self, values: &Values, queue: &Queue, all: bool) -> Result<Option<Duration>> {
        let mut times = vec![self.try_one(values, queue, None)?];
        if all {
            times.push(self.try_groups(values, queue, None, self.limit)?);
        } else {
            let allowed = groups::of(&self.bench.launch((queue, None)));
            let proven = Vec::from_iter(self.leaders.iter().filter_map(|it| it.group).take(2));
            for group in proven.into_iter().filter(|it| allowed.contains(it)) {
                times.push(self.try_one(values, queue, Some(group))?);
            }
        }
        Ok(times.into_iter().flatten().min())
    }

    /// Tries the most promising sizes with one build, and gives their shortest time.
    fn try_groups(
        &mut self,
        values: &Values,
        queue: &Queue,
        patience: Option<usize>,
        limit: Duration,
    ) -> Result<Option<Duration>> {
        let mut left = groups::of(&self.bench.launch((queue, None)));
        left.retain(|it| !self.tried.contains(&(values.clone(), Some(*it))));
        let (mut guide, mut fruitless, mut shortest) = (Guide::default(), 0, None);
        let settings = self.candidate(values, None).settings;
        for Trial { candidate, outcome } in &self.trials {
            if let Some(group) = candidate.local.filter(|_| candidate.settings == settings) {
                guide.learn(groups::place(group), outcome.time());
            }
        }
        while !left.is_empty() && patience.is_none_or(|it| fruitless < it) && self.has_time(limit) {
            let places = Vec::from_iter(left.iter().copied().map(groups::place));
            let group = left.swap_remove(guide.choose(&places, 1)[0]);
            let time = self.try_one(values, queue, Some(group))?;
            guide.learn(groups::place(group), time);
            let before = shortest.unwrap_or(Duration::MAX);
            fruitless = if is_gain(time, before) {
                0
            } else {
                fruitless + 1
            };
            shortest = time.into_iter().chain(shortest).min();
        }
        Ok(shortest)
    }

    fn try_one(
        &mut self,
        values: &Values,
        queue: &Queue,
        group: Option<Extent>,
    ) -> Result<Option<Duration>> {
        if !self.tried.insert((values.clone(), group)) {
            return Ok(None);
        }
        let range = self.bench.launch((queue, group)).check();
        let candidate = self.candidate(values, range.ok().and_then(|it| it.local_size()));
        let outcome = self.bench.try_out((queue, group), self.best())?;
        let time = outcome.time();
        if let Some(time) = time {
            let leader = Leader {
                values: values.clone(),
                queue: queue.clone(),
                group,
                time,
                candidate: candidate.clone(),
            };
            (self.leaders).insert(self.leaders.partition_point(|it| it.time <= time), leader);
            self.leaders.truncate(LEADERS);
        }
        self.record(candidate, outcome);
        Ok(time)
    }

    fn candidate(&self, values: &[i64], local: Option<Extent>) -> Candidate {
        let choices = self.bench.launch.program.choices().iter().zip(values);
        let settings = choices.filter(|(choice, _)| is_tunable(choice));
        Candidate {
            settings: settings
                .map(|(it, value)| (it.name().into(), *value))
                .collect(),
            local,
        }
    }

    fn record(&mut self, candidate: Candidate, outcome: Outcome) {
        let trial = Trial { candidate, outcome };
        if let (Some(listener), Some(leader)) = (&self.tuner.listener, self.leaders.first()) {
            listener(&Progress {
                trial: &trial,
                count: self.trials.len() + 1,
                best: leader.time,
                elapsed: self.start.elapsed(),
            });
        }
        self.trials.push(trial);
    }
}

fn is_gain(time: Option<Duration>, best: Duration) -> bool {
    time.is_some_and(|it| it.as_secs_f64() < best.as_secs_f64() * GAIN)
}
