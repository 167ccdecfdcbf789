//! The file that games.json names as `rewards`: the looks that stars open, and the achievements.
//!
//! Nothing here is stored. Whether a thing has been earned is worked out from the profile.

use serde::Deserialize;

use super::library::Library;
use crate::error::Error;
use crate::event::Helper;
use crate::graphics::Colour;
use crate::json::{self, Limit};
use crate::stored::{Profile, Record};

/// How many levels of its game have to be won for each helper.
const HELPER_LEVELS: [u32; Helper::ALL.len()] = [0, 3, 8, 15, 24];

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rewards {
    pub balls: Vec<Look>,
    pub trails: Vec<Look>,
    pub achievements: Vec<Achievement>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    pub name: String,
    pub stars: u32,
    /// A ball has the first. With none it is plain.
    pub colours: Vec<Colour>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Achievement {
    pub name: String,
    pub text: String,
    measure: Measure,
    /// For a feat, its name. Otherwise only the tables whose ids begin with this count.
    #[serde(default)]
    of: String,
    pub goal: u64,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Measure {
    Feat,
    Stars,
    /// The tables that have a star, and those that have a score.
    Won,
    Played,
    Best,
    /// Over all runs.
    Bosses,
    Picks,
    Difficulties,
    Lessons,
    Dailies,
    Golds,
    Streak,
}

impl Rewards {
    #[inline(never)]
    pub fn parse(text: &str) -> Result<Self, Error> {
        json::read(&json::parse(text, Limit::FILE)?)
    }

    /// Of those that are at least half done, the one that is furthest on. Otherwise the first to earn.
    pub fn next_goal(&self, profile: &Profile, library: &Library) -> Option<&Achievement> {
        let share = |it: &Achievement| it.progress(profile, library) as f64 / it.goal as f64;
        let mut unearned = self.achievements.iter().filter(|it| share(it) < 1.0);
        let near = unearned.clone().rev().filter(|it| share(it) >= 0.5);
        near.max_by(|a, b| share(a).total_cmp(&share(b))).or(unearned.next())
    }

    pub fn achieved(&self, profile: &Profile, library: &Library) -> Vec<&Achievement> {
        self.achievements.iter().filter(|it| it.progress(profile, library) == it.goal).collect()
    }

    /// The names of those that a player has.
    pub fn open_looks(&self, profile: &Profile, library: &Library) -> Vec<&str> {
        let stars = total_stars(profile, library, Some(self));
        let looks = self.balls.iter().chain(&self.trails).filter(|look| look.stars <= stars);
        looks.map(|look| look.name.as_str()).collect()
    }
}

/// Each achievement is a star too. Anyone can make a table that gives stars, so only those on offer count.
pub fn total_stars(profile: &Profile, library: &Library, rewards: Option<&Rewards>) -> u32 {
    let listed = profile.tables.iter().filter(|record| library.locate(&record.id).is_some());
    let achieved = rewards.map_or(0, |rewards| rewards.achieved(profile, library).len());
    listed.map(|record| record.stars).sum::<u32>() + achieved as u32
}

/// How many more levels of a table's game have to be won before a helper will come. On a table that
/// is not on offer, all will.
pub fn levels_to_helper(helper: Helper, id: &str, profile: &Profile, library: &Library) -> u32 {
    library.locate(id).map_or(0, |(game, _)| {
        let won = library.catalogue.games[game].levels.iter().filter(|id| profile.stars(id) > 0);
        HELPER_LEVELS[helper as usize].saturating_sub(won.count() as u32)
    })
}

impl Achievement {
    /// Up to its goal.
    pub fn progress(&self, profile: &Profile, library: &Library) -> u64 {
        let records = || profile.tables.iter().filter(|it| it.id.starts_with(&self.of));
        let sum = |count: fn(&Record) -> u32| -> u64 {
            let counted = records().filter(|record| library.locate(&record.id).is_some());
            counted.map(|record| u64::from(count(record))).sum()
        };
        let progress = match self.measure {
            Measure::Feat => profile.feats.get(&self.of).into(),
            Measure::Stars => sum(|record| record.stars),
            Measure::Won => sum(|record| record.stars.min(1)),
            Measure::Played => sum(|record| record.scores.len().min(1) as u32),
            Measure::Best => profile.best(&self.of),
            Measure::Bosses => sum(|record| record.run.bosses.len() as u32),
            Measure::Picks => sum(|record| record.run.found.len() as u32),
            Measure::Difficulties => sum(|record| record.run.difficulties_won),
            Measure::Lessons => profile.lessons.count_ones().into(),
            Measure::Dailies => profile.dailies().count() as u64,
            Measure::Golds => profile.dailies().filter(|daily| daily.medal == 3).count() as u64,
            Measure::Streak => profile.longest_streak().into(),
        };
        progress.min(self.goal)
    }
}
