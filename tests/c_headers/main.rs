//! Generated C and C++ headers, judged by real compilers. No device is needed.

mod choices;
mod cmake;
mod compilers;
mod embedding;
mod mistakes;
mod names;
mod own_types;
mod several_headers;
mod shipping;
mod systems;

use std::path::PathBuf;

use clu_codegen::{Builder, Language};
use clu_testing::{Scratch, repository};

fn input(name: &str) -> PathBuf {
    repository().join("tests/c_headers/input").join(name)
}

/// Writes the header `name`, in the language of its extension, and gives its text.
#[track_caller]
fn generate(scratch: &Scratch, builder: &Builder, name: &str) -> String {
    let path = scratch.join(name);
    let language = Language::of_path(&path).unwrap();
    let file_name = path.file_name().unwrap().to_str().unwrap();
    let text = builder.parse().and_then(|u| u.emit(language, file_name));
    let text = text.unwrap_or_else(|error| panic!("{error}"));
    scratch.write(name, &text);
    text
}

/// A builder for a new file of this name and text.
fn source(scratch: &Scratch, name: &str, text: impl AsRef<[u8]>) -> Builder {
    Builder::new().file(scratch.write(name, text))
}
