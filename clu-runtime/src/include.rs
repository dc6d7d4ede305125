//! The macro's public face. It hands `$crate` on, so that this crate may go by any name.

/// Generates typed wrappers for the kernels of `.cl` files, and embeds their source.
///
/// Each kernel becomes a struct of its arguments with a `launch` method, each struct, union and
/// enum that a kernel takes becomes a type with the same layout, and each numeric constant a
/// `const`. Editing a file, or anything that it includes, rebuilds the crate.
///
/// ```text
/// mod kernels {
///     clu::include_kernels!("step.cl", "reduce.cl", define("REAL=double"), derive(PartialEq));
/// }
/// ```
///
/// Files of one call share their types. A path is sought beside the source file that holds it and
/// in the package's root; if that gives two different files, it is an error. `concat!` and `env!`
/// may stand for any string.
///
/// # Options
///
/// Each may be repeated, and may list several values.
///
/// | Option | Meaning |
/// |---|---|
/// | `include_dir("inc")` | A folder to search for includes; found like a file |
/// | `include_file("types.cl")` | A file to read before each of the others, like `-include` |
/// | `define("N=4")`, `undefine("N")` | Like `-D` and `-U` |
/// | `standard("CL2.0")` | The language version: `CL1.2` (default), `CL2.0`, `CL3.0` or `CL3.1` |
/// | `extension("cl_khr_fp16")` | An extension to assume while reading |
/// | `driver_option("-cl-mad-enable")` | An option for the driver's compiler |
/// | `derive(PartialEq)` | One more trait for the generated types |
/// | `use_type(Body = crate::Body)` | Your own type in place of a generated one; its layout is asserted |
/// | `mirror(Header)` | Generates a type that no parameter names, such as one behind a `void*` |
/// | `device_checks(false)` | Leaves out the checks by which the device confirms the interface |
/// | `split`, or `split(true)` | A kernel's first use builds only that kernel and what it calls |
/// | `unsafe(contracts)` | Vouches for the files' contracts, which makes `run` and `run_over` safe |
///
/// With `unsafe(contracts)` you promise that each kernel with a contract stays inside its extents
/// and images, and writes nothing that is `const`. That must hold for every choice that the file
/// declares, all contents of its buffers, and every launch that the contract accepts.
///
/// # Warnings
///
/// Warnings about the OpenCL source come as the `deprecated` lint, the only one that a macro can
/// raise. `#[allow(deprecated)]` on the enclosing module silences them.
#[macro_export]
macro_rules! include_kernels {
    ($($arguments:tt)*) => {
        $crate::__include_kernels! { [$crate] $($arguments)* }
    };
}
