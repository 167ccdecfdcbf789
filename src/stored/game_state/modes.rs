//! What each mode's referee remembers, as it is saved.

use serde::{Deserialize, Serialize};

use super::require;
use super::run::SavedFairRun;
use super::volley::SavedVolley;
use crate::event::{Drop, Helper};
use crate::game::ModeState;
use crate::game::modes::bricks::Bricks;
use crate::game::modes::bricks::laser::Laser;
use crate::game::modes::pegs::style::StyleWatch;
use crate::game::modes::pegs::{Pegs, Shot};
use crate::game::modes::pinball::Pinball;
use crate::game::modes::pinball::ball_save::SaveState;
use crate::game::modes::pinball::tasks::{Choice, Run};
use crate::game::script::RuleState;
use crate::physics::Vec2;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum SavedMode {
    Pinball(SavedPinball),
    Pegs(SavedPegs),
    Bricks(SavedBricks),
    Run(Box<SavedFairRun>),
    Volley(SavedVolley),
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedPinball {
    pub opening_score: u64,
    pub multiplier: u32,
    pub ball_save: SavedBallSave,
    pub lit_lanes: Vec<u32>,
    pub last_shot: Option<u32>,
    pub combo: u32,
    pub combo_until: u32,
    /// By task.
    pub runs: Vec<Option<SavedRun>>,
    pub starting_tasks: u32,
    pub finished_missions: u32,
    pub next_mission: u32,
    pub balls_owed: u32,
    pub is_multiball: bool,
    pub multiball_saves_until: u32,
    pub tilt_swings_until: u32,
    pub tilt_warnings: u32,
    pub buttons: [bool; 2],
    #[serde(default)]
    pub finishing_tasks: u32,
    /// Two tasks, and for how many ms they have been on offer.
    #[serde(default)]
    pub choice: Option<(usize, usize, u32)>,
    #[serde(default)]
    pub stars: u32,
    #[serde(default)]
    pub counters: Vec<u32>,
    /// By rule: its count, and the time until which it rests.
    #[serde(default)]
    pub rules: Vec<(u32, u32)>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum SavedBallSave {
    Unused,
    RunningUntil(u32),
    Spent,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedRun {
    pub made: u32,
    pub lit: u32,
    pub elapsed_ms: u32,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedPegs {
    pub targets_left: Option<u32>,
    pub last_target: Option<usize>,
    pub shot_began_at: u32,
    pub shot_pegs: u32,
    pub shot_points: u32,
    pub is_critical: bool,
    pub bullet_time_until: u32,
    pub is_steered: bool,
    pub boost_until: u32,
    pub wins_at: Option<u32>,
    #[serde(default)]
    pub helper: Helper,
    #[serde(default)]
    pub charges: u32,
    #[serde(default)]
    pub helped_pegs: u32,
    /// For style shots.
    #[serde(default)]
    pub last_hit: Option<(Vec2, u32)>,
    #[serde(default)]
    pub is_off_wall: bool,
    #[serde(default)]
    pub slide_pegs: u32,
    #[serde(default)]
    pub shot_targets: u32,
    #[serde(default)]
    pub styles_paid: u32,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedBricks {
    pub left: u32,
    pub broken: u32,
    pub rally: u32,
    pub combo: u32,
    pub returned_at: u32,
    pub progressed_at: u32,
    pub held_ms: u32,
    pub falling_drops: Vec<Option<(Drop, Vec2)>>,
    /// For wide, slow, sticky, pierce, laser, rush and narrow.
    pub drops_left_ms: Vec<u32>,
    #[serde(default)]
    pub laser_mark: Option<usize>,
    #[serde(default)]
    pub laser_charged_ms: u32,
}

impl SavedMode {
    pub fn capture(mode: &ModeState) -> Self {
        match mode {
            ModeState::Pinball(pinball) => Self::Pinball(SavedPinball::capture(pinball)),
            ModeState::Pegs(pegs) => Self::Pegs(SavedPegs::capture(pegs)),
            ModeState::Bricks(bricks) => Self::Bricks(SavedBricks::capture(bricks)),
            ModeState::Run(run) => Self::Run(SavedFairRun::capture(run).into()),
            ModeState::Volley(volley) => Self::Volley(SavedVolley::capture(volley)),
        }
    }

    pub fn restore(&self, mode: &mut ModeState, part_count: usize) -> Option<()> {
        match (self, mode) {
            (Self::Pinball(saved), ModeState::Pinball(pinball)) => saved.restore(pinball)?,
            (Self::Pegs(saved), ModeState::Pegs(pegs)) => {
                require(saved.last_target.is_none_or(|part| part < part_count))?;
                saved.restore(pegs);
            }
            (Self::Bricks(saved), ModeState::Bricks(bricks)) => {
                require(saved.laser_mark.is_none_or(|part| part < part_count))?;
                saved.restore(bricks);
            }
            (Self::Volley(saved), ModeState::Volley(volley)) => saved.restore(volley)?,
            (Self::Run(saved), ModeState::Run(run)) => saved.restore(run, part_count)?,
            _ => return None,
        }
        Some(())
    }
}

impl SavedPinball {
    fn capture(pinball: &Pinball) -> Self {
        let Pinball { scorer, tasks, multiball, tilt, buttons, script, stars, .. } = pinball;
        let capture_run = |Run { made, lit, elapsed_ms }| SavedRun { made, lit, elapsed_ms };
        Self {
            opening_score: scorer.opening_score,
            multiplier: scorer.multiplier,
            ball_save: match scorer.save {
                SaveState::Unused => SavedBallSave::Unused,
                SaveState::Running { until } => SavedBallSave::RunningUntil(until),
                SaveState::Spent => SavedBallSave::Spent,
            },
            lit_lanes: scorer.lanes.iter().map(|lanes| lanes.0).collect(),
            last_shot: scorer.shots.last_shot,
            combo: scorer.shots.combo,
            combo_until: scorer.shots.combo_until,
            runs: tasks.runs.iter().map(|run| run.map(capture_run)).collect(),
            starting_tasks: tasks.starting,
            finished_missions: tasks.finished,
            next_mission: tasks.next_mission,
            balls_owed: multiball.owed,
            is_multiball: multiball.is_running,
            multiball_saves_until: multiball.saves_until,
            tilt_swings_until: tilt.swings_until,
            tilt_warnings: tilt.warnings,
            buttons: *buttons,
            finishing_tasks: tasks.finishing,
            choice: tasks.choice.map(|it| (it.options[0], it.options[1], it.elapsed_ms)),
            stars: *stars,
            counters: script.counters.clone(),
            rules: script.states.iter().map(|state| (state.count, state.rests_until)).collect(),
        }
    }

    fn restore(&self, pinball: &mut Pinball) -> Option<()> {
        let Pinball { rules, scorer, tasks, multiball, tilt, buttons, script, stars, .. } = pinball;
        scorer.opening_score = self.opening_score;
        scorer.multiplier = self.multiplier;
        scorer.save = match self.ball_save {
            SavedBallSave::Unused => SaveState::Unused,
            SavedBallSave::RunningUntil(until) => SaveState::Running { until },
            SavedBallSave::Spent => SaveState::Spent,
        };
        for (lanes, &lit) in scorer.lanes.iter_mut().zip(&self.lit_lanes) {
            lanes.0 = lit;
        }
        scorer.shots.last_shot = self.last_shot;
        scorer.shots.combo = self.combo;
        scorer.shots.combo_until = self.combo_until;
        for (run, saved) in tasks.runs.iter_mut().zip(&self.runs) {
            *run = saved.map(|SavedRun { made, lit, elapsed_ms }| Run { made, lit, elapsed_ms });
        }
        tasks.starting = self.starting_tasks;
        tasks.finished = self.finished_missions;
        tasks.next_mission = self.next_mission;
        multiball.owed = self.balls_owed;
        multiball.is_running = self.is_multiball;
        multiball.saves_until = self.multiball_saves_until;
        tilt.swings_until = self.tilt_swings_until;
        tilt.warnings = self.tilt_warnings;
        *buttons = self.buttons;
        tasks.finishing = self.finishing_tasks;
        if let Some((left, right, elapsed_ms)) = self.choice {
            require(left.max(right) < rules.tasks.len())?;
            tasks.choice = Some(Choice { options: [left, right], elapsed_ms });
        }
        *stars = self.stars;
        for (counter, &saved) in script.counters.iter_mut().zip(&self.counters) {
            *counter = saved;
        }
        for (state, &(count, rests_until)) in script.states.iter_mut().zip(&self.rules) {
            *state = RuleState { count, rests_until };
        }
        Some(())
    }
}

impl SavedPegs {
    fn capture(pegs: &Pegs) -> Self {
        Self {
            targets_left: pegs.targets_left,
            last_target: pegs.last_target,
            shot_began_at: pegs.shot.began_at,
            shot_pegs: pegs.shot.pegs,
            shot_points: pegs.shot.points,
            is_critical: pegs.shot.is_critical,
            bullet_time_until: pegs.shot.bullet_time_until,
            is_steered: pegs.shot.is_steered,
            boost_until: pegs.shot.boost_until,
            wins_at: pegs.wins_at,
            helper: pegs.helper,
            charges: pegs.charges,
            helped_pegs: pegs.shot.helped_pegs,
            last_hit: pegs.shot.style.last_hit,
            is_off_wall: pegs.shot.style.is_off_wall,
            slide_pegs: pegs.shot.style.slide_pegs,
            shot_targets: pegs.shot.style.targets,
            styles_paid: pegs.shot.style.paid,
        }
    }

    fn restore(&self, pegs: &mut Pegs) {
        pegs.targets_left = self.targets_left;
        pegs.last_target = self.last_target;
        pegs.shot = Shot {
            began_at: self.shot_began_at,
            pegs: self.shot_pegs,
            points: self.shot_points,
            is_critical: self.is_critical,
            bullet_time_until: self.bullet_time_until,
            is_steered: self.is_steered,
            boost_until: self.boost_until,
            helped_pegs: self.helped_pegs,
            style: StyleWatch {
                last_hit: self.last_hit,
                is_off_wall: self.is_off_wall,
                slide_pegs: self.slide_pegs,
                targets: self.shot_targets,
                paid: self.styles_paid,
            },
        };
        pegs.helper = self.helper;
        pegs.charges = self.charges;
        pegs.wins_at = self.wins_at;
    }
}

impl SavedBricks {
    fn capture(bricks: &Bricks) -> Self {
        Self {
            left: bricks.left,
            broken: bricks.broken,
            rally: bricks.rally,
            combo: bricks.combo,
            returned_at: bricks.returned_at,
            progressed_at: bricks.progressed_at,
            held_ms: bricks.held_ms,
            falling_drops: bricks.drops.falling.to_vec(),
            drops_left_ms: bricks.drops.left_ms.to_vec(),
            laser_mark: bricks.laser.mark,
            laser_charged_ms: bricks.laser.charged_ms,
        }
    }

    fn restore(&self, bricks: &mut Bricks) {
        bricks.left = self.left;
        bricks.broken = self.broken;
        bricks.rally = self.rally;
        bricks.combo = self.combo;
        bricks.returned_at = self.returned_at;
        bricks.progressed_at = self.progressed_at;
        bricks.held_ms = self.held_ms;
        bricks.laser = Laser { mark: self.laser_mark, charged_ms: self.laser_charged_ms };
        for (falling, &saved) in bricks.drops.falling.iter_mut().zip(&self.falling_drops) {
            *falling = saved;
        }
        for (left_ms, &saved) in bricks.drops.left_ms.iter_mut().zip(&self.drops_left_ms) {
            *left_ms = saved;
        }
    }
}
