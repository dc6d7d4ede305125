//! The work-group sizes that are worth trying with one build.

use crate::{Extent, Launch};

/// Those that the contract accepts, besides the one that `launch` gets anyway.
///
/// Their sides divide the range, or are powers of two where it is rounded up. None has fewer
/// work-items than the device runs in step, unless the range has.
pub(super) fn of(launch: &Launch<'_>) -> Vec<Extent> {
    let (Ok((kernel, _)), false) = (launch.find(), launch.states_group()) else {
        return Vec::new();
    };
    let (Ok(usual), None) = (launch.check(), kernel.required_work_group_size()) else {
        return Vec::new();
    };
    let (global, most) = (usual.global_size(), kernel.max_work_group_size());
    let items = |it: &Extent| it.sides.into_iter().fold(1, usize::saturating_mul);
    let mut all = vec![global];
    all[0].sides = [1; 3];
    let limits = launch.queue.device().max_work_item_sizes();
    for (axis, (&length, limit)) in global.as_slice().iter().zip(limits).enumerate() {
        let suits = |side: &usize| match usual.rounds_up && launch.has_contract {
            true => side.is_power_of_two() && side / 2 < length,
            false => length.is_multiple_of(*side),
        };
        let sides = Vec::from_iter((1..=limit.min(most)).filter(suits));
        let grown = all.iter().flat_map(|&group| {
            sides.iter().map(move |&side| {
                let mut group = group;
                group.sides[axis] = side;
                group
            })
        });
        all = grown.filter(|it| items(it) <= most).collect();
    }
    let is_usual = |group: &Extent| usual.local_size() == Some(*group);
    all.retain(|&group| is_usual(&group) || Launch { ..*launch }.local(group).check().is_ok());
    let largest = all.iter().map(items).max().unwrap_or(0);
    let least = kernel.preferred_work_group_multiple().min(largest);
    all.retain(|it| items(it) >= least && !is_usual(it));
    all
}

/// Where a size lies for the guide: by its sides, and by its work-items.
pub(super) fn place(group: Extent) -> Vec<f64> {
    let exponents = Vec::from_iter(group.as_slice().iter().map(|it| (*it as f64).log2() / 10.0));
    [&exponents[..], &[exponents.iter().sum()]].concat()
}
