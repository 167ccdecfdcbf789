//! The toolkit that scenes make their menus with.

pub mod backdrop;
pub mod builder;
pub mod cursor;
pub mod page;
pub mod paint;
pub mod picks;
pub mod pictures;
pub mod score_list;
mod scroll;
pub mod toast;
