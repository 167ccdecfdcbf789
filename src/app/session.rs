//! One game in front of the player: the game, its picture, its sound and its controls.

use super::Cue;
use super::controls::Controls;
use super::sound::Sound;
use crate::event::{Event, EventKind};
use crate::game::{Game, Phase};
use crate::view::{Brush, Device, Hud, Scene, Stage, paint_hints};

#[derive(Debug)]
pub struct Session {
    /// The table's id in the library.
    pub id: String,
    pub game: Game,
    pub scene: Scene,
    pub controls: Controls,
    hud: Hud,
    sound: Sound,
    has_launched: bool,
}

impl Session {
    pub fn new(id: String, game: Game) -> Self {
        let (scene, controls, hud, sound) = Default::default();
        Self { id, game, scene, controls, hud, sound, has_launched: false }
    }

    /// Runs the game and the animations on, and hands over each event with its sound.
    pub fn advance(&mut self, dt_ms: f64, listen: &mut dyn FnMut(&Game, &Event, Option<Cue>)) {
        self.controls.advance(&mut self.game, dt_ms);
        self.game.tick(dt_ms);
        self.scene.advance(dt_ms, &self.game);
        self.hud.advance(dt_ms, &self.game);
        while let Some(event) = self.game.next_event() {
            self.scene.hear(&event, &self.game);
            match event.kind {
                EventKind::Launch { .. } => self.has_launched = true,
                EventKind::BallEnd => self.controls.ball_ended(event.time_ms),
                _ => {}
            }
            listen(&self.game, &event, self.sound.cue(&event, self.game.table()));
        }
    }

    /// `device` is whose hints to show, if any.
    pub fn paint(&self, brush: Brush, stage: &Stage, best: u64, device: Option<Device>) {
        let game = &self.game;
        self.scene.paint_fitted(brush, game, stage);
        self.hud.paint(brush, game, stage, best);
        let is_idle =
            game.phase() == Phase::Waiting && (!self.scene.has_banner() || game.charge().is_some());
        if let Some(device) = device.filter(|_| is_idle) {
            paint_hints(brush, game, device, !self.has_launched);
        }
    }
}
