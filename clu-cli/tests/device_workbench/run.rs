//! `clu run`.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use clu_testing::Run;

use crate::{assert_says, clu, outputs, project};

const SUMS: &str = "
#pragma clu kernel saxpy: x[n], y[n], cover(n)
kernel void saxpy(uint n, float a, global const float *x, global float *y) {
    size_t i = get_global_id(0);
    if (i < n) y[i] += a * x[i];
}

#pragma clu kernel sums: x[get_global_size(0)], out[get_num_groups(0)], tile[get_local_size(0)]
#pragma clu kernel sums: range(length(x)), local(4)
kernel void sums(global int *out, global const int *x, local int *tile) {
    tile[get_local_id(0)] = x[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    int sum = 0;
    for (uint i = 0; i < get_local_size(0); i++) sum += tile[i];
    if (get_local_id(0) == 0) out[get_group_id(0)] = sum;
}

kernel void ids(global uint *out, local int *scratch) {
    out[get_global_id(0)] = get_global_id(0);
}";

#[test]
fn the_contract_gives_sizes_and_range() {
    let folder = project(SUMS);
    let cases = [
        (
            "saxpy n=3 a=0.1 x=1,2,-inf y=zeros",
            r#"{"y":[0.1,0.2,"-inf"]}"#,
        ),
        ("saxpy n=0 a=1 x= y=zeros", r#"{"y":[]}"#),
        ("sums out=zeros x=ramp:8", r#"{"out":[6,22]}"#),
        ("sums out=zeros x=1,2,3,4 --local 2", r#"{"out":[3,7]}"#),
        (
            "ids out=zeros:4 scratch=1 --range 2 --offset 2",
            r#"{"out":[0,0,2,3]}"#,
        ),
    ];
    for (line, expected) in cases {
        assert_eq!(outputs(&folder, line), expected, "{line}");
    }
    let summary = clu(&folder, "run k.cl saxpy n=100 a=2 x=ramp y=zeros --local 8").succeed();
    assert_says(
        &summary.stdout,
        &[
            "saxpy over 104 in groups of 8: ",
            "\ny = 100 float: 0.0, 2.0, 4.0, 6.0, 8.0, 10.0, 12.0, ..., 198.0 (min 0, mean 99, max 198)\n",
        ],
    );
}

#[test]
fn a_wrong_argument_is_named_beside_all_that_the_kernel_takes() {
    let folder = project(SUMS);
    let cases = [
        ("", "`n`: it was given no argument"),
        ("n=9 a=2 x=1,2,3 y=zeros", "`x`: it needs 9 elements"),
        ("n=-1 a=2 x=zeros y=zeros", "`n`: uint cannot hold -1"),
        ("n=1.5 a=2 x=zeros y=zeros", "`n`: uint cannot hold 1.5"),
        ("n=1 a=1e60 x=zeros y=zeros", "`a`: float cannot hold 1e"),
        (
            "n=1,2 a=2 x=zeros y=zeros",
            "`n`: it takes one uint, but was given 2",
        ),
        ("n=1 a=2 x=1,two y=zeros", "`x`: `two` is not a number"),
        ("n=1 a=2 x=no.npy y=zeros", "`x`: cannot read `no.npy`"),
        (
            "n=1 a=2 x=zeros:99999999999999999 y=zeros",
            "over the limit",
        ),
        ("n=1 n=1", "`n`: it was given twice"),
        ("m=1", "`m`: there is no such parameter"),
        ("n", "`n` is not of the form NAME=VALUE"),
    ];
    for (words, expected) in cases {
        let stderr = clu(&folder, &format!("run k.cl saxpy {words}"))
            .exit_with(1)
            .stderr;
        assert_says(
            &stderr,
            &[
                expected,
                "a=NUMBER",
                "global const float *x",
                "x[n], y[n], cover(n)",
            ],
        );
    }
    let others = [
        ("sums x=zeros out=zeros", "give a size, as in `"),
        ("ids out=zeros:1 scratch=1", "--range 1024"),
        ("saxpy n=1 a=1 x=1 y=1 --save x=x.npy", "cannot save `x`"),
        ("axpy", "it has `saxpy`, `sums`, `ids`"),
    ];
    for (words, expected) in others {
        assert_says(
            &clu(&folder, &format!("run k.cl {words}"))
                .exit_with(1)
                .stderr,
            &[expected],
        );
    }
}

#[test]
fn structs_are_json_and_vectors_are_lists() {
    let folder = project(
        "typedef enum { SLOW = 1, FAST = 5 } Pace;
         typedef struct { char id; float3 at; union { int count; uchar bytes[4]; }; Pace pace; } Body;
         kernel void push(Body body, int2 by, global Body *out) {
             body.at.xy += convert_float2(by);
             body.count += body.pace;
             *out = body;
         }",
    );
    let line = |body: &str| format!("push body={body} by=2 out=zeros:1 --range 1");
    let moved = r#"{"out":[{"id":-3,"at":[3.0,4.0,3.5],"count":261,"bytes":[5,1,0,0],"pace":5}]}"#;
    for body in [
        r#"{"id":-3,"at":[1,2,3.5],"bytes":[0,1,0,0],"pace":"FAST"}"#,
        "-3,1,2,3.5,0x100,FAST",
    ] {
        assert_eq!(outputs(&folder, &line(body)), moved);
    }
    let wrong = [
        (
            r#"{"id":1,"at":[1,2,3],"count":1}"#,
            "Body needs its member `pace`",
        ),
        (
            r#"{"id":1,"at":[1,2,3],"pace":1}"#,
            "needs its member `count`",
        ),
        (
            r#"{"id":1,"at":[1,2,3],"count":1,"pace":1,"x":1}"#,
            "Body has no member `x`",
        ),
        (r#"{"id":1,"at":[1,2]}"#, "`at`: `[1,2]` is no float3"),
    ];
    for (body, expected) in wrong {
        let stderr = clu(&folder, &format!("run k.cl {}", line(body)))
            .exit_with(1)
            .stderr;
        assert_says(&stderr, &[expected, r#"body='{"id":0,"at":[0.0,0.0,0.0],"#]);
    }
}

#[test]
fn d_picks_a_variant_and_a_setting() {
    let folder = project(
        "#pragma clu variant ITEM: float, int\n#pragma clu setting N: 1, 2
         #pragma clu kernel halve: x[N], range(N)
         kernel void halve(global ITEM *x) { x[get_global_id(0)] = (ITEM)3 / 2; }",
    );
    assert_eq!(outputs(&folder, "halve x=zeros"), r#"{"x":[1.5]}"#);
    assert_eq!(
        outputs(&folder, "halve x=zeros -D ITEM=int -D N=2"),
        r#"{"x":[1,1]}"#
    );
}

#[test]
fn printf_comes_first_and_stays_out_of_json() {
    let folder = project(r#"kernel void say(int n) { printf("n is %d\n", n); }"#);
    let plain = clu(&folder, "run k.cl say n=7 --range 1").succeed();
    assert!(plain.stdout.starts_with("n is 7\nsay over 1"), "{plain:?}");
    let json = clu(&folder, "run k.cl say n=7 --range 1 --json").succeed();
    assert!(
        json.stdout.starts_with(r#"{"outputs":{}"#) && json.stderr.contains("n is 7"),
        "{json:?}"
    );
}

#[test]
fn watch_runs_again_after_an_edit_of_a_header_and_after_a_fault() {
    let folder = project("#include \"value.h\"\nkernel void set(global int *x) { *x = VALUE; }");
    folder.write("value.h", "#define VALUE 1");
    let (reader, writer) = std::io::pipe().unwrap();
    let mut command = clu(&folder, "run k.cl set x=0 --range 1 --watch");
    let mut watcher = command
        .stdin(Stdio::null())
        .stdout(writer.try_clone().unwrap())
        .stderr(writer)
        .spawn()
        .unwrap();
    drop(command);
    let mut lines = BufReader::new(reader).lines().map_while(Result::ok);
    let mut next_run =
        || String::from_iter(lines.by_ref().take_while(|it| !it.starts_with("waiting")));
    let mut runs = vec![next_run()];
    for header in ["#error not yet saved", "#define VALUE 22"] {
        folder.write("value.h", header);
        runs.push(next_run());
    }
    watcher.kill().unwrap();
    watcher.wait().unwrap();
    for (run, expected) in runs
        .iter()
        .zip(["x = 1 int: 1", "not yet saved", "x = 1 int: 22"])
    {
        assert_says(run, &[expected]);
    }
}
