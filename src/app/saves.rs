//! Writes the profile, games in progress and replays to storage, and loads them again.

use std::cmp::Reverse;
use std::rc::Rc;

use super::host::Host;
use super::storage::Storage;
use crate::game::{Game, Replay};
use crate::json::{self, Limit, Object};
use crate::stored::{Daily, GameInfo, Profile, Record, Score};
use crate::view::TextId;

const PROFILE: &str = "profile";
/// Where a tab that still runs format 1 puts its profile, once this version has written one.
const FORMAT_1_PROFILE: &str = "profile.v1";
/// Holds the key of the game to go straight back into.
const CURRENT: &str = "current";

/// Each table has two replays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplaySlot {
    Last,
    Best,
}

impl ReplaySlot {
    fn key(self, id: &str) -> String {
        match self {
            Self::Last => format!("replay.last.{id}"),
            Self::Best => format!("replay.best.{id}"),
        }
    }
}

pub struct Saves {
    storage: Storage,
    pub profile: Profile,
}

/// A game's entry in a list of scores.
pub fn score_of(info: &GameInfo, game: &Game) -> Score {
    Score {
        score: game.score(),
        started: info.started,
        seed: game.seed(),
        slower: info.slower || game.was_slower(),
        edition: game.table().edition,
        unknown_keys: Object::new(),
    }
}

impl Saves {
    pub fn new(host: Rc<dyn Host>) -> Self {
        let mut saves = Self { storage: Storage::new(host), profile: Profile::default() };
        saves.load_profile();
        saves
    }

    /// Something to tell the player about storage. Each kind comes up once.
    pub fn next_warning(&mut self) -> Option<TextId> {
        self.storage.next_warning()
    }

    /// Takes in whatever is stored, which another tab may have added to. Returns whether this one
    /// has scores that storage lacks.
    pub fn load_profile(&mut self) -> bool {
        let older = self.storage.peek(FORMAT_1_PROFILE).unwrap_or_default();
        if let Ok(older) =
            json::parse(&older, Limit::FILE).and_then(|json| Profile::from_json(&json))
        {
            self.profile.merge(&older);
        }
        let mut stored = self.storage.load(PROFILE, Profile::from_json).unwrap_or_default();
        self.profile.merge(&stored);
        self.list_expendable_replays();
        stored.merge(&self.profile)
    }

    pub fn store_profile(&mut self) {
        // What is held in memory would hide what another tab has managed to write.
        self.storage.forget_unwritten(PROFILE);
        self.load_profile();
        self.storage.store_with_backup(PROFILE, &self.profile.to_text());
    }

    /// If another tab has written over a score of this one's, that goes back.
    pub fn merge_other_tabs(&mut self) {
        if self.load_profile() {
            self.store_profile();
        }
    }

    /// The last games are evicted before the best, and of each, those of tables played longest ago.
    fn list_expendable_replays(&mut self) {
        let mut records: Vec<&Record> = self.profile.tables.iter().collect();
        records.sort_by_key(|record| Reverse(record.played));
        self.storage.expendable.clear();
        for slot in [ReplaySlot::Best, ReplaySlot::Last] {
            self.storage.expendable.extend(records.iter().map(|record| slot.key(&record.id)));
        }
    }

    /// Stores the score and the stars so far, and returns whether that is the table's best.
    pub fn record_score(&mut self, info: &GameInfo, game: &Game, now: u64) -> bool {
        let score = score_of(info, game);
        if let Some(day) = info.day {
            self.profile.add_daily(&Daily { day, score: score.score, ..Daily::default() });
        }
        self.profile.add(&Record {
            id: info.id.clone(),
            stars: game.stars(),
            played: now,
            scores: vec![score.clone()],
            ..Record::default()
        });
        self.store_profile();
        self.profile.scores(&info.id).first().is_some_and(|best| best.is_same_game(&score))
    }

    /// A save in mid-flight has no time to renew the backup.
    pub fn save_game(&mut self, info: &GameInfo, game: &Game, renews_backup: bool) {
        let key = info.storage_key();
        let text = game.save_as(Some(info));
        if renews_backup {
            self.storage.store_with_backup(&key, &text);
        } else {
            self.storage.store(&key, Some(&text));
        }
        self.set_current(Some(&key));
    }

    pub fn load_game(&mut self, key: &str) -> Option<(GameInfo, Game)> {
        self.storage.load(key, |json| {
            let game = Game::from_json(json)?;
            Ok((json::read(&json["session"])?, game))
        })
    }

    /// The game has ended, or the player has given it up. Returns whether it is the table's best.
    ///
    /// The saved game goes last: if the app is killed before that, the player has it back.
    pub fn finish_game(&mut self, info: &GameInfo, game: &Game, now: u64) -> bool {
        let is_best = self.record_score(info, game, now);
        let replay = game.replay().to_text();
        if is_best {
            self.store_replay(ReplaySlot::Best, &info.id, &replay);
        }
        self.store_replay(ReplaySlot::Last, &info.id, &replay);
        self.storage.remove_with_backup(&info.storage_key());
        self.set_current(None);
        is_best
    }

    fn store_replay(&mut self, slot: ReplaySlot, id: &str, text: &str) {
        // Whatever is there is looked at first, in case it must be kept.
        self.load_replay(slot, id);
        self.storage.store(&slot.key(id), Some(text));
    }

    pub fn load_replay(&mut self, slot: ReplaySlot, id: &str) -> Option<Replay> {
        self.storage.load(&slot.key(id), Replay::from_json)
    }

    pub fn set_current(&mut self, key: Option<&str>) {
        if self.storage.peek(CURRENT).as_deref() != key {
            self.storage.store(CURRENT, key);
        }
    }

    pub fn has_current(&self) -> bool {
        self.storage.peek(CURRENT).is_some()
    }

    pub fn load_current_game(&mut self) -> Option<(GameInfo, Game)> {
        self.load_game(&self.storage.peek(CURRENT)?)
    }
}
