//! "Did you mean": what a misspelt name was meant to be.

use crate::error::Error;

/// Nothing longer than this, in bytes, is taken for a typing mistake.
const MAX_LENGTH: usize = 60;
/// With more names than this, an error does not list them.
const MAX_LISTED: usize = 30;

/// The error for a key or a name that is not among the `known`.
pub fn unknown(what: &str, found: &str, known: &[&str]) -> Error {
    let advice = match nearest(found, known) {
        Some(meant) => format!(": did you mean `{meant}`?"),
        None if known.is_empty() || known.len() > MAX_LISTED => String::new(),
        None => format!(", expected one of {}", known.join(", ")),
    };
    let found: String = found.chars().take(MAX_LENGTH).collect();
    Error::new(format!("unknown {what} `{found}`{advice}"))
}

/// The closest of the `known` names, if no more than a third of it differs, whatever its case.
pub fn nearest<'a>(found: &str, known: &[&'a str]) -> Option<&'a str> {
    let distance =
        |name: &str| strsim::osa_distance(&found.to_ascii_lowercase(), &name.to_ascii_lowercase());
    let name = known
        .iter()
        .filter(|name| found.len().max(name.len()) <= MAX_LENGTH)
        .min_by_key(|name| distance(name))?;
    let allowed = (found.len().max(name.len()) / 3).max(1);
    (distance(name) <= allowed).then_some(name)
}
