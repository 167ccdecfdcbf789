//! What the display has to announce. Weighty messages wait their turn.

use super::moments::Moment;
use crate::event::{Drop, Event, EventKind, PegPower, StyleShot};
use crate::game::{Game, Run};
use crate::table::{Mode, Table};
use crate::view::{Language, TextId, with_commas};

const SHOWN_MS: f64 = 1700.0;
/// One that has another waiting is cut short at this, in ms, and no more than this many wait.
const HURRIED_MS: f64 = 900.0;
const MAX_WAITING: usize = 2;
/// A bonus takes this long to count up, in ms.
const COUNT_MS: f64 = 750.0;

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub title: String,
    detail: String,
    pub moment: Option<Moment>,
    /// The points and the multiplier, if it is counting a bonus.
    bonus: Option<(u32, u32)>,
    /// It gives way to any other, and never waits.
    is_minor: bool,
    pub age_ms: f64,
}

impl Message {
    pub fn new(title: &str, detail: &str, moment: Option<Moment>) -> Self {
        Self { title: title.to_owned(), detail: detail.to_owned(), moment, ..Self::default() }
    }

    /// The message for an event, if it deserves one.
    pub fn of(event: &Event, game: &Game, language: &Language) -> Option<Self> {
        let table = game.table();
        let (title, detail) = match game.run() {
            Some(run) => run_announcement(event.kind, run, language)?,
            None if table.mode == Mode::Volley => volley_announcement(event.kind, game, language)?,
            None if event.kind == EventKind::Catch && table.parts[event.part?].is_spare() => {
                return None;
            }
            None => announcement(event.kind, table, language)?,
        };
        Some(Self {
            bonus: if let EventKind::Bonus { points, times } = event.kind {
                Some((points, times))
            } else {
                None
            },
            is_minor: matches!(
                event.kind,
                EventKind::Combo { .. } | EventKind::Multiplier { .. } | EventKind::Pickup { .. }
            ),
            ..Self::new(&title, &detail, Moment::of(event, game))
        })
    }

    pub fn detail(&self) -> String {
        let Some((points, times)) = self.bonus else { return self.detail.clone() };
        let counted = f64::from(points) * (self.age_ms / COUNT_MS).min(1.0);
        format!("{} × {times}", with_commas(counted as u64))
    }
}

/// The first is showing.
#[derive(Debug, Default)]
pub struct Messages(Vec<Message>);

impl Messages {
    pub fn current(&self) -> Option<&Message> {
        self.0.first()
    }

    pub fn push(&mut self, message: Message) {
        if message.bonus.is_some() || self.current().is_none_or(|current| current.is_minor) {
            self.0 = vec![message];
        } else if !message.is_minor && self.0.len() <= MAX_WAITING {
            self.0.push(message);
        }
    }

    pub fn advance(&mut self, dt_ms: f64) {
        let length_ms = if self.0.len() > 1 { HURRIED_MS } else { SHOWN_MS };
        if let Some(current) = self.0.first_mut() {
            current.age_ms += dt_ms;
            if current.age_ms > length_ms {
                self.0.remove(0);
            }
        }
    }
}

/// A run's messages have no detail, which would hide the way to its quota.
fn run_announcement(kind: EventKind, run: &Run, language: &Language) -> Option<(String, String)> {
    let title = match (kind, run.boss()) {
        (EventKind::Night { .. }, Some(boss)) => language.translate(&boss.name),
        (EventKind::QuotaMet, _) => language.say(TextId::QuotaMet),
        (EventKind::BossDown, _) => language.say(TextId::BossDown),
        (EventKind::BallEnd, _) => language.say(TextId::MultHalved),
        _ => return None,
    };
    Some((title.to_owned(), String::new()))
}

fn volley_announcement(
    kind: EventKind,
    game: &Game,
    language: &Language,
) -> Option<(String, String)> {
    let (title, detail) = match kind {
        EventKind::Turn { turn } => {
            let boss = game.volley()?.boss_of_turn(turn)?;
            (language.translate(&boss.name), language.translate(&boss.text))
        }
        EventKind::BossDown => (language.say(TextId::BossDown), ""),
        EventKind::Wave => (language.say(TextId::CleanSweep), ""),
        _ => return None,
    };
    Some((title.to_owned(), detail.to_owned()))
}

