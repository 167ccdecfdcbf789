//! The one error type: what is wrong, and where.

/// Something wrong with a file or an argument, in words for whoever wrote it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Fault(String);

impl Fault {
    pub fn new(problem: impl Into<String>) -> Self {
        Self(problem.into())
    }

    /// Says where the fault is. Call it from the inside out: key, then part, then file.
    #[must_use]
    pub fn at(self, place: &str) -> Self {
        Self(format!("{place}: {}", self.0))
    }
}
