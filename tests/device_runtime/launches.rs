//! Arguments, ranges and builds.

use clu::sys::*;
use clu::{
    Arguments, Buffer, BuildStatus, Float3, Kernel, Local, ProgramInfo, Queue, Range, Result,
};
use clu_testing::{Driver, device, skip};

use crate::kernels::*;
use crate::support::{queue, refused};

/// The global size, local size, offset and dimensions that a launch had.
type Shape = ([u32; 3], [u32; 3], [u32; 3], u32);

fn shape_of(queue: &Queue, fixed: bool, range: impl Into<Range>) -> Result<Shape> {
    let mut buffer = queue.zeros(3)?;
    let shape = &mut buffer;
    // SAFETY: one work-item writes 3 elements.
    unsafe {
        match fixed {
            true => FixedGroup { shape }.launch(queue, range),
            false => AnyGroup { shape }.launch(queue, range),
        }
    }?;
    let rows = queue.download(&buffer)?;
    let row = |index: usize| [rows[index].x, rows[index].y, rows[index].z];
    Ok((row(0), row(1), row(2), rows[2].w))
}

#[test]
fn saxpy_gives_the_right_numbers() -> Result<()> {
    let queue = queue();
    let x = queue.upload(&[1.0f32, 2.0, 3.0])?;
    let mut y = queue.upload(&[10.0f32; 3])?;
    // SAFETY: both buffers have 3 elements.
    unsafe {
        Saxpy {
            a: 2.0,
            x: &x,
            y: &mut y,
        }
        .launch(&queue, 3)
    }?;
    drop(x);
    assert_eq!(queue.download(&y)?, [12.0, 14.0, 16.0]);
    Ok(())
}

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
fn an_empty_struct_passes_by_value() -> Result<()> {
    if device().driver == Driver::Nvidia {
        skip("the compiler refuses an empty struct as a parameter");
        return Ok(());
    }
    let queue = queue();
    let mut output = queue.zeros(1)?;
    let kernel = AfterNothing {
        nothing: Nothing::new(),
        value: 7,
        output: &mut output,
    };
    // SAFETY: the buffer has one element.
    unsafe { kernel.launch(&queue, 1) }?;
    assert_eq!(queue.download(&output)?, [7]);
    Ok(())
}

