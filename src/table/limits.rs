//! The error for a table that has too much of something.

use crate::error::Error;

pub fn check_limit(count: usize, limit: usize, what: &str) -> Result<(), Error> {
    if count > limit {
        return Err(Error::new(format!("over the limit of {limit} {what}")));
    }
    Ok(())
}
