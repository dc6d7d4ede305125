//! The process that runs the kernels: one job for each kernel in each build.

use std::{io, process, thread};

use clu::dynamic::Program;
use clu::dynamic::model::{Choice, Domain};
use clu::{ErrorKind, Queue};

use super::supervisor::Event;
use super::trial::Trial;
use super::{Contracts, Status};

/// Beyond this many combinations, each value is tried only beside the defaults of the others.
const MOST_BUILDS: usize = 64;

pub fn serve(contracts: &Contracts, first: usize) -> ! {
    // Standard input ends when the supervisor does. A kernel that hangs would hold up `exit`.
    thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        process::abort()
    });
    let error = work(contracts, first).err().map(|it| it.to_string());
    Event::End(error.as_deref()).send();
    process::exit(0)
}

fn work(contracts: &Contracts, first: usize) -> clu::Result<()> {
    let program = Program::from_builder(&contracts.builder)?;
    let model = program.model();
    let queue = contracts
        .device
        .as_ref()
        .map_or_else(Queue::new, Queue::for_device)?;
    let (combinations, are_all) = combinations(&model.choices);
    let mut numbers = 0..;
    for values in combinations {
        let options =
            Vec::from_iter(model.choices.iter().zip(values).filter_map(|(it, value)| {
                Some(option(it, value.filter(|_| !it.is_set_by_option)?))
            }));
        let queue = queue.with_build_options(&options.concat().join(" "));
        let combination = queue.context().combination(program.info())?;
        let choices = combination.to_string();
        let mut is_broken = false;
        for (kernel, number) in model.kernels.iter().zip(&mut numbers) {
            if number < first || is_broken {
                continue;
            }
            Event::Job(number, &kernel.name, &choices).send();
            let (status, mut message) = match program.call(&queue, &kernel.name) {
                Ok(call) => {
                    let options = [&contracts.run_options[..], &options.concat()].concat();
                    Trial {
                        program: &program,
                        queue: &queue,
                        call,
                        options,
                        choices: combination.values(),
                        timeout: contracts.timeout,
                    }
                    .run()
                }
                Err(error)
                    if error.kind() == ErrorKind::MissingKernel && kernel.condition.is_some() =>
                {
                    continue;
                }
                Err(error) => {
                    // Said once for all kernels of the build.
                    is_broken = error.kind() == ErrorKind::Build;
                    (Status::Untested, error.to_string())
                }
            };
            if status == Status::Held && !are_all {
                message += if message.is_empty() { "" } else { "; " };
                message += "there are too many combinations of choices to try all";
            }
            Event::Verdict(status, &message).send();
        }
    }
    Ok(())
}

/// The integers of the choices in each build to test, and whether those are all that are listed.
fn combinations(choices: &[Choice]) -> (Vec<Vec<Option<i64>>>, bool) {
    let listed = |choice: &Choice| match &choice.domain {
        _ if choice.is_set_by_option => Vec::new(),
        Domain::Variant { values, .. } => Vec::from_iter(0..values.len() as i64),
        Domain::Setting(values) => values.clone(),
        Domain::Flag => vec![0, 1],
    };
    let count = choices.iter().fold(1usize, |count, it| {
        count.saturating_mul(listed(it).len().max(1))
    });
    let are_all = count <= MOST_BUILDS;
    let mut builds = vec![Vec::from_iter(choices.iter().map(|it| it.default))];
    for (position, choice) in choices.iter().enumerate() {
        let bases = builds[..if are_all { builds.len() } else { 1 }].to_vec();
        for value in listed(choice)
            .into_iter()
            .filter(|it| Some(*it) != choice.default)
        {
            builds.extend(bases.iter().cloned().map(|mut build| {
                build[position] = Some(value);
                build
            }));
        }
    }
    (builds, are_all)
}

/// The two words of the option that gives a choice this integer.
fn option(choice: &Choice, value: i64) -> [String; 2] {
    let name = choice.name.clone();
    match &choice.domain {
        Domain::Variant { values, .. } => match &values[value as usize].0 {
            text if text.contains(' ') => ["-D".into(), format!("{name}=\"{text}\"")],
            text => ["-D".into(), format!("{name}={text}")],
        },
        Domain::Setting(_) => ["-D".into(), format!("{name}={value}")],
        Domain::Flag if value == 0 => ["-U".into(), name],
        Domain::Flag => ["-D".into(), name],
    }
}
