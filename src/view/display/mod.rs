//! The dot-matrix display: the score, the goal with its count and its clock, and every announcement.

mod glass;
mod reels;
mod run;
mod slots;
mod tags;

pub use glass::{paint_dots, paint_glass};
pub use run::night_name;

use self::reels::Reels;
use self::run::Figures;
use self::slots::{Slot, Slots};
use self::tags::paint_tags;
use super::balls::paint_ball;
use super::effects::{LAST_SECONDS, Message};
use super::{
    Align, Brush, Language, Layout, Text, TextId, ease_out, gold_gradient, medal_name, with_commas,
};
use crate::game::{Bricks, Game, Goal, LaserKind, Offer, Phase, Run, Volley};
use crate::graphics::Colour;
use crate::physics::{Vec2, vec2};
use crate::table::{DisplayKind, Theme};

/// More balls than this are shown as one and a number.
const MAX_BALLS: u32 = 4;
/// The shown score closes on the true one with this time constant, in ms.
const ROLL_MS: f64 = 90.0;
/// It shows a new picture this often, in ms, as a real one does. Each is a texture to upload.
const FRAME_MS: f64 = 50.0;
const URGENT: Colour = Colour::hex(0xff6a55);

/// The score that the player is up against.
#[derive(Clone, Copy, Debug)]
pub enum ScoreTarget {
    Best(u64),
    Challenge(u64),
    /// The same, and what the friend had scored by now.
    Race {
        last: u64,
        now: u64,
    },
    /// The next of a daily's medals, from 1, and its score.
    Medal(u32, u64),
    /// Whose turn it is, from 1.
    Player(u64),
    /// The game is kept off every list.
    Unranked,
    /// It is not the player who is playing.
    None,
}

#[derive(Debug, Default)]
pub struct Display {
    rolling_score: f64,
    rolling_figures: Figures,
    rolling_reels: Reels,
    /// What this picture shows, and for how long it has.
    score: u64,
    figures: Figures,
    reels: Reels,
    message: Option<Message>,
    frame_age_ms: f64,
}

fn task_lines(goal: Goal, language: &Language) -> (String, String) {
    let Goal::Task { text, count, seconds, prize } = goal else { return Default::default() };
    let figures = [
        count.map(|(made, needed)| format!("{made}/{needed}")),
        prize.map(|prize| with_commas(prize.into())),
        seconds.map(|seconds| language.count(TextId::Seconds, seconds.into())),
    ];
    let figures: Vec<String> = figures.into_iter().flatten().collect();
    (language.translate(text).to_owned(), figures.join(" · "))
}

/// A task's goal, in one line.
pub fn describe_goal(goal: Goal, language: &Language) -> String {
    let (words, figures) = task_lines(goal, language);
    joined(&words, &figures)
}

/// What to do next, and the figures that go with it.
fn goal_lines(game: &Game, brush: Brush) -> (String, String) {
    let language = &brush.style().language;
    let name = language.translate(&game.table().name);
    let left = |word, left: u32| language.fill(word, &[name, &left.to_string()]);
    let has_sight =
        |bricks: &Bricks| bricks.laser_kind(game.table_time_ms()) == Some(LaserKind::Finisher);
    let goal = match game.goal() {
        _ if game.phase() == Phase::GameOver => name.to_owned(),
        _ if let Some(volley) = game.volley() => return volley_lines(volley, game, language),
        _ if game.phase() == Phase::Playing && game.bricks().is_some_and(has_sight) => {
            language.say(TextId::HoldTheSight).to_owned()
        }
        Goal::Boss(hits) => left(TextId::BossHitsLeft, hits),
        _ if game.is_tilted() => language.say(TextId::StillTilted).to_owned(),
        task @ Goal::Task { .. } => return task_lines(task, language),
        Goal::Targets(1) | Goal::Bricks(1) => left(TextId::OneToGo, 1),
        Goal::Targets(count) => left(TextId::StarsLeft, count),
        Goal::Bricks(count) => left(TextId::BricksLeft, count),
        Goal::Choice(_) | Goal::Score => name.to_owned(),
    };
    (goal, String::new())
}

/// The turn, and the next thing that is coming.
fn volley_lines(volley: &Volley, game: &Game, language: &Language) -> (String, String) {
    let (rules, turn) = (&volley.rules, volley.turn);
    let to_charm = rules.charm_every - (turn - 1) % rules.charm_every;
    let to_boss = rules.boss_every - turn % rules.boss_every;
    let has_boss_next = !rules.bosses.is_empty() && to_boss < to_charm;
    let coming = match volley.boss(game.parts()) {
        Some(boss) => language.translate(&boss.name).to_owned(),
        None if has_boss_next => language.count(TextId::BossIn, to_boss.into()),
        None if rules.picks.len() > volley.held.len() => {
            language.count(TextId::CharmIn, to_charm.into())
        }
        None => String::new(),
    };
    let number = rules.turns.map_or(turn.to_string(), |turns| format!("{turn}/{turns}"));
    (language.fill(TextId::Turn, &[&number]), coming)
}

