//! The one error type: what is wrong, and where.

use std::fmt;

/// Something wrong with a file or an argument, in words for whoever wrote it.
///
/// Places are added from the inside out: key, then part, then file. It is boxed, so that a `Result`
/// is hardly larger than its value.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Details {
    message: String,
    /// The keys that lead to it, since the last label: `theme.trim`.
    path: String,
    /// All of the keys that lead to it: `/parts/3/radius`.
    pointer: String,
    is_newer: bool,
}

impl Error {
    pub fn new(message: impl Into<String>) -> Self {
        Self(Box::new(Details { message: message.into(), ..Details::default() }))
    }

    /// A file is not damaged, but was written by a later version.
    pub fn newer() -> Self {
        let mut error = Self::new("this file needs a newer version of Danzhu");
        error.0.is_newer = true;
        error.in_key("format")
    }

    pub fn is_newer(&self) -> bool {
        self.0.is_newer
    }

    /// Where it is in its file, as a JSON Pointer.
    pub fn pointer(&self) -> &str {
        &self.0.pointer
    }

    /// It is under this key of an object.
    #[must_use]
    pub fn in_key(self, key: &str) -> Self {
        self.prepend(key, key)
    }

    /// It is in this item of a list.
    #[must_use]
    pub fn in_item(self, index: usize) -> Self {
        self.prepend(&format!("[{index}]"), &index.to_string())
    }

    /// It is in this item of a list, which people know by an id, unless that is empty.
    #[must_use]
    pub fn in_named_item(self, index: usize, id: &str) -> Self {
        if id.is_empty() {
            return self.in_item(index);
        }
        self.with_path_in_message().prepend(&format!("[{index}] ({id})"), &index.to_string())
    }

    /// It is in the file, or the argument, with this name.
    #[must_use]
    pub fn labelled(self, label: &str) -> Self {
        let mut error = self.with_path_in_message();
        error.0.message = format!("{label}: {}", error.0.message);
        error
    }

    fn with_path_in_message(mut self) -> Self {
        self.0.message = self.to_string();
        self.0.path.clear();
        self
    }

    fn prepend(mut self, to_path: &str, to_pointer: &str) -> Self {
        let dot = if self.0.path.is_empty() || self.0.path.starts_with('[') { "" } else { "." };
        self.0.path = format!("{to_path}{dot}{}", self.0.path);
        self.0.pointer = format!("/{to_pointer}{}", self.0.pointer);
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if !self.0.path.is_empty() {
            write!(out, "{}: ", printable(&self.0.path))?;
        }
        out.write_str(&printable(&self.0.message))
    }
}

/// A file's own text, with anything escaped that would start a line or steer a terminal.
pub fn printable(text: &str) -> String {
    let mut printable = String::new();
    for character in text.chars() {
        if character.is_control() || matches!(character, '\u{2028}' | '\u{2029}') {
            printable.extend(character.escape_default());
        } else {
            printable.push(character);
        }
    }
    printable
}

impl std::error::Error for Error {}
