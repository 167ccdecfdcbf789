//! What is written down: saved games, replays, challenge links and the profile.
//!
//! These types are apart from the runtime's, so that either can change alone. A new field must have
//! a default. docs/formats.md describes each format.

mod account;
mod challenge_link;
mod feats;
pub mod format1;
mod game_file;
mod game_info;
mod game_state;
mod packed;
mod player_name;
mod profile;
mod replay_file;
mod run_progress;
mod saved_game;
mod settings;
mod story;
mod terms;

pub use account::{Account, DAILY_IS_CLOSED, PLAYER_IS_BANNED, Ticket, UnsentScore};
pub use challenge_link::Challenge;
pub use feats::Feats;
pub use game_file::packing_context;
pub use game_info::{GameInfo, Party};
pub use packed::{pack, unpack};
pub use player_name::{is_barred_from_names, is_blank_name, to_name};
pub use profile::{Daily, Profile, Record, Score};
pub use replay_file::Verdict;
pub use run_progress::RunProgress;
pub use settings::{Binding, Control, Settings};
pub use story::Story;
pub use terms::Terms;

/// The format that this version writes, and the newest that it reads.
pub const FORMAT: u32 = 2;
