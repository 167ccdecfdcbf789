//! What makes a table faulty. Each fault says where it is.

use super::report::{Report, Spot};
use super::traps::TRAPPED_AFTER_MS;
use crate::parts::{Kind, Part};
use crate::physics::Vec2;
use crate::table::{Mode, Table};

/// A game is given up after this long, in ms.
pub const LONGEST_GAME_MS: u32 = 30 * 60 * 1000;
/// The guard may shake fewer than one ball in this many.
const BALLS_PER_RESCUE: usize = 1000;
/// A fault names no more parts than this.
const MAX_NAMED: usize = 5;

/// The place of a part that must be hit for a win.
fn goal_place(part: &Part) -> Option<Vec2> {
    match &part.kind {
        _ if part.is_spare() => None,
        Kind::Peg(peg) if peg.target => Some(peg.at),
        Kind::Brick(brick) if brick.is_wanted() => Some(brick.at),
        _ => None,
    }
}

fn goals(table: &Table) -> impl Iterator<Item = (&Part, Vec2)> {
    let parts = table.parts.iter().filter(|_| table.mode != Mode::Pinball);
    parts.filter_map(|part| Some((part, goal_place(part)?)))
}

pub fn has_goal(table: &Table) -> bool {
    goals(table).next().is_some()
}

impl Report {
    /// What is wrong with the file itself, and what went wrong in the bots' games.
    pub(super) fn find_faults(&mut self, table: &Table) {
        if table.mode == Mode::Bricks && !has_goal(table) {
            self.faults
                .push("`parts` has no brick to break, so the level cannot be won".to_owned());
        }
        let is_hit = |part: &Part| self.hits.get(&part.id).is_some_and(|&hits| hits > 0);
        let outside: Vec<_> =
            goals(table).filter(|&(part, at)| !table.contains(at) && !is_hit(part)).collect();
        if !outside.is_empty() {
            let names = self.name_and_ring(&outside);
            self.faults.push(format!("needed for a win, and off the table: {names}"));
        }

        if let Some(Spot { x, y, .. }) = self.escape_spots.first() {
            let count = self.escapes;
            self.faults.push(format!(
                "{count} balls left the table through a gap, most of them near ({x}, {y})"
            ));
        }
        if let Some(Spot { x, y, .. }) = self.stuck_spots.first()
            && (self.fetched > 0 || self.rescues * BALLS_PER_RESCUE >= self.balls)
        {
            self.faults.push(format!(
                "stuck balls needed {} rescues in {} balls, most of them at ({x}, {y})",
                self.rescues, self.balls
            ));
        }
        for Spot { x, y, count } in &self.trap_spots {
            let seconds = TRAPPED_AFTER_MS / 1000;
            self.faults.push(format!(
                "{count} balls were caught near ({x}, {y}), and did not get back in {seconds} s"
            ));
        }
        if let Some(Spot { x, y, .. }) = self.unfinished_spots.first() {
            let count: usize = self.unfinished_spots.iter().map(|spot| spot.count).sum();
            let minutes = LONGEST_GAME_MS / 60_000;
            self.faults.push(format!(
                "{count} games had not ended after {minutes} minutes, most with a ball near ({x}, {y})"
            ));
        }
    }

    /// No bot has won. The goals that were hit least are the likely cause.
    pub(super) fn add_no_win(&mut self, table: &Table) {
        let hits = |part: &Part| self.hits.get(&part.id).copied();
        let least = goals(table).map(|(part, _)| hits(part)).min().flatten();
        let hardest: Vec<_> = goals(table).filter(|(part, _)| hits(part) == least).collect();
        let how = if least == Some(0) { "never hit" } else { "hit least" };
        let names = self.name_and_ring(&hardest);
        self.faults.push(format!("no bot won a game; {how}: {names}"));
    }

    fn name_and_ring(&mut self, parts: &[(&Part, Vec2)]) -> String {
        let mut names = Vec::new();
        for (part, at) in parts.iter().take(MAX_NAMED) {
            let Vec2 { x, y } = at.round();
            names.push(format!("`{}` at ({x}, {y})", part.id));
            self.goal_spots.push(Spot { x, y, count: 1 });
        }
        if parts.len() > MAX_NAMED {
            names.push(format!("and {} more", parts.len() - MAX_NAMED));
        }
        names.join(", ")
    }
}
