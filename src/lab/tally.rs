//! The counts that a check gathers from bots' games. Tallies add up in any grouping.

use crate::event::{Event, EventKind};
use crate::game::{Game, Phase};
use crate::physics::{BallState, Vec2, vec2};
use crate::table::{MAX_TASKS, Table};

/// The side of a square of the heat map, in px.
pub const HEAT_CELL: f64 = 8.0;

#[derive(Clone, Debug)]
pub struct Tally {
    /// From each ball's first launch to its loss, ball saves included.
    pub ball_times_ms: Vec<u32>,
    pub scores: Vec<u64>,
    pub wins: u32,
    /// Of each game that was won.
    pub win_times_ms: Vec<u32>,
    /// The points that were paid for unused balls, or at the end of a ball.
    pub bonuses: u64,
    /// Of each game of Volley.
    pub turns: Vec<u32>,
    pub unfinished_games: u32,
    /// For each part: switches closed or balls drained, and knocks taken.
    pub hits: Vec<u64>,
    pub knocks: Vec<u64>,
    /// For each task: how often it started, and how often it was finished.
    pub tasks: [[u64; 2]; MAX_TASKS],
    pub multiball_games: u32,
    pub mission_games: u32,
    pub wizard_games: u32,
    /// For each of a pinball table's goals, the games that met it.
    pub goal_games: [u32; 3],
    /// In the game that is being played.
    has_had_multiball: bool,
    has_had_mission: bool,
    has_had_wizard: bool,
    pub escapes: Vec<Vec2>,
    pub rescues: Vec<Vec2>,
    pub fetched: usize,
    /// Those that a run or a volley added to the ones that were launched.
    pub extra_balls: usize,
    pub traps: Vec<Vec2>,
    pub unfinished: Vec<Vec2>,
    /// How many glances found a ball in each square, row by row.
    heat: Vec<u32>,
    columns: usize,
    launched_at: Option<u32>,
}

impl Tally {
    pub fn new(table: &Table) -> Self {
        let [columns, rows] = table.size.to_array().map(|side| (side / HEAT_CELL) as usize + 1);
        Self {
            ball_times_ms: Vec::new(),
            scores: Vec::new(),
            wins: 0,
            win_times_ms: Vec::new(),
            bonuses: 0,
            turns: Vec::new(),
            unfinished_games: 0,
            hits: vec![0; table.parts.len()],
            knocks: vec![0; table.parts.len()],
            tasks: [[0; 2]; MAX_TASKS],
            multiball_games: 0,
            mission_games: 0,
            wizard_games: 0,
            goal_games: [0; 3],
            has_had_multiball: false,
            has_had_mission: false,
            has_had_wizard: false,
            escapes: Vec::new(),
            rescues: Vec::new(),
            fetched: 0,
            extra_balls: 0,
            traps: Vec::new(),
            unfinished: Vec::new(),
            heat: vec![0; columns * rows],
            columns,
            launched_at: None,
        }
    }

    pub fn on_event(&mut self, event: &Event, game: &Game) {
        match (event.kind, event.part) {
            (EventKind::Launch { .. }, part) => {
                self.launched_at.get_or_insert(event.time_ms);
                if let Some(part) = part {
                    self.hits[part] += 1;
                }
            }
            (EventKind::Bonus { points, times }, _) => {
                self.bonuses += u64::from(points) * u64::from(times)
            }
            (EventKind::BallEnd | EventKind::Turn { .. }, _) => self
                .ball_times_ms
                .extend(self.launched_at.take().map(|start| event.time_ms - start)),
            (EventKind::Hit { .. } | EventKind::Drain | EventKind::Catch, Some(part)) => {
                self.hits[part] += 1
            }
            (EventKind::Impact { .. }, Some(part)) => self.knocks[part] += 1,
            (EventKind::TaskStart { task }, _) => {
                self.tasks[task as usize][0] += 1;
                self.has_had_mission |= game.table().is_mission(task);
                let missions = game.table().pinball_rules().and_then(|it| it.missions.as_ref());
                self.has_had_wizard |= missions.is_some_and(|it| it.wizard.index == task as usize);
            }
            (EventKind::Star { goal }, _) => self.goal_games[goal as usize] += 1,
            (EventKind::TaskDone { task, .. }, _) => self.tasks[task as usize][1] += 1,
            (EventKind::Multiball, _) => self.has_had_multiball = true,
            (EventKind::NewBall, _) => self.extra_balls += 1,
            (EventKind::Charge, _) if game.volley().is_some() => {
                self.extra_balls += game.lives().saturating_sub(1) as usize
            }
            (EventKind::Escape, _) => self.escapes.extend(event.at),
            (EventKind::Rescue, _) => {
                self.rescues.extend(event.at);
                if event.ball.is_some_and(|ball| game.world().balls.get(ball).is_none()) {
                    self.fetched += 1;
                }
            }
            _ => {}
        }
    }

