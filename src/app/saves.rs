//! Writes the profile and replays to storage, and loads them again. `saved_games` does the same for
//! games in progress.

use std::rc::Rc;

use super::host::Host;
use super::library::is_guest;
use super::storage::Storage;
use crate::daily::{DAILY_ID, medal_for};
use crate::game::{Game, Replay};
use crate::json::{self, Limit, Object};
use crate::stored::{Daily, GameInfo, Profile, Record, Score};
use crate::view::TextId;

const PROFILE: &str = "profile";
/// Where a tab that still runs format 1 puts its profile, once this version has written one.
const FORMAT_1_PROFILE: &str = "profile.v1";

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
    pub storage: Storage,
    pub profile: Profile,
}

/// A game's entry in a list of scores.
pub fn score_of(info: &GameInfo, game: &Game) -> Score {
    Score {
        score: game.score(),
        started: info.started,
        seed: game.seed(),
        slower: info.slower || game.was_slower(),
        name: info.name.clone(),
        edition: game.table().edition,
        story: info.story.clone(),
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
        records.sort_by_cached_key(|record| record.played);
        self.storage.replays.clear();
        for slot in [ReplaySlot::Last, ReplaySlot::Best] {
            self.storage.replays.push(slot.key(DAILY_ID));
            self.storage.replays.extend(records.iter().map(|record| slot.key(&record.id)));
        }
    }

    /// Stores the score and the stars so far. If that is the table's best, it stores the replay too,
    /// and returns true. A game that has been wound back keeps only its stars.
    pub fn record_score(&mut self, info: &GameInfo, game: &Game, now: u64) -> bool {
        if info.practice {
            return false;
        }
        let mut score = score_of(info, game);
        if game.rewinds() > 0 {
            score.score = 0;
        }
        if !is_guest(&info.id) {
            self.profile.feats.merge(&info.feats);
        }
        if let Some(day) = info.day {
            let medal = info.medals.map_or(0, |medals| medal_for(score.score, medals));
            let daily =
                Daily { day, score: score.score, medal, late: info.late, ..Daily::default() };
            self.profile.add_daily(&daily);
        }
        // Each day's board is another, so there is no list of them.
        if info.medals.is_some() {
            self.store_profile();
            return false;
        }
        self.profile.add(&Record {
            id: info.id.clone(),
            stars: game.stars(),
            goals: game.goals_met(),
            played: now,
            scores: vec![score.clone()],
            ..Record::default()
        });
        self.store_profile();
        let best = self.profile.scores(&info.id).first();
        let is_best =
            best.is_some_and(|best| best.is_same_game(&score) && best.score == score.score);
        if is_best {
            self.store_replay(ReplaySlot::Best, &info.id, game);
        }
        is_best
    }

    pub fn store_replay(&mut self, slot: ReplaySlot, id: &str, game: &Game) {
        // Whatever is there is looked at first, in case it must be kept.
        self.storage.load(&slot.key(id), Replay::from_json);
        self.storage.store(&slot.key(id), Some(&game.replay().to_text()));
    }

    /// The best is only ever the game that heads the list. That may have come from another device.
    pub fn load_replay(&mut self, slot: ReplaySlot, id: &str) -> Option<Replay> {
        let replay = self.storage.load(&slot.key(id), Replay::from_json)?;
        let is_listed = |best: &Score| best.seed == replay.seed && best.score == replay.claim.score;
        let is_right =
            slot == ReplaySlot::Last || self.profile.scores(id).first().is_some_and(is_listed);
        is_right.then_some(replay)
    }
}
