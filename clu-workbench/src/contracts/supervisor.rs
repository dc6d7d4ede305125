//! Starts the process that runs the kernels, and turns its crashes and hangs into findings.
//!
//! The worker writes its events among the lines of its standard error, so that what a driver says
//! there can be told to the case that caused it.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, thread};

use serde_json::{Value, json};

use super::{Status, Verdict};

/// The variable that holds the number of the worker's first job, a space, and which call is meant.
pub const ORDER: &str = "CLU_CONTRACT_WORKER";
const MARK: &str = "\u{1}clu ";
const BUILD_TIMEOUT: Duration = Duration::from_secs(1800);
/// The most lines of a driver's that are shown.
const MOST_LINES: usize = 12;

pub fn order() -> Option<(String, usize)> {
    let order = env::var(ORDER).ok()?;
    let (first, key) = order.split_once(' ')?;
    Some((key.to_owned(), first.parse().ok()?))
}

/// What the worker says.
pub enum Event<'a> {
    /// It starts on the job with this number: a kernel, and its choices.
    Job(usize, &'a str, &'a str),
    /// It launches the kernel with the arguments of this `clu run` line.
    Case(&'a str),
    /// The driver of this name has ended a launch, and anything that it said since is a fault.
    Judged(&'a str),
    /// The case showed no fault.
    Passed,
    /// The case could not be launched.
    Refused,
    /// The job is done.
    Verdict(Status, &'a str),
    /// It has no more to do, or fails for this reason.
    End(Option<&'a str>),
}

impl Event<'_> {
    pub fn send(&self) {
        let event = match *self {
            Self::Job(number, kernel, choices) => json!(["job", kernel, choices, number]),
            Self::Case(command) => json!(["case", command]),
            Self::Judged(driver) => json!(["judged", driver]),
            Self::Passed => json!(["passed"]),
            Self::Refused => json!(["refused"]),
            Self::Verdict(status, message) => json!(["verdict", message, status.name()]),
            Self::End(error) => json!(["end", error]),
        };
        // If nobody listens, the worker is about to end anyway.
        let _ = io::stderr().write_all(format!("{MARK}{event}\n").as_bytes());
    }
}

struct Worker {
    child: Child,
    lines: Receiver<String>,
}

impl Worker {
    fn start(key: &str, first: usize) -> io::Result<Self> {
        let mut command = Command::new(env::current_exe()?);
        match thread::current().name() {
            // The test harness names each thread after its test.
            Some(test) if test != "main" => {
                command.args([test, "--exact", "--nocapture", "--include-ignored"])
            }
            _ => command.args(env::args_os().skip(1)),
        };
        command
            .env(ORDER, format!("{first} {key}"))
            .env_remove("CLU_DEBUG");
        // PoCL would compile the kernel again for each size of a work-group.
        command.env("POCL_WORK_GROUP_SPECIALIZATION", "0");
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::piped());
        let mut child = command.spawn()?;
        let output = BufReader::new(child.stderr.take().expect("it was piped"));
        let (sender, lines) = mpsc::sync_channel(1024);
        thread::spawn(move || {
            let mut lines = output.split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into_owned()))
        });
        Ok(Self { child, lines })
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub fn supervise(
    key: &str,
    timeout: Duration,
    progress: &mut dyn FnMut(&Verdict),
) -> Result<Vec<Verdict>, String> {
    let (mut verdicts, mut next) = (Vec::new(), Some(0));
    while let Some(first) = next {
        let mut worker = Worker::start(key, first)
            .map_err(|it| format!("cannot start a process for the kernels: {it}"))?;
        next = follow(&mut worker, timeout, &mut |verdict| {
            progress(&verdict);
            verdicts.push(verdict);
        })?;
    }
    Ok(verdicts)
}

/// Listens until the worker is done, or has to be replaced. Gives the job to go on with.
fn follow(
    worker: &mut Worker,
    timeout: Duration,
    report: &mut dyn FnMut(Verdict),
) -> Result<Option<usize>, String> {
    let (mut job, mut said) = (None::<(usize, Verdict)>, Vec::new());
    let (mut since, mut limit) = (Instant::now(), BUILD_TIMEOUT);
    let mut cause = loop {
        let line = match worker
            .lines
            .recv_timeout(limit.saturating_sub(since.elapsed()))
        {
            Ok(line) if since.elapsed() < limit || line.contains(MARK) => line,
            Ok(_) | Err(RecvTimeoutError::Timeout) => {
                break format!(
                    "it did not end within {limit:?}, so it hangs or needs a longer timeout"
                );
            }
            Err(RecvTimeoutError::Disconnected) => {
                let status = worker.child.wait().map_err(|it| it.to_string())?;
                break format!("it crashed ({status})");
            }
        };
        let (text, event) = line.split_once(MARK).unwrap_or((&line, ""));
        if !text.trim().is_empty() && said.len() < MOST_LINES {
            said.push(text.trim_end().replace('\t', "  "));
        }
        let Ok(event) = serde_json::from_str::<Value>(event) else {
            continue;
        };
        let text = |at: usize| event[at].as_str().unwrap_or_default().to_owned();
        (since, limit) = (Instant::now(), BUILD_TIMEOUT);
        match (text(0).as_str(), &mut job) {
            ("job", _) => {
                let verdict = Verdict {
                    kernel: text(1),
                    choices: text(2),
                    status: Status::Untested,
                    message: String::new(),
                    cases: 0,
                    command: None,
                };
                job = Some((event[3].as_u64().unwrap_or_default() as usize, verdict));
            }
            ("case", Some((_, verdict))) => {
                (verdict.command, limit) = (Some(text(1)), timeout);
                said.clear();
            }
            ("judged", _) if !said.is_empty() => {
                // Its first report is enough; each starts without indentation.
                let second = said.iter().skip(1).position(|it| !it.starts_with(' '));
                said.truncate(second.map_or(MOST_LINES, |it| it + 1));
                break format!("{} reports a fault", text(1));
            }
            ("judged", _) => limit = timeout,
            ("passed", Some((_, verdict))) => {
                (verdict.cases, verdict.command) = (verdict.cases + 1, None)
            }
            ("refused", Some((_, verdict))) => verdict.command = None,
            ("verdict", Some((number, verdict))) => {
                let status = Status::ALL.into_iter().find(|it| it.name() == text(2));
                (verdict.status, verdict.message) = (status.unwrap_or(Status::Untested), text(1));
                report(verdict.clone());
                // The kernel may have harmed the process.
                if verdict.status == Status::Fault {
                    return Ok(Some(*number + 1));
                }
                job = None;
            }
            ("end", _) if event[1].is_null() => return Ok(None),
            ("end", _) => return Err(text(1)),
            _ => {}
        }
    };
    said.iter()
        .for_each(|line| cause += &format!("\n  | {line}"));
    let Some((number, mut verdict)) = job else {
        return Err(format!(
            "the process for the kernels failed outside a kernel's test: {cause}"
        ));
    };
    (verdict.status, verdict.message) = match verdict.command {
        Some(_) => (Status::Fault, cause),
        None => (
            Status::Untested,
            format!("while it was built or given arguments, {cause}"),
        ),
    };
    report(verdict);
    Ok(Some(number + 1))
}
