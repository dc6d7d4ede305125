//! The options that a driver gets. The C runtime composes the same bytes, as they key the cache.

use clu_interface::BIG_ENDIAN_HOST_MACRO;

use crate::Version;

const STANDARD: &str = "-cl-std=";
const ARGUMENT_INFO: &str = "-cl-kernel-arg-info";

/// Drivers differ in their default language version, and give argument info only on request.
pub(crate) fn compose(standard: &str, given: &[&str]) -> String {
    let standard = format!("{STANDARD}{standard}");
    let mut parts = Vec::new();
    if !given.iter().any(|part| chosen_standard(part).is_some()) {
        parts.push(standard.as_str());
    }
    parts.push(ARGUMENT_INFO);
    if cfg!(target_endian = "big") {
        parts.extend(["-D", BIG_ENDIAN_HOST_MACRO]);
    }
    parts.extend(given.iter().map(|part| part.trim_ascii()));
    parts.retain(|part| !part.is_empty());
    parts.join(" ")
}

/// Composed `options` without the request for argument info.
pub(super) fn without_argument_info(options: &str) -> String {
    let (before, after) = options.split_once(ARGUMENT_INFO).unwrap_or((options, ""));
    format!("{before}{}", after.trim_ascii_start())
        .trim_ascii_end()
        .to_owned()
}

/// The version of OpenCL C that `options` ask for.
pub(super) fn language_version(options: &str) -> Option<Version> {
    // Not `CLC++2021` and the like, which devices do not list.
    let version = chosen_standard(options)?.strip_prefix("CL")?;
    Version::find(version).filter(|_| version.starts_with(|c: char| c.is_ascii_digit()))
}

/// The value of the last `-cl-std` option.
fn chosen_standard(options: &str) -> Option<&str> {
    let mut from_end = options.split_ascii_whitespace().rev();
    from_end.find_map(|word| word.strip_prefix(STANDARD))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_users_language_version_replaces_ours() {
        assert_eq!(
            compose("CL1.2", &[" -w ", "", "-D A=1"]),
            "-cl-std=CL1.2 -cl-kernel-arg-info -w -D A=1"
        );
        let options = compose("CL1.2", &["", "-cl-std=CL3.0 -D B=2.5"]);
        assert_eq!(options, "-cl-kernel-arg-info -cl-std=CL3.0 -D B=2.5");
        assert_eq!(language_version(&options), Some(Version::new(3, 0)));
    }
}
