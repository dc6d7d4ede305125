//! Random structs, unions and enums: clang must confirm every number in the model.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;

const PRELUDE: &str = "
    typedef int raised __attribute__((aligned(16)));
    typedef long lowered __attribute__((aligned(2)));
    typedef short five __attribute__((ext_vector_type(5)));
    typedef enum { NEAR, FAR = 300 } plain;
    typedef enum __attribute__((packed)) { BELOW = -1, ABOVE = 200 } tight;
    typedef enum { HUGE = 1L << 40 } wide;
    typedef global float *address;
";

const LEAVES: &[&str] = &[
    "char",
    "uchar",
    "bool",
    "short",
    "int",
    "long",
    "float",
    "double",
    "size_t",
    "char3",
    "short2",
    "float3",
    "long3",
    "float16",
    "raised",
    "lowered",
    "five",
    "plain",
    "tight",
    "wide",
    "address",
    "signed char",
    "long long",
    "@",
];

fn attribute() -> impl Strategy<Value = &'static str> {
    let some = select(
        &[
            "__attribute__((packed))",
            "__attribute__((aligned(2)))",
            "__attribute__((aligned(32)))",
            "__attribute__((aligned))",
            "__attribute__((packed, aligned(4)))",
        ][..],
    );
    prop_oneof![3 => Just(""), 1 => some]
}

/// A struct or union in which `#` stands for a fresh name and `@` for the previous type.
fn record(member_type: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    let shape = select(&["#", "#", "#", "#[3]", "#[2][1]", "#, #[2]", ""][..]);
    let member = (member_type, shape, attribute()).prop_map(|(ty, shape, attribute)| match shape {
        "" if ty.contains('{') => format!("{ty};"),
        // Newer compilers refuse an array whose elements are smaller than their alignment.
        _ if shape.is_empty() || ty == "raised" => format!("{ty} # {attribute};"),
        _ => format!("{ty} {shape} {attribute};"),
    });
    (
        select(&["struct", "struct", "union"][..]),
        attribute(),
        vec(member, 1..5),
        attribute(),
    )
        .prop_map(|(keyword, before, members, after)| {
            format!("{keyword} {before} {{ {} }} {after}", members.concat())
        })
}

fn source() -> impl Strategy<Value = String> {
    let member_type = select(LEAVES)
        .prop_map(String::from)
        .prop_recursive(2, 6, 3, record);
    let pragma = select(&["", "", "", "(1)", "(push, 2)", "(push, 8)", "(pop)", "()"][..]);
    vec((pragma, record(member_type)), 25).prop_map(|records| {
        let mut source = format!("{PRELUDE} typedef int T0;\n");
        for (previous, (pragma, record)) in records.iter().enumerate() {
            let own = previous + 1;
            let parts = record.replace('@', &format!("T{previous}"));
            let named: String = parts
                .split('#')
                .enumerate()
                .map(|(n, part)| {
                    if n == 0 {
                        part.into()
                    } else {
                        format!("m{n}{part}")
                    }
                })
                .collect();
            if !pragma.is_empty() {
                source += &format!("#pragma pack{pragma}\n");
            }
            source +=
                &format!("typedef {named} T{own};\nkernel void k{own}(global T{own} *data) {{}}\n");
        }
        source
    })
}

/// Conditions that hold if the compiler lays the named records out as the model does.
fn claims(program: &Program) -> Vec<String> {
    let mut claims = Vec::new();
    for record in &program.records {
        let (Some(name), Some(layout)) = (&record.name, record.layout) else {
            continue;
        };
        claims.push(format!(
            "sizeof({name}) == {} && __alignof__({name}) == {}",
            layout.size, layout.align
        ));
        for field in &record.fields {
            let Some(member) = &field.name else { continue };
            claims.push(format!(
                "__builtin_offsetof({name}, {member}) == {}",
                field.offset
            ));
            claims.push(format!("sizeof((({name} *)0)->{member}) == {}", field.size));
        }
    }
    claims
}

proptest! {
    #![proptest_config(Config { max_shrink_iters: 300, ..seeded(20) })]

    /// The appended checks, which reach into unnamed types too, are judged along with the claims.
    #[test]
    fn clang_lays_types_out_as_the_model_does(source in source()) {
        let program = parse(&source, &Options::default()).unwrap();
        let claims = claims(&program);
        prop_assert!(claims.len() >= program.kernels.len());
        let assertions: String = claims.iter().map(|claim| format!("_Static_assert({claim}, \"\");\n")).collect();
        let outcome = clang_check(&[&program.bundle, assertions.as_bytes()].concat(), &[]);
        prop_assert_eq!(outcome.code, Some(0), "{}", outcome.stderr);
    }
}
