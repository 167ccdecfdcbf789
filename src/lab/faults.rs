//! What makes a table faulty. Each fault says where it is.

use super::Footprints;
use super::report::{Report, Spot};
use super::traps::trapped_after_ms;
use crate::parts::{Kind, Part};
use crate::physics::Vec2;
use crate::table::{Mode, Table};
use crate::view::Layout;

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
        Kind::Character(character) if character.boss => Some(character.at),
        _ => None,
    }
}

fn goals(table: &Table) -> impl Iterator<Item = (&Part, Vec2)> {
    // Pinball cannot be won, and a run is won by its score.
    let parts = if table.mode.has_flippers() { &[] } else { table.parts.as_slice() };
    parts.iter().filter_map(|part| Some((part, goal_place(part)?)))
}

pub fn has_goal(table: &Table) -> bool {
    goals(table).next().is_some()
}

impl Report {
    /// What is wrong with the file itself, and what went wrong in the bots' games.
    pub(super) fn find_faults(&mut self, table: &Table) {
        self.find_layout_faults(table);
        self.find_play_faults(table);
    }

    fn find_layout_faults(&mut self, table: &Table) {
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

        let layout = Layout::default();
        let camera = layout.camera(table);
        let is_hidden = |at| table.contains(at) && layout.display().contains(camera.to_screen(at));
        let hidden: Vec<_> = goals(table).filter(|&(_, at)| is_hidden(at)).collect();
        if !hidden.is_empty() {
            let names = self.name_and_ring(&hidden);
            self.faults.push(format!("needed for a win, and under the score display: {names}"));
        }
        self.find_unreached_parts(table);
    }

    /// Pinball's flippers, and the shots of its tasks.
    fn find_unreached_parts(&mut self, table: &Table) {
        let Some(rules) = table.pinball_rules() else { return };
        let footprints = Footprints::of(table);
        let unreached = footprints.bounds().filter_map(|(id, bounds)| {
            let part = &table.parts[id];
            self.never_reached.contains(&part.id).then_some((id, (part, bounds.centre())))
        });
        let is_shot = |id| rules.tasks.iter().flat_map(|task| &task.shots).any(|it| it.index == id);
        let mut flippers = Vec::new();
        let mut shots = Vec::new();
        for (id, (part, at)) in unreached {
            if matches!(part.kind, Kind::Flipper(_)) {
                flippers.push((part, at));
            } else if is_shot(id) && !table.contains(at) {
                shots.push((part, at));
            }
        }
        if !flippers.is_empty() && flippers.len() == table.fixtures.flippers.len() {
            let names = self.name_and_ring(&flippers);
            self.faults.push(format!("no ball reached any flipper: {names}"));
        }
        if !shots.is_empty() {
            let names = self.name_and_ring(&shots);
            self.faults.push(format!("needed for a task, and off the table: {names}"));
        }
    }

    fn find_play_faults(&mut self, table: &Table) {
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
            let seconds = trapped_after_ms(table.mode) / 1000;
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
