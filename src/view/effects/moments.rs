//! The big moments of a game, and how each is staged.

use super::sweeps::Sweep;
use crate::event::{Event, EventKind};
use crate::game::Game;
use crate::graphics::Colour;
use crate::table::{Mode, Starts};
use crate::view::Emblem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    SkillShot,
    Lock,
    Multiball,
    Jackpot,
    MissionStart,
    MissionDone,
    LastSeconds,
    Failure,
    ExtraBall,
    Tilt,
    /// A ball is about to hit the last target.
    NearLastPeg,
    LastPeg,
    LastBrick,
    NewBest,
    NightEnd,
    Boss,
    SuperJackpot,
    /// A pinball table's character is beaten.
    Beaten,
    Star,
}

/// What the table and the display do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Staging {
    pub colour: Colour,
    /// How light runs over the lamps, the playfield and the display.
    pub sweep: Sweep,
    pub length_ms: f64,
    /// The share of its brightness that the table keeps.
    pub dim: f64,
    pub fireworks: u32,
    pub has_confetti: bool,
    /// In px.
    pub shake: f64,
    /// Shown on the display, beside the words.
    pub emblem: Emblem,
}

impl Moment {
    pub const ALL: [Self; 19] = {
        use Moment::*;
        [
            SkillShot,
            Lock,
            Multiball,
            Jackpot,
            MissionStart,
            MissionDone,
            LastSeconds,
            Failure,
            ExtraBall,
            Tilt,
            NearLastPeg,
            LastPeg,
            LastBrick,
            NewBest,
            NightEnd,
            Boss,
            SuperJackpot,
            Beaten,
            Star,
        ]
    };

    /// Some moments have no event. `TableView` watches the game for those.
    pub fn of(event: &Event, game: &Game) -> Option<Self> {
        let table = game.table();
        Some(match event.kind {
            EventKind::TaskDone { task, points: 1.. }
                if table.task(task)?.starts == Starts::WithBall =>
            {
                Self::SkillShot
            }
            EventKind::TaskDone { points: 1.., .. } => Self::MissionDone,
            EventKind::TaskStart { task } if table.task(task)?.has_opening() => Self::MissionStart,
            EventKind::QuotaMet => Self::MissionDone,
            EventKind::BossDown if table.mode == Mode::Run => Self::Jackpot,
            EventKind::BossDown => Self::Beaten,
            EventKind::SuperJackpot { .. } => Self::SuperJackpot,
            EventKind::Star { .. } => Self::Star,
            EventKind::NightEnd { .. } if game.run()?.has_just_won() => Self::LastBrick,
            EventKind::NightEnd { .. } => Self::NightEnd,
            EventKind::Night { .. } if game.run()?.boss().is_some() => Self::Boss,
            EventKind::Turn { turn } if game.volley()?.boss_of_turn(turn).is_some() => Self::Boss,
            EventKind::Wave if table.mode == Mode::Volley => Self::MissionDone,
            EventKind::Catch if table.parts[event.part?].is_spare() => Self::Jackpot,
            EventKind::Locked => Self::Lock,
            EventKind::Multiball => Self::Multiball,
            EventKind::Jackpot { .. } => Self::Jackpot,
            EventKind::ExtraBall => Self::ExtraBall,
            EventKind::Tilt => Self::Tilt,
            EventKind::Cleared if table.mode == Mode::Pegs => Self::LastPeg,
            EventKind::Cleared => Self::LastBrick,
            _ => return None,
        })
    }

    pub fn staging(self) -> Staging {
        let (rgb, sweep, length_ms, dim, fireworks, shake, emblem) = match self {
            Self::SkillShot => (0x5ce1ff, Sweep::Down, 1300.0, 0.6, 2, 0.0, Emblem::Bolt),
            Self::Lock => (0x58ff8a, Sweep::Inward, 1400.0, 0.45, 0, 4.0, Emblem::Lock),
            Self::Multiball => (0x6f8bff, Sweep::Spin, 2600.0, 0.3, 8, 7.0, Emblem::ThreeBalls),
            Self::Jackpot => (0xffc935, Sweep::Outward, 1300.0, 0.5, 3, 6.0, Emblem::Burst),
            Self::MissionStart => (0xc78bff, Sweep::Up, 1300.0, 0.45, 0, 0.0, Emblem::Chevrons),
            Self::MissionDone => (0xffa94d, Sweep::Across, 1800.0, 0.6, 5, 3.0, Emblem::Star),
            Self::LastSeconds => (0xff5a3c, Sweep::Across, 1000.0, 0.75, 0, 0.0, Emblem::Hourglass),
            Self::Failure => (0x8fa0c8, Sweep::Down, 1100.0, 0.4, 0, 0.0, Emblem::Hourglass),
            Self::ExtraBall => (0xff7ab8, Sweep::Up, 1800.0, 0.55, 4, 0.0, Emblem::Heart),
            Self::Tilt => (0xff3030, Sweep::Inward, 900.0, 0.25, 0, 12.0, Emblem::Arrows),
            Self::NearLastPeg => (0xffffff, Sweep::Inward, 700.0, 0.5, 0, 0.0, Emblem::Star),
            Self::LastPeg => (0xffe066, Sweep::Spin, 2600.0, 0.5, 10, 5.0, Emblem::Star),
            Self::LastBrick => (0x7dffe0, Sweep::Outward, 2400.0, 0.5, 9, 9.0, Emblem::Burst),
            Self::NewBest => (0xfff2b0, Sweep::Up, 2600.0, 0.7, 10, 0.0, Emblem::Crown),
            Self::NightEnd => (0xffd9a0, Sweep::Outward, 1600.0, 0.7, 6, 0.0, Emblem::Coin),
            Self::Boss => (0xff4070, Sweep::Down, 2000.0, 0.4, 0, 10.0, Emblem::Flame),
            Self::SuperJackpot => (0xffe9a0, Sweep::Spin, 2600.0, 0.3, 10, 9.0, Emblem::Crown),
            Self::Beaten => (0xff8a50, Sweep::Outward, 2000.0, 0.4, 6, 10.0, Emblem::Flame),
            Self::Star => (0xd8ff66, Sweep::Up, 1800.0, 0.6, 5, 0.0, Emblem::Star),
        };
        let has_confetti =
            matches!(self, Self::LastPeg | Self::LastBrick | Self::NewBest | Self::SuperJackpot);
        Staging {
            colour: Colour::hex(rgb),
            sweep,
            length_ms,
            dim,
            fireworks,
            has_confetti,
            shake,
            emblem,
        }
    }
}
