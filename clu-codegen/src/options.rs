//! The options that shape generated code, as opposed to those that give a file its meaning.

use clu_parse::Diagnostic;

/// What emitters are told besides the model.
#[derive(Clone, Debug)]
pub(crate) struct EmitOptions {
    /// Passed to the driver's compiler, joined by spaces.
    pub driver_options: Vec<String>,
    /// Paths of traits that mirrored Rust types derive besides the usual ones.
    pub derives: Vec<String>,
    /// The name of an OpenCL type, and the host type that stands in for its mirror.
    pub supplied_types: Vec<(String, String)>,
    /// C and C++ headers assert the fields of the supplied types.
    pub check_fields: bool,
    /// What C names start with.
    pub prefix: String,
    /// C and C++ hosts declare the structs themselves, as with Intel's CLU.
    pub host_structs: bool,
    /// C and C++ headers number the lines of the embedded source.
    pub line_numbers: bool,
    /// The author of the contracts vouches for them, so that Rust may launch their kernels safely.
    pub vouches_for_contracts: bool,
    /// A build script builds the files on a device before it writes their wrappers.
    #[cfg(feature = "check")]
    pub verify_on_device: bool,
}

impl Default for EmitOptions {
    fn default() -> Self {
        Self {
            driver_options: Vec::new(),
            derives: Vec::new(),
            supplied_types: Vec::new(),
            check_fields: false,
            prefix: "clug".into(),
            host_structs: false,
            line_numbers: false,
            vouches_for_contracts: false,
            #[cfg(feature = "check")]
            verify_on_device: false,
        }
    }
}

impl EmitOptions {
    /// The faults that show without reading a file.
    pub fn faults(&self) -> Vec<Diagnostic> {
        let mut faults = Vec::new();
        if !is_c_identifier(&self.prefix) {
            faults.push(
                Diagnostic::error(format!(
                    "the prefix `{}` cannot start a C name",
                    self.prefix
                ))
                .with_help("use ASCII letters, digits and `_`, and no digit first"),
            );
        }
        faults.extend(self.driver_options.iter().filter_map(|o| driver_fault(o)));
        for (index, (name, host)) in self.supplied_types.iter().enumerate() {
            let earlier = &self.supplied_types[..index];
            if let Some((_, other)) = earlier.iter().find(|(n, h)| n == name && h != host) {
                faults.push(Diagnostic::error(format!(
                    "two types are supplied for `{name}`: `{other}` and `{host}`"
                )));
            }
        }
        faults
    }
}

fn driver_fault(option: &str) -> Option<Diagnostic> {
    if option.contains('\0') {
        let message = format!("the driver option {option:?} holds a NUL character");
        return Some(Diagnostic::error(message));
    }
    let names_a_folder = option.split_whitespace().any(|word| word.starts_with("-I"));
    names_a_folder.then(|| {
        Diagnostic::error(format!(
            "the driver option `{option}` has no effect: includes are embedded while generating"
        ))
        .with_help("give the folder as an include folder instead")
    })
}

fn is_c_identifier(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}
