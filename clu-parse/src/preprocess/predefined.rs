//! The macros that exist before a file's first line.

use rustc_hash::FxHashSet;

use crate::text::lexer::is_name_byte;
use crate::text::outline::Outline;
use crate::text::splice::Spliced;
use crate::{Diagnostic, MacroOption, Options, Standard};

/// The directives that set up a portable 64-bit little-endian device.
pub(super) fn built_in(options: &Options) -> Result<String, Vec<Diagnostic>> {
    let version = match options.effective_standard() {
        Standard::Cl1_2 => 120,
        Standard::Cl2_0 => 200,
        Standard::Cl3_0 => 300,
        Standard::Cl3_1 => 310,
    };
    let mut text =
        format!("#define __OPENCL_VERSION__ {version}\n#define __OPENCL_C_VERSION__ {version}\n");
    if options.driver().has_relaxed_math {
        text += "#define __FAST_RELAXED_MATH__ 1\n";
    }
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
    text += include_str!("predefined.cl");
    // Each line is read for every file, so those that do not apply are left out.
    if options.extensions.iter().any(|name| name == "cl_khr_fp16") {
        text += include_str!("predefined_fp16.cl");
    }
    if version >= 200 {
        text += include_str!("predefined_2_0.cl");
    }
    Ok(text)
}

/// `-D` and `-U` as directives, those among the driver's options first.
pub(super) fn command_line(options: &Options) -> Result<String, Vec<Diagnostic>> {
    let driver = options.driver();
    let (mut text, mut by_driver) = (String::new(), FxHashSet::default());
    // What is wrong with one of these is for the driver to say.
    for option in driver.macros.iter().filter(|it| defect(it).is_none()) {
        text += &directive(option);
        match option {
            MacroOption::Define(_) => by_driver.insert(macro_name(option)),
            MacroOption::Undefine(_) => by_driver.remove(macro_name(option)),
        };
    }
    for option in &options.macros {
        let (flag, operand) = match option {
            MacroOption::Define(operand) => ("-D", operand),
            MacroOption::Undefine(operand) => {
                by_driver.remove(operand.as_str());
                ("-U", operand)
            }
        };
        if let Some(defect) = defect(option) {
            let operand = operand.escape_debug();
            let message = format!("the option `{flag} {operand}` {defect}");
            return Err(vec![Diagnostic::error(message)]);
        }
        // As in the bundle, the driver's definition wins.
        if !by_driver.contains(macro_name(option)) {
            text += &directive(option);
        }
    }
    Ok(text + "\n")
}

fn defect(option: &MacroOption) -> Option<&'static str> {
    let line = directive(option);
    let is_one_line = line.find(['\n', '\r']) == Some(line.len() - 1);
    // A trailing backslash or an open comment would swallow the line after it.
    let stands_alone = || {
        let spliced = Spliced::new(line.as_bytes());
        spliced.original_offset(spliced.text.as_ref().map_or(line.len(), Vec::len)) == line.len()
            && Outline::new(line.as_bytes()).is_ok()
    };
    if !is_name(macro_name(option)) {
        Some("does not start with a macro name")
    } else if !is_one_line || !stands_alone() {
        Some("has a line break, a NUL, an open comment or a backslash at its end")
    } else {
        None
    }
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