impl Display {
    /// One that shows a game's score at once.
    pub fn of(game: &Game) -> Self {
        let figures = game.run().map(Figures::of).unwrap_or_default();
        Self {
            rolling_score: game.score() as f64,
            rolling_figures: figures,
            rolling_reels: Reels::of(game.score()),
            reels: Reels::of(game.score()),
            score: game.score(),
            figures,
            ..Self::default()
        }
    }

    pub fn advance(&mut self, dt_ms: f64, game: &Game, message: Option<&Message>) {
        let score = game.score() as f64;
        let step = ((score - self.rolling_score) / ROLL_MS).max(0.2) * dt_ms;
        self.rolling_score = (self.rolling_score + step).min(score);
        if let Some(run) = game.run() {
            self.rolling_figures.advance(dt_ms, run);
        }
        self.rolling_reels.advance(dt_ms, game.score());
        self.frame_age_ms += dt_ms;
        if self.frame_age_ms >= FRAME_MS {
            self.frame_age_ms %= FRAME_MS;
            self.score = self.rolling_score as u64;
            self.figures = self.rolling_figures;
            self.reels = self.rolling_reels;
            self.message = message.cloned();
        }
    }

    pub fn paint(&self, brush: Brush, game: &Game, layout: &Layout, target: ScoreTarget) {
        let style = brush.style();
        let theme = style.colours(&game.table().theme);
        let slots = Slots::of(layout);
        if let Some(run) = game.run() {
            self.paint_run(brush, run, &slots, layout, theme);
            return paint_tags(brush, game, self.score, target, layout, theme);
        }
        paint_glass(brush, layout, theme);
        match game.goal() {
            Goal::Choice(offers) => paint_choice(brush, offers, &slots, layout, theme),
            _ if game.table().theme.display == DisplayKind::Reels => {
                self.paint_backglass(brush, game, &slots, theme)
            }
            _ => self.paint_matrix(brush, game, &slots, layout, theme),
        }
        paint_tags(brush, game, self.score, target, layout, theme);
        paint_lives(brush.at(slots.lives), game);
        let best = match target {
            ScoreTarget::Best(best) => style.language.count(TextId::HudBest, best.max(self.score)),
            ScoreTarget::Challenge(score) | ScoreTarget::Race { last: score, .. } => {
                style.language.count(TextId::HudToBeat, score)
            }
            ScoreTarget::Medal(medal, score) => {
                format!("{} {}", style.language.say(medal_name(medal)), with_commas(score))
            }
            ScoreTarget::Player(player) => style.language.count(TextId::Player, player),
            ScoreTarget::Unranked => style.language.say(TextId::HudUnranked).to_owned(),
            ScoreTarget::None => return,
        };
        let best = Text::new(&best, slots.best.size, theme.text.faded(0.7)).aligned(Align::Right);
        brush.at(slots.best.at).text_within(slots.best.room, &best);
    }

    /// The reels are always there, so words have only the lines beneath them.
    fn paint_backglass(&self, brush: Brush, game: &Game, slots: &Slots, theme: &Theme) {
        self.reels.paint(brush, slots.score.unwrap_or(slots.headline));
        let ((words, detail), ink) = match &self.message {
            Some(message) => {
                ((message.title.clone(), message.detail()), theme.ink(theme.trim, 0.4))
            }
            None => (goal_lines(game, brush), theme.ink(theme.highlight, 0.4)),
        };
        if slots.score.is_some() {
            slots.goal.write_wrapped(brush, &words, ink);
            slots.status.write(brush, &detail, ink);
        } else {
            slots.status.write(brush, &joined(&words, &detail), ink);
        }
    }

    fn paint_matrix(
        &self,
        brush: Brush,
        game: &Game,
        slots: &Slots,
        layout: &Layout,
        theme: &Theme,
    ) {
        let (goal, figures) = goal_lines(game, brush);
        let is_urgent = matches!(game.goal(), Goal::Task { seconds: Some(..=LAST_SECONDS), .. });
        let ink = if is_urgent { theme.ink(URGENT, 0.0) } else { theme.ink(theme.highlight, 0.4) };
        let score = with_commas(self.score);
        let paint_score = |slot: Slot| slot.write(brush, &score, gold_gradient(theme, slot.size));

        match (&self.message, slots.score) {
            (Some(message), score_slot) => {
                paint_message(brush, message, slots.headline, layout, theme);
                if let Some(slot) = score_slot {
                    paint_score(slot);
                }
            }
            (None, Some(score_slot)) => {
                paint_score(score_slot);
                slots.goal.write_wrapped(brush, &goal, ink);
            }
            (None, None) => paint_score(Slot { size: 54, ..slots.headline }),
        }
        paint_dots(brush, layout, theme);

        // The small print is over the dots, which would break it up.
        let detail = self.message.as_ref().map(Message::detail).filter(|detail| !detail.is_empty());
        match detail {
            Some(detail) => slots.status.write_wrapped(brush, &detail, theme.text),
            None if slots.score.is_some() => slots.status.write(brush, &figures, ink),
            None => slots.status.write(brush, &joined(&goal, &figures), ink),
        }
    }

