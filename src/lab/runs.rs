//! The balance of a run: who wins, with which builds, and what each pick is worth.

use std::fmt;

use serde::Serialize;

use crate::bots::{Skill, Taste};
use crate::error::printable;
use crate::event::{Event, EventKind};
use crate::game::Game;
use crate::table::{Idea, RunRules};
use crate::view::with_commas;

/// One bot's run.
#[derive(Clone, Debug)]
pub struct RunRecord {
    player: (Skill, Taste),
    /// Of each night that it finished, passed or not.
    scores: Vec<u64>,
    is_won: bool,
    /// In the order that they were taken.
    picks: Vec<usize>,
    fired: Vec<usize>,
    most_balls: usize,
}

impl RunRecord {
    pub fn new(skill: Skill, taste: Taste) -> Self {
        Self {
            player: (skill, taste),
            scores: Vec::new(),
            is_won: false,
            picks: Vec::new(),
            fired: Vec::new(),
            most_balls: 0,
        }
    }

    pub fn on_event(&mut self, event: &Event, game: &Game) {
        let Some(run) = game.run() else { return };
        match event.kind {
            EventKind::NightEnd { .. } => self.scores.push(run.last_night.pot.score()),
            EventKind::GameOver { won: true } => self.is_won = true,
            EventKind::GameOver { won: false } => self.scores.push(run.pot.score()),
            EventKind::Picked { pick } => self.picks.push(pick as usize),
            EventKind::Fired { pick } if !self.fired.contains(&(pick as usize)) => {
                self.fired.push(pick as usize)
            }
            EventKind::NewBall => {
                self.most_balls = self.most_balls.max(game.player_balls().count())
            }
            _ => {}
        }
    }

    fn nights_passed(&self) -> usize {
        self.scores.len().saturating_sub(usize::from(!self.is_won))
    }
}

/// Who plays a run besides the four bots, whose picks are sensible: the average bot, with each other taste.
pub fn other_tastes(rules: &RunRules) -> impl Iterator<Item = Taste> {
    let ideas =
        Idea::ALL.into_iter().filter(|&idea| rules.picks.iter().any(|it| it.has_idea(idea)));
    [Taste::Random].into_iter().chain(ideas.map(Taste::Build))
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RunReport {
    pub runs: usize,
    pub players: Vec<PlayerReport>,
    pub picks: Vec<PickReport>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PlayerReport {
    pub bot: Skill,
    /// `sensible`, `random`, or the idea of a build.
    pub picks: String,
    pub win_rate: f64,
    /// For each night, the share of runs that passed it, and the median score of those that played it.
    pub passed: Vec<f64>,
    pub median_scores: Vec<u64>,
    pub most_balls: usize,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PickReport {
    pub id: String,
    /// In how many runs it was taken, and in how many it fired.
    pub taken: usize,
    pub fired: usize,
    /// The average bot's wins with it, over its wins with any pick taken at the same point of a run.
    pub lift: Option<f64>,
}

fn share(count: usize, total: usize) -> f64 {
    count as f64 / total.max(1) as f64
}

fn win_rate<'a>(records: impl Iterator<Item = &'a RunRecord> + Clone) -> f64 {
    share(records.clone().filter(|record| record.is_won).count(), records.count())
}

impl PlayerReport {
    fn new(player: (Skill, Taste), records: &[RunRecord], nights: usize) -> Self {
        let own = || records.iter().filter(|record| record.player == player);
        let median_score = |night: usize| {
            let mut scores: Vec<u64> =
                own().filter_map(|it| it.scores.get(night)).copied().collect();
            scores.sort_unstable();
            scores.get(scores.len() / 2).copied().unwrap_or(0)
        };
        let passed =
            |night| share(own().filter(|it| it.nights_passed() > night).count(), own().count());
        let picks = match player.1 {
            Taste::Build(idea) => format!("{idea:?}"),
            taste => format!("{taste:?}"),
        };
        Self {
            bot: player.0,
            picks: picks.to_lowercase(),
            win_rate: win_rate(own()),
            passed: (0..nights).map(passed).collect(),
            median_scores: (0..nights).map(median_score).collect(),
            most_balls: own().map(|record| record.most_balls).max().unwrap_or(0),
        }
    }
}

impl PickReport {
    fn new(pick: usize, rules: &RunRules, records: &[RunRecord]) -> Self {
        let mut wins = 0.0;
        let mut expected = 0.0;
        for record in records.iter().filter(|record| record.player.0 == Skill::Average) {
            if let Some(turn) = record.picks.iter().position(|&taken| taken == pick) {
                let is_peer = |it: &&RunRecord| it.player == record.player && it.picks.len() > turn;
                wins += f64::from(record.is_won);
                expected += win_rate(records.iter().filter(is_peer));
            }
        }
        Self {
            id: rules.picks[pick].id.clone(),
            taken: records.iter().filter(|record| record.picks.contains(&pick)).count(),
            fired: records.iter().filter(|record| record.fired.contains(&pick)).count(),
            lift: (expected > 0.0).then(|| wins / expected),
        }
    }
}

impl RunReport {
    pub fn new(rules: &RunRules, records: &[RunRecord]) -> Self {
        let sensible = Skill::ALL.map(|skill| (skill, Taste::Sensible));
        let others = other_tastes(rules).map(|taste| (Skill::Average, taste));
        let report = |player| PlayerReport::new(player, records, rules.quotas.len());
        Self {
            runs: records.len(),
            players: sensible.into_iter().chain(others).map(report).collect(),
            picks: (0..rules.picks.len()).map(|it| PickReport::new(it, rules, records)).collect(),
        }
    }

    pub fn player(&self, bot: Skill, picks: &str) -> Option<&PlayerReport> {
        self.players.iter().find(|player| player.bot == bot && player.picks == picks)
    }
}

impl fmt::Display for RunReport {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "\n{} runs", self.runs)?;
        writeln!(
            out,
            "bot      picks      wins   median score: first night, last   % past each night"
        )?;
        for PlayerReport { bot, picks, win_rate, passed, median_scores, .. } in &self.players {
            let bot = format!("{bot:?}").to_lowercase();
            let [first, last] = [median_scores.first(), median_scores.last()]
                .map(|score| with_commas(score.copied().unwrap_or(0)));
            let passed: String =
                passed.iter().map(|share| format!("{:>4.0}", 100.0 * share)).collect();
            let wins = 100.0 * win_rate;
            writeln!(out, "{bot:<8} {picks:<10} {wins:>3.0}% {first:>19} {last:>13} {passed}")?;
        }
        let describe = |PickReport { id, taken, fired, lift }: &PickReport| {
            let lift = lift.map_or(String::new(), |lift| format!(" ×{lift:.2}"));
            format!("\n{:<16} {fired:>5} {taken:>5} {lift}", printable(id))
        };
        let picks: String = self.picks.iter().map(describe).collect();
        write!(out, "\npick     runs:   fired taken  effect on wins{picks}")
    }
}
