//! The process that runs the kernels: one job for each kernel in each build.

use std::{io, process, thread};

use clu::dynamic::Program;
use clu::dynamic::model::{Choice, Domain};
use clu::{ErrorKind, Queue};

use super::builds::{broken_requirement, combinations};
use super::supervisor::Event;
use super::trial::Trial;
use super::{Contracts, Status};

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
    let (combinations, are_all) = combinations(model);
    let mut numbers = 0..;
    for values in &combinations {
        let options =
            Vec::from_iter(model.choices.iter().zip(values).filter_map(|(it, value)| {
                Some(option(it, value.filter(|_| !it.is_set_by_option)?))
            }));
        let queue = queue.with_build_options(&options.concat().join(" "));
        let combination = queue.context().combination(program.info())?;
        let choices = combination.to_string();
        let mut is_broken = false;
        for ((index, kernel), number) in model.kernels.iter().enumerate().zip(&mut numbers) {
            if number < first || is_broken {
                continue;
            }
            Event::Job(number, &kernel.name, &choices).send();
            if let Some(clause) = broken_requirement(model, index, values) {
                let is_allowed = |it| broken_requirement(model, index, it).is_none();
                let (status, which) = match combinations.iter().any(is_allowed) {
                    true => (Status::Skipped, "these choices"),
                    false => (
                        Status::Untested,
                        "these choices, and no others were found to test",
                    ),
                };
                Event::Verdict(status, &format!("`{}` rules out {which}", clause.text)).send();
                continue;
            }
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
