use clu_testing::{Run, Scratch};
use serde_json::Value;

/// The type of the one parameter, which the options decide.
fn chosen_type(options: &[&str]) -> String {
    let project = Scratch::new();
    project.write("first/choice.h", "typedef char T;\n");
    project.write("second one/choice.h", "typedef uchar T;\n");
    project.write(
        "main.cl",
        "#if __has_include(<choice.h>)\n#include <choice.h>\n\
         #elif defined VECTOR\ntypedef VECTOR(int, 4) T;\n\
         #elif defined cl_vendor_thing\ntypedef short T;\n\
         #elif __OPENCL_C_VERSION__ == 200\ntypedef long T;\n\
         #elif !defined T\ntypedef float T;\n#endif\n\
         kernel void k(T x) {}\n",
    );
    let mut command = project.clu(&["inspect", "main.cl", "--json"]);
    let json: Value = serde_json::from_str(&command.args(options).succeed().stdout).unwrap();
    let ty = &json["kernels"][0]["params"][0]["type"];
    ty.as_str().unwrap().into()
}

#[test]
fn options_count_joined_or_apart_and_in_order() {
    let cases: [(&[&str], &str); 13] = [
        (&[], "float"),
        (&["-DT=int"], "int"),
        (&["-D", "T=unsigned int"], "uint"),
        (&["-DT=int", "-UT"], "float"),
        (&["-U", "T", "-D", "T=int"], "int"),
        (&["-DT=int", "-UT", "-DT=ulong"], "ulong"),
        (&["-DVECTOR(a,b)=a##b"], "int4"),
        (&["-Ifirst", "-I", "second one"], "char"),
        (&["-Isecond one", "-I", "first"], "uchar"),
        (&["--extension", "cl_vendor_thing"], "short"),
        (&["--std", "CL2.0"], "long"),
        (&["-cl-std=CL2.0"], "long"),
        (&["--std=CL2.0", "--std=CL1.2"], "float"),
    ];
    for (options, expected) in cases {
        assert_eq!(chosen_type(options), expected, "{options:?}");
    }
}

#[test]
fn opencl_build_options_can_be_pasted() {
    let project = crate::project();
    project.write("-cl-odd.cl", "kernel void odd() {}");
    let options = [
        "-cl-mad-enable",
        "--driver-option",
        "-cl-opt-disable",
        "-cl-no-signed-zeros",
    ];
    let mut command = project.clu(&["gen"]);
    let header = command
        .args(options)
        .args(["--", "-cl-odd.cl"])
        .succeed()
        .stdout;
    assert!(
        header.contains("\"-cl-mad-enable -cl-opt-disable -cl-no-signed-zeros\""),
        "{header}"
    );
}

#[test]
fn the_bundle_holds_includes_defines_and_checks_but_no_extension() {
    let project = crate::project();
    let mut command = project.clu(&["bundle", "main.cl", "-DTILE=8", "--extension=cl_own"]);
    let bundle = command.succeed().stdout;
    for part in ["typedef float real;", "#define TILE 8", "clu_checks"] {
        assert!(bundle.contains(part), "{part} in {bundle}");
    }
    assert!(!bundle.contains("#include") && !bundle.contains("cl_own"));
    command.arg("--no-device-checks");
    assert!(!command.succeed().stdout.contains("clu_checks"));
}
