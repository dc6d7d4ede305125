//! The time from an open context to the first result of one kernel of a large file, in a new process.

use std::ffi::{c_long, c_void};
use std::path::Path;
use std::time::Instant;
use std::{env, fs, ptr};

use clu::dynamic::{Builder, Program};
use clu::{KernelInfo, ParameterKind};
use opencl3::command_queue::CommandQueue;
use opencl3::context::Context;
use opencl3::device::Device;
use opencl3::kernel::{Kernel, set_kernel_arg};
use opencl3::memory::{Buffer, CL_MEM_COPY_HOST_PTR, CL_MEM_READ_WRITE, ClMem};
use opencl3::types::CL_BLOCKING;
use tempfile::TempDir;

use super::announced;
use super::startup::with_caches;
use crate::host::synthetic;
use crate::measure::median;
use crate::report::{Row, Target};
use crate::{Result, child};

/// So many kernels are tried, evenly spread over the file.
const SAMPLES: usize = 5;
const BUFFER_BYTES: usize = 1 << 20;
const LOCAL_ELEMENTS: usize = 64;

unsafe extern "C" {
    /// The microseconds that all threads of this process have run.
    safe fn clock() -> c_long;
}

pub fn run() -> Result {
    let target = match announced()?.platform_name() {
        "NVIDIA CUDA" => Target::AtMost(0.25),
        "Intel(R) OpenCL" => Target::AtMost(0.30),
        _ => Target::None,
    };
    let scratch = TempDir::new()?;
    let stand_in = scratch.path().join("synthetic.cl");
    fs::write(&stand_in, synthetic::source(40))?;
    let file = env::var_os("CLU_BENCH_SPLIT").map_or(stand_in, Into::into);
    let program = read(&file, true)?;
    let (name, count) = (program.info().name(), program.kernels().len());

    // By the clock and in CPU time, ours and the plain build's.
    let mut times = [const { [const { Vec::new() }; 2] }; 2];
    for sample in 0..SAMPLES {
        let kernel = ((2 * sample + 1) * count / (2 * SAMPLES)).to_string();
        let mut results = Vec::new();
        for side in [sample % 2, 1 - sample % 2] {
            let (mut command, caches) = (child::command("split")?, TempDir::new()?);
            command
                .arg(["split", "plain"][side])
                .arg(&file)
                .arg(&kernel);
            let output = child::output(with_caches(&mut command, caches.path()))?;
            let mut words = output.lines().last().unwrap_or_default().split(' ');
            for (own, word) in times.iter_mut().zip(&mut words) {
                own[side].push(word.parse::<f64>()?);
            }
            results.push(String::from_iter(words));
        }
        if results[0] != results[1] {
            return Err(format!("kernel {kernel} gives another result when split").into());
        }
    }
    let [clock, cpu] = times;
    let pairs = clock[0].iter().zip(&clock[1]).map(|(a, b)| [*a, *b]);
    let worst = pairs.max_by(|a, b| (a[0] / a[1]).total_cmp(&(b[0] / b[1])));
    for (how, figures, target) in [
        ("median", clock.map(median), target),
        (
            "worst kernel tried",
            worst.unwrap_or_default(),
            Target::None,
        ),
        ("median CPU time", cpu.map(median), Target::None),
    ] {
        Row {
            what: &format!("First result with `split`, {count} kernels in {name}, {how}"),
            beside: "a plain build from source",
            figures,
            unit: "ms",
            target,
        }
        .print();
    }
    Ok(())
}

fn read(file: &Path, split: bool) -> Result<Program> {
    let builder = Builder::new().file(file).extension("cl_khr_fp16");
    let builder = builder.split(split).device_checks(split);
    Ok(Program::from_builder(&builder)?)
}

