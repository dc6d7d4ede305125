//! Arguments, ranges and builds.

use clu::sys::*;
use clu::{Arguments, BuildStatus, Float3, Kernel, ProgramInfo, Result};

use crate::kernels::*;
use crate::support::{queue, refused};

#[test]
fn structs_and_vectors_pass_by_value() -> Result<()> {
    let queue = queue();
    let mut output = queue.zeros(1)?;
    let (marker, by) = (Marker::new(1, [1.0, 2.0, 3.0].into()), Float3::splat(0.5));
    // SAFETY: it writes one element.
    unsafe {
        Shift {
            marker,
            by,
            output: &mut output,
        }
        .launch(&queue, 1)
    }?;
    assert_eq!(
        queue.download(&output)?,
        [Marker::new(2, [1.5, 2.5, 3.5].into())]
    );
    Ok(())
}

#[test]
fn a_void_pointer_takes_any_buffer() -> Result<()> {
    let queue = queue();
    let (any, mut output) = (queue.upload(&[1.0f32])?, queue.zeros::<u8>(4)?);
    // SAFETY: both buffers have 4 bytes.
    unsafe {
        FirstWord {
            any: &any,
            output: &mut output,
        }
        .launch(&queue, 1)
    }?;
    assert_eq!(queue.download(&output)?, 1.0f32.to_le_bytes());
    Ok(())
}

#[test]
fn names_of_built_in_functions_work() -> Result<()> {
    let queue = queue();
    let mut output = queue.zeros(1)?;
    // SAFETY: it writes one element.
    unsafe {
        Normalize {
            step: 5,
            output: &mut output,
        }
        .launch(&queue, 1)
    }?;
    assert_eq!(queue.download(&output)?, [5]);
    Ok(())
}

#[test]
fn build_options_give_a_variant_that_shares_memory() -> Result<()> {
    let plain = queue();
    let tuned = plain.with_build_options("-D FACTOR=10 -D GROUP=2");
    let info = Scale::build(&tuned)?;
    assert_eq!(info.status(), BuildStatus::Succeeded);
    assert!(
        info.options().contains("-D FACTOR=10"),
        "{}",
        info.options()
    );

    let mut values = plain.upload(&[1, 2])?;
    let input = values.alias();
    for queue in [&plain, &tuned] {
        // SAFETY: the buffer has 2 elements.
        unsafe {
            Scale {
                input: &input,
                output: &mut values,
            }
            .launch(queue, 2)
        }?;
    }
    assert_eq!(plain.download(&values)?, [20, 40]);
    assert_eq!(
        FixedGroup::limits(&tuned)?.required_work_group_size,
        Some([2, 2, 1])
    );
    Ok(())
}

#[test]
fn a_failed_build_gives_its_log() {
    let broken = queue().with_build_options("-D FACTOR=no_such_name");
    let error = Scale::build(&broken).unwrap_err();
    let log = error.build_info().unwrap().log();
    assert!(
        log.contains("no_such_name") && log.contains("basic.cl:20"),
        "{log}"
    );
}

#[test]
fn an_error_knows_its_call_and_kernel() -> Result<()> {
    let queue = queue();
    let shape = &mut queue.zeros(3)?;
    // SAFETY: one work-item would write 3 elements.
    let launched = unsafe { AnyGroup { shape }.launch(&queue, clu::Range::new(10).local(4)) };
    let error = launched.unwrap_err();
    assert_eq!(
        (error.call(), error.kernel()),
        (Some("clEnqueueNDRangeKernel"), Some("any_group"))
    );
    Ok(())
}

#[test]
fn source_and_parameters_are_known_without_a_device() {
    let source = String::from_utf8_lossy(Saxpy::PROGRAM.source());
    assert!(source.contains("y[i] += a * x[i];"));
    let names: Vec<&str> = Scale::info()
        .parameters()
        .iter()
        .map(|parameter| parameter.name())
        .collect();
    assert_eq!(
        (Scale::info().name(), names),
        ("scale", vec!["input", "output"])
    );
}

/// Passes `saxpy` whatever arguments it likes, as generated code never would.
struct HandWritten<F>(F);

impl<F: Fn(&mut Arguments<'_>)> Kernel for HandWritten<F> {
    const PROGRAM: &'static ProgramInfo = Saxpy::PROGRAM;
    const INDEX: usize = Saxpy::INDEX;

    fn set_arguments(&self, arguments: &mut Arguments<'_>) {
        self.0(arguments);
    }
}

#[test]
fn arguments_set_by_hand_are_checked_before_the_driver_sees_them() -> Result<()> {
    let queue = queue();
    let buffer = queue.zeros::<f32>(1)?;
    // SAFETY: the buffer has one element.
    let launch = |set: &dyn Fn(&mut Arguments<'_>)| unsafe { HandWritten(set).launch(&queue, 1) };
    let wrong_size =
        launch(&|arguments| _ = arguments.value(&1.0f64).buffer(&buffer).buffer(&buffer));
    refused(
        wrong_size,
        CL_INVALID_ARG_SIZE,
        "parameter `a`: a value of float has 4 bytes, not 8",
    );
    let wrong_kind = launch(&|arguments| _ = arguments.value(&1.0f32).value(&1u64).buffer(&buffer));
    refused(wrong_kind, CL_INVALID_ARG_VALUE, "parameter `x`");
    let too_few = launch(&|arguments| _ = arguments.value(&1.0f32).buffer(&buffer));
    refused(
        too_few,
        CL_INVALID_KERNEL_ARGS,
        "3 parameters, but was given 2",
    );
    Ok(())
}
