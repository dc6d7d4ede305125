//! The macros that exist before a file's first line.

use crate::text::lexer::is_name_byte;
use crate::text::outline::Outline;
use crate::text::splice::Spliced;
use crate::{Diagnostic, MacroOption, Options, Standard};

/// The directives that set up a portable 64-bit little-endian device.
pub(super) fn built_in(options: &Options) -> Result<String, Vec<Diagnostic>> {
    let version = match options.standard {
        Standard::Cl1_2 => 120,
        Standard::Cl2_0 => 200,
        Standard::Cl3_0 => 300,
    };
    let mut text =
        format!("#define __OPENCL_VERSION__ {version}\n#define __OPENCL_C_VERSION__ {version}\n");
    for extension in &options.extensions {
        if !is_name(extension) {
            let message = format!(
                "`{}` is not the name of an extension",
                extension.escape_debug()
            );
            return Err(vec![
                Diagnostic::error(message).with_help("name one at a time, such as cl_khr_fp16"),
            ]);
        }
        text += &format!("#define {extension} 1\n");
    }
    Ok(text + include_str!("predefined.cl"))
}

/// `-D` and `-U` as directives.
pub(super) fn command_line(options: &Options) -> Result<String, Vec<Diagnostic>> {
    let mut text = String::new();
    for option in &options.macros {
        let line = directive(option);
        let is_one_line = line.find(['\n', '\r']) == Some(line.len() - 1);
        // A trailing backslash or an open comment would swallow the line after it.
        let stands_alone = || {
            let spliced = Spliced::new(line.as_bytes());
            spliced.original_offset(spliced.text.as_ref().map_or(line.len(), Vec::len))
                == line.len()
                && Outline::new(line.as_bytes()).is_ok()
        };
        let (flag, operand) = match option {
            MacroOption::Define(operand) => ("-D", operand),
            MacroOption::Undefine(operand) => ("-U", operand),
        };
        let fault = if !is_name(macro_name(option)) {
            "does not start with a macro name"
        } else if !is_one_line || !stands_alone() {
            "has a line break, a NUL, an open comment or a backslash at its end"
        } else {
            text += &line;
            continue;
        };
        return Err(vec![Diagnostic::error(format!(
            "the option `{flag} {}` {fault}",
            operand.escape_debug()
        ))]);
    }
    Ok(text + "\n")
}

/// The line of source that does what the option does.
pub(crate) fn directive(option: &MacroOption) -> String {
    match option {
        MacroOption::Undefine(name) => format!("#undef {name}\n"),
        MacroOption::Define(text) => {
            let (head, value) = text.split_once('=').unwrap_or((text, "1"));
            format!("#define {head} {value}\n")
        }
    }
}

pub(crate) fn macro_name(option: &MacroOption) -> &str {
    match option {
        MacroOption::Undefine(name) => name,
        MacroOption::Define(text) => text.split(['=', '(']).next().unwrap_or(text).trim_end(),
    }
}

fn is_name(text: &str) -> bool {
    let is_letter = |c: char| {
        if c.is_ascii() {
            is_name_byte(c as u8)
        } else {
            c.is_alphanumeric()
        }
    };
    text.starts_with(|c: char| !c.is_ascii_digit()) && text.chars().all(is_letter)
}

/// Whether devices and their compilers differ in how they define this macro.
pub(super) fn is_device_macro(name: &str) -> bool {
    const PREFIXES: &[&str] = &[
        "cl_khr_",
        "cl_ext_",
        "cl_amd_",
        "cl_arm_",
        "cl_intel_",
        "cl_nv_",
        "cl_qcom_",
        "cl_img_",
        "cles_",
        "__opencl_c_",
        "FP_FAST_FMA",
        "__NV_CL_",
        "__NVPTX",
        "__AMDGCN",
        "__AMDGPU",
        "__amdgcn",
        "__gfx",
        "__SPIR",
        "__POCL",
        "POCL_DEVICE_",
    ];
    const NAMES: &[&str] = &[
        "__OPENCL_VERSION__",
        "__ENDIAN_LITTLE__",
        "__IMAGE_SUPPORT__",
        "__EMBEDDED_PROFILE__",
        "__FAST_RELAXED_MATH__",
        "__AMD__",
        "__CPU__",
        "__GPU__",
        "__clang__",
        "__llvm__",
        "__GNUC__",
        "__x86_64__",
        "__aarch64__",
    ];
    NAMES.contains(&name) || PREFIXES.iter().any(|prefix| name.starts_with(prefix))
}
