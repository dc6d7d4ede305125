//! Generating from a `build.rs`.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use clu_parse::Diagnostic;

use crate::{Builder, Language, Result, Style, Unit, render};

impl Builder {
    /// For a build script: writes Rust wrappers to `OUT_DIR`, named after the first file (`saxpy.rs`
    /// for `kernels/saxpy.cl`), and gives their path.
    ///
    /// It shows warnings through Cargo, and tells Cargo to run the script again when any file that
    /// was read changes.
    ///
    /// # Errors
    ///
    /// Every fault in the files and options; `OUT_DIR` is not set or cannot be written; or an
    /// earlier call has taken the name.
    pub fn generate(&self) -> Result<PathBuf> {
        let unit = self.parse()?;
        let name = unit.default_file_name(Language::Rust);
        claim(&name)?;
        write_for_cargo(&unit, Path::new(&name))
    }

    /// Like [`generate`](Self::generate), under a name of your choice: for a second variant of one
    /// file, or for a C (`.h`) or C++ (`.hpp`) header. A relative path starts at `OUT_DIR`.
    ///
    /// # Errors
    ///
    /// Every fault in the files and options; the extension names no language; or the file cannot be
    /// written.
    pub fn generate_to(&self, path: impl AsRef<Path>) -> Result<PathBuf> {
        write_for_cargo(&self.parse()?, path.as_ref())
    }
}

/// Two variants of one file, or two files of one name, would else leave only the later wrappers.
fn claim(name: &str) -> Result<()> {
    static TAKEN: Mutex<Vec<String>> = Mutex::new(Vec::new());
    let mut taken = TAKEN.lock().unwrap_or_else(PoisonError::into_inner);
    if taken.iter().any(|earlier| earlier == name) {
        return Err(Diagnostic::error(format!("`{name}` is generated twice"))
            .with_help("give one of them another name with `generate_to`")
            .into());
    }
    taken.push(name.into());
    Ok(())
}

fn write_for_cargo(unit: &Unit, path: &Path) -> Result<PathBuf> {
    let language = Language::of_path(path).ok_or_else(|| {
        Diagnostic::error(format!("cannot tell the language of `{}`", path.display()))
            .with_help("end the name in `.rs`, `.h` or `.hpp`")
    })?;
    let path = in_out_dir(path)?;
    // With one colon, since Cargo refuses two in a package whose `rust-version` is below 1.77.
    for input in unit.inputs() {
        println!("cargo:rerun-if-changed={}", watched(input));
    }
    let warnings = [
        unit.warnings(),
        unit.warnings_about(language),
        device_warnings(unit)?,
    ]
    .concat();
    // Cargo ends an instruction at a line feed, so each line must be a warning of its own.
    for line in render(&warnings, Style::Plain).lines() {
        println!("cargo:warning={line}");
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    unit.save(&path, unit.emit(language, &name)?.as_bytes())?;
    Ok(path)
}

#[cfg(feature = "check")]
fn device_warnings(unit: &Unit) -> Result<Vec<Diagnostic>> {
    if !unit.options.verify_on_device {
        return Ok(Vec::new());
    }
    for variable in ["CLU_DEVICE", "CLU_BUILD_OPTIONS", "DOCS_RS"] {
        println!("cargo:rerun-if-env-changed={variable}");
    }
    let reason = if env::var_os("DOCS_RS").is_some() {
        "docs.rs has no device"
    } else if matches!(["HOST", "TARGET"].map(env::var_os), [Some(host), Some(target)] if host != target)
    {
        "the program is being built for another machine"
    } else {
        return unit.verify();
    };
    let message = format!("the kernels are not verified on a device: {reason}");
    Ok(vec![Diagnostic::warning(message)])
}

#[cfg(not(feature = "check"))]
fn device_warnings(_: &Unit) -> Result<Vec<Diagnostic>> {
    Ok(Vec::new())
}

fn in_out_dir(path: &Path) -> Result<PathBuf> {
    match env::var_os("OUT_DIR") {
        Some(folder) => Ok(Path::new(&folder).join(path)),
        None if path.is_absolute() => Ok(path.into()),
        None => Err(Diagnostic::error("`OUT_DIR` is not set")
            .with_help("outside a build script, call `generate_to` with an absolute path")
            .into()),
    }
}

/// The path if it survives Cargo's reading (one line of UTF-8, trimmed), else the nearest folder
/// above it that does: Cargo watches all that a folder holds.
fn watched(path: &Path) -> &str {
    let survives = |text: &&str| !text.is_empty() && text.trim() == *text && !text.contains('\n');
    let mut candidates = path.ancestors().filter_map(Path::to_str);
    candidates.find(survives).unwrap_or(".")
}
