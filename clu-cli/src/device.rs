//! The options of every command that builds: which devices to build for.

use clap::Args;
use clu_driver::Device;

use crate::Result;

#[derive(Args)]
#[command(next_help_heading = "Device options")]
pub struct DeviceOptions {
    /// gpu, cpu, an index or part of a name; may be repeated [default: CLU_DEVICE, else the best]
    #[arg(long = "device", value_name = "DEVICE")]
    selectors: Vec<String>,

    /// Every device of every platform
    #[arg(long, visible_alias = "all", conflicts_with = "selectors")]
    all_devices: bool,
}

impl DeviceOptions {
    /// The chosen devices, each once: at least one.
    pub fn devices(&self) -> Result<Vec<Device>> {
        if self.all_devices {
            return Ok(Device::all()?);
        }
        let mut devices = Vec::new();
        for selector in &self.selectors {
            let device = Device::select(selector)?;
            if !devices.contains(&device) {
                devices.push(device);
            }
        }
        if devices.is_empty() {
            devices.push(Device::preferred()?);
        }
        Ok(devices)
    }
}
