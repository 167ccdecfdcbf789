//! Games in progress, in storage. A game is never written over by another, or by an older copy of
//! itself: a table has several slots, and each write first looks at what another tab has left there.

use std::collections::HashSet;

use super::saves::{ReplaySlot, Saves, score_of};
use super::storage::{CURRENT, is_copy};
use crate::game::Game;
use crate::json;
use crate::stored::{GameInfo, Party, Record};

/// A table keeps this many ordinary games, this many dailies, and this many challenges.
pub const MAX_SLOTS: u32 = 8;

/// Where a game is stored, and what this tab last saw there.
#[derive(Debug)]
pub struct SaveSlot {
    pub key: String,
    text: String,
}

pub struct SavedGame {
    pub info: GameInfo,
    pub game: Game,
    /// `None` if it came from a file.
    pub slot: Option<SaveSlot>,
}

/// What another tab has done with a game.
pub enum Elsewhere {
    Nothing,
    PlayedFurther(Box<SavedGame>),
    Ended,
}

fn keys_for(info: &GameInfo) -> impl Iterator<Item = String> {
    (1..=MAX_SLOTS).map(|slot| info.storage_key(slot))
}

impl Saves {
    pub fn load_game(&mut self, key: &str) -> Option<SavedGame> {
        let (info, game) = self.storage.load(key, |json| {
            let game = Game::from_json(json)?;
            Ok((json::read(&json["session"])?, game))
        })?;
        let text = self.storage.peek(key).unwrap_or_default();
        Some(SavedGame { info, game, slot: Some(SaveSlot { key: key.to_owned(), text }) })
    }

    /// A game of the same kind as `wanted`, with the same day or score to beat, and this seed if one is given.
    pub fn find_game(&mut self, wanted: &GameInfo, seed: Option<u32>) -> Option<SavedGame> {
        keys_for(wanted).filter_map(|key| self.load_game(&key)).find(|saved| {
            saved.info.target == wanted.target
                && saved.info.day == wanted.day
                && seed.is_none_or(|seed| seed == saved.game.seed())
        })
    }

    /// Every game in progress, of any kind, the latest first.
    pub fn all_games(&mut self) -> Vec<SavedGame> {
        let mut keys = HashSet::<String>::from_iter(self.storage.keys());
        keys.retain(|key| GameInfo::is_storage_key(key) && !is_copy(key));
        let mut games: Vec<SavedGame> = keys.iter().filter_map(|key| self.load_game(key)).collect();
        // Of a party, only the game of the player whose turn it is.
        games.retain(|saved| saved.info.party.as_ref().is_none_or(|party| !party.waiting));
        games.sort_by_cached_key(|saved| u64::MAX - saved.info.started);
        games
    }

    /// The games of every player of the parties on a table.
    pub fn party_games(&mut self, id: &str) -> Vec<SavedGame> {
        let info = GameInfo { party: Some(Party::of(0)), ..GameInfo::for_table(id) };
        keys_for(&info).filter_map(|key| self.load_game(&key)).collect()
    }

    /// Gives up the games of a party's other players. Each keeps its score so far.
    pub fn end_party(&mut self, info: &GameInfo, now: u64) {
        for saved in self.party_games(&info.id) {
            if saved.info.started == info.started {
                self.finish_game(&saved.info, &saved.game, saved.slot, now);
            }
        }
    }

    /// Those of these tables that have an ordinary game in progress.
    pub fn in_progress<'a>(&self, ids: impl Iterator<Item = &'a String>) -> Vec<String> {
        let keys = self.storage.keys();
        let is_saved =
            |id: &&String| keys_for(&GameInfo::for_table(id)).any(|key| keys.contains(&key));
        ids.filter(is_saved).cloned().collect()
    }

    /// Call it before going on with a game, or saving it. If the game has lost its slot, that is cleared.
    pub fn look_elsewhere(
        &mut self,
        info: &GameInfo,
        game: &Game,
        slot: &mut Option<SaveSlot>,
    ) -> Elsewhere {
        let is_changed =
            |own: &mut SaveSlot| self.storage.peek(&own.key).as_ref() != Some(&own.text);
        if slot.take_if(is_changed).is_none() {
            return Elsewhere::Nothing;
        }
        let own = score_of(info, game);
        let copy = keys_for(info)
            .filter_map(|key| self.load_game(&key))
            .find(|saved| score_of(&saved.info, &saved.game).is_same_game(&own));
        match copy {
            Some(copy) if copy.game.time_ms() > game.time_ms() => {
                return Elsewhere::PlayedFurther(copy.into());
            }
            Some(copy) => *slot = copy.slot,
            None if self.has_ended(info, game) => return Elsewhere::Ended,
            None => {}
        }
        Elsewhere::Nothing
    }

    /// Whether a game whose save has gone was finished. If not, storage has been cleared or evicted.
    fn has_ended(&mut self, info: &GameInfo, game: &Game) -> bool {
        self.load_profile();
        let own = score_of(info, game);
        let mut scores = self.profile.scores(&info.id).iter();
        scores.any(|listed| listed.is_same_game(&own) && listed.score > own.score)
            || self.load_replay(ReplaySlot::Last, &info.id).is_some_and(|last| {
                last.seed == game.seed() && last.claim.time_ms >= game.time_ms()
            })
    }

    /// A slot for a game that has none, and whether the oldest game has had to make way.
    pub fn claim_slot(&mut self, info: &GameInfo) -> (SaveSlot, bool) {
        let mut oldest = (u64::MAX, info.storage_key(1));
        for key in keys_for(info) {
            match self.load_game(&key) {
                Some(saved) => oldest = oldest.min((saved.info.started, key)),
                None => return (SaveSlot { key, text: String::new() }, false),
            }
        }
        (SaveSlot { key: oldest.1, text: String::new() }, true)
    }

    /// A save in mid-flight has no time to renew the backup.
    pub fn save_game(
        &mut self,
        info: &GameInfo,
        game: &Game,
        slot: &mut SaveSlot,
        renews_backup: bool,
    ) {
        slot.text = game.save_as(Some(info));
        if renews_backup {
            self.storage.store_with_backup(&slot.key, &slot.text);
        } else {
            self.storage.store(&slot.key, Some(&slot.text));
        }
        self.set_current(Some(slot));
    }

    /// The game has ended, or the player has given it up. Returns whether it is the table's best.
    ///
    /// The saved game goes last: if the app is killed before that, the player has it back.
    pub fn finish_game(
        &mut self,
        info: &GameInfo,
        game: &Game,
        slot: Option<SaveSlot>,
        now: u64,
    ) -> bool {
        if let Some(run) = game.run() {
            // Another tab may have played nights too.
            self.load_profile();
            let mut progress = self.profile.run_progress(&info.id);
            progress.add(run, game.phase());
            self.profile.add(&Record { id: info.id.clone(), run: progress, ..Record::default() });
        }
        let is_best = self.record_score(info, game, now);
        self.store_replay(ReplaySlot::Last, &info.id, game);
        if let Some(slot) = slot {
            self.storage.remove_with_backup(&slot.key);
        }
        self.set_current(None);
        is_best
    }

    pub fn set_current(&mut self, slot: Option<&SaveSlot>) {
        let key = slot.map(|slot| slot.key.as_str());
        if self.storage.peek(CURRENT).as_deref() != key {
            self.storage.store(CURRENT, key);
        }
    }

    pub fn has_current(&self) -> bool {
        self.storage.peek(CURRENT).is_some()
    }

    pub fn load_current_game(&mut self) -> Option<SavedGame> {
        self.load_game(&self.storage.peek(CURRENT)?)
    }
}
