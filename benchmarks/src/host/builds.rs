//! What depending on clu costs in `cargo check` and in a clean build.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::{announce, resources, synthetic};
use crate::measure::{Rounds, medians, seconds};
use crate::report::{Row, Target};
use crate::{Result, child};

const HOME: &str = env!("CARGO_MANIFEST_DIR");
const SAXPY: &str = include_str!("../../../examples/saxpy/saxpy.cl");
const SAXPY_ON_CLU: &str = include_str!("../../programs/clu.rs");
const SAXPY_ON_OCL: &str = include_str!("../../programs/ocl.rs");

const BY_MACRO: &str = "clu::include_kernels!(\"kernels.cl\");\n";

/// A user's package, outside this repository and its settings.
struct Package {
    folder: TempDir,
    /// Whether `src/kernels.rs` is written by `clu gen`.
    is_generated: bool,
}

impl Package {
    fn new(dependency: &str, main: &str, source: &str, is_generated: bool) -> Result<Self> {
        let folder = TempDir::new()?;
        let package = Self {
            folder,
            is_generated,
        };
        // Cargo builds a dependency from a path incrementally, and one from a registry not.
        let manifest = format!(
            "[package]\nname = \"user\"\nedition = \"2024\"\n\
             [workspace]\n[dependencies]\n{dependency}\n\
             [profile.dev.package.\"*\"]\nincremental = false\n"
        );
        fs::create_dir(package.path("src"))?;
        fs::write(package.path("Cargo.toml"), manifest)?;
        fs::copy(
            Path::new(HOME).join("Cargo.lock"),
            package.path("Cargo.lock"),
        )?;
        fs::write(package.path("src/main.rs"), main)?;
        fs::write(package.path("src/kernels.rs"), BY_MACRO)?;
        package.edit(source)?;
        Ok(package)
    }

    fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    fn edit(&self, source: &str) -> Result {
        fs::write(self.path("src/kernels.cl"), source)?;
        if self.is_generated {
            let mut generate = child::clu();
            generate.args(["gen", "kernels.cl", "-o", "kernels.rs"]);
            child::output(generate.current_dir(self.path("src")))?;
        }
        Ok(())
    }

    fn cargo(&self, verb: &str) -> Command {
        let mut command = Command::new("cargo");
        command.args([verb, "--quiet", "--offline", "--target-dir", "target"]);
        command.current_dir(&self.folder);
        command
    }
}

fn runtime(has_macro: bool) -> String {
    let path = format!("{HOME}/../clu-runtime");
    format!("clu-runtime = {{ path = {path:?}, default-features = {has_macro} }}")
}

pub fn check_after_edit() -> Result {
    announce()?;
    let source = synthetic::source(50);
    let main = "pub mod kernels;\nfn main() {}\n";
    let package = |is_generated| Package::new(&runtime(true), main, &source, is_generated);
    let mut edits = 0;
    let packages = [package(false)?, package(true)?];
    let figures = medians(Rounds::exactly(21), &packages, |package| {
        edits += 1;
        package.edit(&source.replacen("= 0.0f", &format!("= {edits}.0f"), 1))?;
        Ok(seconds(|| child::output(&mut package.cargo("check")).map(drop))? * 1e3)
    })?;
    let row = Row {
        what: "`cargo check` after an edit, 50 kernels",
        beside: "wrappers generated beforehand",
        figures,
        unit: "ms",
        target: Target::AtMost(1.5),
    };
    row.print();
    Ok(())
}

pub fn clean_build() -> Result {
    announce()?;
    let packages = [
        Package::new(&runtime(true), SAXPY_ON_CLU, SAXPY, false)?,
        Package::new(&runtime(false), SAXPY_ON_CLU, SAXPY, true)?,
        Package::new("ocl = \"0.19\"", SAXPY_ON_OCL, SAXPY, false)?,
    ];
    let rounds = Rounds::exactly(3).without_warm_up();
    let [with_macro, without_macro, ocl] = medians(rounds, &packages, |package| {
        let time = resources("%U %S", &package.cargo("build"), package.folder.path())?;
        fs::remove_dir_all(package.path("target"))?;
        Ok(time)
    })?;
    for (how, ours, most) in [("with", with_macro, 1.1), ("without", without_macro, 0.45)] {
        let row = Row {
            what: &format!("Clean debug build {how} the macro, CPU time"),
            beside: "`ocl`",
            figures: [ours, ocl],
            unit: "s",
            target: Target::AtMost(most),
        };
        row.print();
    }
    Ok(())
}
