//! What is kept, and when: the profile, the game in progress, and replays.

use super::App;
use super::profile::{Daily, Profile, Record};
use super::session::{Session, Ticket};
use crate::data::{self, Json, Write};
use crate::game::{Game, Replay};

const PROFILE: &str = "profile";
/// Holds the key of the game to go straight back into.
const CURRENT: &str = "current";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reel {
    Last,
    Best,
}

impl Reel {
    pub fn key(self, id: &str) -> String {
        ["replay.", if self == Self::Last { "last." } else { "best." }, id].concat()
    }
}

impl App {
    /// Takes in whatever is stored, which another tab may have added to. Returns whether this one
    /// has scores that storage lacks.
    pub(super) fn load_profile(&mut self) -> bool {
        let mut stored = Profile::default();
        self.storage.load(PROFILE, &mut |json| Profile::from_json(json).map(|it| stored = it));
        self.profile.merge(&stored);
        self.list_replays();
        stored.merge(&self.profile)
    }

    pub(super) fn store_profile(&mut self) {
        // What is held in memory would hide what another tab has managed to write.
        self.storage.forget_unwritten(PROFILE);
        self.load_profile();
        self.storage.store_twice(PROFILE, Some(&self.profile.write().to_string()));
    }

    /// Another tab has written. If it did so over a score of this one's, that goes back.
    pub fn storage_changed(&mut self) {
        let changed = self.profile.settings.changed;
        if self.load_profile() {
            self.store_profile();
        }
        if self.profile.settings.changed != changed {
            self.obey_settings();
        }
    }

    /// The last games go before the best, and of each, those of tables played longest ago.
    fn list_replays(&mut self) {
        let mut records: Vec<&Record> = Vec::new();
        for record in &self.profile.tables {
            records.insert(
                records.iter().take_while(|other| other.played > record.played).count(),
                record,
            );
        }
        self.storage.expendable.clear();
        for reel in [Reel::Best, Reel::Last] {
            records.iter().for_each(|record| self.storage.expendable.push(reel.key(&record.id)));
        }
    }

    /// Stores the score and the stars so far, and returns whether that is the table's best.
    pub(super) fn keep_score(&mut self) -> bool {
        let Some(session) = self.session.as_ref().filter(|session| session.has_launched) else {
            return false;
        };
        let (id, score) = (session.ticket.id.clone(), session.score());
        if let Some(day) = session.ticket.day {
            self.profile.add_daily(Daily { day, score: score.score });
        }
        let record = Record {
            id,
            stars: session.game.stars(),
            played: self.host.now(),
            scores: vec![score],
        };
        self.profile.add(&record);
        self.store_profile();
        self.profile.scores(&record.id).first().is_some_and(|best| best.is_same_game(&score))
    }

    /// `is_milestone` also renews the backup, which a save in mid-flight has no time for.
    pub(super) fn keep_game(&mut self, is_milestone: bool) {
        let Some(session) = self.session.as_mut().filter(|it| it.has_launched && !it.is_over)
        else {
            return;
        };
        session.unsaved_ms = 0.0;
        let text = session.game.save_with(Json::EMPTY.with("session", session.ticket.write()));
        let key = session.ticket.key();
        if is_milestone {
            self.storage.store_twice(&key, Some(&text))
        } else {
            self.storage.store(&key, Some(&text))
        }
        self.set_current(Some(&key));
    }

    pub(super) fn set_current(&mut self, key: Option<&str>) {
        if self.storage.peek(CURRENT).as_deref() != key {
            self.storage.store(CURRENT, key);
        }
    }

    pub(super) fn has_current(&self) -> bool {
        self.storage.peek(CURRENT).is_some()
    }

    pub(super) fn load_current(&mut self) -> Option<Session> {
        self.load_game(&self.storage.peek(CURRENT)?)
    }

    pub(super) fn load_game(&mut self, key: &str) -> Option<Session> {
        let mut session = None;
        self.storage.load(key, &mut |json| {
            let game = Game::from_json(json)?;
            let ticket: Ticket = data::read(json.get("session"))?;
            session = Some(Session::resumed(ticket, game));
            Ok(())
        });
        session
    }

    /// The game has ended, or the player has given it up. Returns whether it is the table's best.
    ///
    /// The saved game goes last: if the app is killed before that, the player has it back.
    pub(super) fn close_game(&mut self) -> bool {
        let is_best = self.keep_score();
        let Some(session) = self.session.as_ref().filter(|session| session.has_launched) else {
            return false;
        };
        let (id, key, text) =
            (session.ticket.id.clone(), session.ticket.key(), session.game.replay().to_text());
        for reel in [Reel::Best, Reel::Last].into_iter().skip(usize::from(!is_best)) {
            self.load_replay(reel, &id);
            self.storage.store(&reel.key(&id), Some(&text));
        }
        self.storage.store_twice(&key, None);
        self.set_current(None);
        is_best
    }

    pub(super) fn load_replay(&mut self, reel: Reel, id: &str) -> Option<Replay> {
        let mut replay = None;
        self.storage
            .load(&reel.key(id), &mut |json| Replay::from_json(json).map(|it| replay = Some(it)));
        replay
    }
}
