//! What a player may be called, on a list of scores or a leaderboard.

const MAX_LETTERS: usize = 12;

/// Whether it would break a line, or turn the text after the name round.
pub fn is_barred_from_names(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether it has only spaces, joiners and fillers, which show as nothing.
pub fn is_blank_name(name: &str) -> bool {
    name.chars().all(|letter| {
        letter.is_whitespace()
            || matches!(letter, '\u{ad}' | '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}')
            || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}')
    })
}

/// As much of a text as can be a name. It may be empty.
pub fn to_name(text: &str) -> String {
    let kept = text.replace(is_barred_from_names, "");
    let name: String = kept.trim().chars().take(MAX_LETTERS).collect();
    if is_blank_name(&name) { String::new() } else { name.trim_end().to_owned() }
}
