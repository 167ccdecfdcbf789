//! How large a file may be.

use crate::error::Error;

#[derive(Clone, Copy, Debug)]
pub struct Limit {
    megabytes: usize,
    /// Of lists and objects inside each other.
    pub(super) depth: usize,
}

impl Limit {
    pub const FILE: Self = Self { megabytes: 2, depth: 64 };
    /// For a file that has a table inside it, and a recording as well.
    pub const WITH_TABLE: Self = Self { megabytes: 4, depth: 65 };

    pub const fn bytes(self) -> usize {
        self.megabytes << 20
    }

    pub(super) fn check(self, bytes: usize) -> Result<(), Error> {
        if bytes > self.bytes() {
            return Err(Error::new(format!("the file is over the limit of {} MB", self.megabytes)));
        }
        Ok(())
    }
}
