//! Each way in which safe code might take a vouched kernel out of its buffers.

use std::process::Command;
use std::{env, thread};

use clu::{Addressing, Buffer, Coordinates, Filter, Image2d, ImageFormat, Launch, Queue, Range};
use clu::{ProgramInfo, Source};
use clu_driver::{BuiltProgram, save_in_cache};
use clu_testing::Scratch;
use k::{Copy, Sample, Sums, VouchedSettings};

use crate::{assert_refused, queue};

mod k {
    clu::include_kernels!("kernels/vouched.cl", unsafe(contracts));
}

mod parts {
    clu::include_kernels!("kernels/vouched.cl", unsafe(contracts), split);
}

mod rare {
    clu::include_kernels!("kernels/rare.cl", unsafe(contracts));
}

fn copy(queue: &Queue, from: &Buffer<i32>, to: &mut Buffer<i32>) -> clu::Result<()> {
    Copy {
        n: from.len() as u32,
        from,
        to,
    }
    .run(queue)
}

#[test]
fn a_safe_launch_takes_choices_but_no_other_option_or_source() {
    let queue = queue();
    let (from, mut to) = (queue.upload(&[1, 2]).unwrap(), queue.zeros(4).unwrap());
    let shifted = queue.with_build_options("-DSTART=2");
    assert_refused(copy(&shifted, &from, &mut to), "the options `-DSTART=2`");
    let settled = shifted.with_settings(VouchedSettings::default());
    assert_refused(copy(&settled, &from, &mut to), "the options");
    let forged = queue.with_build_options("-D clu_value_STRIDE=1");
    assert_refused(copy(&forged, &from, &mut to), "the options");
    let added = queue.with_source(&k::VOUCHED_CL, Source::new().define("START=2"));
    assert_refused(copy(&added, &from, &mut to), "added source");
    assert_refused(
        copy(&added.sibling().unwrap(), &from, &mut to),
        "added source",
    );
    let unlisted = queue.with_settings(VouchedSettings { stride: 3 });
    assert_refused(copy(&unlisted, &from, &mut to), "has no STRIDE=3");
    assert_eq!(queue.download(&to).unwrap(), [0; 4]);

    copy(&queue.with_build_options("-D STRIDE=2"), &from, &mut to).unwrap();
    assert_eq!(queue.download(&to).unwrap(), [1, 0, 2, 0]);
    // SAFETY: the two elements from `START` lie in the buffer.
    unsafe {
        Copy {
            n: 2,
            from: &from,
            to: &mut to,
        }
        .launch(&shifted, 2)
    }
    .unwrap();
    assert_eq!(queue.download(&to).unwrap(), [1, 0, 1, 2]);
}

#[test]
fn a_part_runs_safely_but_cannot_be_picked_by_an_option() {
    let queue = queue();
    let (from, mut to) = (&queue.upload(&[1, 2]).unwrap(), queue.zeros(4).unwrap());
    let mut copy = |queue: &Queue| {
        let to = &mut to;
        parts::Copy { n: 2, from, to }.run(queue)
    };
    let forged = queue.with_build_options("-D clu_part=2");
    assert_refused(copy(&forged), "the options `-D clu_part=2`");
    copy(&queue).unwrap();
    assert_eq!(queue.download(&to).unwrap(), [1, 2, 0, 0]);
    let built = <parts::Copy as clu::Kernel>::build(&queue).unwrap();
    assert!(built.options().ends_with(" -D clu_part=1"), "{built:?}");
}

#[test]
fn a_kernel_of_one_variant_is_safe_and_runs_in_no_other() {
    let queue = queue();
    let mut out = queue.zeros(1).unwrap();
    let mut run = |options| rare::Mark { out: &mut out }.run(&queue.with_build_options(options));
    assert_refused(run("-DBITS=16"), "kernel `mark`");
    run("-DBITS=32").unwrap();
    assert_eq!(queue.download(&out).unwrap(), [32]);
}

#[test]
fn a_program_written_by_hand_cannot_stand_in_for_a_build() {
    let queue = queue();
    let forged =
        ProgramInfo::new("forged.cl", b"", &[]).with_choices(&[], &[], k::VOUCHED_CL.variants());
    assert_refused(
        queue.context().build(Box::leak(Box::new(forged))),
        "variants of another file",
    );
}

