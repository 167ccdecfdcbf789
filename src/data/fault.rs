//! The one error type: what is wrong, and where.

use std::fmt;

/// Something wrong with a file or an argument, in words for whoever wrote it.
///
/// Places are added from the inside out: key, then part, then file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault(Box<Details>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Details {
    problem: String,
    /// The keys that lead to it, since the last label: `theme.trim`.
    path: String,
    /// All of the keys that lead to it: `/parts/3/radius`.
    pointer: String,
    is_newer: bool,
}

impl Fault {
    pub fn new(problem: &str) -> Self {
        Self(Box::new(Details { problem: problem.to_owned(), ..Details::default() }))
    }

    /// A file is not damaged, but was written by a later version.
    pub fn newer() -> Self {
        let mut fault = Self::new("this file needs a newer version of Danzhu");
        fault.0.is_newer = true;
        fault.inside("format")
    }

    pub fn is_newer(&self) -> bool {
        self.0.is_newer
    }

    /// Where it is in its file, as a JSON Pointer.
    pub fn pointer(&self) -> &str {
        &self.0.pointer
    }

    /// It is under this key.
    #[must_use]
    pub fn inside(self, key: &str) -> Self {
        self.step(key, key)
    }

    /// It is in this item of a list.
    #[must_use]
    pub fn item(self, index: usize) -> Self {
        self.step(&format!("[{index}]"), &index.to_string())
    }

    /// It is in this item of a list, which people know by an id, unless that is empty.
    #[must_use]
    pub fn named_item(self, index: usize, id: &str) -> Self {
        if id.is_empty() {
            return self.item(index);
        }
        self.settled().step(&format!("[{index}] ({id})"), &index.to_string())
    }

    /// It is in the file, or the argument, with this name.
    #[must_use]
    pub fn at(self, label: &str) -> Self {
        let mut fault = self.settled();
        fault.0.problem = format!("{label}: {}", fault.0.problem);
        fault
    }

    fn settled(mut self) -> Self {
        self.0.problem = self.to_string();
        self.0.path.clear();
        self
    }

    fn step(mut self, shown: &str, pointed: &str) -> Self {
        let Details { path, pointer, .. } = &mut *self.0;
        let joint = if path.is_empty() || path.starts_with('[') { "" } else { "." };
        *path = format!("{shown}{joint}{path}");
        *pointer = format!("/{pointed}{pointer}");
        self
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Details { problem, path, .. } = &*self.0;
        write!(out, "{path}{}{problem}", if path.is_empty() { "" } else { ": " })
    }
}

impl std::error::Error for Fault {}
