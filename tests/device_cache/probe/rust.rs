//! Builds probe.cl as its environment says, runs it, and reports as probe.c does.

use std::{env, fs};

use clu::{Context, Device, Kernel, Queue};

mod kernels {
    clu::include_kernels!("probe.cl");
}

use kernels::{Optional, PROBE_CL, Scale, Subtract};

fn report(key: &str, value: impl ToString) {
    print!("\x1e{key}={}", value.to_string());
}

fn report_kernel<K: Kernel>(key: &str, queue: &Queue) {
    let outcome = K::limits(queue).map(|_| "usable".to_owned());
    report(key, outcome.unwrap_or_else(|error| error.to_string()));
}

pub fn main() -> clu::Result<()> {
    let device = Device::preferred()?;
    let mut devices = vec![device.clone()];
    if env::var_os("PROBE_WHOLE_PLATFORM").is_some() {
        devices = Device::all()?;
        devices.retain(|other| other.platform_name() == device.platform_name());
    }
    let options = env::var("PROBE_OPTIONS").unwrap_or_default();
    let context = Context::for_devices(&devices)?.with_build_options(&options);
    if let Some(path) = env::var_os("PROBE_FILE") {
        // SAFETY: the tests offer only what `clu compile` wrote, or damaged copies.
        unsafe { context.load_clubin(&PROBE_CL, path) }?;
    }
    if let Some(path) = env::var_os("PROBE_BYTES") {
        // SAFETY: as above.
        unsafe { context.load_clubin_bytes(&PROBE_CL, &fs::read(path).unwrap()) }?;
    }

    let queue = Queue::in_context(&context, &device)?;
    let mut out = queue.zeros(1)?;
    let out = &mut out;
    // SAFETY: one work-item writes one element.
    unsafe { Scale { x: 14, out }.launch(&queue, 1) }?;
    report("result", queue.download(out)?[0]);
    report_kernel::<Optional>("optional", &queue);
    report_kernel::<Subtract>("subtract", &queue);
    let builds = context.build(&PROBE_CL)?;
    let build = &builds[0];
    assert!(builds.iter().all(|other| other.origin() == build.origin()));
    report("origin", format!("{:?}", build.origin()));
    let fallback = build.fallback();
    let kind = fallback.map(|it| format!("{:?}", it.kind()));
    report("fallback", kind.unwrap_or_default());
    report(
        "reason",
        fallback.map_or(String::new(), |it| it.to_string()),
    );
    report("note", build.cache_note().unwrap_or_default());
    report("options", build.options());
    report("log", build.log());
    Ok(())
}
