//! The frozen reader of format 1: its saved games, its links and its hash.
//!
//! Format 1 wrote a game as a bare run of numbers, whose meaning depends on their order and on the
//! table. Its hash was a digest of the same run. Nothing here may change what it reads or hashes;
//! tests/fixtures/format-1 holds it to that.

mod play;
mod queues;
mod stream;

use self::stream::{Reader, Stream};
use super::Challenge;
use super::game_state::GameState;
use crate::digest::Digest;
use crate::game::Game;

/// `new_game` is on the same table, and shows which parts and flippers there are.
pub(super) fn read_state(bytes: &[u8], new_game: &Game) -> Option<GameState> {
    let mut state = GameState::capture(new_game);
    let mut reader = Reader::new(bytes);
    play::visit(&mut state, &mut reader);
    queues::read(&mut state, &mut reader)?;
    reader.finish()?.is_empty().then_some(state)
}

pub fn hash(game: &Game) -> Digest {
    let mut digest = Digest::default();
    play::visit(&mut GameState::capture(game), &mut digest);
    digest
}

pub(super) fn read_link(bytes: &[u8]) -> Option<Challenge> {
    let mut reader = Reader::new(bytes);
    let format = reader.take();
    let mut id: Vec<u32> = Vec::new();
    (&mut reader as &mut dyn Stream).list(&mut id);
    Some(Challenge {
        format,
        id: String::from_utf8(id.into_iter().map(|byte| byte as u8).collect()).ok()?,
        edition: 1,
        digest: reader.take(),
        flipper_sensitivity: reader.take(),
        seed: reader.take(),
        score: reader.take(),
        is_slower: reader.take(),
        physics: reader.take(),
        time_ms: reader.take(),
        inputs: reader.finish()?.to_vec(),
    })
}
