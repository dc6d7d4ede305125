//! A Cargo package outside the checkout that depends on the runtime.

use std::process::Command;

use crate::{Scratch, repository, shared_dir};

/// The package, which is removed when dropped.
#[derive(Debug)]
pub struct Package {
    /// Its folder.
    pub files: Scratch,
}

impl Package {
    /// `keys` are those of the dependency on `clu-runtime`, which goes by `alias` if there is one.
    pub fn new(name: &str, edition: u32, alias: Option<&str>, keys: &str) -> Self {
        let files = Scratch::new();
        let dependency = match alias {
            Some(alias) => format!("{alias} = {{ package = \"clu-runtime\","),
            None => "clu-runtime = {".into(),
        };
        let path = repository().join("clu-runtime");
        let manifest = format!(
            "[package]\nname = \"{name}\"\nversion = \"0.0.0\"\nedition = \"{edition}\"\n\
             [profile.dev]\ndebug = false\n[workspace]\n\
             [dependencies]\n{dependency} path = {path:?}, {keys} }}\n"
        );
        files.write("Cargo.toml", manifest);
        files.write(
            "Cargo.lock",
            std::fs::read(repository().join("Cargo.lock")).unwrap(),
        );
        Self { files }
    }

    /// Adds a line to its dependencies.
    pub fn depend_on(&self, line: &str) {
        let manifest = self.files.read("Cargo.toml") + line + "\n";
        self.files.write("Cargo.toml", manifest);
    }

    /// All packages share a target folder, so that the runtime is built once.
    pub fn cargo(&self, subcommand: &str) -> Command {
        let mut command = Command::new(env!("CARGO"));
        command.current_dir(self.files.path());
        command.env("CARGO_TARGET_DIR", shared_dir("packages"));
        command
            .env("CARGO_TERM_COLOR", "never")
            .env("CARGO_INCREMENTAL", "0");
        command.args([subcommand, "--offline"]);
        command
    }
}
