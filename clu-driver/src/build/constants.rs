//! Asks a device for the values of a program's constants.
//!
//! The user's code is built once more with a kernel after it that writes them out, so an ordinary
//! build pays nothing. The C runtime appends the same text.

use std::fmt::Write;
use std::ptr;

use opencl_sys::{CL_INVALID_OPERATION, CL_MEM_WRITE_ONLY, CL_TRUE, cl_command_queue, cl_mem};

use super::checks::Checks;
use super::handles::KernelHandle;
use super::obtain::Request;
use crate::{
    Combination, Context, Device, Error, ErrorKind, LogSeverity, ProgramInfo, Result, check, create,
};

/// The name of the kernel, and of the constants' lines in a log.
const KERNEL: &str = "clu_constants";
/// How many of those lines each constant has.
const LINES_EACH: u32 = 5;

/// Each constant gives two words: 1 to 4 for a signed, unsigned, `float` or `double` value, and its
/// bits. Going through `constant` variables refuses what is no constant expression, which the `NAN`
/// of some compilers is not. The text avoids `float` and `ulong`, of which files make macros.
const HEAD: &str = "
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
#undef NAN
#define NAN __builtin_nanf(\"\")
#define clu_as(x, value) ((__typeof__((x) + 0))value)
#define clu_tell(n, x, real) \\
    __constant unsigned clu_kind_##n = \\
        clu_as(x, 0.5f) > 0 ? (sizeof((x) + 0.0f) == 4 ? 3 : 4) : clu_as(x, -1) > 0 ? 2 : 1; \\
    __constant unsigned long clu_whole_##n = clu_as(x, 0.5f) > 0 ? 0 : (unsigned long)(x); \\
    __constant __typeof__((x) + 0.0f) clu_real_##n = (real); \\
    typedef union { __typeof__((x) + 0.0f) clu_real; unsigned clu_32; unsigned long clu_64; } \\
        clu_pun_##n;
#line 1 \"clu_constants\"
";

/// Safe code asks for this launch, with any source and options. So macros stay outside the kernel,
/// and none of its words is left one: it runs no code of the user's. It reads a floating variable
/// itself, since NVIDIA's compiler takes none as an initializer.
const KERNEL_HEAD: &str = "#line 1 \"clu_answers\"
#undef __kernel
#undef void
#undef clu_constants
#undef __global
#undef unsigned
#undef long
#undef clu_out
#undef clu_bits
#undef clu_32
#undef clu_64
__kernel void clu_constants(__global unsigned long *clu_out) {
";

/// The value of a constant on a device.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ConstantValue {
    /// Of an integer type. One wider than 64 bits gives its low 64.
    Integer(i128),
    /// Of `half`, `float` or `double`.
    Float(f64),
}

impl Context {
    /// What each of `names` is at the end of `program`, as `device` builds it with this context's
    /// options, settings and source. `None` for a name that is no numeric constant there.
    ///
    /// # Errors
    ///
    /// If the program does not build, or the driver fails.
    #[doc(hidden)]
    pub fn constants(
        &self,
        program: &ProgramInfo,
        device: &Device,
        names: &[&str],
    ) -> Result<Vec<Option<ConstantValue>>> {
        let combination = self.combination(program)?;
        let source = combination.source();
        let user_code = Checks::read(&source).user_code;
        let mut asked: Vec<usize> = (0..names.len()).filter(|&at| is_name(names[at])).collect();
        let mut values = vec![None; names.len()];
        while !asked.is_empty() {
            let mut text = HEAD.to_owned();
            for (n, name) in asked.iter().map(|&at| names[at]).enumerate() {
                _ = writeln!(
                    text,
                    "#ifdef {name}\nclu_tell({n}, {name}, {name})\n\
                     #else\nclu_tell({n}, {name}, 0)\n#endif"
                );
            }
            text += KERNEL_HEAD;
            for (n, name) in asked.iter().map(|&at| names[at]).enumerate() {
                _ = writeln!(
                    text,
                    "#undef clu_kind_{n}\n#undef clu_whole_{n}\n#undef clu_real_{n}\n\
                     #undef clu_pun_{n}\n{{ clu_pun_{n} clu_bits = {{\n\
                     #ifdef {name}\nclu_real_{n}\n#else\n{name}\n#endif\n}};\n\
                     clu_out[2 * {n}] = clu_kind_{n};\n\
                     clu_out[2 * {n} + 1] = clu_kind_{n} < 3 ? clu_whole_{n} :\n\
                     clu_kind_{n} == 3 ? clu_bits.clu_32 : clu_bits.clu_64; }}"
                );
            }
            let source = [user_code, text.as_bytes(), b"}\n"].concat();
            let (name, standard) = (program.name(), program.standard());
            let probe = ProgramInfo::owned(name, source, Vec::new(), standard, program.options());
            let error = match self.run_probe(combination.with_program(&probe), device, asked.len())
            {
                Ok(answers) => {
                    for (at, [kind, bits]) in asked.into_iter().zip(answers) {
                        values[at] = Some(decode(kind, bits)?);
                    }
                    break;
                }
                Err(error) => error,
            };
            // A compiler stops after some errors, so further builds may find more.
            let (refused, before) = (refused_places(&error), asked.len());
            let mut places = 0..;
            asked.retain(|_| !places.next().is_some_and(|it| refused.contains(&it)));
            if asked.len() == before {
                return Err(error);
            }
        }
        Ok(values)
    }

