//! What is remembered between visits: scores, stars and settings.
//!
//! Every object in it keeps the keys that this version does not know, so a later version can add
//! one without a new format, and lose nothing to an older tab.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{FORMAT, Feats, RunProgress, Settings, Story};
use crate::error::Error;
use crate::json::{self, Object, Value, Whole};
use crate::table::first_edition;

const MAX_SCORES: usize = 10;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Profile {
    pub tables: Vec<Record>,
    /// That of the latest day, which a wrong clock may have put in the future.
    #[serde(default)]
    daily: Daily,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier_dailies: Vec<Daily>,
    #[serde(default)]
    pub settings: Settings,
    /// A bit for each of Practice's lessons that has been passed.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub lessons: u32,
    #[serde(default, skip_serializing_if = "Feats::is_empty")]
    pub feats: Feats,
    /// The last day on which the sidebar's gift was claimed, and the day of the last that was spent.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub gift_claimed: u32,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub gift_spent: u32,
    #[serde(flatten)]
    pub unknown_keys: Object,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Record {
    pub id: String,
    #[serde(with = "Whole::<0, 3>")]
    pub stars: u32,
    /// A bit for each of a pinball table's goals that has been met. Each is a star.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub goals: u32,
    /// When it was last played, in ms since 1970.
    pub played: u64,
    /// The highest first.
    pub scores: Vec<Score>,
    #[serde(default, skip_serializing_if = "RunProgress::is_empty")]
    pub run: RunProgress,
    #[serde(flatten)]
    pub unknown_keys: Object,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Score {
    pub score: u64,
    /// When the game began, in ms since 1970. With its seed, that tells one game from another.
    pub started: u64,
    pub seed: u32,
    #[serde(default)]
    pub slower: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// Of the table that it was made on.
    #[serde(default = "first_edition", skip_serializing_if = "is_first_edition")]
    pub edition: u32,
    #[serde(default, skip_serializing_if = "Story::is_empty")]
    pub story: Story,
    #[serde(flatten)]
    pub unknown_keys: Object,
}

/// The best score of one day's challenge.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Daily {
    /// In local days since 1970.
    pub day: u32,
    pub score: u64,
    /// From 0, for none, to 3, for gold.
    #[serde(default, skip_serializing_if = "is_zero", with = "Whole::<0, 3>")]
    pub medal: u32,
    /// It was only played after its day, so it is no part of a streak.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
    #[serde(flatten)]
    pub unknown_keys: Object,
}

fn is_zero(bits: &u32) -> bool {
    *bits == 0
}

fn is_first_edition(edition: &u32) -> bool {
    *edition == first_edition()
}

/// This version never changes such a key, so the copy that was read last is the newer.
fn merge_unknown_keys(own: &mut Object, read: &Object) {
    own.extend(read.clone());
}

impl Score {
    pub fn is_same_game(&self, other: &Self) -> bool {
        self.started == other.started && self.seed == other.seed
    }

    /// Of two equal scores, the earlier is the higher.
    fn rank(&self) -> (u64, Reverse<u64>, u32) {
        (self.score, Reverse(self.started), self.seed)
    }
}

impl Profile {
    pub fn from_json(json: &Value) -> Result<Self, Error> {
        json::check_format(json, FORMAT)?;
        let read: Self = json::read_except(json::expect_object(json)?, &["format", "kind"])?;
        // By way of a merge, which puts each table's scores in order.
        let mut profile = Self { settings: read.settings.clone(), ..Self::default() };
        profile.merge(&read);
        Ok(profile)
    }

    pub fn to_text(&self) -> String {
        #[derive(Serialize)]
        struct File<'a> {
            format: u32,
            kind: &'a str,
            #[serde(flatten)]
            profile: &'a Profile,
        }
        let file = File { format: FORMAT, kind: "profile", profile: self };
        serde_json::to_string(&file).expect("every key is text")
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

    pub fn goals(&self, id: &str) -> u32 {
        self.find(id).map_or(0, |record| record.goals)
    }

    /// A gift is one continue with no ad.
    pub fn has_gift(&self) -> bool {
        self.gift_claimed > self.gift_spent
    }

    pub fn run_progress(&self, id: &str) -> RunProgress {
        self.find(id).map(|record| record.run.clone()).unwrap_or_default()
    }

    /// Takes in another's scores, and its settings if they are the later. Nothing is ever lost by
    /// it, and the order makes no difference. Returns whether any score or star was new.
    pub fn merge(&mut self, other: &Self) -> bool {
        merge_unknown_keys(&mut self.unknown_keys, &other.unknown_keys);
        merge_unknown_keys(&mut self.settings.unknown_keys, &other.settings.unknown_keys);
        if other.settings.changed > self.settings.changed {
            let unknown_keys = std::mem::take(&mut self.settings.unknown_keys);
            self.settings = Settings { unknown_keys, ..other.settings.clone() };
        }
        let mut is_new = self.add_daily(&other.daily) || other.lessons & !self.lessons != 0;
        self.lessons |= other.lessons;
        self.gift_claimed = self.gift_claimed.max(other.gift_claimed);
        self.gift_spent = self.gift_spent.max(other.gift_spent);
        is_new |= self.feats.merge(&other.feats);
        for daily in &other.earlier_dailies {
            is_new |= self.add_daily(daily);
        }
        for record in &other.tables {
            is_new |= self.add(record);
        }
        is_new
    }

    /// Those that have a score, in no order.
    pub fn dailies(&self) -> impl Iterator<Item = &Daily> {
        self.earlier_dailies.iter().chain([&self.daily]).filter(|daily| daily.score > 0)
    }

    pub fn daily(&self, day: u32) -> Option<&Daily> {
        self.dailies().find(|daily| daily.day == day)
    }

    pub fn daily_best(&self, day: u32) -> u64 {
        self.daily(day).map_or(0, |daily| daily.score)
    }

    /// How many days in a row have been played on the day itself. Today may be yet to come.
    pub fn streak(&self, today: u32) -> u32 {
        let streak = self.streaks(today).pop().filter(|&(last_day, _)| today - last_day <= 1);
        streak.map_or(0, |(_, length)| length)
    }

    pub fn longest_streak(&self) -> u32 {
        self.streaks(u32::MAX).into_iter().map(|(_, length)| length).max().unwrap_or(0)
    }

    /// The last day and the length of each, in order.
    fn streaks(&self, until: u32) -> Vec<(u32, u32)> {
        let on_time = self.dailies().filter(|daily| !daily.late && daily.day <= until);
        let mut days: Vec<u32> = on_time.map(|daily| daily.day).collect();
        days.sort_by_cached_key(|&day| u64::from(day));
        let streaks = days.chunk_by(|day, next| next - day == 1);
        streaks.map(|days| (days[days.len() - 1], days.len() as u32)).collect()
    }

    /// Puts a name to a score that is listed.
    pub fn sign(&mut self, id: &str, signed: &Score) {
        let records = self.tables.iter_mut().filter(|record| record.id == id);
        for score in records.flat_map(|it| &mut it.scores).filter(|it| it.is_same_game(signed)) {
            score.name.clone_from(&signed.name);
        }
    }

    /// Returns whether it is that day's best.
    pub fn add_daily(&mut self, new: &Daily) -> bool {
        if new.day > self.daily.day {
            if self.daily.score > 0 {
                self.earlier_dailies.push(self.daily.clone());
            }
            self.daily.day = new.day;
            self.daily.score = 0;
            self.daily.medal = 0;
        }
        let daily = match self.earlier_dailies.iter().position(|daily| daily.day == new.day) {
            _ if new.day == self.daily.day => &mut self.daily,
            Some(index) => &mut self.earlier_dailies[index],
            None if new.score == 0 => return false,
            None => self.earlier_dailies.push_mut(Daily { day: new.day, ..Daily::default() }),
        };
        merge_unknown_keys(&mut daily.unknown_keys, &new.unknown_keys);
        let is_new = new.score > daily.score;
        if new.score > 0 {
            daily.late = new.late && (daily.late || daily.score == 0);
        }
        daily.medal = daily.medal.max(new.medal);
        daily.score = daily.score.max(new.score);
        is_new
    }

    /// Returns whether any score or star of it was new.
    pub fn add(&mut self, new: &Record) -> bool {
        let record = match self.tables.iter().position(|record| record.id == new.id) {
            Some(index) => &mut self.tables[index],
            None => self.tables.push_mut(Record { id: new.id.clone(), ..Record::default() }),
        };
        merge_unknown_keys(&mut record.unknown_keys, &new.unknown_keys);
        let mut is_new = new.stars > record.stars || new.goals & !record.goals != 0;
        record.goals |= new.goals;
        is_new |= record.run.merge(&new.run);
        record.stars = record.stars.max(new.stars).max(record.goals.count_ones().min(3));
        record.played = record.played.max(new.played);
        for score in new.scores.iter().filter(|score| score.score > 0) {
            is_new |= record.add_score(score.clone());
        }
        is_new
    }
}

impl Record {
    /// A game that is there already keeps the higher of its two scores.
    fn add_score(&mut self, mut score: Score) -> bool {
        if let Some(index) = self.scores.iter().position(|other| other.is_same_game(&score)) {
            merge_unknown_keys(&mut self.scores[index].unknown_keys, &score.unknown_keys);
            if self.scores[index].name.is_empty() {
                self.scores[index].name.clone_from(&score.name);
            }
            if self.scores[index].score >= score.score {
                return false;
            }
            score.unknown_keys = self.scores.remove(index).unknown_keys;
        }
        let place = self.scores.partition_point(|other| other.rank() >= score.rank());
        self.scores.insert(place, score);
        self.scores.truncate(MAX_SCORES);
        place < MAX_SCORES
    }
}
