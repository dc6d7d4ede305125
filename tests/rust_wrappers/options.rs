//! The options, and that the macro, the Builder and the command agree on them.

use std::fs;

use clu::Kernel;
use clu_codegen::{Builder, Standard};
use clu_testing::{Run, Scratch};

use crate::snapshots::{generate, kernels};

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C, align(16))]
pub struct Mine {
    mass: f32,
    unused: [f32; 3],
    velocity: [f32; 4],
}

// SAFETY: eight floats fill its 32 bytes.
unsafe impl clu::Zeroable for Mine {}
// SAFETY: as above.
unsafe impl clu::Pod for Mine {}

#[allow(deprecated, reason = "the file asks for an extension on purpose")]
mod from_macro {
    clu::include_kernels!(
        "kernels/options.cl",
        include_dir("kernels/include"),
        define("REAL=double", "GONE"),
        undefine("GONE"),
        standard("CL2.0"),
        extension("cl_acme_turbo"),
        driver_option("-cl-mad-enable"),
        derive(PartialEq),
        use_type(Particle = super::Mine),
        mirror(header, Matrix),
        device_checks(false),
    );
}

mod from_builder {
    include!("snapshots/options.snap.rs");
}

#[test]
fn the_builder_and_the_command_write_the_same_file() {
    let builder = Builder::new()
        .file(kernels().join("options.cl"))
        .include_dir(kernels().join("include"))
        .define("REAL=double")
        .define("GONE")
        .undefine("GONE")
        .standard(Standard::Cl2_0)
        .extension("cl_acme_turbo")
        .driver_option("-cl-mad-enable")
        .derive("PartialEq")
        .use_type("Particle", "super::Mine")
        .mirror("header")
        .mirror("Matrix")
        .device_checks(false);
    let code = generate(&builder);
    crate::snapshots::assert_snapshot("options.rs", code.clone());

    let scratch = Scratch::new();
    let options = "gen options.cl -I include -D REAL=double -D GONE -U GONE --std CL2.0 \
        --extension cl_acme_turbo --driver-option=-cl-mad-enable --derive PartialEq \
        --use-type Particle=super::Mine --mirror header --mirror Matrix --no-device-checks -o";
    let mut command = clu_testing::clu();
    command.current_dir(kernels()).args(options.split(' '));
    command.arg(scratch.join("out.rs")).succeed();
    assert_eq!(fs::read_to_string(scratch.join("out.rs")).unwrap(), code);
}

#[test]
fn the_macro_gives_what_the_builder_gives() {
    macro_rules! use_every_option {
        ($module:ident) => {{
            use $module::*;
            let _: fn(&Shift) -> f64 = |shift| shift.by;
            let _: fn(Tagged) -> Mine = |tagged| tagged.particle;
            let _: Matrix = [[0f32; 2]; 2];
            assert_ne!(Header::new(1, 2), Header::default());
            assert_eq!(OPTIONS_CL.options(), "-cl-mad-enable");
            assert_eq!(OPTIONS_CL.standard(), "CL2.0");
            (
                OPTIONS_CL.source(),
                format!("{:?}", Shift::PROGRAM.kernels()),
            )
        }};
    }
    assert_eq!(
        use_every_option!(from_macro),
        use_every_option!(from_builder)
    );
}

#[test]
fn two_calls_give_two_precisions() {
    macro_rules! variant {
        ($module:ident, $real:literal, $file:expr) => {
            mod $module {
                clu::include_kernels!($file, define(concat!("REAL=", $real)));
            }
        };
    }
    variant!(single, "float", "kernels/left.cl");
    variant!(
        double,
        "double",
        concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/tests/rust_wrappers/kernels/left.cl"
        )
    );
    assert_eq!(
        (size_of::<single::Point>(), size_of::<double::Point>()),
        (12, 24)
    );
}

#[test]
fn files_of_one_call_share_types_and_constants() {
    clu::include_kernels!("kernels/left.cl", "kernels/right.cl", define("REAL=float"));
    let _: fn(Left) -> Right = |left| Right {
        points: left.points,
        nodes: left.nodes,
    };
    assert_eq!((SHARED, LEFT_TILE, RIGHT_TILE), (3, 8, 32));
    assert_eq!(
        (Left::PROGRAM.name(), Right::PROGRAM.name()),
        ("left.cl", "right.cl")
    );
}

#[test]
fn calls_in_one_module_may_have_names_in_common() {
    mod both {
        clu::include_kernels!("kernels/left.cl", define("REAL=float"));
        clu::include_kernels!("kernels/right.cl", define("REAL=double"));
    }
    assert_eq!(both::Left::PROGRAM.kernels()[0].parameters()[0].size(), 12);
    assert_eq!(both::Right::PROGRAM.kernels()[0].parameters()[0].size(), 24);
}

#[test]
fn other_derives_are_found_from_the_calling_module() {
    mod caller {
        // Under these names they are as unknown to the generator as another crate's would be.
        pub use std::cmp::{PartialEq as Same, PartialOrd as Ordered};
        clu::include_kernels!(
            "kernels/left.cl",
            define("REAL=int"),
            derive(Same, self::Ordered, Debug)
        );
    }
    let point = |x| caller::Point {
        x,
        ..Default::default()
    };
    assert!(point(1) == point(1) && point(1) < point(2));
}