    pub fn glance(&mut self, game: &Game) {
        for ball in game.player_balls() {
            if ball.state == BallState::Rolling && game.table().contains(ball.position) {
                let square = ball.position / HEAT_CELL;
                self.heat[square.y as usize * self.columns + square.x as usize] += 1;
            }
        }
    }

    /// `trap` is where a ball was caught, if that is why the game was given up.
    pub fn end_game(&mut self, game: &Game, trap: Option<Vec2>) {
        let is_finished = game.phase() == Phase::GameOver;
        self.traps.extend(trap);
        if !is_finished && trap.is_none() {
            self.unfinished
                .push(game.player_balls().next().map_or(Vec2::ZERO, |ball| ball.position));
        }
        self.scores.push(game.score());
        self.multiball_games += u32::from(std::mem::take(&mut self.has_had_multiball));
        self.mission_games += u32::from(std::mem::take(&mut self.has_had_mission));
        self.wizard_games += u32::from(std::mem::take(&mut self.has_had_wizard));
        self.wins += u32::from(game.stars() > 0);
        self.win_times_ms.extend((game.stars() > 0).then_some(game.time_ms()));
        self.turns.extend(game.volley().map(|volley| volley.turn));
        self.unfinished_games += u32::from(!is_finished);
        self.ball_times_ms.extend(self.launched_at.take().map(|start| game.time_ms() - start));
    }

    #[must_use]
    pub fn plus(mut self, other: &Self) -> Self {
        self.ball_times_ms.extend(&other.ball_times_ms);
        self.scores.extend(&other.scores);
        self.multiball_games += other.multiball_games;
        self.mission_games += other.mission_games;
        self.wizard_games += other.wizard_games;
        for (mine, theirs) in self.goal_games.iter_mut().zip(other.goal_games) {
            *mine += theirs;
        }
        for (mine, theirs) in
            self.tasks.as_flattened_mut().iter_mut().zip(other.tasks.as_flattened())
        {
            *mine += theirs;
        }
        self.wins += other.wins;
        self.win_times_ms.extend(&other.win_times_ms);
        self.bonuses += other.bonuses;
        self.turns.extend(&other.turns);
        self.unfinished_games += other.unfinished_games;
        for (mine, theirs) in self.knocks.iter_mut().zip(&other.knocks) {
            *mine += theirs;
        }
        self.add_findings(other);
        for (mine, theirs) in self.heat.iter_mut().zip(&other.heat) {
            *mine = mine.saturating_add(*theirs);
        }
        self
    }

    /// Takes in only the parts that were hit, what went wrong, and the extra balls that it is a share of.
    pub fn add_findings(&mut self, other: &Self) {
        self.hits.iter_mut().zip(&other.hits).for_each(|(hits, more)| *hits += more);
        self.escapes.extend(&other.escapes);
        self.rescues.extend(&other.rescues);
        self.fetched += other.fetched;
        self.extra_balls += other.extra_balls;
        self.traps.extend(&other.traps);
        self.unfinished.extend(&other.unfinished);
    }

    /// The top left corner and the count of each square that a ball has been in.
    pub fn heat(&self) -> Vec<(Vec2, u32)> {
        let corner = |index: usize| {
            vec2((index % self.columns) as f64, (index / self.columns) as f64) * HEAT_CELL
        };
        self.heat
            .iter()
            .enumerate()
            .filter(|&(_, &count)| count > 0)
            .map(|(index, &count)| (corner(index), count))
            .collect()
    }
}
