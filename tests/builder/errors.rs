use clu_codegen::{Builder, Diagnostic, Error, Excerpt, Note, Style};
use clu_parse::MemoryLoader;

#[test]
fn a_faulty_option_is_named() {
    let source = "typedef struct { int n; } S;\nkernel void k(S s) {}\n";
    let files = MemoryLoader::default().with("k.cl", source);
    let builder = || Builder::new().file("k.cl");
    builder().parse_with(&files).unwrap();
    let cases = [
        (Builder::new(), "no file was given"),
        (builder().prefix("2d"), "prefix `2d`"),
        (builder().prefix(""), "prefix ``"),
        (builder().prefix("a-b"), "prefix `a-b`"),
        (builder().driver_option("-w -Iinc"), "include folder"),
        (builder().driver_option("-w\0"), "NUL"),
        (builder().mirror("Absent"), "`Absent`, which no file"),
        (builder().use_type("Gone", "A"), "`Gone`, which no file"),
        (builder().use_type("S", "A").use_type("S", "B"), "two types"),
    ];
    for (builder, message) in cases {
        let error = builder.parse_with(&files).unwrap_err().to_string();
        assert!(error.contains(message), "{message}: {error}");
    }
}

fn excerpt(path: &str, column: u32, text: &str, word: &str) -> Option<Excerpt> {
    let start = text.find(word).unwrap();
    Some(Excerpt {
        path: path.into(),
        line: 7,
        column,
        text: text.into(),
        highlight: start..start + word.len(),
    })
}

#[test]
fn an_error_reads_like_a_compilers_in_display_and_debug() {
    let mut diagnostic = Diagnostic::error("unknown type `flaot`").with_help("write `float`");
    diagnostic.excerpt = excerpt("types.h", 9, "typedef flaot real;", "flaot");
    diagnostic.notes.push(Note {
        message: "included from here".into(),
        excerpt: excerpt("main.cl", 10, "#include \"types.h\"", "\"types.h\""),
    });
    let expected = "\
error: unknown type `flaot`
 --> types.h:7:9
  |
7 | typedef flaot real;
  |         ^^^^^
  |
  = help: write `float`
note: included from here
 --> main.cl:7:10
  |
7 | #include \"types.h\"
  |          ^^^^^^^^^";
    let error = Error::from(diagnostic);
    assert_eq!(error.to_string(), expected);
    assert!(format!("{error:?}").contains(&format!("\n{expected}\n")));
    assert!(error.render(Style::Colored).contains("\x1b["));
}

#[test]
fn a_part_of_a_long_line_keeps_its_column() {
    let mut diagnostic = Diagnostic::error("wrong");
    diagnostic.excerpt = excerpt("main.cl", 5004, "a, bad, c", "bad");
    let text = Error::from(diagnostic).to_string();
    assert!(text.contains("main.cl:7:5004\n"), "{text}");
    assert!(text.contains("7 | a, bad, c\n  |    ^^^"), "{text}");
}

#[test]
fn text_from_a_file_cannot_steer_the_terminal() {
    let clear = "\x1b[2J";
    let mut diagnostic = Diagnostic::error(clear).with_help(clear);
    diagnostic.excerpt = excerpt(clear, 1, clear, clear);
    for excerpt in [None, diagnostic.excerpt.clone()] {
        let message = clear.into();
        diagnostic.notes.push(Note { message, excerpt });
    }
    let text = Error::from(diagnostic).to_string();
    assert!(text.contains("[2J") && !text.contains('\x1b'), "{text:?}");
}
