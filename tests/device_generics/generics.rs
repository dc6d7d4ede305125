use std::fmt::Debug;

use clu::{Double2, Float2, Kernel, Launch, Queue, Source};
use clu_testing::{Feature, device_with};
use k::{Advance, Count, Counted, Either, FirstDt, Gather, Real, Repeated, Step, Widths};
use k::{OtherSettings, StepsSettings};

use crate::{assert_refused, queue};

mod k {
    clu::include_kernels!("kernels/steps.cl", "kernels/other.cl", derive(PartialEq), unsafe(contracts));
}

fn advance_and_read<T>(queue: &Queue, pair: T::Real2) -> Step<T>
where
    T: Real + From<u8> + PartialEq + Debug,
{
    let by = Step::new(0, T::from(3), pair, [1, 2, 5].map(T::from), 9);
    let mut steps = queue.upload(&[Step::default(); 2]).unwrap();
    let tuned = queue.with_settings(StepsSettings {
        repeats: 2,
        shifted: true,
    });
    let shift = Some(T::from(10));
    Advance {
        steps: &mut steps,
        by,
        shift,
        pair,
    }
    .run(&tuned)
    .unwrap();

    // The other file shares the trait and the struct.
    let mut out = queue.zeros(1).unwrap();
    let tuned = tuned.with_settings(OtherSettings { offset: Some(4) });
    FirstDt {
        steps: &steps,
        out: &mut out,
    }
    .run(&tuned)
    .unwrap();
    assert_eq!(queue.download(&out).unwrap(), [T::from(20)]);
    queue.download(&steps).unwrap()[1]
}

#[test]
fn one_generic_struct_has_the_layout_of_each_variant() {
    let Some(_) = device_with(&[Feature::Fp64]) else {
        return;
    };
    let queue = queue();
    let pair = Float2::new(1.0, 2.0);
    assert_eq!(
        advance_and_read::<f32>(&queue, pair),
        Step::new(1, 16.0, pair, [0.0, 0.0, 5.0], 9)
    );
    let pair = Double2::new(1.0, 2.0);
    assert_eq!(
        advance_and_read::<f64>(&queue, pair),
        Step::new(1, 16.0, pair, [0.0, 0.0, 5.0], 9)
    );
    assert_eq!((size_of::<Step<f32>>(), size_of::<Step<f64>>()), (32, 64));
}

fn gather<T: Real, U: Count>(queue: &Queue, dt: T, count: U, either: Either<T>) -> T {
    let counted = Counted::new(
        Step {
            dt,
            ..Step::default()
        },
        count,
    );
    let mut out = queue.zeros(1).unwrap();
    Gather {
        counted,
        either,
        out: &mut out,
    }
    .run(queue)
    .unwrap();
    queue.download(&out).unwrap()[0]
}

#[test]
fn a_kernel_follows_two_variants_and_takes_a_union() {
    let Some(_) = device_with(&[Feature::Fp64]) else {
        return;
    };
    let queue = queue();
    assert_eq!(
        gather(&queue, 0.5f32, 200u8, k::Either32::from_number(8.0)),
        208.5
    );
    assert_eq!(
        gather(&queue, 0.5f64, -300, k::Either64::from_number(8.0)),
        -291.5
    );
}

#[test]
fn options_pick_the_variants_that_types_leave_open() {
    let Some(_) = device_with(&[Feature::Fp64]) else {
        return;
    };
    let queue = queue().with_build_options("-DCOUNT=int -DPRECISION=64");
    let (mut steps, pair) = (queue.zeros::<Step<f32>>(1).unwrap(), Float2::splat(0.0));
    Advance {
        steps: &mut steps,
        by: Step::default(),
        shift: None,
        pair,
    }
    .run(&queue)
    .unwrap();
    assert_eq!(queue.download(&steps).unwrap()[0].tag, 4);
    assert_eq!(
        Advance::<f32>::build(&queue).unwrap().choices(),
        "PRECISION=32, COUNT=int, REPEATS=1, SHIFTED=0"
    );

    // The contract is that of the variant that runs.
    let mut out = queue.zeros(4).unwrap();
    assert_refused(Widths { out: &mut out }.run(&queue), "needs 8 elements");
    Widths { out: &mut out }
        .run(&queue.with_build_options(""))
        .unwrap();
    assert_eq!(queue.download(&out).unwrap(), [4, 1, 0, 0]);
}

