use clu_testing::{Run, Scratch, cases, clu};
use serde_json::{Value, json};

use crate::project;

fn inspect(project: &Scratch, files: &[&str]) -> Value {
    let mut command = project.clu(&["inspect", "--json"]);
    serde_json::from_str(&command.args(files).succeed().stdout).unwrap()
}

/// Every key of `expected` must be there and equal; further keys are welcome.
#[track_caller]
fn assert_covers(actual: &Value, expected: &Value, place: &str) {
    match (actual, expected) {
        (Value::Object(actual), Value::Object(expected)) => {
            for (key, value) in expected {
                assert!(actual.contains_key(key), "{place} lacks {key}");
                assert_covers(&actual[key], value, &format!("{place}.{key}"));
            }
        }
        (Value::Array(actual), Value::Array(expected)) => {
            assert_eq!(actual.len(), expected.len(), "the length of {place}");
            for (index, (actual, expected)) in actual.iter().zip(expected).enumerate() {
                assert_covers(actual, expected, &format!("{place}[{index}]"));
            }
        }
        _ => assert_eq!(actual, expected, "{place}"),
    }
}

#[test]
fn split_shows_the_parts_and_why_kernels_are_together() {
    let project = Scratch::new();
    let source = "global int total;\n\
                  kernel void add(void) { total++; }\n\
                  kernel void clear(void) { total = 0; }\n\
                  kernel void idle(void) {}\n\
                  kernel void twice(void) { idle(); idle(); }";
    project.write("k.cl", source);
    let arguments = ["k.cl", "--std=CL2.0", "--split"];
    let called = [json!({"name": "idle", "reason": "it is called"})];
    let parts = json!([
        {"number": 1, "kernels": ["add", "clear"], "reason": "they share the variable `total`"},
        {"number": 2, "kernels": ["idle"], "reason": null, "also_compiles": []},
        {"number": 3, "kernels": ["twice"], "file": "k.cl", "also_compiles": called},
    ]);
    assert_covers(&inspect(&project, &arguments)["parts"], &parts, "parts");
    assert_eq!(inspect(&project, &arguments[..2]).get("parts"), None);

    let tables = project.clu(&["inspect"]).args(arguments).succeed().stdout;
    let rows = "  1     clear   kept together, because they share the variable `total`\n  \
                2     idle\n  \
                3     twice\n  \
                3     idle    also compiled here, because it is called\n";
    assert!(tables.ends_with(rows), "{tables}");
}

#[test]
fn json_agrees_with_clang_on_every_case() {
    for case in cases() {
        let mut command = clu();
        command.args(["inspect", "--json", &case.file]);
        let outcome = command.args(&case.options).current_dir(&case.dir).succeed();
        let json: Value = serde_json::from_str(&outcome.stdout).unwrap();
        assert_covers(&json["kernels"], &case.expected["kernels"], &case.name);
    }
}

#[test]
fn json_keeps_all_that_the_first_release_printed() {
    let folder = clu_testing::repository().join("tests/conformance/topics/first_release");
    let stored = std::fs::read_to_string(folder.join("inspect.json")).unwrap();
    let outcome = clu()
        .args(["inspect", "--json", "k.cl"])
        .current_dir(folder)
        .succeed();
    let [json, stored] = [outcome.stdout, stored].map(|text| serde_json::from_str(&text).unwrap());
    assert_covers(&json, &stored, "json");
}

#[test]
fn json_holds_places_docs_spellings_types_and_constants() {
    let expected = json!({
        "version": 1,
        "standard": "CL1.2",
        "files": ["main.cl", "types.h"],
        "kernels": [{
            "location": {"file": "main.cl", "line": 3},
            "doc": "Moves \"every\" body.",
            "params": [
                {"type": "struct", "type_name": "Body", "declaration": "global Body *bodies"},
                {"type": "float", "spelled_type": "real"},
                {"kind": "local"},
            ],
        }],
        "types": [{
            "name": "Body", "size": 48, "align": 16, "doc": "A point mass.",
            "location": {"file": "types.h", "line": 4},
        }],
        "constants": [{"name": "LIMIT", "type": "int", "value": 64}],
    });
    assert_covers(&inspect(&project(), &["main.cl"]), &expected, "json");
}

