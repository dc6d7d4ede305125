//! Build logs, as real drivers write them.

use clu_driver::{BuildInfo, BuildStatus, LogSeverity};
use clu_testing::fake::{Fake, Quirk};

use crate::{assert_says, context, program};

fn positions(info: &BuildInfo, severity: LogSeverity) -> Vec<String> {
    let messages = info
        .messages()
        .iter()
        .filter(|it| it.severity() == severity);
    let positions = messages.filter_map(|message| message.position());
    positions.map(ToString::to_string).collect()
}

#[test]
fn positions_are_the_users_whatever_the_files_are_called() {
    let source = "#define BAD nope
#line 40 \"my dir/caf\\303\\251.h\"
int a(void) { return missing_x; }
#line 7 \"input.cl\"

int b(void) { return BAD; }";
    let error = context().build(program(source, vec![])).unwrap_err();
    let info = error.build_info().unwrap();
    let errors = positions(info, LogSeverity::Error);
    assert_eq!(errors, ["my dir/café.h:40:22", "input.cl:8:22"], "{error}");
    assert_eq!(
        positions(info, LogSeverity::Note),
        ["main.cl:1:13"],
        "{error}"
    );
}

#[test]
fn a_successful_build_has_its_warnings() {
    let source = "#line 30 \"deep.h\"\n#warning mind the gap\nkernel void k() {}";
    let builds = context().build(program(source, vec![])).unwrap();
    assert_eq!(builds[0].status(), BuildStatus::Succeeded);
    assert_says(builds[0].log(), &["deep.h:30:2: warning:", "mind the gap"]);
}

#[test]
fn an_empty_log_is_said_to_be_empty() {
    Fake::new(&[Quirk::EmptyLog]).run(|| {
        let error = context().build(program("nope x;", vec![])).unwrap_err();
        assert_says(error, &["cannot build `main.cl`", "build log is empty"]);
    });
}
