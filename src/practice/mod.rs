//! Learning to play: the futures that a drained ball could have had, and lessons in flipper skills.

mod future;
mod lessons;
mod threads;

pub use future::{Outcome, Thread};
pub use lessons::{Drill, Lesson, Verdict};
pub use threads::Threads;
