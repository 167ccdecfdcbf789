//! What is remembered between visits: scores, stars and settings.

use super::settings::Settings;
use crate::data::{self, Fault, Json, Read, Write};

const FORMAT: u32 = 1;
const MOST_SCORES: usize = 10;

#[derive(Clone, Debug, Read, Write)]
pub struct Profile {
    #[key(1..=1, default = FORMAT)]
    format: u32,
    #[key(default = "profile".to_owned())]
    kind: String,
    pub tables: Vec<Record>,
    #[key(default)]
    pub daily: Daily,
    #[key(default)]
    pub settings: Settings,
}

#[derive(Clone, Debug, PartialEq, Eq, Read, Write)]
pub struct Record {
    pub id: String,
    #[key(0..=3)]
    pub stars: u32,
    /// When it was last played, in ms since 1970.
    pub played: u64,
    /// The highest first.
    pub scores: Vec<Score>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Read, Write)]
pub struct Score {
    pub score: u64,
    /// When the game began, in ms since 1970. With its seed, that tells one game from another.
    pub started: u64,
    pub seed: u32,
    #[key(default)]
    pub slower: bool,
}

/// The best score of the latest daily challenge to be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Read, Write)]
pub struct Daily {
    /// In local days since 1970.
    pub day: u32,
    pub score: u64,
}

impl Score {
    pub fn is_same_game(&self, other: &Self) -> bool {
        (self.started, self.seed) == (other.started, other.seed)
    }

    fn rank(&self) -> (u64, u64, u32) {
        // Of two equal scores, the earlier is the higher.
        (self.score, u64::MAX - self.started, self.seed)
    }
}

impl Profile {
    pub fn from_json(json: &Json) -> Result<Self, Fault> {
        data::check_format(json, FORMAT)?;
        let read: Self = data::read(json)?;
        // By way of a merge, which puts each table's scores in order.
        let mut profile = Self { settings: read.settings.clone(), ..Self::default() };
        profile.merge(&read);
        Ok(profile)
    }

    fn find(&self, id: &str) -> Option<&Record> {
        self.tables.iter().find(|record| record.id == id)
    }

    pub fn scores(&self, id: &str) -> &[Score] {
        self.find(id).map_or(&[], |record| &record.scores)
    }

    pub fn best(&self, id: &str) -> u64 {
        self.scores(id).first().map_or(0, |best| best.score)
    }

    pub fn stars(&self, id: &str) -> u32 {
        self.find(id).map_or(0, |record| record.stars)
    }

    /// Takes in another's scores, and its settings if they are the later. Nothing is ever lost by
    /// it, and the order makes no difference. Returns whether any score or star was new.
    pub fn merge(&mut self, other: &Self) -> bool {
        if other.settings.changed > self.settings.changed {
            self.settings = other.settings.clone();
        }
        let is_new = self.add_daily(other.daily);
        other.tables.iter().fold(is_new, |is_new, record| self.add(record) | is_new)
    }

    pub fn add_daily(&mut self, daily: Daily) -> bool {
        let is_new = (daily.day, daily.score) > (self.daily.day, self.daily.score);
        self.daily = if is_new { daily } else { self.daily };
        is_new
    }

    /// A game that is there already keeps the higher of its two scores.
    pub fn add(&mut self, new: &Record) -> bool {
        let place =
            self.tables.iter().position(|record| record.id == new.id).unwrap_or_else(|| {
                self.tables.push(Record { id: new.id.clone(), ..Record::default() });
                self.tables.len() - 1
            });
        let record = &mut self.tables[place];
        let mut is_new = new.stars > record.stars;
        (record.stars, record.played) =
            (record.stars.max(new.stars), record.played.max(new.played));
        for score in new.scores.iter().filter(|score| score.score > 0) {
            let scores = &mut record.scores;
            let place = scores.iter().take_while(|other| other.rank() >= score.rank()).count();
            if place < MOST_SCORES && !scores[..place].iter().any(|other| other.is_same_game(score))
            {
                scores.retain(|other| !other.is_same_game(score));
                scores.insert(place, *score);
                scores.truncate(MOST_SCORES);
                is_new = true;
            }
        }
        is_new
    }
}
