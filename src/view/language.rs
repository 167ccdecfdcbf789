//! A file of resource/lang/.

use super::Word;
use crate::data::{self, Fault, Json, Limit, Read, Variants};

#[derive(Debug, Default)]
pub struct Language {
    /// For each [`Word`].
    texts: Vec<String>,
    /// Sorted by the first of each pair.
    phrases: Vec<(String, String)>,
}

#[derive(Read)]
struct LanguageFile {
    #[key(name = "$schema", default)]
    _schema: String,
    /// By the name of a [`Word`]. `{0}` and `{1}` stand for the numbers and names in it.
    texts: Json,
    /// What to show in place of the words in tables and in games.json.
    #[key(default = Json::EMPTY)]
    phrases: Json,
}

impl Language {
    pub const NONE: Self = Self { texts: Vec::new(), phrases: Vec::new() };

    /// A text that the file leaves out shows as its key.
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let file: LanguageFile = data::read(&data::parse(text, Limit::FILE)?)?;
        let mut texts: Vec<_> = Word::NAMES.split_ascii_whitespace().map(str::to_owned).collect();
        each_text(&file.texts, &mut |key, text| {
            texts[Word::named("key", key)? as usize] = text.to_owned();
            Ok(())
        })
        .map_err(|fault| fault.inside("texts"))?;

        let mut language = Self { texts, phrases: Vec::new() };
        each_text(&file.phrases, &mut |key, text| {
            let (Ok(place) | Err(place)) = language.search(key);
            language.phrases.insert(place, (key.to_owned(), text.to_owned()));
            Ok(())
        })
        .map_err(|fault| fault.inside("phrases"))?;
        Ok(language)
    }

    pub fn say(&self, word: Word) -> &str {
        self.texts.get(word as usize).map_or("", String::as_str)
    }

    /// A text with its blanks filled in.
    pub fn fill(&self, word: Word, blanks: &[&str]) -> String {
        let (mut letters, mut filled) = (self.say(word).chars(), String::new());
        while let Some(letter) = letters.next() {
            match (letter, letters.as_str().as_bytes()) {
                ('{', &[digit @ b'0'..=b'9', b'}', ..]) => {
                    filled += blanks.get(usize::from(digit - b'0')).unwrap_or(&"");
                    letters.nth(1);
                }
                _ => filled.push(letter),
            }
        }
        filled
    }

    /// The same, with one number.
    pub fn count(&self, word: Word, number: u64) -> String {
        self.fill(word, &[&super::grouped(number)])
    }

    /// Some words of a table's, in this language if it has them.
    pub fn translate<'a>(&'a self, phrase: &'a str) -> &'a str {
        self.search(phrase).map_or(phrase, |place| &self.phrases[place].1)
    }

    fn search(&self, phrase: &str) -> Result<usize, usize> {
        self.phrases.binary_search_by(|(other, _)| other.as_str().cmp(phrase))
    }
}

fn each_text(
    json: &Json,
    take: &mut dyn FnMut(&str, &str) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let mut entries = json.entries()?.iter();
    entries.try_for_each(|(key, text)| take(key, text.text().map_err(|fault| fault.inside(key))?))
}
