//! `clu::dynamic`.

use clu::dynamic::{Call, Program};
use clu::{ErrorKind, Float4, Queue};
use clu_testing::device;

const SOURCE: &str = "
#pragma clu variant ITEM: float, int
#pragma clu setting STEP: 1, 2
#pragma clu flag BIASED
#pragma clu kernel pick: from[n * STEP], to[n], cover(n), require(n < 100)
kernel void pick(uint n, global const ITEM *from, global ITEM *to
#ifdef BIASED
    , ITEM bias
#endif
) {
    size_t i = get_global_id(0);
    if (i >= n) return;
    to[i] = from[i * STEP];
#ifdef BIASED
    to[i] += bias;
#endif
}";

fn open(source: &str) -> (Program, Queue) {
    device();
    (
        Program::from_source("made.cl", source).unwrap(),
        Queue::new().unwrap(),
    )
}

#[track_caller]
fn refusal(call: Call<'_>) -> String {
    // SAFETY: the kernel keeps its contract.
    unsafe { call.run() }.unwrap_err().to_string()
}

#[test]
fn options_choose_the_variant_setting_and_flag() {
    let (program, queue) = open(SOURCE);
    assert_eq!(
        Vec::from_iter(program.kernels().iter().map(|it| it.name())),
        ["pick"]
    );
    let queue = queue.with_build_options("-D ITEM=int -D STEP=2 -D BIASED");
    let (from, to) = (
        queue.upload(&[1, 2, 3, 4]).unwrap(),
        queue.zeros::<i32>(2).unwrap(),
    );
    let call = program.call(&queue, "pick").unwrap().value("n", 2u32);
    assert_eq!(call.extent("from", None, None).unwrap(), Some(4));
    let call = call
        .buffer("to", &to)
        .buffer("from", &from)
        .value("bias", 10);
    // SAFETY: the kernel keeps its contract.
    unsafe { call.run() }.unwrap();
    assert_eq!(queue.download(&to).unwrap(), [11, 13]);

    let other = queue.with_build_options("-D STEP=3");
    let error = program.call(&other, "pick").unwrap_err().to_string();
    assert!(error.contains("`made.cl` has no STEP=3"), "{error}");
}

#[test]
fn a_wrong_call_is_refused_by_name() {
    let (program, queue) = open(SOURCE);
    let (from, to) = (
        queue.zeros::<f32>(4).unwrap(),
        queue.zeros::<f32>(4).unwrap(),
    );
    let (integers, vectors) = (
        queue.zeros::<i32>(4).unwrap(),
        queue.zeros::<Float4>(4).unwrap(),
    );
    let partial = || {
        program
            .call(&queue, "pick")
            .unwrap()
            .value("n", 4u32)
            .buffer("from", &from)
    };
    let whole = || partial().buffer("to", &to);
    let cases = [
        (partial(), "`to`: it was given no argument"),
        (
            whole().value("n", 4i32),
            "`n`: it takes uint, but was given `i32`",
        ),
        (
            whole().value_bytes("n", &[4]),
            "`n`: a value of uint has 4 bytes, not 1",
        ),
        (
            whole().buffer("to", &integers),
            "`to`: it takes float, but was given `i32`",
        ),
        (
            whole().buffer("to", &vectors),
            "`to`: it takes float, but was given `clu::",
        ),
        (
            whole().local("to", 4),
            "`to`: it is of kind Buffer, but the argument is of kind Local",
        ),
        (
            whole().value("m", 1),
            "`m`: there is none in `kernel void pick(uint n,",
        ),
        (
            whole().value("bias", 1f32),
            "`bias`: it exists only if BIASED",
        ),
        (
            whole().value("n", 5u32),
            "`from`: it needs 5 elements (`from[n * STEP]`, n = 5, STEP = 1) but has 4",
        ),
        (
            whole().value("n", 100u32),
            "its contract does not hold (`require(n < 100)`, n = 100)",
        ),
        (
            whole().buffer("to", &from),
            "`to`: it is written and shares memory with `from`",
        ),
    ];
    for (call, expected) in cases {
        crate::assert_says(&refusal(call), &["kernel `pick`", expected]);
    }
    let error = program.call(&queue, "peck").unwrap_err();
    assert_eq!(
        error.to_string(),
        "`made.cl` has no kernel `peck`; it has `pick`"
    );
}

#[test]
fn a_struct_of_another_size_and_a_device_that_disagrees_are_refused() {
    let (program, queue) = open(
        "#ifndef T\n#define T int\n#endif
         typedef struct { T a, b; } Pair;
         kernel void sum(Pair pair, global int *out) { *out = pair.a + pair.b; }",
    );
    let out = queue.zeros::<i32>(1).unwrap();
    let call = || program.call(&queue, "sum").unwrap().buffer("out", &out);
    // SAFETY: it writes one element.
    unsafe { call().value("pair", [3, 4]).run_over(1) }.unwrap();
    assert_eq!(queue.download(&out).unwrap(), [7]);
    crate::assert_says(
        &refusal(call().value("pair", [3, 4, 5])),
        &["Pair has 8 bytes, but `[i32; 3]` has 12"],
    );

    let wider = queue.with_build_options("-D T=long");
    assert_eq!(
        program.call(&wider, "sum").unwrap_err().kind(),
        ErrorKind::InterfaceMismatch
    );
}

#[test]
fn the_same_source_is_kept_once_and_a_fault_has_its_place() {
    let read = |source| Program::from_source("made.cl", source);
    assert!(std::ptr::eq(
        read(SOURCE).unwrap().info(),
        read(SOURCE).unwrap().info()
    ));
    let error = read("\nkernel void k(flaot x) {}").unwrap_err();
    crate::assert_says(&error.to_string(), &["made.cl:2:15", "flaot"]);
}