fn style_name(style: StyleShot) -> TextId {
    match style {
        StyleShot::LongShot => TextId::LongShot,
        StyleShot::BankShot => TextId::BankShot,
        StyleShot::Slide => TextId::Slide,
        StyleShot::SuperSlide => TextId::SuperSlide,
        StyleShot::HatTrick => TextId::HatTrick,
        StyleShot::StarShower => TextId::StarShower,
        StyleShot::RoundTrip => TextId::RoundTrip,
        StyleShot::LastGasp => TextId::LastGasp,
    }
}

/// A title, and a detail.
fn announcement(kind: EventKind, table: &Table, language: &Language) -> Option<(String, String)> {
    let mode = table.mode;
    let named = |task| table.task(task).filter(|task| !task.name.is_empty());
    let own = |phrase| language.translate(phrase).to_owned();
    let say = |word| language.say(word).to_owned();
    let (word, number, detail) = match kind {
        EventKind::TaskStart { task } => {
            return named(task)
                .filter(|task| task.has_opening())
                .map(|task| (own(&task.name), own(&task.text)));
        }
        EventKind::TaskDone { task, points: points @ 1.. } => {
            let task = named(task)?;
            let detail = match task.needed() {
                0 => with_commas(points.into()),
                _ => language.count(TextId::Complete, points.into()),
            };
            return Some((own(&task.name), detail));
        }
        EventKind::Jackpot { points } => {
            return Some((say(TextId::Jackpot), with_commas(points.into())));
        }
        EventKind::SuperJackpot { points } => {
            return Some((say(TextId::SuperJackpot), with_commas(points.into())));
        }
        EventKind::Style { style, points } => {
            return Some((say(style_name(style)), with_commas(points.into())));
        }
        EventKind::Star { goal } => {
            let goal = table.pinball_rules()?.goals.get(goal as usize)?;
            return Some((say(TextId::GoalMet), own(goal)));
        }
        EventKind::Combo { length } if mode == Mode::Pinball || length.is_multiple_of(10) => {
            (TextId::Combo, length, None)
        }
        EventKind::Multiplier { times } => (TextId::BonusTimes, times, None),
        EventKind::TiltWarning { count } => (TextId::Careful, count, Some(TextId::TiltWarning)),
        EventKind::Power { power: PegPower::BulletTime } => {
            (TextId::BulletTime, 0, Some(TextId::AimToSteer))
        }
        EventKind::Power { power: PegPower::Critical } => {
            (TextId::CriticalHit, 0, Some(TextId::ScoresDouble))
        }
        EventKind::Power { power: PegPower::Helper } => (TextId::HelperCalled, 0, None),
        EventKind::Pickup { drop: Drop::Laser } => (TextId::Laser, 0, None),
        EventKind::Pickup { drop: Drop::Rush } => (TextId::Rush, 0, Some(TextId::RushAbout)),
        EventKind::Pickup { drop: Drop::Narrow } => (TextId::Squeezed, 0, None),
        EventKind::Power { power: PegPower::Boost } => (TextId::SpeedBoost, 0, None),
        EventKind::Power { power: PegPower::Blast } => (TextId::Blast, 0, None),
        EventKind::Power { power: PegPower::Multiball } | EventKind::Multiball => {
            (TextId::Multiball, 0, None)
        }
        EventKind::Bonus { .. } => (TextId::Bonus, 0, None),
        EventKind::Locked => (TextId::BallLocked, 0, None),
        EventKind::ExtraBall if mode == Mode::Pinball => (TextId::ExtraBall, 0, None),
        EventKind::Catch | EventKind::ExtraBall => (TextId::FreeBall, 0, None),
        EventKind::BallSaved => (TextId::BallSaved, 0, None),
        EventKind::Tilt => (TextId::Tilt, 0, None),
        EventKind::Cleared => (TextId::Cleared, 0, None),
        _ => return None,
    };
    let count = |word| language.count(word, number.into());
    Some((count(word), detail.map(count).unwrap_or_default()))
}
