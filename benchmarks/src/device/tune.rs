//! Tuned launches beside untuned ones, and the tuner's search beside a full one.

use clu::tune::{Report, Tuner};
use clu::{Buffer, DeviceKind, Kernel, Launch, Queue, Range};

use super::announced;
use crate::Result;
use crate::measure::{Rounds, medians};
use crate::report::{Row, Target};

mod stated {
    clu::include_kernels!("kernels/squares.cl", define("STATED"), unsafe(contracts));
}

mod plain {
    clu::include_kernels!("kernels/squares.cl");
}

mod matmul {
    clu::include_kernels!("../examples/matmul/matmul.cl", unsafe(contracts));
}

const NEVER_WORSE: Target = Target::AtMost(1.02);

pub fn run() -> Result {
    let queue = Queue::for_device(&announced()?)?.with_profiling()?;
    let is_gpu = queue.device().kind() == DeviceKind::Gpu;
    let n = if is_gpu { 4096 } else { 1024 };
    let (from, to) = (&square(&queue, n)?, &mut square(&queue, n)?);

    let range = Some(Range::new([n as usize; 2]));
    let target = if is_gpu {
        Target::AtMost(0.30)
    } else {
        NEVER_WORSE
    };
    let what = (
        format!("Tuned transpose, n = {n}"),
        "the driver's choice of group",
    );
    beside_untuned(
        &queue,
        &plain::Transpose { n, from, to },
        range,
        what,
        target,
    )?;

    let n = n - 3;
    let what = |name| (format!("Tuned {name}, n = {n}"), "its default");
    let transpose = stated::Transpose { n, from, to };
    beside_untuned(&queue, &transpose, None, what("transpose"), NEVER_WORSE)?;
    beside_untuned(
        &queue,
        &stated::Scale { n, from, to },
        None,
        what("scale"),
        NEVER_WORSE,
    )?;
    let flat = stated::ScaleFlat { n, from, to };
    beside_untuned(
        &queue,
        &flat,
        None,
        what("scale in one dimension"),
        NEVER_WORSE,
    )?;
    beside_full_search(&queue, if is_gpu { 2048 } else { 256 })
}

fn square(queue: &Queue, n: u32) -> Result<Buffer<f32>> {
    Ok(queue.upload(&Vec::from_iter((0..n * n).map(|at| (at % 7) as f32)))?)
}

fn tune(
    queue: &Queue,
    kernel: &impl Kernel,
    range: Option<Range>,
    tuner: &Tuner,
) -> Result<Report> {
    // SAFETY: these kernels stay inside their n by n elements under any settings and groups.
    Ok(unsafe { Launch::new(kernel, queue, range).tune(tuner) }?)
}

/// The kernel's milliseconds on each queue, measured anew and apart from any search.
fn times<const N: usize>(
    queues: [&Queue; N],
    kernel: &impl Kernel,
    range: Option<Range>,
) -> Result<[f64; N]> {
    medians(Rounds::for_seconds(1.0), &queues, |queue| {
        // SAFETY: as for `tune`.
        let event = unsafe { Launch::new(kernel, queue, range).enqueue(&[]) }?;
        Ok(event.duration()?.as_secs_f64() * 1e3)
    })
}

fn beside_untuned(
    queue: &Queue,
    kernel: &impl Kernel,
    range: Option<Range>,
    (what, beside): (String, &str),
    target: Target,
) -> Result {
    let tuned = tune(queue, kernel, range, &Tuner::new())?.apply(queue);
    let figures = times([&tuned, queue], kernel, range)?.map(|it| it * 1e3);
    Row {
        what: &what,
        beside,
        figures,
        unit: "µs",
        target,
    }
    .print();
    Ok(())
}

fn beside_full_search(queue: &Queue, n: u32) -> Result {
    let (a, c) = (&square(queue, n)?, &mut square(queue, n)?);
    let kernel = matmul::Multiply { n, a, b: a, c };
    let search = |tuner: Tuner| -> Result<_> {
        // A macro that nobody reads keeps each search out of the driver's own cache.
        let queue = queue.with_build_options(&format!("-D SALT={}", fastrand::u64(..)));
        let report = tune(&queue, &kernel, None, &tuner)?;
        Ok((report.apply(&queue), report))
    };
    let ((ours, found), (theirs, full)) =
        (search(Tuner::new())?, search(Tuner::new().exhaustive())?);
    let [own, best, default] = times([&ours, &theirs, queue], &kernel, None)?;
    let seconds = [&found, &full].map(|it| it.elapsed.as_secs_f64());
    let rows = [
        (
            "Tuned matmul",
            "its default",
            [own, default],
            "ms",
            NEVER_WORSE,
        ),
        (
            "Tuned matmul",
            "the best of a full search",
            [own, best],
            "ms",
            Target::AtMost(1.05),
        ),
        (
            "Tuning matmul",
            "a full search",
            seconds,
            "s",
            Target::AtMost(0.5),
        ),
    ];
    for (what, beside, figures, unit, target) in rows {
        Row {
            what: &format!("{what}, n = {n}"),
            beside,
            figures,
            unit,
            target,
        }
        .print();
    }
    Ok(())
}
