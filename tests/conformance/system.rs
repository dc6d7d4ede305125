//! The system that the programs are built for: the host, or Windows if `CLU_TEST_WINDOWS` is set.

use std::env;
use std::path::Path;
use std::process::Command;

use clu_testing::{Compile, Sanitizer, wine};

use crate::table::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Host,
    Windows,
}

impl System {
    pub fn chosen() -> Self {
        match env::var_os("CLU_TEST_WINDOWS") {
            Some(_) => Self::Windows,
            None => Self::Host,
        }
    }

    pub fn languages(self) -> &'static [Language] {
        match self {
            Self::Host => &Language::ALL,
            Self::Windows => &[Language::C, Language::Cpp],
        }
    }

    /// Where its programs are kept.
    pub fn folder(self) -> &'static str {
        match self {
            Self::Host => "conformance",
            Self::Windows => "conformance-windows",
        }
    }

    pub fn c(self) -> Compile {
        match self {
            Self::Host => Compile::c().sanitize(Sanitizer::Address),
            Self::Windows => wine::c(),
        }
    }

    pub fn cpp(self) -> Compile {
        match self {
            Self::Host => Compile::cpp().arg("-DCL_HPP_TARGET_OPENCL_VERSION=300"),
            Self::Windows => wine::cpp().arg("-DCL_HPP_TARGET_OPENCL_VERSION=120"),
        }
    }

    pub fn program_name(self) -> &'static str {
        match self {
            Self::Host => "rows",
            Self::Windows => "rows.exe",
        }
    }

    pub fn link(self, compile: &Compile, program: &Path) {
        match self {
            Self::Host => drop(compile.link(program)),
            Self::Windows => wine::link(compile, program),
        }
    }

    /// A deadlock is to fail its row, not to hang it.
    pub fn command(self, program: &Path) -> Command {
        if self == Self::Windows {
            return wine::command(program);
        }
        let mut command = Command::new("timeout");
        command.arg("60").arg(program);
        command
    }
}
