//! `clu check` compares constants.

use clu_testing::{Feature, Run, Scratch, device};

use crate::assert_says;

#[test]
fn each_constant_that_the_device_sees_otherwise_is_a_warning_with_both_values() {
    // Without `double`, `TENTH` differs too.
    let count = if device().has(Feature::Fp64) { 33 } else { 34 };
    let scratch = Scratch::new();
    // More than a compiler reports in one build.
    let absent: String = (0..30).map(|n| format!("enum {{ GONE{n} }};\n")).collect();
    let same =
        "#define WIDE (1LL << 63)\n#define TENTH 0.1\n#define NONE NAN\nconstant char BYTE = -1;";
    scratch.write(
        "k.cl",
        format!(
            "#ifndef TILE\n#define TILE 4\n{absent}#endif\n#define STEP (TILE / 10.0f)\n{same}\n\
             #ifdef __clang__\n#define LANES 8\n#else\n#define LANES 2\n#endif\nkernel void k() {{}}"
        ),
    );
    let mut check = scratch.clu(&["check", "k.cl"]);
    let stderr = check.env("CLU_BUILD_OPTIONS", "-DTILE=16").succeed().stderr;
    assert_says(
        &stderr,
        &[
            "constant `TILE`: generated as 4, but this device has 16",
            "k.cl:2:9",
            "likely cause: a -D among the build options",
            "constant `STEP`: generated as 0.4, but this device has 1.6",
            "constant `GONE29`: generated as 0, but this device has no such constant",
            "constant `LANES`: generated as 2, but this device has 8",
            "likely cause: it depends on the device's macro `__clang__`",
        ],
    );
    assert_eq!(stderr.matches("warning: ").count(), count, "{stderr}");
}
