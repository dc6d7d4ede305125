//! Headers that meet in one translation unit or one program.

use clu_testing::{Compile, Run, Scratch};

use crate::{generate, source};

fn kernel(name: &str, real: &str, tile: u32) -> String {
    format!(
        "#define TILE {tile}
        typedef struct {{ {real} x; }} Point;
        kernel void {name}(global Point *points) {{}}"
    )
}

fn check(scratch: &Scratch, text: &str) -> std::process::Command {
    let unit = scratch.write("main.c", text);
    Compile::c().arg("-fsyntax-only").arg(unit).command()
}

#[test]
fn a_type_is_shared_and_constants_are_not() {
    let scratch = Scratch::new();
    for (name, tile) in [("one", 8), ("two", 16)] {
        let builder = source(&scratch, &format!("{name}.cl"), kernel(name, "float", tile));
        generate(&scratch, &builder, &format!("{name}.h"));
    }
    let text = "#include \"one.h\"\n#include \"two.h\"
        clug_Point points[clug_one_TILE == 8 && clug_two_TILE == 16 ? 1 : -1];\n";
    check(&scratch, text).succeed();
}

#[test]
fn one_name_with_two_layouts_is_refused() {
    let scratch = Scratch::new();
    // Of the same size, too.
    for (name, real) in [("one", "float"), ("two", "int")] {
        let builder = source(&scratch, &format!("{name}.cl"), kernel(name, real, 8));
        generate(&scratch, &builder, &format!("{name}.h"));
    }
    let outcome = check(&scratch, "#include \"one.h\"\n#include \"two.h\"\n").exit_with(1);
    assert!(
        outcome.stderr.contains("clug_Point has another layout"),
        "{outcome:?}"
    );
}

#[test]
fn prefixes_give_variants_of_one_file() {
    let scratch = Scratch::new();
    let builder = source(&scratch, "k.cl", kernel("k", "REAL", 8));
    for (prefix, real) in [("f32", "float"), ("f64", "double")] {
        let builder = builder
            .clone()
            .prefix(prefix)
            .define(format!("REAL={real}"));
        generate(&scratch, &builder, &format!("{prefix}/k.h"));
    }
    let main = "#include <string.h>\n#include \"f32/k.h\"\n#include \"f64/k.h\"
        static const char *element(const clu_program_info *info) { return info->source[0]; }
        int main(void) {
            return !(sizeof(f32_Point) == 4 && strstr(element(f32Info_k_h()), \"REAL float\") &&
                     sizeof(f64_Point) == 8 && strstr(element(f64Info_k_h()), \"REAL double\"));
        }\n";
    let compile = Compile::c().arg(scratch.write("main.c", main));
    compile.link(scratch.join("main")).succeed();
}

#[test]
fn c_headers_of_one_name_lose_only_the_functions_named_after_it() {
    let scratch = Scratch::new();
    for name in ["one", "two"] {
        let builder = source(&scratch, &format!("{name}/k.cl"), kernel(name, "float", 8));
        generate(&scratch, &builder, &format!("{name}/k.h"));
    }
    let both = "#include \"one/k.h\"\n#include \"two/k.h\"
        void use(void) { clugCreate_one(NULL); clugCreate_two(NULL); }\n";
    check(&scratch, both).succeed();
    let getter = format!("{both}cl_program get(void) {{ return clugGet_k_h(NULL); }}\n");
    let message = check(&scratch, &getter).exit_with(1).stderr;
    assert!(
        message.contains("CLU_TWO_HEADERS_HAVE_THIS_NAME"),
        "{message}"
    );
}

#[test]
fn files_of_one_name_lose_only_the_constants_that_both_have() {
    let scratch = Scratch::new();
    for (name, tile) in [("one", 8), ("two", 16)] {
        let text = format!(
            "#define only_{name} {tile}\n{}",
            kernel(name, "float", tile)
        );
        let builder = source(&scratch, &format!("{name}/k.cl"), text);
        generate(&scratch, &builder, &format!("{name}.h"));
    }
    let both = "#include \"one.h\"\n#include \"two.h\"
        int sizes[clug_k_only_one == 8 && clug_k_only_two == 16 ? 1 : -1];\n";
    check(&scratch, both).succeed();
    for usage in ["int tile = clug_k_TILE;", "#if clug_k_TILE\n#endif"] {
        let mut compile = check(&scratch, &format!("{both}{usage}\n"));
        let message = compile.arg("-w").exit_with(1).stderr;
        assert!(
            message.contains("CLU_TWO_FILES_HAVE_THIS_CONSTANT"),
            "{message}"
        );
    }
}

/// Unoptimised, every inline function and template is a symbol that the linker may merge.
#[test]
fn the_linker_keeps_cpp_headers_with_equal_names_apart() {
    let scratch = Scratch::new();
    let mut compile = Compile::cpp();
    for (name, real, main) in [
        ("one", "float", ""),
        (
            "two",
            "long",
            "size_t two(), one(); int main() { return one() != 404 || two() != 808; }",
        ),
    ] {
        let builder = source(&scratch, &format!("{name}/k.cl"), kernel("k", real, 8));
        generate(&scratch, &builder, &format!("{name}/k.hpp"));
        let unit = format!(
            "#include \"k.hpp\"
            size_t {name}() {{
                size_t element = clug::k::program_info()->kernels[0].parameters[0].size;
                return clu::Local<clug::k::Point>(100).bytes() + element;
            }}
            {main}\n"
        );
        compile = compile.arg(scratch.write(format!("{name}/unit.cpp"), unit));
    }
    compile.link(scratch.join("main")).succeed();
}

#[test]
fn several_files_make_one_header() {
    let scratch = Scratch::new();
    let text = |name, tile| kernel(name, "float", tile) + " kernel void init() {}";
    let builder = source(&scratch, "a.cl", text("one", 8));
    let builder = builder.file(scratch.write("b.cl", text("two", 16)));
    generate(&scratch, &builder, "both.h");
    let main = "#include <string.h>\n#include \"both.h\"
        clug_Point point; clug_one one; clug_two two; clug_a_init first; clug_b_init second;
        int main(void) {
            return strcmp(clugInfo_both_h_a()->kernels[0].name, \"one\") || clug_a_TILE != 8 ||
                   strcmp(clugInfo_both_h_b()->kernels[0].name, \"two\") || clug_b_TILE != 16;
        }\n";
    let compile = Compile::c().arg(scratch.write("main.c", main));
    compile.link(scratch.join("main")).succeed();

    generate(&scratch, &builder, "both.hpp");
    let unit = "#include \"both.hpp\"
        static_assert(std::is_same_v<clug::a::Point, clug::b::Point> && clug::b::TILE == 16);
        static_assert(!std::is_same_v<clug::a::init, clug::b::init>);\n";
    let compile = Compile::cpp().arg(scratch.write("unit.cpp", unit));
    compile.arg("-fsyntax-only").command().succeed();
}
