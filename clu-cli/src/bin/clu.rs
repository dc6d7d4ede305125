//! The `clu` command.

fn main() -> std::process::ExitCode {
    clu_cli::exit_code(clu_cli::run())
}
