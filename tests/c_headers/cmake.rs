//! `clu.cmake`, in folders with spaces.

use std::process::Command;

use clu_testing::{Run, Scratch, binary, runtime_dir};

const PROJECT: &str = r#"
cmake_minimum_required(VERSION 3.20)
project(demo C)
include("clu runtime/clu.cmake")
include("clu runtime/clu.cmake")
add_subdirectory(app)
clu_add_kernels(app "my kernels/k.cl" INCLUDE_DIRS "shared headers" DEFINES "EXTRA=${EXTRA}"
                INCLUDE_FILES "my kernels/flag.cl" USE_TYPES Pair=Mine CHECK_FIELDS)
clu_add_kernels(app "my kernels/k.cl" INCLUDE_DIRS "shared headers" DEFINES "EXTRA=(1 + 1)" FLAG
                PREFIX other HEADER other.h STD CL3.0 SPLIT OPTIONS --driver-option -w)
"#;

const KERNEL: &str = "
#include <outer.h>
#ifdef FLAG
#define SUM (INNER + EXTRA)
#endif
typedef struct { int a; float b; } Pair;
void unused(void) {}
kernel void k() {}
";

const MAIN: &str = r#"
#include <stdio.h>
#include <string.h>
typedef struct { int a; float b; } Mine;
#include "k.cl.h"
#include "other.h"
#ifndef CLU_FIELDS_clug_Pair
#error the fields are not checked
#endif
int main(void) {
    const clu_program_info *other = otherInfo_other_h();
    printf("%d %d %s %s", clug_k_SUM, other_k_SUM, other->standard, other->options);
    return cluIsInitialized() || !strstr(other->source[0], "// clu split ");
}
"#;

pub(crate) struct Project(pub Scratch);

impl Project {
    pub fn new(listing: &str) -> Self {
        let project = Self(Scratch::new());
        project.0.copy(runtime_dir(), "my project/clu runtime");
        project.write("CMakeLists.txt", listing);
        project.write("my kernels/k.cl", KERNEL);
        project.write("my kernels/flag.cl", "#define FLAG\n");
        project.write("shared headers/outer.h", "#include \"deep down/inner.h\"\n");
        project.write("shared headers/deep down/inner.h", "#define INNER 10\n");
        project
    }

    pub fn write(&self, name: &str, text: &str) {
        self.0.write(format!("my project/{name}"), text);
    }

    pub fn cmake(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new("cmake");
        command.current_dir(self.0.path()).args(arguments);
        command
    }

    pub fn configure(&self, options: &[&str]) -> Command {
        let mut command = self.cmake(&["-S", "my project", "-B", "my build=1"]);
        command.arg(format!("-DCLU_EXECUTABLE={}", binary("clu").display()));
        command.args(options);
        command
    }

    pub fn build(&self) -> Command {
        self.cmake(&["--build", "my build=1"])
    }

    /// Builds, and gives what the program prints. A second build must find nothing to do.
    #[track_caller]
    fn rebuild_and_run(&self) -> String {
        self.build().succeed();
        let again = self.build().succeed().stdout;
        assert!(
            !again.contains("Generating") && !again.contains("Building"),
            "{again}"
        );
        Command::new(self.0.join("my build=1/app/app"))
            .succeed()
            .stdout
    }
}

fn regenerates_when_needed(generator: &str) {
    let inner = "shared headers/deep down/inner.h";
    let project = Project::new(PROJECT);
    // The plain signature, which cannot be mixed with that of keywords.
    let app = "add_executable(app main.c)\ntarget_link_libraries(app m)";
    project.write("app/CMakeLists.txt", app);
    project.write("app/main.c", MAIN);
    project.configure(&["-G", generator, "-DEXTRA=1"]).succeed();
    assert_eq!(project.rebuild_and_run(), "11 12 CL3.0 -w");

    project.write(inner, "#define INNER 20\n");
    assert_eq!(project.rebuild_and_run(), "21 22 CL3.0 -w");
    project.write(inner, "#define INNER 20\n");
    assert_eq!(project.rebuild_and_run(), "21 22 CL3.0 -w");

    let redefining = "#define FLAG\n#undef EXTRA\n#define EXTRA 4\n";
    project.write("my kernels/flag.cl", redefining);
    assert_eq!(project.rebuild_and_run(), "24 22 CL3.0 -w");
    project.write("my kernels/flag.cl", "#define FLAG\n");

    project.write(inner, "#error broken\n");
    let failed = project.build().outcome();
    assert!((failed.stdout + &failed.stderr).contains("inner.h:1:") && failed.code != Some(0));

    project.write("shared headers/outer.h", "#define INNER 30\n");
    std::fs::remove_file(project.0.join("my project").join(inner)).unwrap();
    assert_eq!(project.rebuild_and_run(), "31 32 CL3.0 -w");
    project.configure(&["-DEXTRA=5"]).succeed();
    assert_eq!(project.rebuild_and_run(), "35 32 CL3.0 -w");
}

#[test]
fn make_regenerates_when_needed() {
    regenerates_when_needed("Unix Makefiles");
}

#[test]
fn ninja_regenerates_when_needed() {
    regenerates_when_needed("Ninja");
}

#[test]
fn two_files_cannot_share_a_header() {
    let project = Project::new(
        "cmake_minimum_required(VERSION 3.20)
        project(demo C)
        include(\"clu runtime/clu.cmake\")
        add_executable(app main.c)
        clu_add_kernels(app a/k.cl b/k.cl)",
    );
    let message = project.configure(&[]).exit_with(1).stderr;
    assert!(
        message.contains("already has a header named k.cl.h"),
        "{message}"
    );
}