    fn paint_run(&self, brush: Brush, run: &Run, slots: &Slots, layout: &Layout, theme: &Theme) {
        paint_glass(brush, layout, theme);
        match (&self.message, slots.score) {
            (Some(message), _) => paint_message(brush, message, slots.headline, layout, theme),
            (None, Some(_)) => self.figures.paint_score(brush, slots.headline, theme),
            (None, None) => self.figures.paint_pot(brush, slots.headline, run),
        }
        if let Some(slot) = slots.score {
            self.figures.paint_pot(brush, slot, run);
        }
        paint_dots(brush, layout, theme);
        self.figures.paint_progress(brush, slots, run, theme);
    }
}

fn joined(words: &str, detail: &str) -> String {
    if detail.is_empty() { words.to_owned() } else { format!("{words} · {detail}") }
}

/// Each offer is on its flipper's side. On a side panel the left one is the upper.
fn paint_choice(brush: Brush, offers: [Offer; 2], slots: &Slots, layout: &Layout, theme: &Theme) {
    let language = &brush.style().language;
    paint_dots(brush, layout, theme);
    for (offer, side) in offers.into_iter().zip([-1.0, 1.0]) {
        let name = language.translate(offer.name);
        let name = if side < 0.0 { format!("◀ {name}") } else { format!("{name} ▶") };
        let detail = match offer.text {
            "" => with_commas(offer.prize.into()),
            text => language.translate(text).to_owned(),
        };
        let Slot { at, room, .. } = slots.headline;
        let (at, room) = if layout.is_wide() {
            (at + vec2(0.0, 70.0 * side - 70.0), room)
        } else {
            (at + vec2(side * room / 4.0, -12.0), room / 2.0 - 14.0)
        };
        let slot = Slot { at, room, size: 32, wraps: false };
        slot.write(brush, &name, gold_gradient(theme, 32));
        Slot { at: at + vec2(0.0, 32.0), size: 20, ..slot }.write(brush, &detail, theme.text);
    }
    slots.status.write(brush, language.say(TextId::FlipToChoose), theme.ink(theme.highlight, 0.4));
}

/// A big moment's title zooms in between two emblems, over waves that run as the table's lights do.
fn paint_message(brush: Brush, message: &Message, slot: Slot, layout: &Layout, theme: &Theme) {
    let Some(staging) = message.moment.map(|moment| moment.staging()) else {
        return slot.write_wrapped(brush, &message.title, theme.text);
    };
    let is_still = brush.style().reduced_motion;
    let entered = if is_still { 1.0 } else { ease_out(message.age_ms / 250.0) };
    if !is_still {
        glass::paint_waves(brush, layout, staging, message.age_ms);
    }
    let halo = vec2(slot.room / 2.0, 0.9 * f64::from(slot.size));
    brush.at(slot.at).stretched(halo).faded(0.55).glow(1.0, staging.colour);
    // Beside the title there is no room for them, on a side panel.
    let (reach, rise) =
        if layout.is_wide() { (30.0, -66.0) } else { (slot.room / 2.0 - 20.0, 0.0) };
    for side in [-1.0, 1.0] {
        let brush = brush.at(slot.at + vec2(side * reach * entered, rise));
        staging.emblem.paint(brush.scaled(2.0 * entered), theme.ink(staging.colour, 0.0));
    }
    let room = if layout.is_wide() { slot.room } else { slot.room - 100.0 };
    // It grows by scale, since a canvas takes about a millisecond over each new size of font.
    let brush = brush.at(slot.at).scaled(0.6 + 0.4 * entered);
    let title = Slot { at: Vec2::ZERO, room, ..slot };
    title.write_wrapped(brush, &message.title, theme.ink(staging.colour, 0.75));
}

fn paint_lives(brush: Brush, game: &Game) {
    let balls = game.table().rules.balls.max(game.lives());
    let theme = &game.table().theme;
    if balls > MAX_BALLS || game.volley().is_some() {
        paint_ball(brush, 8.0, theme);
        return brush
            .at(vec2(15.0, 0.0))
            .text(&Text::new(&format!("× {}", game.lives()), 23, theme.text).aligned(Align::Left));
    }
    for ball in 0..balls {
        let brush = brush.at(vec2(22.0 * f64::from(ball), 0.0));
        if ball < game.lives() {
            paint_ball(brush, 8.0, theme)
        } else {
            brush.ring(7.0, theme.text.faded(0.3), 1.5)
        }
    }
}