#[test]
fn a_null_argument_replaces_an_earlier_buffer() -> Result<()> {
    let queue = queue();
    let mut output = queue.zeros(1)?;
    for optional in [&queue.upload(&[10])?, &Buffer::null()] {
        // SAFETY: the buffers have one element, and the kernel tests for null.
        unsafe {
            AddOptional {
                optional,
                output: &mut output,
            }
            .launch(&queue, 1)
        }?;
    }
    assert_eq!(queue.download(&output)?, [9]);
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
fn ranges_have_up_to_three_dimensions_with_offsets_and_rounding() -> Result<()> {
    let queue = queue();
    let shape = |range| shape_of(&queue, false, range);
    assert_eq!(
        shape(Range::new(8).local(4).offset(5))?,
        ([8, 1, 1], [4, 1, 1], [5, 0, 0], 1)
    );
    assert_eq!(
        shape(Range::new([7, 4]).local([4, 2]).round_up())?,
        ([8, 4, 1], [4, 2, 1], [0; 3], 2)
    );
    let (global, _, offset, dimensions) = shape(Range::new([2, 3, 4]).offset([1, 2, 3]))?;
    assert_eq!((global, offset, dimensions), ([2, 3, 4], [1, 2, 3], 3));
    assert_eq!(shape(Range::new([4, 0]).local([2, 2]))?, Shape::default());
    Ok(())
}

#[test]
fn the_required_group_size_is_the_one_the_device_built() -> Result<()> {
    let queue = queue();
    assert_eq!(
        shape_of(&queue, true, [8, 2])?,
        ([8, 2, 1], [4, 2, 1], [0; 3], 2)
    );
    assert_eq!(
        shape_of(&queue, true, Range::new([5, 1]).round_up())?.0,
        [8, 2, 1]
    );
    let other = Range::new([8, 2]).local([2, 2]);
    refused(
        shape_of(&queue, true, other),
        CL_INVALID_WORK_GROUP_SIZE,
        "[2, 2], but the kernel requires work-groups of [4, 2, 1]",
    );
    refused(
        shape_of(&queue, true, 8),
        CL_INVALID_WORK_GROUP_SIZE,
        "too few dimensions",
    );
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
    assert_eq!(shape_of(&tuned, true, [8, 2])?.1, [2, 2, 1]);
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

#[test]
fn a_bad_range_is_explained() {
    let queue = queue();
    let launch = |range| shape_of(&queue, false, range);
    let text = "the global size 10 is not a multiple of the local size 4";
    let error = refused(
        launch(Range::new(10).local(4)),
        CL_INVALID_WORK_GROUP_SIZE,
        text,
    );
    assert_eq!(
        (error.call(), error.kernel()),
        (Some("clEnqueueNDRangeKernel"), Some("any_group"))
    );
    assert!(
        error.to_string().contains("CL_INVALID_WORK_GROUP_SIZE"),
        "{error}"
    );

    refused(
        launch(Range::new([4, 4]).local([2, 0])),
        CL_INVALID_WORK_GROUP_SIZE,
        "[2, 0] has no work-items",
    );
    refused(
        launch(Range::new(4).local(0).round_up()),
        CL_INVALID_WORK_GROUP_SIZE,
        "no work-items",
    );
    refused(
        launch(Range::new([4, 4]).local(2)),
        CL_INVALID_WORK_DIMENSION,
        "local size 2",
    );
    refused(
        launch(Range::new(4).offset([1, 1])),
        CL_INVALID_WORK_DIMENSION,
        "offset [1, 1]",
    );
    refused(
        launch(Range::new(usize::MAX).local(2).round_up()),
        CL_INVALID_GLOBAL_WORK_SIZE,
        "overflow",
    );
    refused(
        launch(Range::new(2).offset(usize::MAX)),
        CL_INVALID_GLOBAL_WORK_SIZE,
        "overflow",
    );
    refused(
        launch(Range::new([usize::MAX / 2 + 1, 2])),
        CL_INVALID_GLOBAL_WORK_SIZE,
        "overflow",
    );

    let limit = AnyGroup::limits(&queue).unwrap().max_work_group_size;
    // NVIDIA runs groups over the kernel's limit, up to the device's.
    let group = [queue.device().max_work_group_size(), 2];
    let error = launch(Range::new(group).local(group)).unwrap_err();
    assert!(
        error
            .to_string()
            .contains(&format!("limit of {limit} work-items")),
        "{error}"
    );
}

#[test]
fn groups_that_the_driver_would_drop_are_refused() -> Result<()> {
    if clu_testing::device().driver != clu_testing::Driver::Pocl {
        clu_testing::skip("only PoCL drops work-groups");
        return Ok(());
    }
    let queue = queue();
    // The last is a prime, whose groups have one work-item.
    for range in [
        Range::new([1 << 16, (1 << 16) + 1]).local([1, 1]),
        Range::new(1 << 60),
        Range::new(4_294_967_311),
    ] {
        let text = "work-groups, over this driver's limit of 4294967296";
        refused(
            shape_of(&queue, false, range),
            CL_INVALID_GLOBAL_WORK_SIZE,
            text,
        );
    }
    Ok(())
}

#[test]
fn local_memory_may_be_empty_but_not_over_the_limit() -> Result<()> {
    let queue = queue();
    let mut values = queue.upload(&[1, 2, 3, 4])?;
    let mut launch = |scratch, spare| {
        let (scratch, spare) = (Local::new(scratch), Local::new(spare));
        // SAFETY: a launch that is not refused has an element of scratch for each work-item.
        unsafe {
            ReverseGroups {
                values: &mut values,
                scratch,
                spare,
            }
            .launch(&queue, Range::new(4).local(2))
        }
    };
    let limit = queue.device().local_memory() as usize / size_of::<i32>();
    for (scratch, spare) in [(limit + 1, 0), (limit, limit), (usize::MAX, usize::MAX)] {
        let error = launch(scratch, spare).unwrap_err();
        assert_eq!(error.kernel(), Some("reverse_groups"));
        assert!(error.to_string().contains("local memory"), "{error}");
        assert!(error.parameter().is_some(), "{error}");
    }
    assert_eq!(launch(2, limit).unwrap_err().parameter(), Some("spare"));
    launch(2, 0)?;
    assert_eq!(queue.download(&values)?, [2, 1, 4, 3]);
    Ok(())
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
