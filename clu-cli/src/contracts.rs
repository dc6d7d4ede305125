//! The part of `clu check` that tests contracts.

use std::collections::HashSet;
use std::path::Path;
use std::time::Duration;

use clap::Args;
use clu_codegen::Diagnostic;
use clu_driver::Device;
use clu_workbench::contracts::{Contracts, Status, Verdict};
use serde_json::{Value, json};

use crate::source::SourceOptions;
use crate::{Result, terminal};

#[derive(Args)]
pub struct ContractOptions {
    /// Also test each contract, by running its kernel on arguments that it accepts
    #[arg(long)]
    pub contracts: bool,

    /// The time after which such a kernel is taken to hang
    #[arg(long, value_name = "SECONDS", requires = "contracts")]
    #[arg(default_value_t = Contracts::TIMEOUT.as_secs(), value_parser = clap::value_parser!(u64).range(1..))]
    timeout: u64,
}

impl ContractOptions {
    /// The verdicts on one file and device. It shows each as it comes, as an error unless `is_quiet`.
    pub fn test(
        &self,
        source: &SourceOptions,
        path: &Path,
        device: &Device,
        is_quiet: bool,
    ) -> Result<Vec<Verdict>> {
        let mut options = source.words();
        if Device::preferred().ok().as_ref() != Some(device) {
            options.extend(["--device".into(), device.name().into()]);
        }
        let contracts = Contracts::new(source.builder(&[path])).device(device.clone());
        let contracts = contracts
            .timeout(Duration::from_secs(self.timeout))
            .run_options(options);
        let verdicts = contracts.test(|verdict| match verdict.passed() || is_quiet {
            true => terminal::note(&format!("  {verdict}")),
            false => terminal::note(&format!("error: {verdict}")),
        });
        Ok(verdicts.map_err(Diagnostic::error)?)
    }
}

/// The last line, where nothing has failed. Each kernel counts once for each build and device.
pub fn summary<'v>(verdicts: impl Iterator<Item = &'v Verdict>) -> String {
    let (held, skipped): (Vec<_>, Vec<_>) = verdicts.partition(|it| it.status == Status::Held);
    let cases: usize = held.iter().map(|it| it.cases).sum();
    let tested: HashSet<&String> = held.iter().map(|it| &it.kernel).collect();
    let name = |it: &&Verdict| match tested.contains(&it.kernel) {
        true => format!("`{}` in some builds", it.kernel),
        false => format!("`{}`", it.kernel),
    };
    let mut names = Vec::from_iter(skipped.iter().map(name));
    names.sort();
    names.dedup();
    let mut text = match cases {
        0 => "no contract was tested\n".to_owned(),
        _ => format!("ok: no fault in {cases} cases; this is a test, not a proof\n"),
    };
    text.extend((!names.is_empty()).then(|| format!("not tested: {}\n", names.join(", "))));
    text
}

pub fn to_json(device: &Device, verdict: &Verdict) -> Value {
    let given = |text: &str| Some(text.to_owned()).filter(|it| !it.is_empty());
    json!({
        "device": device.name(),
        "kernel": verdict.kernel,
        "choices": given(&verdict.choices),
        "status": verdict.status.name(),
        "cases": verdict.cases,
        "message": given(&verdict.message),
        "command": verdict.command,
    })
}
