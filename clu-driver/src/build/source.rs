//! Source that is added to an embedded program at run time. The C runtime composes the same bytes.

use clu_interface::CHECKS_FILE;
use opencl_sys::CL_INVALID_VALUE;

use crate::{Error, ErrorKind, ProgramInfo, Result};

/// Defines and OpenCL C to build a program with, such as the operator of a reduction.
///
/// They reach the device as source, so no quoting applies. Build logs call them `clu_defines`,
/// `clu_before` and `clu_after`. The device still confirms every kernel's interface.
///
/// ```
/// # use clu_driver::Source;
/// let source = Source::new()
///     .define("COMBINE(a, b)=longer(a, b)")
///     .before("float longer(float a, float b) { return fabs(a) > fabs(b) ? a : b; }");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Source {
    defines: Vec<String>,
    before: String,
    after: String,
}

impl Source {
    /// Nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Defines a macro: `NAME`, `NAME=TEXT` or `NAME(a, b)=TEXT`. It wins over one that was given
    /// at generation.
    pub fn define(mut self, definition: &str) -> Self {
        self.defines.push(clean(definition));
        self
    }

    /// Puts `text` before the file. It sees the defines, and the macros of the file's choices.
    pub fn before(mut self, text: &str) -> Self {
        append(&mut self.before, text);
        self
    }

    /// Puts `text` after the file, where it can define a function that the file declares.
    pub fn after(mut self, text: &str) -> Self {
        append(&mut self.after, text);
        self
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn texts(&self) -> impl Iterator<Item = &str> {
        let all = self.defines.iter().chain([&self.before, &self.after]);
        all.map(String::as_str)
    }

    pub(super) fn check(&self, program: &ProgramInfo) -> Result<()> {
        let refuse = |message: String| {
            Err(Error::new(ErrorKind::InvalidArgument, message).with_code(CL_INVALID_VALUE))
        };
        let file = program.name();
        if self.texts().any(|it| it.contains('\0')) {
            return refuse(format!(
                "there is a NUL character in the source that is added to `{file}`"
            ));
        }
        for text in &self.defines {
            let is_in_name =
                |c: char| c.is_ascii_alphanumeric() || "_$".contains(c) || !c.is_ascii();
            let name = text.split(|c| !is_in_name(c)).next().unwrap_or_default();
            if name.chars().next().is_none_or(|c| c.is_ascii_digit()) {
                return refuse(format!(
                    "the define `{text}` does not start with a macro's name"
                ));
            }
            if program.choices().iter().any(|choice| choice.name() == name) {
                return refuse(format!(
                    "the define `{text}` names a choice of `{file}`: give it as a setting or with -D"
                ));
            }
        }
        Ok(())
    }

    /// What the driver gets. It still ends in the checks of `bundle`.
    pub(super) fn around(&self, bundle: &[u8]) -> Vec<u8> {
        let lines = bundle.split_inclusive(|&byte| byte == b'\n');
        let prologue = lines
            .clone()
            .take_while(|line| !line.starts_with(b"#line "));
        let start: usize = prologue.map(<[u8]>::len).sum();
        let (directive, mut end) = (format!("#line 1 \"{CHECKS_FILE}\"\n"), bundle.len());
        let has_checks = lines.rev().any(|line| {
            end -= line.len();
            line == directive.as_bytes()
        });
        let end = if has_checks { end } else { bundle.len() };

        let part = |head: &str, text: &str| match text {
            "" => Vec::new(),
            text => format!("{head}{text}\n\n").into_bytes(),
        };
        let defines = self.defines.iter().map(|text| {
            let (name, value) = text.split_once('=').unwrap_or((text, "1"));
            format!("#define {name} {value}").replace('\n', " \\\n")
        });
        let defines = Vec::from_iter(defines).join("\n\n");
        [
            &part("#line 1 \"clu_defines\"\n", &defines),
            &bundle[..start],
            &part("#line 1 \"clu_before\"\n", &self.before),
            &bundle[start..end],
            &part("\n#line 1 \"clu_after\"\n", &self.after),
            &bundle[end..],
        ]
        .concat()
    }
}

fn clean(text: &str) -> String {
    text.strip_prefix('\u{feff}')
        .unwrap_or(text)
        .replace('\r', "")
}

fn append(part: &mut String, text: &str) {
    if !part.is_empty() {
        part.push('\n');
    }
    *part += &clean(text);
}
