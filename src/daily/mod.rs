//! The daily challenge. A date gives the game, a generated board and a twist, the same everywhere.

mod bricks;
mod pegs;

use oorandom::Rand32;
use serde::Deserialize;

use crate::digest::Digest;
use crate::error::Error;
use crate::json::{self, Limit, Object, Value};
use crate::table::Table;

/// What a generated daily's table and its saved games are called.
pub const DAILY_ID: &str = "daily";

/// The scores for bronze, silver and gold.
pub type Medals = [u64; 3];

/// The file that games.json names as `daily`. Its games take turns, and so do each one's twists.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DailyPlan {
    games: Vec<DailyGame>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DailyGame {
    pub name: String,
    /// The id of the table that the board is put on.
    pub table: String,
    /// Without one, the seed alone makes the day's game.
    board: Option<Board>,
    /// Changes to the table for every twist.
    #[serde(default)]
    change: Object,
    twists: Vec<Twist>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Board {
    Pegs,
    Bricks,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Twist {
    pub name: String,
    pub text: String,
    pub medals: Medals,
    #[serde(default)]
    change: Object,
}

/// The seed of a day's board and of its game.
pub fn seed_of(day: u32) -> u32 {
    let mut seed = Digest::default();
    seed.add(day);
    seed.0 as u32
}

/// From 0, for none, to 3, for gold.
pub fn medal_for(score: u64, medals: Medals) -> u32 {
    medals.iter().filter(|&&needed| score >= needed).count() as u32
}

/// Objects are changed key by key, and anything else is replaced.
fn apply(change: &Object, to: &mut Value) {
    for (key, value) in change {
        match value {
            Value::Object(inner) if to[key].is_object() => apply(inner, &mut to[key]),
            _ => to[key] = value.clone(),
        }
    }
}

impl DailyPlan {
    #[inline(never)]
    pub fn parse(text: &str) -> Result<Self, Error> {
        let plan: Self = json::read(&json::parse(text, Limit::FILE)?)?;
        if plan.games.is_empty() || plan.games.iter().any(|game| game.twists.is_empty()) {
            return Err(Error::new("expected a game or more, each with a twist").in_key("games"));
        }
        Ok(plan)
    }

    /// The ids of the tables that boards are put on.
    pub fn blanks(&self) -> impl Iterator<Item = &String> {
        self.games.iter().map(|game| &game.table)
    }

    pub fn of_day(&self, day: u32) -> (&DailyGame, &Twist) {
        let (round, turn) = (day as usize / self.games.len(), day as usize % self.games.len());
        let game = &self.games[turn];
        (game, &game.twists[round % game.twists.len()])
    }

    /// Tries every twist that is played on `blank`, so that a fault does not wait for its day.
    pub fn check_twists(&self, id: &str, blank: &Table) -> Result<(), Error> {
        for (turn, game) in self.games.iter().enumerate().filter(|(_, game)| game.table == id) {
            for round in 0..game.twists.len() {
                self.table((round * self.games.len() + turn) as u32, blank)?;
            }
        }
        Ok(())
    }

    /// `blank` is the table that the day's game names.
    pub fn table(&self, day: u32, blank: &Table) -> Result<Table, Error> {
        let (game, twist) = self.of_day(day);
        let mut file = json::parse(&blank.source, Limit::FILE)?;
        let random = &mut Rand32::new(seed_of(day).into());
        let board = match game.board {
            Some(Board::Pegs) => pegs::board(random),
            Some(Board::Bricks) => bricks::board(random),
            None => Vec::new(),
        };
        if let Some(parts) = file["parts"].as_array_mut() {
            parts.extend(board);
        }
        apply(&game.change, &mut file);
        apply(&twist.change, &mut file);
        file["id"] = DAILY_ID.into();
        if let Some(rules) = file["rules"].as_object_mut() {
            rules.insert("tip".to_owned(), twist.text.clone().into());
        }
        Table::from_json(&file).map_err(|error| error.labelled(&twist.name))
    }
}