    fn run_probe(
        &self,
        probe: Combination<'_>,
        device: &Device,
        count: usize,
    ) -> Result<Vec<[u64; 2]>> {
        let built = Request::new(self, device, probe)?.obtain(None)?;
        let kernel = built.handle.kernel(KERNEL)?.ok_or_else(no_answer)?;
        let mut answers = vec![[0; 2]; count];
        let (api, bytes, nothing) = (self.api(), size_of_val(&answers[..]), ptr::null_mut());
        // SAFETY: the context and the device are live, and each object is released once. The
        // kernel writes `count` answers, for which the buffer and `answers` have room.
        unsafe {
            let queue = create("clCreateCommandQueue", |code| {
                (api.clCreateCommandQueue)(self.as_raw(), device.as_raw(), 0, code)
            })?;
            let buffer = create("clCreateBuffer", |code| {
                (api.clCreateBuffer)(self.as_raw(), CL_MEM_WRITE_ONLY, bytes, nothing, code)
            });
            let outcome = buffer.and_then(|buffer| {
                let outcome = self.launch_once(queue, &kernel, buffer).and_then(|()| {
                    let (into, events) = (answers.as_mut_ptr().cast(), ptr::null());
                    let read = api.clEnqueueReadBuffer;
                    let code = read(
                        queue,
                        buffer,
                        CL_TRUE,
                        0,
                        bytes,
                        into,
                        0,
                        events,
                        nothing.cast(),
                    );
                    check("clEnqueueReadBuffer", code)
                });
                (api.clFinish)(queue);
                (api.clReleaseMemObject)(buffer);
                outcome
            });
            (api.clReleaseCommandQueue)(queue);
            outcome.map(|()| answers)
        }
    }

    /// # Safety
    ///
    /// The queue and the buffer must be live, and the buffer large enough for the kernel.
    unsafe fn launch_once(
        &self,
        queue: cl_command_queue,
        kernel: &KernelHandle,
        buffer: cl_mem,
    ) -> Result<()> {
        let (api, kernel, one) = (self.api(), kernel.as_raw(), [1].as_ptr());
        // SAFETY: the caller vouches for the handles, and nobody else has this kernel object.
        unsafe {
            let code =
                (api.clSetKernelArg)(kernel, 0, size_of::<cl_mem>(), (&raw const buffer).cast());
            check("clSetKernelArg", code)?;
            let enqueue = api.clEnqueueNDRangeKernel;
            let code = enqueue(
                queue,
                kernel,
                1,
                ptr::null(),
                one,
                one,
                0,
                ptr::null(),
                ptr::null_mut(),
            );
            check("clEnqueueNDRangeKernel", code)
        }
    }
}

fn is_name(text: &str) -> bool {
    let is_letter = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '$') || !c.is_ascii();
    text.starts_with(|c: char| !c.is_ascii_digit()) && text.chars().all(is_letter)
}

/// The places, among those asked for, of the constants that a failed build has errors on.
fn refused_places(error: &Error) -> Vec<u32> {
    let messages = error.build_info().map_or(&[][..], |info| info.messages());
    let errors = messages
        .iter()
        .filter(|it| it.severity() == LogSeverity::Error);
    let positions = errors.filter_map(|it| it.position().filter(|at| at.file() == KERNEL));
    Vec::from_iter(positions.map(|at| at.line().saturating_sub(1) / LINES_EACH))
}

fn decode(kind: u64, bits: u64) -> Result<ConstantValue> {
    Ok(match kind {
        1 => ConstantValue::Integer((bits as i64).into()),
        2 => ConstantValue::Integer(bits.into()),
        3 => ConstantValue::Float(f32::from_bits(bits as u32).into()),
        4 => ConstantValue::Float(f64::from_bits(bits)),
        _ => return Err(no_answer()),
    })
}

fn no_answer() -> Error {
    let message = "the device did not tell the value of a constant";
    Error::new(ErrorKind::Unsupported, message).with_code(CL_INVALID_OPERATION)
}
