//! The files that `clu run` reads and writes.

use std::fs;

use clu_testing::{Feature, Run, device_with};

use crate::{assert_says, clu, outputs, project};

/// A file as NumPy's documentation lays it out.
fn npy(ty: &str, is_fortran: bool, shape: &str, data: &[u8]) -> Vec<u8> {
    let order = if is_fortran { "True" } else { "False" };
    let header = format!("{{'descr': '{ty}', 'fortran_order': {order}, 'shape': ({shape}), }}");
    [
        b"\x93NUMPY\x01\x00\x76\x00",
        format!("{header:117}\n").as_bytes(),
        data,
    ]
    .concat()
}

#[test]
fn npy_is_converted_by_value_and_keeps_its_shape() {
    let folder = project("kernel void twice(global float3 *x) { x[get_global_id(0)] *= 2; }");
    let big_endian = [1i16, 2, 3, 4, 5, -6].map(i16::to_be_bytes).concat();
    folder.write("in.NPY", npy(">i2", false, "2, 1, 3", &big_endian));
    let doubled = outputs(
        &folder,
        "twice x=in.NPY --range 2 --save x=out.npy --save x=out.json",
    );
    assert_eq!(doubled, r#"{"x":[[2.0,4.0,6.0],[8.0,10.0,-12.0]]}"#);

    let saved = fs::read(folder.join("out.npy")).unwrap();
    let floats = [2f32, 4., 6., 8., 10., -12.].map(f32::to_le_bytes).concat();
    assert!(saved.ends_with(&floats));
    assert_says(&String::from_utf8_lossy(&saved), &["'<f4'", "(2, 1, 3"]);
    assert_eq!(outputs(&folder, "twice x=out.json --range 0"), doubled);

    let wrong = [
        (
            npy("<i2", false, "6,", &big_endian[..11]),
            "it ends before its last number",
        ),
        (npy("<i2", true, "2, 3", &big_endian), "Fortran order"),
        (
            npy("<c8", false, "1,", &big_endian),
            "is not a plain number",
        ),
        (
            npy("<i2", false, "4,", &big_endian),
            "float3 has 3 numbers, so 4 numbers cannot fill it",
        ),
        (b"1, 2, 3".to_vec(), "it is no `.npy` file"),
    ];
    for (file, expected) in wrong {
        folder.write("in.npy", file);
        let stderr = clu(&folder, "run k.cl twice x=in.npy --range 1")
            .exit_with(1)
            .stderr;
        assert_says(&stderr, &[expected]);
    }
}

#[test]
fn a_png_goes_through_buffers_and_images() {
    if device_with(&[Feature::Images]).is_none() {
        return;
    }
    let folder = project(
        "kernel void keep(global uchar *gray) {}
         #pragma clu kernel invert: range(get_image_width(to), get_image_height(to))
         kernel void invert(read_only image2d_t from, sampler_t edges, write_only image2d_t to) {
             int2 at = (int2)(get_global_id(0), get_global_id(1));
             write_imagef(to, at, 1 - read_imagef(from, edges, at + (int2)(1, 0)));
         }
         kernel void peek(read_only image2d_t from, global uint4 *out) { *out = read_imageui(from, (int2)(0, 1)); }",
    );
    outputs(&folder, "keep gray=ramp:3x2 --range 1 --save gray=gray.png");
    outputs(
        &folder,
        "invert from=gray.png edges=clamp_to_edge to=zeros --save to=inverse.png",
    );
    let pixels = [254, 253, 253, 251, 250, 250].map(|it| format!("{it},{it},{it},0"));
    assert_eq!(
        outputs(&folder, "keep gray=inverse.png --range 1"),
        format!(r#"{{"gray":[{}]}}"#, pixels.join(","))
    );
    assert_eq!(
        outputs(&folder, "peek from=gray.png:uint out=zeros:1 --range 1"),
        r#"{"out":[[3,3,3,255]]}"#
    );

    let flat = clu(
        &folder,
        "run k.cl keep gray=1,2 --range 1 --save gray=flat.png",
    )
    .exit_with(1);
    assert_says(&flat.stderr, &["it has no width and height"]);
    assert!(!folder.join("flat.png").exists());
}
