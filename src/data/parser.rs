//! Text to JSON. Comments and trailing commas are forgiven.

use super::encoding::WRONG_ENCODING;
use super::{Fault, Json, scan_decimal};

/// In one object. It bounds the search for a key that is given twice.
const MOST_KEYS: usize = 2000;

/// How large a file may be.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    megabytes: usize,
    depth: usize,
}

impl Limit {
    pub const FILE: Self = Self { megabytes: 2, depth: 64 };
    /// For a file that has a table inside it, and a recording as well.
    pub const WITH_TABLE: Self = Self { megabytes: 4, depth: 65 };

    pub const fn bytes(self) -> usize {
        self.megabytes << 20
    }

    pub fn check(self, bytes: usize) -> Result<(), Fault> {
        if bytes > self.bytes() {
            return Err(Fault::new(&format!(
                "the file is over the limit of {} MB",
                self.megabytes
            )));
        }
        Ok(())
    }
}

pub fn parse(text: &str, limit: Limit) -> Result<Json, Fault> {
    limit.check(text.len())?;
    if text.chars().any(|letter| letter == char::REPLACEMENT_CHARACTER) {
        return Err(Fault::new(WRONG_ENCODING));
    }
    let mut parser = Parser { text: text.strip_prefix('\u{feff}').unwrap_or(text), at: 0 };
    let json = parser.value(limit.depth)?;
    if parser.peek()?.is_some() { Err(parser.expected("the end of the file")) } else { Ok(json) }
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a str {
        self.text.get(self.at..).unwrap_or_default()
    }

    fn letter(&mut self) -> Option<char> {
        self.rest().chars().next().inspect(|letter| self.at += letter.len_utf8())
    }

    fn eat(&mut self, word: &str) -> bool {
        let is_there = self.rest().starts_with(word);
        self.at += if is_there { word.len() } else { 0 };
        is_there
    }

    fn fault(&self, problem: &str) -> Fault {
        let before = self.text.get(..self.at).unwrap_or_default().chars();
        let (line, column) = before.fold((1_u32, 1_u32), |(line, column), letter| {
            if letter == '\n' { (line + 1, 1) } else { (line, column + 1) }
        });
        Fault::new(&format!("line {line}, column {column}: {problem}"))
    }

    fn expected(&self, what: &str) -> Fault {
        let found = match self.rest().chars().next() {
            None => "the end of the file".to_owned(),
            Some('\n' | '\r') => "the end of the line".to_owned(),
            Some(
                letter @ (..' ' | '\u{a0}' | '\u{2000}'..='\u{200f}' | '\u{3000}' | '\u{feff}'),
            ) => {
                format!("U+{:04x}", u32::from(letter))
            }
            Some(letter) => format!("`{letter}`"),
        };
        self.fault(&format!("not valid JSON: expected {what}, found {found}"))
    }

    /// The next byte that is not in a space or a comment.
    fn peek(&mut self) -> Result<Option<u8>, Fault> {
        loop {
            match self.text.as_bytes().get(self.at) {
                Some(b' ' | b'\t' | b'\r' | b'\n') => self.at += 1,
                Some(b'/') if self.eat("//") => {
                    while !matches!(self.letter(), None | Some('\n' | '\r')) {}
                }
                Some(b'/') if self.eat("/*") => {
                    while !self.eat("*/") {
                        self.letter().ok_or_else(|| self.expected("`*/`"))?;
                    }
                }
                byte => return Ok(byte.copied()),
            }
        }
    }

    fn value(&mut self, depth: usize) -> Result<Json, Fault> {
        Ok(match self.peek()? {
            Some(b'[' | b'{') if depth == 0 => {
                return Err(self.fault("over the limit of 64 levels of nesting"));
            }
            Some(b'[') => {
                let mut items = Vec::new();
                while self.has_more(items.is_empty(), "]")? {
                    items.push(self.value(depth - 1)?);
                }
                Json::List(items)
            }
            Some(b'{') => Json::Object(self.entries(depth - 1)?),
            Some(b'"') => Json::Text(self.string()?),
            _ if self.eat("true") => Json::Bool(true),
            _ if self.eat("false") => Json::Bool(false),
            _ if self.eat("null") => Json::Null,
            _ => {
                let (number, length) =
                    scan_decimal(self.rest().as_bytes()).ok_or_else(|| self.expected("a value"))?;
                self.at += length;
                Json::Number(number)
            }
        })
    }

    /// Passes an opening bracket or a comma, and the closing bracket if that is next.
    fn has_more(&mut self, is_first: bool, closer: &str) -> Result<bool, Fault> {
        if is_first || self.peek()? == Some(b',') {
            self.at += 1;
            self.peek()?;
        } else if !self.rest().starts_with(closer) {
            return Err(self.expected(&format!("`,` or `{closer}`")));
        }
        Ok(!self.eat(closer))
    }

    fn entries(&mut self, depth: usize) -> Result<Vec<(String, Json)>, Fault> {
        let mut entries: Vec<(String, Json)> = Vec::new();
        while self.has_more(entries.is_empty(), "}")? {
            let key = self.string()?;
            if entries.len() == MOST_KEYS {
                return Err(self.fault("over the limit of 2000 keys in an object"));
            }
            if entries.iter().any(|(other, _)| *other == key) {
                return Err(self.fault(&format!("the key `{key}` is given twice")));
            }
            self.peek()?;
            if !self.eat(":") {
                return Err(self.expected("`:`"));
            }
            entries.push((key, self.value(depth)?));
        }
        Ok(entries)
    }

    fn string(&mut self) -> Result<String, Fault> {
        if !self.eat("\"") {
            return Err(self.expected("a key in double quotes"));
        }
        let mut text = String::new();
        loop {
            let start = self.at;
            let letter = match self.letter() {
                Some('"') => return Ok(text),
                Some('\\') => self.escape().ok_or("an escape such as \\\\ or \\n"),
                Some(letter @ ' '..) => Ok(letter),
                _ => Err("a closing `\"`"),
            };
            text.push(letter.map_err(|what| Self { at: start, ..*self }.expected(what))?);
        }
    }

    fn escape(&mut self) -> Option<char> {
        Some(match self.letter()? {
            'b' => '\u{8}',
            'f' => '\u{c}',
            'n' => '\n',
            'r' => '\r',
            't' => '\t',
            'u' => {
                let first = self.code_unit()?;
                let is_pair = (0xd800..0xdc00).contains(&first) && self.eat("\\u");
                let second = if is_pair { self.code_unit()? } else { 0 };
                char::decode_utf16([first, second]).next()?.ok()?
            }
            letter @ ('"' | '\\' | '/') => letter,
            _ => return None,
        })
    }

    fn code_unit(&mut self) -> Option<u16> {
        (0..4).try_fold(0, |unit, _| Some(unit << 4 | self.letter()?.to_digit(16)? as u16))
    }
}
