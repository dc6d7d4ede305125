//! The time from an open context to the first result, in a new process, for 20 kernels.

use std::path::Path;
use std::process::Command;
use std::ptr;
use std::time::Instant;

use opencl3::command_queue::CommandQueue;
use opencl3::context::Context;
use opencl3::device::Device;
use opencl3::kernel::{ExecuteKernel, Kernel};
use opencl3::memory::{Buffer, CL_MEM_COPY_HOST_PTR, CL_MEM_READ_WRITE};
use opencl3::program::Program;
use opencl3::types::CL_BLOCKING;
use tempfile::TempDir;

use super::{announced, is_pocl};
use crate::measure::{Rounds, medians};
use crate::report::{Row, Target};
use crate::{Result, child};

mod kernels {
    clu::include_kernels!("kernels/startup.cl");
}

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/kernels/startup.cl");
const LENGTH: usize = 1024;
const ROUNDS: usize = 15;

pub fn run() -> Result {
    let device = announced()?;
    let platform = device.platform_name();
    let is_pocl = is_pocl(&device);

    let caches = TempDir::new()?;
    if is_pocl {
        let mut compile = child::clu();
        child::output(with_caches(compile.args(["compile", FILE]), caches.path()))?;
    } else {
        sample("source", caches.path())?;
    }
    let warm = |side: &&str| sample(side, caches.path());
    Row {
        what: "First result, caches warm",
        beside: "a plain build from source",
        figures: medians(Rounds::exactly(ROUNDS), &["cache", "plain"], warm)?,
        unit: "ms",
        target: match platform {
            _ if is_pocl => Target::AtMost(0.10),
            "Intel(R) OpenCL" => Target::AtMost(0.03),
            _ => Target::None,
        },
    }
    .print();

    let cold = |side: &&str| sample(side, TempDir::new()?.path());
    Row {
        what: "First result, every cache cold",
        beside: "a plain build from source",
        figures: medians(Rounds::exactly(ROUNDS), &["source", "plain"], cold)?,
        unit: "ms",
        target: Target::AtMost(1.05),
    }
    .print();
    Ok(())
}

/// Puts our cache and the drivers' own into `folder`.
pub(super) fn with_caches<'a>(command: &'a mut Command, folder: &Path) -> &'a mut Command {
    for variable in ["CLU_CACHE_DIR", "POCL_CACHE_DIR", "CUDA_CACHE_PATH"] {
        command.env(variable, folder.join(variable));
    }
    command
}

fn sample(side: &str, caches: &Path) -> Result<f64> {
    let mut command = child::command("startup")?;
    let output = child::output(with_caches(command.arg(side), caches))?;
    Ok(output.trim().parse()?)
}

/// Prints the milliseconds of one side: `plain`, or ours with the origin that it must have.
pub fn child(arguments: &[String]) -> Result {
    let input: Vec<f32> = (0..LENGTH).map(|i| i as f32).collect();
    let (milliseconds, output) = match arguments.first().map(String::as_str) {
        Some("plain") => plain(&input)?,
        Some("cache") => ours(&input, clu::Origin::Cache)?,
        _ => ours(&input, clu::Origin::Source)?,
    };
    if !input.iter().map(|x| 2.0 * x).eq(output) {
        return Err("the kernel gave a wrong result".into());
    }
    println!("{milliseconds}");
    Ok(())
}

fn ours(input: &[f32], expected: clu::Origin) -> Result<(f64, Vec<f32>)> {
    let queue = clu::Queue::new()?;
    let start = Instant::now();
    let x = queue.upload(input)?;
    let mut y = queue.upload(input)?;
    let scale = kernels::Scale {
        a: 2.0,
        r#in: &x,
        out: &mut y,
    };
    // SAFETY: both buffers have an element for each work-item.
    unsafe { scale.launch(&queue, LENGTH) }?;
    let output = queue.download(&y)?;
    let milliseconds = start.elapsed().as_secs_f64() * 1e3;

    let origin = queue.context().build(&kernels::STARTUP_CL)?[0].origin();
    if origin != expected {
        return Err(format!("the program came from {origin:?}, not {expected:?}").into());
    }
    Ok((milliseconds, output))
}

fn plain(input: &[f32]) -> Result<(f64, Vec<f32>)> {
    let context = Context::from_device(&Device::new(clu::Device::preferred()?.as_raw()))?;
    let queue = CommandQueue::create_default(&context, 0)?;
    let source = include_str!("../../kernels/startup.cl");
    let start = Instant::now();
    let program = Program::create_and_build_from_source(&context, source, "")?;
    let kernel = Kernel::create(&program, "scale")?;
    let mut output = vec![0.0; LENGTH];
    // SAFETY: `input` is only read, the arguments have the kernel's types, and the read blocks.
    unsafe {
        let flags = CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR;
        let host = ptr::from_ref(input).cast_mut().cast();
        let x = Buffer::<f32>::create(&context, flags, LENGTH, host)?;
        let y = Buffer::<f32>::create(&context, flags, LENGTH, host)?;
        let mut launch = ExecuteKernel::new(&kernel);
        launch.set_arg(&2.0f32).set_arg(&x).set_arg(&y);
        launch
            .set_global_work_size(LENGTH)
            .enqueue_nd_range(&queue)?;
        queue.enqueue_read_buffer(&y, CL_BLOCKING, 0, &mut output, &[])?;
    }
    Ok((start.elapsed().as_secs_f64() * 1e3, output))
}
