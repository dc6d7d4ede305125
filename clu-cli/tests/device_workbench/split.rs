//! Split programs that are read at run time, and `clu check --split`.

use clu::dynamic::{Builder, Program};
use clu::{ProgramInfo, Queue};
use clu_testing::{Run, Scratch, device};

const SOURCE: &str = "
kernel void good(global int *x) { *x = 7; }
kernel void bad(global int *x) { *x = missing_name; }";

fn run_good(program: &Program, queue: &Queue) -> clu::Result<Vec<i32>> {
    let x = queue.zeros::<i32>(1)?;
    // SAFETY: the kernel writes one element.
    unsafe { program.call(queue, "good")?.buffer("x", &x).run_over(1) }?;
    queue.download(&x)
}

#[test]
fn a_program_is_split_when_it_is_read_or_by_a_queue() {
    device();
    let queue = Queue::new().unwrap();
    let plain = Program::from_source("made.cl", SOURCE).unwrap();
    let split = Program::from_source_with(Builder::new().split(true), "made.cl", SOURCE).unwrap();
    assert_eq!(plain.info().source_id(), split.info().source_id());
    assert_eq!(run_good(&split, &queue).unwrap(), [7]);
    run_good(&plain, &queue).unwrap_err();

    let splitting = queue.with_split(plain.info());
    assert_eq!(run_good(&plain, &splitting).unwrap(), [7]);
    let error = plain.call(&splitting, "bad").err().unwrap().to_string();
    assert!(error.contains("made.cl:3:39: error"), "{error}");
}

#[test]
fn a_program_written_by_hand_cannot_lend_its_source_to_another() {
    device();
    let real = Program::from_source("made.cl", SOURCE).unwrap();
    let source =
        b"kernel void good(global int *x) { *x = 8; }\nkernel void bad(global int *x) {}\n";
    let forged = ProgramInfo::new("made.cl", source, real.info().kernels());
    let forged = forged.with_choices(&[], &[], std::slice::from_ref(real.info()));
    let queue = Queue::new()
        .unwrap()
        .with_split(Box::leak(Box::new(forged)));
    assert_eq!(run_good(&real, &queue).unwrap(), [7]);
}

#[test]
fn check_builds_each_part() {
    device();
    let folder = Scratch::new();
    let source =
        "kernel void a(void) {}\nkernel void b(void) {\n#if clu_part == 2\nlost;\n#endif\n}";
    folder.write("k.cl", source);
    folder.clu(&["check", "k.cl"]).succeed();
    let said = folder
        .clu(&["check", "k.cl", "--split"])
        .exit_with(1)
        .stderr;
    assert!(said.contains("k.cl:4:1") && said.contains("lost"), "{said}");
}
