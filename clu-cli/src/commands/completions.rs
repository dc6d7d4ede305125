//! `clu completions`.

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use crate::{Result, terminal};

const EXAMPLES: &str = "\
Examples:
  clu completions bash > ~/.local/share/bash-completion/completions/clu
  clu completions fish > ~/.config/fish/completions/clu.fish";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Result {
        // Collected first, since the generator panics if its writer fails.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut super::Cli::command(), "clu", &mut script);
        terminal::print(script)
    }
}
