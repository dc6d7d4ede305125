//! Files of the first release, and of later ones.

use clu::{Access, AddressSpace, Clubin, KernelInfo, ParameterInfo, ParameterKind};
use clu_testing::{Run, Scratch};

use crate::{FIXTURE, HEADER, c_reader, hash, seal};

#[test]
fn rust_reads_version_1() {
    let clubin = Clubin::from_bytes(FIXTURE).unwrap();
    assert_eq!((clubin.name(), clubin.standard()), ("fixture.cl", "CL1.2"));
    assert_eq!(clubin.options(), "-cl-std=CL1.2 -cl-kernel-arg-info -DHIDE");
    let names: Vec<_> = clubin.kernels().iter().map(KernelInfo::name).collect();
    assert_eq!(names, ["advance", "sample", "hidden"]);

    use ParameterKind::{Buffer, Local, Value};
    let parameters = vec![
        ParameterInfo::new("dt", Value, "float", "real", 4),
        ParameterInfo::new("particles", Buffer, "Particle", "Particle", 32)
            .with_access(Access::ReadWrite)
            .with_restrict(),
        ParameterInfo::new("ids", Buffer, "int", "int", 4)
            .with_address_space(AddressSpace::Constant)
            .with_access(Access::ReadOnly),
        ParameterInfo::new("scratch", Local, "uint", "uint", 4).with_volatile(),
    ];
    let advance = KernelInfo::owned("advance", parameters, Vec::new())
        .with_attributes(&["reqd_work_group_size(8, 2, 1)", "vec_type_hint(float4)"])
        .with_required_work_group_size([8, 2, 1]);
    assert_eq!(clubin.kernel("advance"), Some(&advance));
    assert!(
        clubin
            .kernel_json("advance")
            .unwrap()
            .contains("Moves each particle.")
    );
    assert_eq!(clubin.kernel("missing"), None);

    let [first, second] = clubin.binaries() else {
        panic!("two binaries");
    };
    assert_eq!(first.device_name(), "Oclgrind Simulator");
    assert_eq!(first.driver_version(), "Oclgrind 21.10");
    assert_eq!(second.platform_name(), "Intel(R) OpenCL");
    assert!(second.log().starts_with("Compilation started\n"));
    assert_eq!([0, 1, 2].map(|k| second.can_run(k)), [true, true, false]);
}

#[test]
fn c_reads_version_1() {
    let scratch = Scratch::new();
    let listing = c_reader("list")
        .arg(scratch.write("file", FIXTURE))
        .succeed();
    let expected = "\
fixture.cl CL1.2 -cl-std=CL1.2 -cl-kernel-arg-info -DHIDE
advance 8,2,1 reqd_work_group_size(8, 2, 1) vec_type_hint(float4)
  dt float real 0 0 0 0 4
  particles Particle Particle 1 1 3 4 32
  ids int int 1 2 1 0 4
  scratch uint uint 2 3 0 2 4
sample 0,0,0
  from image2d_t image2d_t 3 1 1 0 0
  to image2d_t image2d_t 3 1 2 0 0
  how sampler_t sampler_t 4 0 0 0 0
  mask uchar uchar 1 1 1 1 1
hidden 0,0,0
";
    assert_eq!(listing.stdout, expected);
}

fn number(value: u64, width: usize) -> Vec<u8> {
    value.to_le_bytes()[..width].to_vec()
}

fn string(text: &str) -> Vec<u8> {
    [&number(text.len() as u64 + 1, 4), text.as_bytes(), b"\0"].concat()
}

/// A block that ends in a field of a later release.
fn block(fields: &[Vec<u8>]) -> Vec<u8> {
    let body = [fields.concat(), string("a later field")].concat();
    [number(body.len() as u64, 4), body].concat()
}

fn record(tag: u64, fields: &[Vec<u8>]) -> Vec<u8> {
    [number(tag, 4), block(fields)].concat()
}

/// A file written from the tables of docs/clubin.md alone.
fn later_file() -> Vec<u8> {
    let strings = |texts: &[&str]| texts.iter().flat_map(|text| string(text)).collect();
    let (binary, one) = (b"machine code", || number(1, 4));
    let index = |offset: usize| {
        let parameter = block(&[
            strings(&["p", "int", "T"]),
            vec![5, 1, 2, 0x80],
            number(4, 8),
        ]);
        let kernel = [string("k"), vec![0; 16], one(), parameter, string("")];
        let device = [
            strings(&["platform", "1", "device", "2", "3", ""]),
            number(offset as u64, 8),
            number(binary.len() as u64, 8),
            number(hash(binary), 8),
            strings(&["-w", "log"]),
            one(),
            block(&[vec![0], string("")]),
        ];
        let program = [strings(&["later.cl", "CL3.0", "-w"]), vec![0; 16]];
        [
            record(1, &program),
            record(99, &[]),
            record(2, &kernel),
            record(3, &device),
        ]
        .concat()
    };
    let end = HEADER + index(0).len();
    let lengths = [end + binary.len(), end - HEADER].map(|length| number(length as u64, 8));
    let header = [
        b"\x89CLUBIN\n".to_vec(),
        one(),
        one(),
        lengths.concat(),
        vec![0; 24],
    ];
    let mut file = [header.concat(), index(end), binary.to_vec()].concat();
    seal(&mut file, end);
    file
}

#[test]
fn fields_and_records_of_later_releases_are_passed_over() {
    let file = later_file();
    let clubin = Clubin::from_bytes(&file).unwrap();
    let parameter = ParameterInfo::new("p", ParameterKind::Pipe, "int", "T", 4);
    let parameter = parameter.with_access(Access::WriteOnly);
    assert_eq!(
        clubin.kernels(),
        [KernelInfo::owned("k", vec![parameter], Vec::new())]
    );
    let binary = &clubin.binaries()[0];
    assert_eq!(
        (binary.log(), binary.size(), binary.can_run(0)),
        ("log", 12, true)
    );

    let scratch = Scratch::new();
    let listing = c_reader("list").arg(scratch.write("file", file)).succeed();
    assert_eq!(
        listing.stdout,
        "later.cl CL3.0 -w\nk 0,0,0\n  p int T 5 1 2 0 4\n"
    );
}