#[test]
fn json_describes_pipes_queues_and_what_has_no_size() {
    let project = Scratch::new();
    project.write(
        "main.cl",
        "struct opaque;\n\
         kernel void k(write_only pipe float3 p, queue_t q, global void *v,\n\
                       constant struct opaque *o, global int (*rows)[3]) {}\n",
    );
    let json = inspect(&project, &["main.cl", "--std", "CL2.0"]);
    let parameters = &json["kernels"][0]["params"];
    let expected = json!([
        {"kind": "pipe", "access": "write_only", "type": "float3", "size": 16, "align": 16},
        {"kind": "queue"},
        {"type": "void", "size": null, "align": null},
        {"address_space": "constant", "access": "read_only", "type": "struct", "size": null},
        {"type": "array", "type_name": "int[3]", "size": 12, "align": 4},
    ]);
    assert_covers(parameters, &expected, "params");
    assert_eq!(parameters[1].get("type"), None);
    assert_eq!(parameters[3].get("fields"), None);
}

#[test]
fn json_stays_valid_for_any_comment_and_number() {
    let project = Scratch::new();
    project.write(
        "main.cl",
        "#define BIG 0xffffffffffffffffUL\n#define TINY 1e-300\n#define FAR (-INFINITY)\n\
         // a\\b \"c\" \x1b[0m é\n// second\nkernel void k() {}\n",
    );
    let expected = json!({
        "kernels": [{"doc": "a\\b \"c\" \x1b[0m é\nsecond"}],
        "constants": [{"value": u64::MAX}, {"value": 1e-300}, {"value": "-inf"}],
    });
    assert_covers(&inspect(&project, &["main.cl"]), &expected, "json");
}

#[test]
fn what_several_files_share_is_listed_once() {
    let project = project();
    project.write("b.cl", "#include \"types.h\"\nkernel void b(Body x) {}\n");
    let expected = json!({
        "files": ["main.cl", "types.h", "b.cl"],
        "kernels": [{"name": "advance"}, {"name": "b"}],
        "types": [{"name": "Body"}],
        "constants": [{"name": "LIMIT"}],
    });
    assert_covers(&inspect(&project, &["main.cl", "b.cl"]), &expected, "json");
}

#[test]
fn the_table_shows_parameters_and_layouts_with_their_padding() {
    let expected = "\
kernel advance  main.cl:3
  parameter  kind           access      type          size  align
  bodies     global buffer  read_write  Body          48    16
  dt         value                      real = float  4     4
  scratch    local                      int           4     4

struct Body  types.h:4  size 48, align 16
  offset  size  field     type
  0       1     tag       char
  1       15              (padding)
  16      16    position  float3
  32      4     mass      float
  36      12              (padding)

constants
  name   type  value
  LIMIT  int   64
";
    let project = project();
    let table = project.clu(&["inspect", "main.cl"]).succeed().stdout;
    assert_eq!(table, expected);
}

#[test]
fn tables_show_a_float_with_its_own_digits() {
    let project = project();
    project.write("step.cl", "#define STEP 0.01f\nkernel void k() {}\n");
    let tables = project.clu(&["inspect", "step.cl"]).succeed().stdout;
    assert!(tables.ends_with("STEP  float  0.01\n"), "{tables}");
}

const DESCRIBED: &str = "#pragma clu variant REAL: float, double\n#pragma clu setting N: 2, 4\n#pragma clu flag F\n\
    #define AREA (N * N)\n#pragma clu kernel k: x[n], cover(n)\n#ifdef F\n#pragma clu kernel k: require(n > 1)\n#endif\n\
    kernel void k(int n, global REAL *x\n#ifdef F\n, global int *y\n#endif\n) {}";

#[test]
fn choices_and_contracts_are_shown() {
    let scratch = Scratch::new();
    scratch.write("k.cl", DESCRIBED);
    let text = scratch.clu(&["inspect", "k.cl", "-DN=4"]).succeed().stdout;
    let text = Vec::from_iter(text.split_whitespace()).join(" ");
    for part in [
        "kernel k k.cl:9 REAL=double",
        "`y` exists only if F contract: x[n], cover(n) contract if F: require(n > 1) not safe: `y` has no extent",
        "REAL variant float, double float N setting 2, 4 4 F flag off",
        "AREA int a setting or flag",
    ] {
        assert!(text.contains(part), "no `{part}` in:\n{text}");
    }

    let contract = json!({
        "clauses": [{"text": "x[n]", "condition": null}, {}, {"condition": "F"}],
        "safe": false,
        "hazards": ["`y` has no extent"],
    });
    let expected = json!({
        "choices": [{"kind": "variant", "types": ["float", "double"]}, {"values": [2, 4]}, {"default": false}],
        "constants": [],
        "variants": [{}, {
            "values": [{"name": "REAL", "value": "double"}],
            "kernels": [{"params": [{}, {"type": "double"}, {"condition": "F"}], "contract": contract}],
            "setting_constants": [{"name": "AREA"}],
        }],
    });
    assert_covers(&inspect(&scratch, &["k.cl"]), &expected, "k.cl");
}
