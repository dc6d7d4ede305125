//! Random include graphs: the bundle must mean what the tree means, under any macros.

use proptest::collection::vec;
use proptest::prelude::*;

use super::*;

const FILES: usize = 5;
const SWITCHES: usize = 2;

#[derive(Clone, Debug)]
enum Line {
    Code,
    Include(usize),
    Define(usize),
    Branch(usize, Vec<Line>, Vec<Line>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Protection {
    None,
    Guard,
    Once,
    /// A guard with an `#else`, which is read on each later inclusion.
    FalseGuard,
}

type File = (Protection, Vec<Line>);

fn file() -> impl Strategy<Value = File> {
    let line = prop_oneof![
        2 => Just(Line::Code),
        5 => (1..FILES).prop_map(Line::Include),
        1 => (0..SWITCHES).prop_map(Line::Define),
    ];
    let line = line.prop_recursive(2, 6, 2, |inner| {
        (0..SWITCHES, vec(inner.clone(), 0..3), vec(inner, 0..2))
            .prop_map(|(s, yes, no)| Line::Branch(s, yes, no))
    });
    let protections = [
        Protection::None,
        Protection::Guard,
        Protection::Guard,
        Protection::Once,
        Protection::FalseGuard,
    ];
    (
        proptest::sample::select(protections.to_vec()),
        vec(line, 1..4),
    )
}

fn render(lines: &[Line], own: usize, files: &[File]) -> String {
    let code = format!("f{own} __LINE__\n");
    let is_protected = |file: usize| matches!(files[file].0, Protection::Guard | Protection::Once);
    let line = |line: &Line| match line {
        // A cycle ends only at a protected file.
        Line::Include(other) if *other > own || is_protected(*other) => {
            format!("#include \"{other}.h\"\n{code}")
        }
        Line::Code | Line::Include(_) => code.clone(),
        Line::Define(switch) => format!("#undef S{switch}\n#define S{switch}\n"),
        Line::Branch(switch, yes, no) => {
            format!(
                "#ifdef S{switch}\n{}#else\n{code}{}#endif\n{code}",
                render(yes, own, files),
                render(no, own, files)
            )
        }
    };
    lines.iter().map(line).collect()
}

fn write_tree(files: &[File]) -> Scratch {
    let folder = Scratch::new();
    for (own, (protection, lines)) in files.iter().enumerate() {
        let body = render(lines, own, files);
        // GCC takes two files with the same text for one, so each names itself.
        let text = match protection {
            Protection::None => body,
            Protection::Once => format!("#pragma once // {own}\n{body}"),
            Protection::Guard => format!("#ifndef G{own}\n#define G{own}\n{body}#endif"),
            Protection::FalseGuard => {
                format!("#ifndef G{own}\n#define G{own}\n{body}#else\nagain __LINE__\n#endif\n")
            }
        };
        folder.write(format!("{own}.h"), text);
    }
    folder.write(
        "main.cl",
        "kernel __attribute__((seen(\n#include \"0.h\"\n#include \"1.h\"\n))) void k(void) {}\n",
    );
    folder
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_bundle_means_what_the_tree_means(files in vec(file(), FILES)) {
        let tree = write_tree(&files);
        let unit = clu_codegen::Builder::new().file(tree.join("main.cl")).device_checks(false).parse().unwrap();
        let program = &unit.programs()[0];
        let alone = Scratch::new();
        alone.write("bundle.cl", &program.bundle);
        for switches in 0..1 << SWITCHES {
            let defines: Vec<String> = (0..SWITCHES).filter(|s| switches >> s & 1 == 1).map(|s| format!("-DS{s}")).collect();
            let expected = without_spaces(&gcc_preprocess(&tree, "main.cl", &defines).stdout);
            let bundled = gcc_preprocess(&alone, "bundle.cl", &defines);
            prop_assert_eq!(bundled.code, Some(0), "{:?}: {}", defines, bundled.stderr);
            prop_assert_eq!(&without_spaces(&bundled.stdout), &expected, "{:?}", defines);
            if defines.is_empty() {
                let seen = without_spaces(&program.kernels[0].attributes[0]);
                prop_assert_eq!(format!("kernel__attribute__(({seen}))voidk(void){{}}"), expected);
            }
        }
    }
}
