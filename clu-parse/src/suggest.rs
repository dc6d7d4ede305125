//! Finds the name that a mistyped one was meant to be.

/// The candidate nearest to `typed`, if one is near enough to be a slip.
pub(crate) fn closest<'a>(
    typed: &str,
    candidates: impl Iterator<Item = &'a str>,
) -> Option<&'a str> {
    const LONGEST: usize = 100;
    let typed = typed.to_lowercase();
    let allowed = (typed.len() / 4).clamp(1, 3);
    candidates
        .filter(|name| name.len().abs_diff(typed.len()) <= allowed && name.len() <= LONGEST)
        .map(|name| (strsim::osa_distance(&typed, &name.to_lowercase()), name))
        .filter(|(distance, _)| *distance <= allowed && *distance < typed.len())
        .min()
        .map(|(_, name)| name)
}

/// The help that offers the nearest candidate.
pub(crate) fn did_you_mean<'a>(
    typed: &str,
    candidates: impl Iterator<Item = &'a str>,
) -> Option<String> {
    closest(typed, candidates).map(|name| format!("did you mean `{name}`?"))
}
