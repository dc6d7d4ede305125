//! The files that a command reads, among which `-` is standard input.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use clu_codegen::{Diagnostic, FileLoader, Loader, STANDARD_INPUT};

/// The path by which [`Inputs`] knows the file that an argument names.
pub fn path(argument: &Path) -> &Path {
    match argument.as_os_str() == "-" {
        true => Path::new(STANDARD_INPUT),
        false => argument,
    }
}

/// Refuses `-` among `files`, for an option under which another process reads them too.
pub(crate) fn refuse_standard_input(files: &[impl AsRef<Path>], option: &str) -> crate::Result {
    if files.iter().all(|it| it.as_ref().as_os_str() != "-") {
        return Ok(());
    }
    let message = format!("`{option}` needs a file, not standard input");
    Err(crate::Failure::Usage(Diagnostic::error(message).into()))
}

/// The file system, and standard input as a file in the working folder.
pub struct Inputs;

impl Loader for Inputs {
    fn identify(&self, path: &Path) -> io::Result<PathBuf> {
        match path == Path::new(STANDARD_INPUT) {
            true => Ok(FileLoader.identify(Path::new("."))?.join(path)),
            false => FileLoader.identify(path),
        }
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        if path != Path::new(STANDARD_INPUT) {
            return FileLoader.read(path, limit);
        }
        let bytes = standard_input()?;
        Ok(bytes[..(bytes.len() as u64).min(limit) as usize].to_vec())
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        FileLoader.list(folder)
    }
}

/// All of standard input. It is kept, since a command may read a file more than once.
pub fn standard_input() -> io::Result<&'static [u8]> {
    const LIMIT_MIB: u64 = 256;
    static BYTES: OnceLock<Vec<u8>> = OnceLock::new();
    if let Some(bytes) = BYTES.get() {
        return Ok(bytes);
    }
    let mut bytes = Vec::new();
    let mut input = io::stdin().take((LIMIT_MIB << 20) + 1);
    input.read_to_end(&mut bytes)?;
    if input.limit() == 0 {
        let message = format!("it is larger than the limit of {LIMIT_MIB} MiB");
        return Err(io::Error::other(message));
    }
    Ok(BYTES.get_or_init(|| bytes))
}
