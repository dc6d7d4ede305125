//! The results of a tuning file that are for one program and device.

use std::ptr;

use super::file::{Entry, integer, items, sizes};
use crate::{ChoiceInfo, ChoiceKind, Device, Extent, ProgramInfo};

/// What to launch in the place of one kernel, build and class of sizes.
#[derive(Clone, Debug)]
pub(crate) struct Pick {
    pub program: &'static ProgramInfo,
    pub index: usize,
    pub choices: Vec<i64>,
    pub class: [u64; 3],
    /// Whether `tuned` was tried with a range of the caller's, which does not follow the settings.
    pub allows_own_range: bool,
    pub tuned: Vec<i64>,
    pub local: Option<Extent>,
}

/// The power of two that is nearest to each side, and 0 for the dimensions that it lacks.
pub(crate) fn size_class(global: Extent) -> [u64; 3] {
    let mut class = [0; 3];
    for (own, &side) in class.iter_mut().zip(global.as_slice()) {
        let stretched = (side as u64).saturating_add(side as u64 / 3);
        *own = stretched.checked_ilog2().map_or(0, |it| 1 << it);
    }
    class
}

impl Pick {
    /// Whether `program` is the same file, in whichever variant.
    pub fn is_of(&self, program: &ProgramInfo) -> bool {
        let first = |it: &ProgramInfo| ptr::from_ref(it.variants().first().unwrap_or(it));
        first(self.program) == first(program)
    }

    fn read(entry: &Entry, program: &'static ProgramInfo, index: usize) -> Result<Self, String> {
        let choices = entry.read("choices", "a value for each choice", |it| {
            values(it, program)
        })?;
        let class = entry.read("size", "one to three sizes", |it| {
            sizes(it).filter(|class| class[0] > 0)
        })?;
        let allows_own_range = entry.read("range", "`contract` or `given`", |it| {
            (it == "contract" || it == "given").then_some(it == "given")
        })?;
        let tuned = entry.read("tuned", "`choices` with other listed settings", |it| {
            let tuned = values(it, program)?;
            let mut pairs = program.choices().iter().zip(choices.iter().zip(&tuned));
            (pairs.all(|(choice, (old, new))| old == new || is_tunable(choice))).then_some(tuned)
        })?;
        let local = entry.read("local", "`none` or a size for each dimension", |it| {
            let local = sizes(it)?;
            let fits = local[0] == 0 || local.map(|it| it > 0) == class.map(|it| it > 0);
            fits.then(
                || match local.map(|it| it.try_into().unwrap_or(usize::MAX)) {
                    [0, ..] => None,
                    [x, 0, _] => Some(x.into()),
                    [x, y, 0] => Some([x, y].into()),
                    all => Some(all.into()),
                },
            )
        })?;
        Ok(Self {
            program,
            index,
            choices,
            class,
            allows_own_range,
            tuned,
            local,
        })
    }
}

/// Only a setting that lists its values is ever searched, or changed by a file.
pub(crate) fn is_tunable(choice: &ChoiceInfo) -> bool {
    choice.kind() == ChoiceKind::Setting && choice.values().next().is_some()
}

/// The integers of `REAL=double, TILE=16`, which names all choices in order.
fn values(list: &str, program: &ProgramInfo) -> Option<Vec<i64>> {
    let mut items = items(list);
    let values = program.choices().iter().map(|choice| {
        let text = items
            .next()?
            .strip_prefix(choice.name())?
            .strip_prefix('=')?;
        let place = choice.values().position(|it| it == text);
        match choice.kind() {
            ChoiceKind::Variant => place.map(|it| it as i64),
            _ => integer(text).filter(|_| place.is_some() || !is_tunable(choice)),
        }
    });
    let values = values.collect::<Option<_>>()?;
    items.next().is_none().then_some(values)
}

/// The results that hold, and why those of some kernel do not.
pub(super) fn select(
    entries: &[Entry],
    program: &'static ProgramInfo,
    device: &Device,
) -> Result<(Vec<Pick>, Option<String>), String> {
    let (file, source) = (program.name(), program.source_id());
    let (name, driver) = (
        device.name().trim_ascii(),
        device.driver_version().trim_ascii(),
    );
    let source = format!("{source:016x}");
    let (mut picks, mut stale) = (Vec::new(), Vec::new());
    for entry in entries.iter().filter(|it| it.get("device") == name) {
        let mut kernels = program.kernels().iter();
        let Some(index) = kernels.position(|it| it.name() == entry.kernel) else {
            continue;
        };
        let has_source = entry.get("source") == source;
        if has_source && entry.get("driver") == driver {
            picks.push(Pick::read(entry, program, index)?);
        } else if has_source || entry.get("file") == file {
            stale.push((index, has_source, entry));
        }
    }
    let is_replaced = |index: usize| picks.iter().any(|it| it.index == index);
    let note = match stale.into_iter().find(|it| !is_replaced(it.0)) {
        Some((_, true, entry)) => Some(format!(
            "kernel `{}` was tuned with driver {}, not {driver}",
            entry.kernel,
            entry.get("driver")
        )),
        Some((_, false, entry)) => Some(format!(
            "`{file}` has changed since kernel `{}` was tuned",
            entry.kernel
        )),
        None => (picks.is_empty()).then(|| format!("it has no result for `{file}` on {name}")),
    };
    Ok((picks, note))
}
