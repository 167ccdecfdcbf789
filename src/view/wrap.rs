//! Breaks a paragraph into lines, where Unicode says that a line may break.

use unicode_linebreak::{BreakOpportunity, linebreaks};

/// `fits` says whether some text is narrow enough for a line. There is always at least one line.
pub fn wrap(text: &str, fits: impl Fn(&str) -> bool) -> Vec<&str> {
    let mut lines = Vec::new();
    // The line so far is `start..end`.
    let mut start = 0;
    let mut end = 0;
    // Where the line before began, if it ran on into this one.
    let mut run_on_from = None;
    for (next, opportunity) in linebreaks(text) {
        if end > start && !fits(text[start..next].trim_end()) {
            lines.push(text[start..end].trim_end());
            run_on_from = Some(start);
            start = end;
        }
        // A word that is wider than a whole line is cut.
        while let Some(cut) = longest_fit(text[start..next].trim_end(), &fits) {
            lines.push(&text[start..start + cut]);
            start += cut;
            run_on_from = None;
        }
        end = next;
        if opportunity == BreakOpportunity::Mandatory {
            if let Some(from) = run_on_from.take()
                && let Some(better) = break_without_widow(&text[from..end], start - from, &fits)
            {
                start = from + better;
                lines.pop();
                lines.push(text[from..start].trim_end());
            }
            lines.push(text[start..end].trim_end());
            start = end;
        }
    }
    if lines.is_empty() {
        lines.push("");
    }
    lines
}

/// An earlier break in a paragraph's last two lines, if `usual` leaves only a stub on the second.
fn break_without_widow(text: &str, usual: usize, fits: &impl Fn(&str) -> bool) -> Option<usize> {
    let text = text.trim_end();
    let is_stub = |at: usize| 4 * text[at..].chars().count() < text[..at].chars().count();
    let breaks = linebreaks(text).map(|(at, _)| at).take_while(|&at| at <= usual);
    breaks.filter(|&at| !is_stub(at)).last().filter(|&at| at < usual && fits(&text[at..]))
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
