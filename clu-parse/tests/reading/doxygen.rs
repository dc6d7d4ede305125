//! Doxygen's commands put text where it belongs.

use super::*;

#[test]
fn brief_is_the_summary_and_param_documents_a_parameter() {
    for comment in [
        "/**\n * More.\n *\n * @brief Scales.\n * @param[in] a The\n *     factor.\n * @param x,y Data.\n */",
        "/// \\brief Scales.\n/// \\details More.\n/// \\param [in] a - The\n/// factor.\n/// \\param x, y: Data.",
        "/*! @short Scales. @details More. @param a The\n factor. @param x Data. @param y Data. */",
    ] {
        let source = format!("{comment}\nkernel void k(float a, int x,\nint y // Own.\n) {{}}");
        let kernel = &read(&source).kernels[0];
        let docs: Vec<_> = kernel.parameters.iter().map(|it| &it.doc).collect();
        assert_eq!(kernel.doc, "Scales.\n\nMore.", "{comment}");
        assert_eq!(docs, ["The\nfactor.", "Data.", "Own.\nData."], "{comment}");
    }
}

#[test]
fn no_other_text_is_lost() {
    let comment = "Ask me@param.org.\n@param gone Old.\n@param a First.\n@note Slow.\n\nLast.";
    let program = read(&format!(
        "/*\n{comment}\n*/\nkernel void k(int a) {{}}\n/// @brief Rows.\n#define N 4"
    ));
    assert_eq!(
        program.kernels[0].doc,
        comment.replace("@param a First.\n", "")
    );
    assert_eq!(program.constants[0].doc, "Rows.");
}
