//! `clu devices`.

use clap::Args;
use clu_codegen::Diagnostic;
use clu_driver::Device;
use serde_json::{Value, json};

use crate::table::table;
use crate::{Result, terminal};

const EXAMPLES: &str = "\
Examples:
  clu devices
  CLU_DEVICE=cpu clu devices      a * marks the device that programs would use
  clu devices --json | jq -r '.devices[] | select(.fp64) | .name'";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Devices {
    /// Print JSON, with limits and extensions, in place of a table
    #[arg(long)]
    json: bool,
}

impl Devices {
    pub fn run(self) -> Result {
        let devices = Device::all()?;
        // This is where one looks to mend a wrong CLU_DEVICE, so that must not stop the list.
        let preferred = Device::preferred().inspect_err(|error| {
            let summary = error.to_string();
            let summary = summary.split(';').next().unwrap_or_default();
            terminal::report(&[Diagnostic::warning(summary)]);
        });
        let listed = devices.iter().enumerate();
        let listed = listed.map(|(index, it)| (index, it, preferred.as_ref().ok() == Some(it)));
        if self.json {
            let devices: Vec<Value> = listed.map(description).collect();
            return terminal::print(format!("{:#}\n", json!({ "devices": devices })));
        }
        let titles = [
            "", "device", "type", "platform", "OpenCL", "driver", "units", "memory", "features",
        ];
        terminal::print_styled(&table(titles, &listed.map(row).collect::<Vec<_>>()))
    }
}

fn features(device: &Device) -> [(&'static str, bool); 5] {
    [
        ("fp64", device.supports_fp64()),
        ("fp16", device.supports_fp16()),
        ("images", device.supports_images()),
        ("pipes", device.supports_pipes()),
        ("device_queues", device.supports_device_queues()),
    ]
}

fn row((index, device, is_preferred): (usize, &Device, bool)) -> [String; 9] {
    let present = features(device).into_iter().filter(|&(_, has)| has);
    [
        format!("{index}{}", if is_preferred { "*" } else { "" }),
        device.name().into(),
        device.kind().to_string(),
        device.platform_name().into(),
        device.version().to_string(),
        device.driver_version().into(),
        device.compute_units().to_string(),
        format!("{} MiB", device.global_memory() >> 20),
        present.map(|(name, _)| name).collect::<Vec<_>>().join(" "),
    ]
}

fn description((index, device, is_preferred): (usize, &Device, bool)) -> Value {
    let languages = device.language_versions().iter().map(ToString::to_string);
    let mut description = json!({
        "index": index,
        "preferred": is_preferred,
        "name": device.name(),
        "type": device.kind().to_string(),
        "vendor": device.vendor(),
        "platform": device.platform_name(),
        "platform_version": device.platform_version(),
        "driver_version": device.driver_version(),
        "opencl_version": device.version().to_string(),
        "language_versions": languages.collect::<Vec<_>>(),
        "compute_units": device.compute_units(),
        "max_work_group_size": device.max_work_group_size(),
        "max_work_item_sizes": device.max_work_item_sizes(),
        "global_memory": device.global_memory(),
        "local_memory": device.local_memory(),
        "max_allocation": device.max_allocation(),
    });
    for (name, has) in features(device) {
        description[name] = has.into();
    }
    description["extensions"] = device.extensions().collect();
    description
}
