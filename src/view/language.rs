//! A file of resource/lang/.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{TextId, with_commas};
use crate::error::Error;
use crate::json::{self, Limit};

/// A skin's language files lack the texts that were added after it was made.
const ENGLISH: &str = include_str!("../../resource/lang/en.json");

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Language {
    #[serde(rename = "$schema", default)]
    _schema: String,
    /// `{0}` and `{1}` stand for the numbers and names in a text.
    texts: BTreeMap<TextId, String>,
    /// What to show in place of the words in tables and in games.json.
    #[serde(default)]
    phrases: BTreeMap<String, String>,
}

impl Language {
    pub const NONE: Self =
        Self { _schema: String::new(), texts: BTreeMap::new(), phrases: BTreeMap::new() };

    /// A text that the file leaves out is shown in English.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let read = |text| json::read::<Self>(&json::parse(text, Limit::FILE)?);
        let mut language = read(text)?;
        for (id, english) in read(ENGLISH)?.texts {
            language.texts.entry(id).or_insert(english);
        }
        Ok(language)
    }

    pub fn say(&self, id: TextId) -> &str {
        self.texts.get(&id).map_or("", String::as_str)
    }

    /// A text with its blanks filled in. What goes in a blank is not searched for more of them.
    pub fn fill(&self, id: TextId, blanks: &[&str]) -> String {
        let mut pieces = self.say(id).split('{');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            if let [digit @ b'0'..=b'9', b'}', ..] = piece.as_bytes() {
                filled += blanks.get(usize::from(digit - b'0')).unwrap_or(&"");
                filled += &piece[2..];
            } else {
                filled.push('{');
                filled += piece;
            }
        }
        filled
    }

    /// The same, with one number.
    pub fn count(&self, id: TextId, number: u64) -> String {
        self.fill(id, &[&with_commas(number)])
    }

    /// Some words of a table's, in this language if it has them.
    pub fn translate<'a>(&'a self, phrase: &'a str) -> &'a str {
        self.phrases.get(phrase).map_or(phrase, String::as_str)
    }
}