#[test]
fn a_build_cannot_be_saved_in_the_place_of_another() {
    // The cache is off in this process, so the test runs again in one where it is on.
    if env::var("CLU_CACHE_DIR").is_ok_and(|it| it == "off") {
        let (folder, name) = (Scratch::new(), thread::current().name().unwrap().to_owned());
        let mut again = Command::new(env::current_exe().unwrap());
        again.args(["--exact", &name]);
        let output = again
            .env("CLU_CACHE_DIR", folder.path().join("cache"))
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&output.stdout);
        return assert!(said.contains("1 passed"), "{said}");
    }
    let (queue, program) = (queue(), &k::VOUCHED_CL);
    let shifted = queue.context().with_build_options("-DSTART=2");
    let built = BuiltProgram::from_source(&shifted, queue.device(), program).unwrap();
    save_in_cache(queue.context(), program, &built, Vec::new()).unwrap();
    let (from, mut to) = (queue.upload(&[1, 2]).unwrap(), queue.zeros(4).unwrap());
    copy(&queue, &from, &mut to).unwrap();
    assert_eq!(queue.download(&to).unwrap(), [1, 2, 0, 0]);
}

#[test]
fn aliases_casts_and_sub_buffers_count_as_the_same_memory() {
    let queue = queue();
    let part = queue.device().base_address_alignment().max(4) / 4;
    let mut whole = queue.zeros::<i32>(2 * part).unwrap();
    let (low, mut high) = (
        whole.sub_buffer(..part).unwrap(),
        whole.sub_buffer(part..).unwrap(),
    );
    let cast = whole.cast::<u8>().unwrap().cast().unwrap();
    for from in [&whole.alias(), &cast, &low] {
        assert_refused(copy(&queue, from, &mut whole), "shares memory with `from`");
    }
    copy(&queue, &low, &mut high).unwrap();
}

#[test]
fn a_mapping_holds_all_of_its_object_against_a_safe_launch() {
    let queue = queue();
    let part = queue.device().base_address_alignment().max(4) / 4;
    let (whole, from) = (
        queue.zeros::<i32>(2 * part).unwrap(),
        queue.upload(&[7]).unwrap(),
    );
    let (low, mut high) = (
        whole.sub_buffer(..part).unwrap(),
        whole.sub_buffer(part..).unwrap(),
    );
    copy(&queue, &from, &mut high).unwrap();

    let mapping = queue.map(&whole, ..1).unwrap();
    assert_refused(copy(&queue, &from, &mut high), "overlaps a mapping");
    drop(mapping);
    let _sibling_mapped = queue.map(&low, ..).unwrap();
    copy(&queue, &from, &mut high).unwrap();
}

#[test]
fn a_sampler_needs_an_addressing_mode() {
    let queue = queue();
    let pixels = [[0u8; 4], [255; 4]];
    let picture: Image2d = queue
        .upload_image(ImageFormat::RGBA8, [2, 1], &pixels)
        .unwrap();
    let mut out = queue.zeros(2).unwrap();
    let mut sample = |addressing| {
        let edges = queue.sampler(Coordinates::Pixels, addressing, Filter::Nearest)?;
        Sample {
            picture: &picture,
            edges: &edges,
            out: &mut out,
        }
        .run(&queue)
    };
    assert_refused(
        sample(Addressing::None),
        "parameter `edges`: a safe launch needs a sampler",
    );
    sample(Addressing::ClampToEdge).unwrap();
    assert_eq!(queue.download(&out).unwrap(), [1.0, 1.0]);
}

#[test]
fn a_launch_can_be_checked_without_running_and_waited_for() {
    let queue = queue();
    let (x, mut out) = (queue.upload(&[1; 8]).unwrap(), queue.zeros(2).unwrap());
    let sums = Sums {
        x: &x,
        out: &mut out,
    };
    let check = |local: usize| Launch::new(&sums, &queue, None).local(local).check();
    assert_refused(check(8), "does not hold");
    assert_refused(check(2), "parameter `out`");
    assert_refused(check(3), "not a multiple");
    let chosen = Launch::new(&sums, &queue, None).check().unwrap();
    assert_eq!(
        (chosen, check(4).unwrap()),
        (Range::new(8).local(4), chosen)
    );
    assert_eq!(queue.download(&out).unwrap(), [0, 0]);

    let first = Sums {
        x: &x,
        out: &mut out,
    }
    .run_after(&queue, &[])
    .unwrap();
    let mut total = queue.zeros(1).unwrap();
    let second = Sums {
        x: &out,
        out: &mut total,
    };
    second
        .run_over_after(&queue, Range::groups(1, 2), &[&first])
        .unwrap()
        .wait()
        .unwrap();
    assert_eq!(queue.download(&total).unwrap(), [8]);
}
