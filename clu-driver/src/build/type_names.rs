//! Comparing a driver's name for a type with ours.

const SCALARS: &[&str] = &[
    "char", "uchar", "short", "ushort", "int", "uint", "long", "ulong", "half", "float", "double",
];

/// Words that some drivers leave in a type's name.
const QUALIFIERS: &[&str] = &[
    "const",
    "volatile",
    "restrict",
    "global",
    "constant",
    "local",
    "private",
    "read_only",
    "write_only",
    "read_write",
    "pipe",
];

/// The type that the driver reports, if it is certainly another than the generated one.
///
/// Drivers report a typedef as it is spelled, so only two built-in names can disagree. The rest is
/// left to the appended checks. So is `void`: a buffer of any type may be passed for it.
pub(super) fn disagreement(reported: &str, resolved: &str, spelled: &str) -> Option<String> {
    let [reported, resolved, spelled] = [reported, resolved, spelled].map(normalize);
    let agrees = reported == resolved || reported == spelled;
    (!agrees && is_built_in(&reported) && is_built_in(&resolved)).then_some(reported)
}

/// Drops qualifiers and one `*`, and gives an integer type its short name.
fn normalize(name: &str) -> String {
    let name = name.replacen('*', " ", 1);
    let words: Vec<&str> = name
        .split_ascii_whitespace()
        .filter(|word| !QUALIFIERS.contains(&word.strip_prefix("__").unwrap_or(word)))
        .collect();
    let widths = words.iter().copied();
    let widths = widths.filter(|word| !matches!(*word, "signed" | "unsigned" | "int"));
    let width = match widths.collect::<Vec<_>>()[..] {
        [] if !words.is_empty() => "int",
        [width @ ("char" | "short" | "long")] => width,
        _ => return words.join(" "),
    };
    let sign = if words.contains(&"unsigned") { "u" } else { "" };
    format!("{sign}{width}")
}

fn is_built_in(name: &str) -> bool {
    let scalar = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let lanes = &name[scalar.len()..];
    let is_image = ["image1d", "image2d", "image3d"]
        .iter()
        .any(|it| name.starts_with(it));
    (SCALARS.contains(&scalar) && matches!(lanes, "" | "2" | "3" | "4" | "8" | "16"))
        || (is_image && name.ends_with("_t"))
        || matches!(name, "sampler_t" | "queue_t")
}

#[cfg(test)]
mod tests {
    use super::disagreement;

    #[test]
    fn only_two_different_built_in_names_disagree() {
        for (reported, resolved, spelled, other) in [
            ("float*", "double", "real", Some("float")),
            ("float4*", "float3", "float3", Some("float4")),
            ("unsigned int", "int", "int", Some("uint")),
            ("image3d_t", "image2d_t", "image2d_t", Some("image3d_t")),
            ("sampler_t", "ulong", "ulong", Some("sampler_t")),
            ("float*", "void", "T", None),
            ("real*", "double", "real", None),
            ("other_real*", "double", "real", None),
            ("signed char*", "char", "char", None),
            ("long unsigned int", "ulong", "size", None),
            ("unsigned", "uint", "uint", None),
            ("const __global float *", "float", "real", None),
            ("__read_only image2d_t", "image2d_t", "picture", None),
            ("float32", "float", "float32", None),
            ("uint", "Mode", "enum Mode", None),
            ("float**", "pointer", "float", None),
        ] {
            let found = disagreement(reported, resolved, spelled);
            assert_eq!(found.as_deref(), other, "{reported} against {resolved}");
        }
    }
}
