//! What a misspelt name was meant to be.

use super::Fault;

/// Nothing longer than this, in bytes, is taken for a slip of the fingers.
const LONGEST: usize = 60;
/// With more names than this, an error does not list them.
const MOST_LISTED: usize = 30;

/// The error for a key or a name that is not among the `known`.
pub fn unknown(what: &str, found: &str, known: &[&str]) -> Fault {
    let advice = match nearest(found, known) {
        Some(meant) => format!(": did you mean `{meant}`?"),
        None if known.is_empty() || known.len() > MOST_LISTED => String::new(),
        None => format!(", expected one of {}", known.join(", ")),
    };
    let found: String = found.chars().take(LONGEST).collect();
    Fault::new(&format!("unknown {what} `{found}`{advice}"))
}

pub fn nearest<'a>(found: &str, known: &[&'a str]) -> Option<&'a str> {
    let candidates = known.iter().filter(|name| found.len().max(name.len()) <= LONGEST);
    let (slips, name) = candidates.map(|name| (slips(found, name), name)).min_by_key(|it| it.0)?;
    (slips <= (found.len().max(name.len()) / 3).max(1)).then_some(name)
}

/// How many letters were added, dropped, changed or swapped, whatever their case.
fn slips(found: &str, meant: &str) -> usize {
    let [found, meant] = [found, meant].map(|word| word.as_bytes().to_ascii_lowercase());
    let width = meant.len() + 1;
    let mut table = vec![0; (found.len() + 1) * width];
    for cell in 0..table.len() {
        table[cell] = match (cell / width, cell % width) {
            (0, count) | (count, 0) => count,
            (row, column) => {
                let change =
                    table[cell - width - 1] + usize::from(found[row - 1] != meant[column - 1]);
                let least = change.min(table[cell - 1] + 1).min(table[cell - width] + 1);
                let is_swap = row.min(column) > 1
                    && (found[row - 1], found[row - 2]) == (meant[column - 2], meant[column - 1]);
                if is_swap { least.min(table[cell - 2 * width - 2] + 1) } else { least }
            }
        };
    }
    table[table.len() - 1]
}
