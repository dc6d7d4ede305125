//! Benchmarks on the device that `CLU_DEVICE` names, or else on the best one.

pub mod contract;
pub mod groups;
pub mod guard;
pub mod launch;
pub mod ledger;
mod native;
mod rig;
mod rust_sides;
pub mod split;
pub mod startup;
pub mod transfer;
pub mod tune;

use crate::{Result, report};

/// The device, after naming it in the table.
fn announced() -> Result<clu::Device> {
    let device = clu::Device::preferred()?;
    report::print_section(&format!("{}, {}", device.name(), device.platform_name()));
    Ok(device)
}

fn is_pocl(device: &clu::Device) -> bool {
    device.platform_name() == "Portable Computing Language"
}
