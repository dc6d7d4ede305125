//! Options that are allowed, but most likely slips.

use std::io::ErrorKind;
use std::path::Path;

use crate::source::search::near_miss;
use crate::suggest::closest;
use crate::{Diagnostic, Loader, Options};

/// The extensions and features that Khronos' registry or clang knows, and some more of vendors.
const EXTENSIONS: &str = include_str!("extensions.txt");

impl Options {
    /// A warning for each include folder that is none, and for each extension that is unknown.
    pub fn warnings(&self, loader: &dyn Loader) -> Vec<Diagnostic> {
        let folders = self.include_dirs.iter().filter_map(|it| folder(it, loader));
        let extensions = self.extensions.iter().filter_map(|it| extension(it));
        folders.chain(extensions).collect()
    }
}

fn folder(path: &Path, loader: &dyn Loader) -> Option<Diagnostic> {
    let (state, help) = match loader.read(&Path::new(".").join(path), 0) {
        Ok(_) => ("is a file", Some("to read it first, use `-include`".into())),
        Err(error) => match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => (
                "does not exist",
                near_miss(loader, &[Default::default()], path),
            ),
            _ => return None,
        },
    };
    let mut warning =
        Diagnostic::warning(format!("the include folder `{}` {state}", path.display()));
    warning.help = help;
    Some(warning)
}

fn extension(name: &str) -> Option<Diagnostic> {
    let known = EXTENSIONS.split_ascii_whitespace();
    if known.clone().any(|known| known == name) {
        return None;
    }
    let prefixed = ["cl_khr_", "cl_", "__opencl_c_", "__"]
        .into_iter()
        .map(|prefix| format!("{prefix}{}", name.to_lowercase()))
        .find(|whole| known.clone().any(|known| known == whole));
    let help = match prefixed.as_deref().or_else(|| closest(name, known)) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => {
            "it is assumed all the same; `clu devices --json` lists what your devices have".into()
        }
    };
    let name = name.escape_debug();
    Some(Diagnostic::warning(format!("unknown extension `{name}`")).with_help(help))
}
