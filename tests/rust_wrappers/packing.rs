//! Every mix of packing and alignment gives a Rust type, whose own assertions then check it.

use std::fmt::Write;

use clu_codegen::Builder;
use clu_testing::{Package, Run};

use crate::snapshots::generate;

const MEMBERS: &str = "
    typedef struct __attribute__((aligned(16))) { char c; } Aligned;
    typedef struct { Aligned inner[2]; } Holder;
    typedef struct __attribute__((packed)) { char c; int i; } Packed;
    typedef union { char c[3]; short s; } Either;
    typedef long loose_long __attribute__((aligned(2)));
";

#[test]
fn packing_and_alignment_in_every_mix() {
    let (mut source, mut parameters) = (MEMBERS.to_owned(), Vec::new());
    for (pack, attribute, on_field) in [
        ("", "", ""),
        ("", "packed", ""),
        ("", "packed, aligned(4)", ""),
        ("", "packed, aligned(64)", ""),
        ("", "packed", "aligned(2)"),
        ("", "", "packed"),
        ("2", "", ""),
        ("4", "aligned(8)", ""),
    ] {
        for ty in ["long", "float3", "Holder", "Packed", "Either", "loose_long"] {
            for lead in ["char", "int"] {
                let name = format!("T{}", parameters.len());
                writeln!(
                    source,
                    "#pragma pack({pack})\ntypedef struct __attribute__(({attribute})) {{\n\
                     {lead} a; {ty} b __attribute__(({on_field})); short c; }} {name};"
                )
                .unwrap();
                parameters.push(format!("global {name} *p{name}"));
            }
        }
    }
    writeln!(source, "kernel void all({}) {{}}", parameters.join(", ")).unwrap();

    let package = Package::new("packing", 2024, None, "default-features = false");
    let builder = Builder::new().file(package.files.write("all.cl", source));
    let code = generate(&builder.derive("PartialEq"));
    assert_eq!(code.matches("pub struct T").count(), parameters.len());
    package.files.write("src/lib.rs", code);
    package.cargo("clippy").args(["--", "-Dwarnings"]).succeed();
}