/// Prints the milliseconds of one side, by the clock and in CPU time, and a sum of its buffers.
///
/// One work-group runs, with zero for every value, so that a kernel of any file does little.
pub fn child(arguments: &[String]) -> Result {
    let [side, file, kernel] = arguments else {
        return Err("expected a side, a file and a kernel's number".into());
    };
    let program = read(file.as_ref(), side == "split")?;
    let kernel = &program.kernels()[kernel.parse::<usize>()?];
    let group = kernel.required_work_group_size().unwrap_or([1; 3]);
    let group = group.map(|side| side as usize);
    let queue = clu::Queue::new()?;
    let context = Context::from_device(&Device::new(queue.device().as_raw()))?;
    let commands = CommandQueue::create_default(&context, 0)?;
    let input = Vec::from_iter((0..BUFFER_BYTES).map(|at| u8::from(at % 4 == 0)));

    let (start, cpu_start) = (Instant::now(), clock());
    let outputs = match side.as_str() {
        "split" => ours(&program, kernel, group, &queue, &input)?,
        _ => plain(&program, kernel, group, (&context, &commands), &input)?,
    };
    let milliseconds = start.elapsed().as_secs_f64() * 1e3;
    let cpu = (clock() - cpu_start) as f64 / 1e3;
    let sum: u64 = outputs.iter().flatten().map(|&byte| u64::from(byte)).sum();
    println!("\n{milliseconds} {cpu} {sum}");
    Ok(())
}

fn ours(
    program: &Program,
    kernel: &KernelInfo,
    group: [usize; 3],
    queue: &clu::Queue,
    input: &[u8],
) -> Result<Vec<Vec<u8>>> {
    let parameters = kernel.parameters().iter();
    let pointers = parameters.filter(|it| it.kind() == ParameterKind::Buffer);
    let buffers = pointers.map(|it| Ok((it.name(), queue.upload(input)?)));
    let buffers = buffers.collect::<Result<Vec<_>>>()?;
    let mut call = program.call(queue, kernel.name())?;
    for (name, buffer) in &buffers {
        call = call.buffer_bytes(name, buffer);
    }
    for parameter in kernel.parameters() {
        let (name, size) = (parameter.name(), parameter.size() as usize);
        call = match parameter.kind() {
            ParameterKind::Value => call.value_bytes(name, &vec![0; size]),
            ParameterKind::Local => call.local(name, LOCAL_ELEMENTS),
            _ => call,
        };
    }
    // SAFETY: whoever names a file vouches that one group stays inside these buffers.
    unsafe { call.run_over(clu::Range::new(group).local(group)) }?;
    buffers
        .iter()
        .map(|it| Ok(queue.download(&it.1)?))
        .collect()
}

fn plain(
    program: &Program,
    kernel: &KernelInfo,
    group: [usize; 3],
    (context, queue): (&Context, &CommandQueue),
    input: &[u8],
) -> Result<Vec<Vec<u8>>> {
    let source = String::from_utf8_lossy(program.info().source());
    let built = opencl3::program::Program::create_and_build_from_source(context, &source, "")?;
    let (object, mut buffers) = (Kernel::create(&built, kernel.name())?, Vec::new());
    // SAFETY: as for our side. `input` is only read, each argument has its size, and reads block.
    unsafe {
        for (parameter, index) in kernel.parameters().iter().zip(0..) {
            let size = parameter.size() as usize;
            let set = |size, value: *const c_void| {
                set_kernel_arg(object.get(), index, size, value)
                    .map_err(opencl3::error_codes::ClError)
            };
            match parameter.kind() {
                ParameterKind::Value => set(size, vec![0u8; size].as_ptr().cast())?,
                ParameterKind::Local => set(size * LOCAL_ELEMENTS, ptr::null())?,
                _ => {
                    let flags = CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR;
                    let host = input.as_ptr().cast_mut().cast();
                    let buffer = Buffer::<u8>::create(context, flags, input.len(), host)?;
                    object.set_arg(index, &buffer.get())?;
                    buffers.push(buffer);
                }
            }
        }
        let sizes = group.as_ptr();
        queue.enqueue_nd_range_kernel(object.get(), 3, ptr::null(), sizes, sizes, &[])?;
        let read = |buffer| {
            let mut output = vec![0; input.len()];
            queue.enqueue_read_buffer(buffer, CL_BLOCKING, 0, &mut output, &[])?;
            Ok(output)
        };
        buffers.iter().map(read).collect()
    }
}
