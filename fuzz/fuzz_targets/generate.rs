//! Whatever the front end accepts, every emitter turns into text or an error; and errors render.

#![no_main]

use clu_codegen::{Builder, Language, Style};
use clu_parse::MemoryLoader;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let loader = MemoryLoader::default().with("main.cl", bytes);
    match Builder::new().file("main.cl").parse_with(&loader) {
        Ok(unit) => {
            assert!(unit.to_json().contains("\"kernels\""));
            for language in [Language::Rust, Language::C, Language::Cpp] {
                let text = unit.emit(language, &unit.default_file_name(language));
                assert_ne!(text.unwrap_or_else(|error| error.render(Style::Plain)), "");
            }
        }
        Err(error) => assert!(error.render(Style::Plain).contains("error")),
    }
});
