//! The `clu` command as a user runs it, in all that needs no device.

mod depfile;
mod diagnostics;
mod generate;
mod inspect;
mod output;
mod slips;
mod source_options;
mod streams;
mod usage;

use clu_testing::Scratch;

/// A folder where `main.cl` includes `types.h`.
fn project() -> Scratch {
    let project = Scratch::new();
    project.write(
        "types.h",
        "#define LIMIT 64\n\
         typedef float real;\n\
         // A point mass.\n\
         typedef struct { char tag; float3 position; real mass; } Body;\n",
    );
    project.write(
        "main.cl",
        "#include \"types.h\"\n\
         // Moves \"every\" body.\n\
         kernel void advance(global Body *bodies, real dt, local int *scratch) {}\n",
    );
    project
}
