use super::*;

const BUNDLE: &[u8] = br#"#line 1 "main.cl"
// one
#line 6 "my \"dir\"/caf\303\251: 2.h"
// six
int seven = nope;
#line 3 "input.cl"
int three = nope;
#line 1 "clu_checks"
typedef char clu_check_0[-1]; // clu: type `T`: wrong
"#;

fn read(raw: &str, platform: &str) -> Log {
    Log::read(raw, BUNDLE, platform)
}

#[test]
fn every_format_gives_the_users_line() {
    for (platform, raw) in [
        ("PoCL", "error: my \"dir\"/café: 2.h:7:13: no: `nope`"),
        ("Intel", "my \"dir\"/café: 2.h:7:13: error: no: `nope`"),
        (
            "Intel",
            r#"my \"dir\"/caf\303\251: 2.h:7:13: error: no: `nope`"#,
        ),
        ("Oclgrind", "input.cl:5:13: error: no: `nope`"),
        ("NVIDIA", "<kernel>:5:13: error: no: `nope`"),
        ("Apple", "<program source>:5:13: fatal error: no: `nope`"),
    ] {
        let log = read(raw, platform);
        assert_eq!(log.text, "my \"dir\"/café: 2.h:7:13: error: no: `nope`");
        assert!(log.blames_source(), "{platform}");
    }
    let old_amd = read("\"main.cl\", line 1: error: no", "AMD");
    assert_eq!(old_amd.text, "main.cl:1: error: no");
}

#[test]
fn a_users_file_may_be_named_like_the_whole_source() {
    let expected = "input.cl:3:13: error: no";
    assert_eq!(read(expected, "Intel").text, expected);
    assert_eq!(read("input.cl:7:13: error: no", "Oclgrind").text, expected);
}

#[test]
fn a_macros_spelling_becomes_a_note() {
    assert_eq!(
        read("error: main.cl:9:2 <Spelling=a.h:1:5>: no", "PoCL").text,
        "main.cl:9:2: error: no\na.h:1:5: note: expanded from this macro"
    );
}

#[test]
fn positions_in_the_drivers_own_files_stay() {
    let raw = "opencl-c.h:5:1: note: candidate";
    assert_eq!(read(raw, "Oclgrind").text, raw);
}

#[test]
fn checks_are_taken_out_with_their_excerpts_and_notes() {
    let raw = "<kernel>:2:1: warning: odd\n// one\n^~\n\
               <kernel>:9:26: error: negative size\ntypedef char clu_check_0[-1];\n   ^~\n\
               <kernel>:2:1: note: declared here\n// one\n^\n\
               fatal error: too many errors emitted\nBuild failed";
    let log = read(raw, "NVIDIA");
    assert_eq!(
        log.text,
        "main.cl:1:1: warning: odd\n// one\n^~\nerror: too many errors emitted\nBuild failed"
    );
    assert!(!log.blames_source());
    let failed: Vec<String> = log.failed_checks.iter().map(|it| it.to_string()).collect();
    assert_eq!(failed, ["clu_checks:1:26: error: negative size"]);
}

#[test]
fn what_nvidia_says_of_every_kernel_is_left_out() {
    let raw = "(): Warning: Function k is a kernel, so overriding noinline attribute. \
               The function may be inlined when called.\n\
               ptxas fatal   : Unresolved extern function 'f'\n";
    assert_eq!(
        read(raw, "NVIDIA").text,
        "ptxas fatal   : Unresolved extern function 'f'"
    );
}
