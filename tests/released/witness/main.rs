//! Turns rustdoc's JSON of a release into code that uses its whole interface.
//! Usage: `witness CRATE.json... > api.rs`

mod items;
mod names;
mod types;

use std::error::Error;
use std::{env, fs};

use serde_json::Value;

use items::Witnesses;
use names::Names;

const HEAD: &str = "\
//! Each line uses one public item as the release declared it. See README.md.
#![allow(warnings, unsafe_op_in_unsafe_fn, clippy::all, clippy::undocumented_unsafe_blocks)]
";

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// The name and the contents of an enum's variant.
fn variant(value: &Value) -> (&str, &Value) {
    match value.as_object().and_then(|object| object.iter().next()) {
        Some((name, contents)) => (name, contents),
        None => (text(value), &Value::Null),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut crates: Vec<Value> = Vec::new();
    for path in env::args_os().skip(1) {
        crates.push(serde_json::from_slice(&fs::read(path)?)?);
    }
    let names = Names::of(&crates);
    print!("{HEAD}");
    for docs in &crates {
        for (path, id) in names::exports(docs) {
            let lines = Witnesses::of(docs, &names, &path, &id);
            let (name, lines) = (path.replace("::", "__"), lines.join("\n    "));
            println!("\n#[rustfmt::skip]\nmod of_{name} {{\n    {lines}\n}}");
        }
    }
    Ok(())
}
