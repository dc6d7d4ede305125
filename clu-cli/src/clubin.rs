//! What `clu inspect` shows of a `.clubin` file.

use std::path::Path;

use clu_driver::{Clubin, ClubinBinary, KernelInfo, ParameterInfo, ParameterKind};
use serde_json::{Value, json};

use crate::interface::choices;
use crate::table::{heading, table};
use crate::{Result, input, interface, terminal};

/// Whether a file is to be read as a `.clubin`: by its extension, or else by its contents.
pub fn is_clubin(path: &Path) -> bool {
    if path.as_os_str() == "-" {
        return piped().is_some();
    }
    path.extension().is_some_and(|name| name == "clubin") || Clubin::open(path).is_ok()
}

/// Standard input, if it starts as a `.clubin` does.
fn piped() -> Option<&'static [u8]> {
    let bytes = input::standard_input().ok()?;
    bytes.starts_with(b"\x89CLUBIN").then_some(bytes)
}

/// Checks the whole file, and shows it as tables or as JSON.
pub fn inspect(path: &Path, as_json: bool) -> Result {
    let clubin = match (path.as_os_str() == "-").then(piped).flatten() {
        Some(bytes) => Clubin::from_bytes(bytes)?,
        None => Clubin::verify(path)?,
    };
    if !as_json {
        let tables = clubin.combinations().map(|clubin| {
            let kernels = clubin.kernels().iter();
            let kernels = kernels.map(|info| kernel_table(clubin, info));
            devices(clubin) + "\n" + &interface::join(kernels.collect(), Vec::new())
        });
        return terminal::print_styled(&Vec::from_iter(tables).join("\n"));
    }
    let mut whole = document(&clubin);
    let others: Vec<Value> = clubin.combinations().skip(1).map(document).collect();
    if !others.is_empty() {
        whole["other_combinations"] = others.into();
    }
    terminal::print(format!("{whole:#}\n"))
}

fn document(clubin: &Clubin) -> Value {
    let kernels = clubin.kernels().iter().map(|info| kernel(clubin, info));
    let binaries = clubin.binaries().iter().map(|each| binary(clubin, each));
    json!({
        "version": 1,
        "standard": clubin.standard(),
        "files": [clubin.name()],
        "options": clubin.options(),
        "hash": format!("{:016x}", clubin.hash()),
        "kernels": kernels.collect::<Value>(),
        "binaries": binaries.collect::<Value>(),
    })
}

/// The format keeps a kernel's place, alignments and contract only in its description.
fn kernel_table(clubin: &Clubin, info: &KernelInfo) -> String {
    let stored = description(clubin, info).unwrap_or_default();
    let (file, line) = (&stored["location"]["file"], &stored["location"]["line"]);
    let location = file.as_str().map(|file| format!("{file}:{line}"));
    let list = |key| stored["contract"][key].as_array().into_iter().flatten();
    let clauses = list("clauses")
        .filter_map(|it| Some((it["text"].as_str()?, it["condition"].as_str().unwrap_or(""))));
    let contract = choices::contract(clauses, list("hazards").filter_map(Value::as_str));
    interface::kernel(info, location, |at| stored["params"][at]["align"].as_u64())
        + &choices::indented(contract.into_iter())
}

/// An entry that a running program saved has none.
fn description(clubin: &Clubin, info: &KernelInfo) -> Option<Value> {
    serde_json::from_str(clubin.kernel_json(info.name())?).ok()
}

fn devices(clubin: &Clubin) -> String {
    let row = |binary: &ClubinBinary| {
        [
            binary.device_name().into(),
            binary.platform_name().into(),
            binary.driver_version().into(),
            binary.size().to_string(),
            unusable_kernels(clubin, binary).join(", "),
        ]
    };
    let rows: Vec<_> = clubin.binaries().iter().map(row).collect();
    let titles = ["device", "platform", "driver", "bytes", "cannot run"];
    heading(&format!("program {}", clubin.name()), clubin.options()) + &table(titles, &rows)
}

fn unusable_kernels<'a>(clubin: &'a Clubin, binary: &ClubinBinary) -> Vec<&'a str> {
    let kernels = clubin.kernels().iter().enumerate();
    let unusable = kernels.filter(|&(index, _)| !binary.can_run(index));
    unusable.map(|(_, kernel)| kernel.name()).collect()
}

fn binary(clubin: &Clubin, binary: &ClubinBinary) -> Value {
    json!({
        "platform": binary.platform_name(),
        "device": binary.device_name(),
        "driver_version": binary.driver_version(),
        "size": binary.size(),
        "unusable_kernels": unusable_kernels(clubin, binary),
        "log": binary.log(),
    })
}

fn kernel(clubin: &Clubin, info: &KernelInfo) -> Value {
    description(clubin, info).unwrap_or_else(|| {
        json!({
            "name": info.name(),
            "reqd_work_group_size": info.required_work_group_size(),
            "attributes": info.attributes().collect::<Value>(),
            "params": info.parameters().iter().map(parameter).collect::<Value>(),
        })
    })
}

fn parameter(info: &ParameterInfo) -> Value {
    let mut object = json!({ "name": info.name(), "kind": info.kind().name() });
    if info.kind() == ParameterKind::Buffer {
        object["address_space"] = info.address_space().name().into();
    }
    if let Some(access) = info.access() {
        object["access"] = access.name().into();
    }
    if info.size() > 0 {
        object["size"] = info.size().into();
    }
    object["type_name"] = info.type_name().into();
    object["spelled_type"] = info.spelled_type().into();
    object
}
