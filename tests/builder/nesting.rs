//! What the front end accepts, the emitters can write on a small stack.

use clu_codegen::{Builder, Language};
use clu_parse::MemoryLoader;

#[test]
fn types_nested_almost_to_the_limit_are_emitted() {
    let (lengths, open) = ("[1]".repeat(250), "struct { ".repeat(250));
    let (named, anonymous) = (" a; }".repeat(250), " };".repeat(250));
    let source = format!(
        "struct s {{ int a{lengths}; }};
         typedef {open} int {named} Named;
         typedef struct {{ {open} int a; {anonymous} }} Anonymous;
         kernel void deep(struct s v, global int rows{lengths}, Named n, Anonymous a) {{}}"
    );
    let emit_all = move || {
        let loader = MemoryLoader::default().with("main.cl", source);
        let unit = Builder::new().file("main.cl").parse_with(&loader).unwrap();
        assert!(unit.to_json().contains("Anonymous"));
        for language in [Language::Rust, Language::C, Language::Cpp] {
            let text = unit.emit(language, &unit.default_file_name(language));
            assert!(text.unwrap().contains("Anonymous"));
        }
    };
    let small_stack = std::thread::Builder::new().stack_size(2 << 20);
    small_stack.spawn(emit_all).unwrap().join().unwrap();
}
