//! Which macros are the device's to define, and which others follow from those.

use super::Preprocessor;
use super::include::literal_header;
use crate::source::file::SourceFile;
use crate::source::search::Request;
use crate::source::trace::Test;
use crate::text::outline::{Directive, DirectiveKind};
use crate::text::symbol::Symbol;
use crate::text::token::Token;

/// Whether devices and their compilers differ in how they define this macro.
pub(super) fn is_device_macro(name: &[u8]) -> bool {
    let starts = |rest: &[u8], prefixes: &[&str]| {
        (prefixes.iter()).any(|it| it.as_bytes()[0] == rest[0] && rest.starts_with(it.as_bytes()))
    };
    const VENDORS: &[&str] = &[
        "khr_", "ext_", "amd_", "arm_", "intel_", "nv_", "qcom_", "img_", "APPLE_", "clang_",
        "pocl_",
    ];
    const FAMILIES: &[&str] = &[
        "opencl_c_",
        "cl_clang_",
        "clang_",
        "GNUC_",
        "NV_CL_",
        "NVPTX",
        "AMDGCN",
        "AMDGPU",
        "amdgcn",
        "gfx",
        "SPIR",
        "POCL",
        "SSE",
        "AVX",
        "ARM_",
    ];
    match name {
        [b'c', b'l', b'_', rest @ ..] if !rest.is_empty() => starts(rest, VENDORS),
        [b'_', b'_', rest @ ..] if !rest.is_empty() => {
            starts(rest, FAMILIES)
                || rest.starts_with(b"has_") && !rest.starts_with(b"has_include")
                || matches!(
                    rest,
                    b"OPENCL_VERSION__"
                        | b"IMAGE_SUPPORT__"
                        | b"EMBEDDED_PROFILE__"
                        | b"FAST_RELAXED_MATH__"
                        | b"FINITE_MATH_ONLY__"
                        | b"OPTIMIZE__"
                        | b"ENDIAN_LITTLE__"
                        | b"LITTLE_ENDIAN__"
                        | b"BIG_ENDIAN__"
                        | b"BYTE_ORDER__"
                        | b"LP64__"
                        | b"SIZEOF_POINTER__"
                        | b"SIZEOF_SIZE_T__"
                        | b"SIZE_MAX__"
                        | b"AMD__"
                        | b"CPU__"
                        | b"GPU__"
                        | b"llvm__"
                        | b"CUDA_ARCH__"
                        | b"x86_64__"
                        | b"i386__"
                        | b"aarch64__"
                        | b"arm__"
                        | b"riscv"
                        | b"APPLE__"
                        | b"linux__"
                        | b"unix__"
                )
        }
        b"_LP64" | b"FP_ILOGB0" | b"FP_ILOGBNAN" | b"CL_VERSION_3_1" => true,
        b"HALF_MAX" | b"HALF_MIN" | b"HALF_EPSILON" | b"HALF_DIG" | b"HALF_MANT_DIG" => true,
        [b'M', b'_', .., b'_', b'H'] => true,
        [b'c' | b'F' | b'P', ..] => starts(name, &["cles_", "FP_FAST_FMA", "POCL_DEVICE_"]),
        _ => false,
    }
}

impl Preprocessor<'_> {
    /// The test of the device that led to the present place.
    pub fn device_test(&self) -> Option<Test> {
        self.trace.branches[self.reader.branch].device_test
    }

    /// The device's macro on which the meaning of `name` depends, if any.
    pub fn device_cause(&self, name: Symbol) -> Option<Symbol> {
        self.macros.cause(name).map(|test| test.name)
    }

    /// Notes whether a device may see another definition than the one just made or removed.
    pub(super) fn note_definition(&mut self, name: Token, is_defined: bool) {
        let is_assumed = is_defined && self.reader.inclusion < super::PRELUDES && {
            let text = self.names.bytes(name.symbol);
            // Only an option defines this one, and the device is given that too.
            is_device_macro(text) && text != b"__FAST_RELAXED_MATH__"
        };
        let assumption = is_assumed.then_some(Test {
            name: name.symbol,
            was_defined: true,
            at: name.site,
        });
        let cause = assumption.or(self.device_test());
        self.macros.set_cause(name.symbol, cause);
    }

    /// Notes the macros that a device would set if it read these directives of `file`.
    pub(super) fn note_skipped(&mut self, file: &SourceFile, directives: &[Directive], test: Test) {
        let mut waiting = Vec::new();
        self.note_directives(file, directives, test, &mut waiting);
        while let Some(id) = waiting.pop() {
            if self.skipped_files.insert(id) {
                let file = self.files.all[id].clone();
                self.note_directives(&file, &file.outline.directives, test, &mut waiting);
            }
        }
    }

    fn note_directives(
        &mut self,
        file: &SourceFile,
        directives: &[Directive],
        test: Test,
        included: &mut Vec<usize>,
    ) {
        for directive in directives {
            if matches!(directive.kind, DirectiveKind::Define | DirectiveKind::Undef) {
                let name = file.first_operand(directive, &mut self.names);
                // If the device reads a guarded file here, it has the same macros later.
                if file.guard.is_none_or(|guard| guard.name != name.symbol) {
                    self.macros.set_cause(name.symbol, Some(test));
                }
            } else if directive.kind == DirectiveKind::Include
                && let Some(header) = literal_header(file, directive)
            {
                let request = Request {
                    header,
                    includer: file.id,
                    resume_at: None,
                };
                let found = self.files.search(&request, &mut self.names).ok();
                included.extend(found.map(|it| it.file).filter(|id| !self.is_closed(*id)));
            }
        }
    }
}
