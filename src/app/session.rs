//! One game in front of the player: the game, its picture, its sound and its controls.

use super::Cue;
use super::controls::Controls;
use super::profile::Score;
use super::sound::Sound;
use crate::data::{Read, Write};
use crate::event::{Event, EventKind};
use crate::game::{Game, Phase};
use crate::view::{Brush, Hud, KeyNames, Rival, Scene, Stage, Style, paint_hints};

/// What a game is being played as. It is stored with the game.
#[derive(Clone, Debug, Read, Write)]
pub struct Ticket {
    /// The table's id in the library.
    pub id: String,
    /// In ms since 1970.
    pub started: u64,
    /// Whether any of it was played slower.
    pub slower: bool,
    /// For a daily challenge, its day.
    pub day: Option<u32>,
    /// For a friend's challenge, the score to beat.
    pub target: Option<u64>,
}

impl Ticket {
    pub fn for_table(id: &str) -> Self {
        Self { id: id.to_owned(), ..Self::default() }
    }

    /// Where its game is stored. Each table has a place, so starting one game loses no other.
    pub fn key(&self) -> String {
        let kind = match (self.day, self.target) {
            (Some(_), _) => "daily",
            (_, Some(_)) => "challenge",
            _ => "game",
        };
        [kind, ".", &self.id].concat()
    }

    /// Whether it is always the same game, to the seed.
    pub fn is_set(&self) -> bool {
        self.day.is_some() || self.target.is_some()
    }
}

/// Hears each event, with its sound.
pub type Listener<'a> = &'a mut dyn FnMut(&Game, &Event, Option<Cue>);

#[derive(Debug)]
pub struct Session {
    pub ticket: Ticket,
    pub game: Game,
    pub scene: Scene,
    pub controls: Controls,
    hud: Hud,
    sound: Sound,
    pub has_launched: bool,
    /// The game then stands still, so that it is just as its replay leaves it.
    pub is_over: bool,
    /// Play since it was last saved.
    pub unsaved_ms: f64,
}

impl Session {
    pub fn new(ticket: Ticket, game: Game) -> Self {
        let (mut scene, controls, sound): (Scene, _, _) = Default::default();
        scene.light_lamps(100.0, &game);
        let hud = Hud::of(&game);
        Self {
            ticket,
            game,
            scene,
            controls,
            hud,
            sound,
            has_launched: false,
            is_over: false,
            unsaved_ms: 0.0,
        }
    }

    pub fn resumed(ticket: Ticket, game: Game) -> Self {
        Self { has_launched: true, ..Self::new(ticket, game) }
    }

    /// Lets go of everything, shows the score as it stands, and clears the way for a menu.
    pub fn halt(&mut self) {
        self.controls.let_go(&mut self.game);
        self.hud = Hud::of(&self.game);
        self.scene.drop_banners();
    }

    pub fn score(&self) -> Score {
        let Ticket { started, slower, .. } = self.ticket;
        Score { score: self.game.score(), started, seed: self.game.seed(), slower }
    }

    /// Runs the game and the animations on.
    pub fn advance(&mut self, dt_ms: f64, style: &Style, listen: Listener) {
        if !self.is_over {
            self.controls.advance(&mut self.game, dt_ms);
            self.game.tick(dt_ms);
        }
        self.follow(dt_ms, style, listen);
    }

    /// Runs the animations on, after a tick.
    pub fn follow(&mut self, dt_ms: f64, style: &Style, listen: Listener) {
        self.scene.advance(dt_ms, &self.game);
        self.hud.advance(dt_ms, &self.game);
        while let Some(event) = self.game.next_event() {
            self.scene.hear(&event, &self.game, style);
            match event.kind {
                EventKind::Launch { .. } => self.has_launched = true,
                EventKind::BallEnd => self.controls.ball_ended(event.time_ms),
                _ => {}
            }
            listen(&self.game, &event, self.sound.cue(&event, self.game.table()));
        }
        self.is_over = self.game.phase() == Phase::GameOver && !self.game.has_events();
    }

    pub fn paint(&self, brush: Brush, stage: &Stage, best: u64) {
        self.scene.paint_fitted(brush, &self.game, stage);
        self.hud.paint(
            brush,
            &self.game,
            stage,
            self.ticket.target.map_or(Rival::Best(best), Rival::Challenge),
        );
    }

    /// Whether the hints are up.
    pub fn is_idle(&self) -> bool {
        self.game.phase() == Phase::Waiting
            && (!self.scene.has_banner() || self.game.charge().is_some())
    }

    pub fn paint_hints(&self, brush: Brush, keys: Option<&KeyNames>) {
        paint_hints(brush, &self.game, keys, !self.has_launched);
    }
}