#[test]
fn constants_follow_variants_and_settings() {
    assert_eq!(
        (<f32 as Real>::EPSILON, <f64 as Real>::EPSILON),
        (0.5, 0.25)
    );
    assert_eq!((f32::ONLY_SINGLE, f64::ONLY_SINGLE), (Some(7), None));
    assert_eq!(
        (k::both_bytes::<f32, u8>(), k::both_bytes::<f64, i32>()),
        (5, 12)
    );
    let settings = StepsSettings {
        repeats: 4,
        ..Default::default()
    };
    assert_eq!(settings.twice_repeats(), Some(8));
    assert_eq!(settings.repeated_bytes::<f64>(), Some(32));

    let queue = queue().with_settings(settings);
    assert_eq!(
        queue
            .constant::<i32>(&k::STEPS_CL, "TWICE_REPEATS")
            .unwrap(),
        8
    );
}

#[test]
fn a_queue_tells_its_settings() {
    let queue = queue().with_build_options("-D REPEATS=0x2 -DSHIFTED");
    let expected = StepsSettings {
        repeats: 2,
        shifted: true,
    };
    assert_eq!(queue.settings::<StepsSettings>().unwrap(), expected);
    assert_eq!(queue.settings::<OtherSettings>().unwrap().offset, None);
    let plain = queue.with_settings(StepsSettings::default());
    assert_eq!(
        plain
            .with_build_options("-DREPEATS=4")
            .settings::<StepsSettings>()
            .unwrap(),
        Default::default()
    );
    assert_refused(
        queue
            .with_build_options("-DOFFSET=5000000000")
            .settings::<OtherSettings>(),
        "cannot hold",
    );
}

#[test]
fn a_combination_is_built_once_and_settings_leave_other_files_alone() {
    let queue = queue();
    let address = |queue: &Queue| std::ptr::from_ref(Widths::build(queue).unwrap());
    let plain = address(&queue);
    assert_eq!(
        address(&queue.with_settings(StepsSettings::default())),
        plain
    );
    assert_eq!(address(&queue.with_build_options("-DREPEATS=1")), plain);
    assert_eq!(
        std::ptr::from_ref(Gather::<f32, u8>::build(&queue).unwrap()),
        plain
    );
    // More than a context remembers.
    for offset in 0..40 {
        let other = queue.with_settings(OtherSettings {
            offset: Some(offset),
        });
        assert_eq!(
            other.settings::<OtherSettings>().unwrap().offset,
            Some(offset)
        );
        assert_eq!(address(&other), plain);
    }
    let mut out = queue.zeros(1).unwrap();
    assert_refused(
        Launch::new(&Repeated { out: &mut out }, &queue, None).check(),
        "it exists only if",
    );
}

#[test]
fn a_build_with_source_is_kept_until_it_is_released() {
    let queue = queue();
    let with_source = || queue.with_source(&k::STEPS_CL, Source::new().define("UNUSED(a)=a"));
    let address = |queue: &Queue| std::ptr::from_ref(Widths::build(queue).unwrap());
    let (first, plain) = (with_source(), address(&queue));
    assert_ne!(address(&first), plain);
    assert_eq!(address(&with_source()), address(&first));
    first.context().release(&k::STEPS_CL);
    assert_ne!(address(&with_source()), address(&first));
    assert_eq!(address(&queue.with_build_options("")), plain);
}
