//! Any name that OpenCL C allows works, whatever the host has defined.

use std::collections::BTreeSet;

use clu_testing::{Compile, Run, Scratch};

use crate::{generate, source};

/// Words of C++, and names that generated code or the runtime uses.
const AWKWARD: &str = "\
    class new this template operator namespace and xor friend export final s params status \
    arguments errcode_ret queue range after context enqueue handle info program program_info run \
    run_after KernelOf cl clu std clug main errno unix linux stdin assert major offsetof defined \
    cl_mem cl_int cl_uchar clug_Fields cluEnqueueKernel padding0 class_ _ __pad _Reserved N a$b a_b größe \
    Status None Arguments enqueue_named given";

const HOST: &str = "
#include <assert.h>
#include <errno.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>
#define N 5
#define Status int
#define None 0L
#define shared_with_device 1.5f
";

/// Every object-like macro that the host's and OpenCL's headers define.
fn host_macros(scratch: &Scratch) -> BTreeSet<String> {
    let unit = scratch.write("macros.c", format!("{HOST}#include \"clu.h\"\n"));
    let compile = Compile::c().args(["-std=gnu11", "-D_GNU_SOURCE", "-dM", "-E"]);
    let listing = compile.arg(unit).command().succeed().stdout;
    let names = listing.lines().filter_map(|line| line.split(' ').nth(1));
    let is_hostile = |name: &&str| !name.contains('(') && *name != "shared_with_device";
    names.filter(is_hostile).map(String::from).collect()
}

fn each(names: &[&str], line: impl Fn(&str) -> String) -> String {
    names.iter().map(|name| line(name)).collect()
}

#[test]
fn hostile_names_compile() {
    let scratch = Scratch::new();
    let awkward: Vec<&str> = AWKWARD.split(' ').collect();
    let macros = host_macros(&scratch);
    let macros = macros.iter().map(String::as_str);
    let macros: Vec<&str> = macros.filter(|name| !name.starts_with("__")).collect();
    let unless_defined = |name: &str| format!("#ifndef {name}\nint {name};\n#endif\n");

    let members = format!(
        "typedef struct {{ char first; {} int last; }} Fields;
        typedef struct {{\n{}}} Macros;
        #define shared_with_device 1.5f
        kernel void k(Fields fields, global Macros *macros {}, global int *last) {{}}",
        each(&awkward, |name| format!("int {name};")),
        each(&macros, unless_defined),
        each(&awkward, |name| format!(", int {name}")),
    );
    let not_main: Vec<&str> = awkward.iter().copied().filter(|n| *n != "main").collect();
    let kernels = each(&not_main, |name| {
        format!("kernel void {name}(int x) {{}}\n")
    });
    let types = each(&not_main, |name| {
        format!("typedef struct {{ int x; }} {name};\nkernel void use_{name}({name} x) {{}}\n")
    });
    let constants = each(&not_main, |name| format!("constant int {name} = 1;\n"));

    // Khronos' C++ header itself cannot follow a macro named N.
    let mut includes = [HOST.to_owned(), format!("#include \"clu.hpp\"{HOST}")];
    for (name, text) in [
        ("main", members),
        ("std", kernels),
        ("class", types),
        ("linux", constants),
    ] {
        let mut builder = source(&scratch, &format!("{name}.cl"), text);
        if name == "class" {
            builder = builder.prefix("types");
        }
        for (extension, unit) in ["h", "hpp"].iter().zip(&mut includes) {
            generate(&scratch, &builder, &format!("{name}.{extension}"));
            *unit += &format!("#include \"{name}.{extension}\"\n");
        }
    }
    let uses = "
        int use(clug_Fields *f) { return f->class__ + f->class_ + f->errno_ + f->major + f->s + N; }
        cl_int launch(clug_new k) { return clugEnqueue_new(k, NULL, clug_linux_errno); }\n";
    let c = scratch.write("unit.c", includes[0].clone() + uses);
    for mode in ["-xc -std=gnu11", "-xc++ -std=gnu++17"] {
        let compile = Compile::with("gcc").args(mode.split(' ')).arg(&c);
        compile
            .args(["-D_GNU_SOURCE", "-fsyntax-only"])
            .command()
            .succeed();
    }
    let uses = "
        static_assert(clug::linux_::errno_ == 1 && shared_with_device == 1.5f);
        void use(clug::std_::new_ &k, clug::main::Fields, types::class_::this_) { k({}, 1, N); }\n";
    let cpp = scratch.write("unit.cpp", includes[1].clone() + uses);
    let compile = Compile::cpp().args(["-std=gnu++17", "-fsyntax-only"]);
    compile.arg(cpp).command().succeed();
}

#[test]
fn a_type_yields_its_name_to_a_kernel() {
    let scratch = Scratch::new();
    let text = "struct ray { int x; }; kernel void ray(struct ray r) {}";
    let builder = source(&scratch, "k.cl", text);
    assert!(generate(&scratch, &builder, "k.h").contains("clug_ray_t r) {"));
    assert!(generate(&scratch, &builder, "k.hpp").contains("using ray_t = clug_ray_t;"));
}
