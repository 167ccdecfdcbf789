//! What a player may be called, on a list of scores or a leaderboard.

const MAX_LETTERS: usize = 12;

/// Whether it would break a line, or turn the text after the name round.
pub fn is_barred_from_names(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// As much of a text as can be a name. It may be empty.
pub fn to_name(text: &str) -> String {
    let kept = text.replace(is_barred_from_names, "");
    kept.trim().chars().take(MAX_LETTERS).collect::<String>().trim_end().to_owned()
}
