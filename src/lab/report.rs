//! What a check found, as data and as text.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::tally::Tally;
use super::{RunReport, ShotReport};
use crate::bots::Skill;
use crate::error::printable;
use crate::parts::Kind;
use crate::physics::Vec2;
use crate::table::{Link, Table};
use crate::view::with_commas;

/// Places this near each other, in px, are one spot.
const SPOT_PX: f64 = 40.0;

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub table: String,
    pub games: usize,
    pub balls: usize,
    pub bots: Vec<BotReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub run: Option<RunReport>,
    #[serde(flatten)]
    pub aim: ShotReport,
    /// By part: switches closed, or for a part that has no switch, knocks taken.
    pub hits: BTreeMap<String, u64>,
    pub never_reached: Vec<String>,
    pub escapes: usize,
    pub escape_spots: Vec<Spot>,
    pub rescues: usize,
    pub stuck_spots: Vec<Spot>,
    /// How many of the rescues were of a ball that no shake could free.
    pub fetched: usize,
    /// Where balls were shut in and still moving.
    pub trap_spots: Vec<Spot>,
    /// Where the ball was in other games that did not end.
    pub unfinished_spots: Vec<Spot>,
    /// Targets and bricks that stand in the way of a win.
    pub goal_spots: Vec<Spot>,
    /// Empty if no faults were found.
    pub faults: Vec<String>,
    #[serde(skip)]
    pub heat: Vec<(Vec2, u32)>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct BotReport {
    pub bot: Skill,
    pub ball_seconds: Spread,
    pub score: Spread,
    /// From 0 to 1.
    pub win_rate: f64,
    /// How long a game that was won took.
    pub win_seconds: Spread,
    /// The share of all points that were bonuses, such as for unused balls.
    pub bonus_share: f64,
    /// How long a game of Volley lasted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turns: Option<Spread>,
    /// The share of games that had one.
    pub multiball_rate: f64,
    pub mission_rate: f64,
    pub wizard_rate: f64,
    /// The share of games that met each of a pinball table's goals.
    pub goal_rates: Vec<f64>,
    /// In the order of the table, with the wizard mode last.
    pub missions: Vec<MissionReport>,
    /// By exit.
    pub drains: BTreeMap<String, u64>,
    pub unfinished_games: u32,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct MissionReport {
    pub id: String,
    pub started: u64,
    pub finished: u64,
}

/// The tenth, fiftieth and ninetieth percentiles.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Spread {
    pub low: f64,
    pub median: f64,
    pub high: f64,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Spot {
    pub x: f64,
    pub y: f64,
    pub count: usize,
}

impl Spread {
    fn of(values: impl Iterator<Item = f64>) -> Self {
        let mut values: Vec<f64> = values.collect();
        values.sort_by(f64::total_cmp);
        let [low, median, high] =
            [1, 5, 9].map(|tenths| values.get(values.len() * tenths / 10).copied().unwrap_or(0.0));
        Self { low, median, high }
    }
}

/// Gathers places into spots, the busiest first.
fn spots(places: &[Vec2]) -> Vec<Spot> {
    let mut spots: Vec<Spot> = Vec::new();
    for place in places {
        match spots.iter_mut().find(|spot| place.distance(Vec2::new(spot.x, spot.y)) < SPOT_PX) {
            Some(spot) => spot.count += 1,
            None => spots.push(Spot { x: place.x.round(), y: place.y.round(), count: 1 }),
        }
    }
    spots.sort_by_key(|spot| std::cmp::Reverse(spot.count));
    spots
}

impl BotReport {
    fn new(table: &Table, bot: Skill, tally: &Tally) -> Self {
        let missions = table.pinball_rules().and_then(|rules| rules.missions.as_ref());
        let missions = missions
            .into_iter()
            .flat_map(|missions| missions.list.iter().chain([&missions.wizard]));
        let mission = |link: &Link| {
            let [started, finished] = tally.tasks[link.index];
            MissionReport {
                id: table.task(link.index as u32).map(|task| task.id.clone()).unwrap_or_default(),
                started,
                finished,
            }
        };
        let drains = table
            .parts
            .iter()
            .zip(&tally.hits)
            .filter(|(part, _)| matches!(part.kind, Kind::Drain(_)));
        let rate = |games: u32| f64::from(games) / tally.scores.len().max(1) as f64;
        let goals = table.pinball_rules().map_or(0, |rules| rules.goals.len());
        Self {
            bot,
            ball_seconds: Spread::of(tally.ball_times_ms.iter().map(|&ms| f64::from(ms) / 1000.0)),
            score: Spread::of(tally.scores.iter().map(|&score| score as f64)),
            win_rate: rate(tally.wins),
            win_seconds: Spread::of(tally.win_times_ms.iter().map(|&ms| f64::from(ms) / 1000.0)),
            bonus_share: tally.bonuses as f64
                / tally.scores.iter().map(|&it| it as f64).sum::<f64>().max(1.0),
            turns: (!tally.turns.is_empty())
                .then(|| Spread::of(tally.turns.iter().map(|&it| it.into()))),
            multiball_rate: rate(tally.multiball_games),
            mission_rate: rate(tally.mission_games),
            wizard_rate: rate(tally.wizard_games),
            goal_rates: tally.goal_games.into_iter().take(goals).map(rate).collect(),
            missions: missions.map(mission).collect(),
            drains: drains.map(|(part, &count)| (part.id.clone(), count)).collect(),
            unfinished_games: tally.unfinished_games,
        }
    }
}

impl Report {
    pub(super) fn new(table: &Table, tallies: &[(Skill, Tally)]) -> Self {
        let all = tallies.iter().fold(Tally::new(table), |sum, (_, tally)| sum.plus(tally));
        let touchable = table.parts.iter().enumerate().filter(|(_, part)| {
            !matches!(
                part.kind,
                Kind::Lamp(_)
                    | Kind::CaptiveBall(_)
                    | Kind::Piece(_)
                    | Kind::Numbered(_)
                    | Kind::Deck(_)
            )
        });
        let count =
            |part: usize| if all.hits[part] > 0 { all.hits[part] } else { all.knocks[part] };
        let hits: BTreeMap<_, _> =
            touchable.map(|(index, part)| (part.id.clone(), count(index))).collect();
        let mut report = Self {
            table: table.id.clone(),
            games: all.scores.len(),
            balls: all.ball_times_ms.len() + all.extra_balls,
            bots: tallies
                .iter()
                .map(|(skill, tally)| BotReport::new(table, *skill, tally))
                .collect(),
            run: None,
            aim: ShotReport::default(),
            never_reached: hits
                .iter()
                .filter(|&(_, &count)| count == 0)
                .map(|(id, _)| id.clone())
                .collect(),
            hits,
            escapes: all.escapes.len(),
            escape_spots: spots(&all.escapes),
            rescues: all.rescues.len(),
            stuck_spots: spots(&all.rescues),
            fetched: all.fetched,
            trap_spots: spots(&all.traps),
            unfinished_spots: spots(&all.unfinished),
            goal_spots: Vec::new(),
            faults: Vec::new(),
            heat: all.heat(),
        };
        if report.games > 0 {
            report.find_faults(table);
        }
        report
    }

    pub fn bot(&self, skill: Skill) -> &BotReport {
        &self.bots[skill as usize]
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let list = |items: Vec<String>| {
            if items.is_empty() { "none".to_owned() } else { printable(&items.join(", ")) }
        };
        let counts = |counts: &BTreeMap<String, u64>| {
            list(counts.iter().map(|(id, count)| format!("{id} {count}")).collect())
        };
        let places = |spots: &[Spot]| {
            list(
                spots
                    .iter()
                    .take(8)
                    .map(|Spot { x, y, count }| format!("({x}, {y}) ×{count}"))
                    .collect(),
            )
        };

        writeln!(out, "{}: {} games, {} balls\n", printable(&self.table), self.games, self.balls)?;
        writeln!(out, "bot      ball seconds: 10%, median, 90%   median score   wins   drains")?;
        for BotReport {
            bot,
            ball_seconds: Spread { low, median, high },
            score,
            win_rate,
            drains,
            ..
        } in &self.bots
        {
            let bot = format!("{bot:?}").to_lowercase();
            let score = with_commas(score.median as u64);
            writeln!(
                out,
                "{bot:<8} {low:>16.1} {median:>7.1} {high:>6.1} {score:>13} {:>5.0}%   {}",
                100.0 * win_rate,
                counts(drains)
            )?;
        }
        for BotReport {
            bot,
            multiball_rate,
            mission_rate,
            wizard_rate,
            goal_rates,
            missions,
            ..
        } in self.bots.iter().filter(|bot| !bot.missions.is_empty())
        {
            let missions = list(
                missions
                    .iter()
                    .map(|it| format!("{} {}/{}", it.id, it.finished, it.started))
                    .collect(),
            );
            let percent = |rate: &f64| format!("{:.0}%", 100.0 * rate);
            let [multiball, mission, wizard] =
                [multiball_rate, mission_rate, wizard_rate].map(percent);
            let goals = list(goal_rates.iter().map(percent).collect());
            write!(out, "\n{bot:?}: multiball in {multiball} of games, a mission in {mission}, ")?;
            write!(
                out,
                "the wizard mode in {wizard}; goals: {goals}\n  finished/started: {missions}"
            )?;
        }
        for BotReport { bot, win_rate, win_seconds, turns, .. } in &self.bots {
            if let Some(Spread { low, median, high }) = turns {
                write!(out, "\n{bot:?}: lasts {median} turns, and mostly from {low} to {high}")?;
            } else if *win_rate > 0.0 {
                write!(out, "\n{bot:?}: a win takes {:.0} s", win_seconds.median)?;
            }
        }
        if let Some(run) = &self.run {
            run.fmt(out)?;
        }
        self.aim.fmt(out)?;
        writeln!(out, "\n\nhits: {}", counts(&self.hits))?;
        writeln!(out, "never reached: {}", list(self.never_reached.clone()))?;
        writeln!(out, "escapes: {}", places(&self.escape_spots))?;
        writeln!(out, "stuck spots: {}\n", places(&self.stuck_spots))?;
        if self.faults.is_empty() {
            writeln!(out, "The table is sound.")?;
        }
        self.faults.iter().try_for_each(|fault| writeln!(out, "FAULT: {}", printable(fault)))
    }
}
