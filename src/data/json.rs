//! A JSON value, and its text.

use std::fmt::{self, Write};

use super::{Decimal, Fault};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Json {
    #[default]
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Json>),
    /// In the order of the file, each key once.
    Object(Vec<(String, Json)>),
}

impl Json {
    pub const EMPTY: Self = Self::Object(Vec::new());

    /// Null, unless this is an object with that key.
    pub fn get(&self, key: &str) -> &Self {
        let Self::Object(entries) = self else { return &Self::Null };
        entries.iter().find(|(other, _)| other == key).map_or(&Self::Null, |(_, value)| value)
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    /// Sets a key of an object.
    #[must_use]
    pub fn with(mut self, key: &str, value: Self) -> Self {
        if let Self::Object(entries) = &mut self {
            match entries.iter_mut().find(|(other, _)| other == key) {
                Some((_, old)) => *old = value,
                None => entries.push((key.to_owned(), value)),
            }
        }
        self
    }

    pub fn number(&self) -> Result<f64, Fault> {
        if let Self::Number(number) = self { Ok(*number) } else { Err(self.is_not("a number")) }
    }

    pub fn text(&self) -> Result<&str, Fault> {
        if let Self::Text(text) = self { Ok(text) } else { Err(self.is_not("text")) }
    }

    pub fn items(&self) -> Result<&[Self], Fault> {
        if let Self::List(items) = self { Ok(items) } else { Err(self.is_not("a list")) }
    }

    pub fn entries(&self) -> Result<&[(String, Self)], Fault> {
        if let Self::Object(entries) = self { Ok(entries) } else { Err(self.is_not("an object")) }
    }

    pub fn is_not(&self, expected: &str) -> Fault {
        let found = match self {
            Self::List(_) => "a list".to_owned(),
            Self::Object(_) => "an object".to_owned(),
            other => other.to_string().chars().take(40).collect(),
        };
        Fault::new(&format!("expected {expected}, found {found}"))
    }
}

/// Plain JSON, on one line.
impl fmt::Display for Json {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let comma = |index| if index > 0 { "," } else { "" };
        match self {
            Self::Null => out.write_str("null"),
            Self::Bool(flag) => out.write_str(if *flag { "true" } else { "false" }),
            Self::Number(number) => Decimal(*number).fmt(out),
            Self::Text(text) => quote(text, out),
            Self::List(items) => {
                out.write_char('[')?;
                for (index, item) in items.iter().enumerate() {
                    write!(out, "{}{item}", comma(index))?;
                }
                out.write_char(']')
            }
            Self::Object(entries) => {
                out.write_char('{')?;
                for (index, (key, value)) in entries.iter().enumerate() {
                    out.write_str(comma(index))?;
                    quote(key, out)?;
                    write!(out, ":{value}")?;
                }
                out.write_char('}')
            }
        }
    }
}

fn quote(mut text: &str, out: &mut fmt::Formatter) -> fmt::Result {
    out.write_char('"')?;
    loop {
        // The parser takes a bare U+FFFD as the mark of a file read in the wrong encoding.
        let is_special =
            |&(_, letter): &(_, char)| matches!(letter, ..' ' | '"' | '\\' | '\u{fffd}');
        let Some((at, letter)) = text.char_indices().find(is_special) else { break };
        out.write_str(text.get(..at).unwrap_or_default())?;
        match letter {
            '"' | '\\' => write!(out, "\\{letter}")?,
            _ => write!(out, "\\u{:04x}", u32::from(letter))?,
        }
        text = text.get(at + letter.len_utf8()..).unwrap_or_default();
    }
    write!(out, "{text}\"")
}
