//! Adding a result to a tuning file.

use std::io;
use std::path::Path;

use super::search::Leader;
use super::{Lock, Report};
use crate::tuning::file::{self, Entry, FORMAT, HEADING, KEYS, MOST_BYTES};
use crate::tuning::pick::{Pick, size_class};
use crate::{Error, ErrorKind, Launch, Result};

/// A result takes the place of one that has the same values here, whatever its source was.
const IDENTITY: [&str; 6] = ["file", "device", "driver", "choices", "size", "range"];

/// Tells before a long search whether [`Report::save`] could read the file.
///
/// # Errors
///
/// If something is at `path`, and is no whole tuning file.
pub fn check_file(path: impl AsRef<Path>) -> Result<()> {
    read(path.as_ref()).map(drop)
}

fn failure(path: &Path, cause: impl std::fmt::Display) -> Error {
    let message = format!("cannot add to {}: {cause}", path.display());
    Error::new(ErrorKind::Io, message)
}

fn read(path: &Path) -> Result<(Vec<u8>, Vec<Entry>)> {
    let mut bytes = match file::load(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        other => other.map_err(|error| failure(path, error))?,
    };
    if bytes.is_empty() {
        bytes = format!("{HEADING}{FORMAT}\n").into();
    }
    let entries = file::parse(&bytes).map_err(|fault| failure(path, fault))?;
    Ok((bytes, entries))
}

impl Report {
    /// Adds the result to a tuning file, which is made if need be and replaced in one step. It takes
    /// the place of an earlier one for the same kernel, device, driver, choices and size. All else
    /// stays, comments too.
    ///
    /// # Errors
    ///
    /// If the file is damaged, of a later format or cannot be written. It is then as it was.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        let _turn = Lock::take(path).map_err(|error| failure(path, error))?;
        let (bytes, entries) = read(path)?;
        let bytes = merge(&bytes, &entries, &self.entry);
        if bytes.len() > MOST_BYTES {
            return Err(failure(path, format!("it would pass {MOST_BYTES} bytes")));
        }
        let written = clu_codegen::write_if_changed(path, &bytes);
        (written.map(drop)).map_err(|error| Error::new(ErrorKind::Io, error.to_string()))
    }
}

fn merge(bytes: &[u8], entries: &[Entry], new: &Entry) -> Vec<u8> {
    let mut lines = Vec::from_iter(bytes.split_inclusive(|it| *it == b'\n').map(<[u8]>::to_vec));
    let end = if lines[0].ends_with(b"\r\n") {
        "\r\n"
    } else {
        "\n"
    };
    // A name with a line break in it must not become two lines.
    let own = (KEYS.iter().zip(&new.values))
        .map(|(key, value)| format!("{key} = {}{end}", value.replace(char::is_control, " ")));
    let is_same = |it: &&Entry| {
        it.kernel == new.kernel && IDENTITY.iter().all(|key| it.get(key) == new.get(key))
    };
    if let Some(old) = entries.iter().find(is_same) {
        for (number, line) in old.lines.iter().zip(own) {
            lines[number - 1] = line.into();
        }
    } else {
        lines.extend((!bytes.ends_with(b"\n")).then(|| end.into()));
        lines.push(format!("{end}[{}]{end}", new.kernel).into());
        lines.extend(own.map(String::into_bytes));
    }
    lines.concat()
}

impl Leader {
    /// It, in the place of the `default` launch.
    pub(super) fn pick(&self, default: &Launch<'_>) -> Result<Pick> {
        Ok(Pick {
            program: default.program,
            index: default.index,
            choices: default.find()?.1.values().into(),
            class: size_class(default.check()?.global_size()),
            allows_own_range: default.range.is_some(),
            tuned: self.values.clone(),
            local: self.group,
        })
    }
}

impl Report {
    /// Its pick as a file has it.
    pub(super) fn describe(&self, default: &Launch<'_>) -> Result<Entry> {
        let (pick, program, device) = (&self.pick, default.program, default.queue.device());
        let list = |items: Vec<String>| match items.is_empty() {
            true => "none".to_owned(),
            false => items.join(", "),
        };
        let choices = |values: &[i64]| -> Result<String> {
            let queue = default.queue.with_choices(program, values);
            let text = queue.context().combination(program)?.to_string();
            Ok(list(Vec::from_iter((!text.is_empty()).then_some(text))))
        };
        let class = pick.class.iter().filter(|it| **it > 0);
        let local = pick.local.iter().flat_map(|it| it.as_slice());
        let (time, default_time) = (self.time.as_secs_f64(), self.default_time.as_secs_f64());
        let values = [
            program.name().into(),
            format!("{:016x}", program.source_id()),
            device.name().trim_ascii().into(),
            device.driver_version().trim_ascii().into(),
            choices(&pick.choices)?,
            list(class.map(u64::to_string).collect()),
            if pick.allows_own_range {
                "given"
            } else {
                "contract"
            }
            .into(),
            choices(&pick.tuned)?,
            list(local.map(usize::to_string).collect()),
            format!("{:.4} ms, default {:.4} ms", time * 1e3, default_time * 1e3),
        ];
        Ok(Entry {
            kernel: program.kernels()[pick.index].name().into(),
            values,
            ..Entry::default()
        })
    }
}
