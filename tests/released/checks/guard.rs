//! What `witness` writes refuses each kind of break, and lets an interface grow.

use std::process::Command;

use clu_testing::{Run, Scratch};

const RELEASE: &str = "
pub use inner::Moved;
mod inner { pub struct Moved; }
#[derive(Clone)] pub struct Whole { pub size: u32 }
#[non_exhaustive] pub struct Open { pub size: i8 }
pub struct Closed<T>(Vec<T>);
impl<T> Closed<T> {
    pub fn get(&self, name: &str) -> Option<&T> { None }
    pub const fn count(by: u64) -> usize { 0 }
}
pub enum Side { Left, Right(u16) }
#[non_exhaustive] pub enum Kind { First }
pub trait Loader { fn load(&self) -> bool; }
pub const LIMIT: i64 = 1;
pub type Code = i32;
pub fn open(path: &str) {}
#[macro_export] macro_rules! wrap { () => {} }
";

const BREAKS: [(&str, &str); 19] = [
    ("pub use", "use"),
    ("#[derive(Clone)]", ""),
    ("size: u32", "size: u64"),
    ("size: u32", "size: u32, pub more: u8"),
    ("pub size: i8", "size: i8"),
    ("(Vec<T>)", "(std::rc::Rc<T>)"),
    ("impl<T>", "impl<T: Copy>"),
    ("&self, name", "&mut self, name"),
    ("Option<&T>", "Option<T>"),
    ("pub const fn", "pub fn"),
    ("by: u64", "by: u64, more: u8"),
    ("Left,", "Left, Middle,"),
    ("Right(u16)", "Right(u8)"),
    ("First", "Second"),
    ("-> bool;", "-> bool; fn more(&self);"),
    ("LIMIT: i64", "LIMIT: u64"),
    ("Code = i32", "Code = u32"),
    ("pub fn open", "pub unsafe fn open"),
    ("#[macro_export]", ""),
];

const GROWTH: [(&str, &str); 5] = [
    ("inner", "elsewhere"),
    ("size: i8", "size: i8, pub more: u8"),
    ("First", "First, Second"),
    ("-> bool;", "-> bool; fn more(&self) {}"),
    ("path: &str", "path: impl AsRef<str>"),
];

fn tool(folder: &Scratch, name: &str, arguments: &str) -> Command {
    let mut command = Command::new(name);
    command.args(["--edition=2024", "--crate-type=lib"]);
    command
        .args(arguments.split(' '))
        .current_dir(folder.path());
    command
}

#[test]
fn breaks_are_refused_and_growth_is_not() {
    let folder = Scratch::new();
    folder.write("sample.rs", RELEASE);
    let options = "sample.rs -Zunstable-options --output-format=json -o .";
    let mut rustdoc = tool(&folder, "rustdoc", options);
    rustdoc.env("RUSTC_BOOTSTRAP", "1").succeed();
    let mut witness = Command::new(env!("CARGO_BIN_EXE_witness"));
    let api = witness.arg(folder.join("sample.json")).succeed().stdout;
    folder.write("api.rs", api);

    for (changes, code) in [(&GROWTH[..], 0), (&BREAKS, 1)] {
        for (old, new) in changes {
            println!("`{old}` becomes `{new}`");
            assert!(RELEASE.contains(old));
            folder.write("sample.rs", RELEASE.replace(old, new));
            tool(&folder, "rustc", "sample.rs --emit=metadata").succeed();
            let options = "api.rs --emit=metadata --extern sample=libsample.rmeta";
            tool(&folder, "rustc", options).exit_with(code);
        }
    }
}
