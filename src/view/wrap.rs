//! Breaks a paragraph into lines, where Unicode says that a line may break.

use unicode_linebreak::{BreakOpportunity, linebreaks};

/// `fits` says whether some text is narrow enough for a line. There is always at least one line.
pub fn wrap(text: &str, fits: impl Fn(&str) -> bool) -> Vec<&str> {
    let mut lines = Vec::new();
    // The line so far is `start..end`.
    let mut start = 0;
    let mut end = 0;
    for (next, opportunity) in linebreaks(text) {
        if end > start && !fits(text[start..next].trim_end()) {
            lines.push(text[start..end].trim_end());
            start = end;
        }
        // A word that is wider than a whole line is cut.
        while let Some(cut) = longest_fit(text[start..next].trim_end(), &fits) {
            lines.push(&text[start..start + cut]);
            start += cut;
        }
        end = next;
        if opportunity == BreakOpportunity::Mandatory {
            lines.push(text[start..end].trim_end());
            start = end;
        }
    }
    if lines.is_empty() {
        lines.push("");
    }
    lines
}

/// Where to cut a word that does not fit. At least one character goes before the cut.
fn longest_fit(word: &str, fits: &impl Fn(&str) -> bool) -> Option<usize> {
    if fits(word) {
        return None;
    }
    let mut cuts = word.char_indices().map(|(offset, _)| offset).skip(1);
    let first = cuts.next()?;
    Some(cuts.take_while(|&cut| fits(&word[..cut])).last().unwrap_or(first))
}
