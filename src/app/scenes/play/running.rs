//! A frame of the game itself: its tick, its events, and what they lead to.

use super::rewinding::Rewinding;
use super::view::View;
use super::{PlayScene, countdown, party};
use crate::app::scene::Listener;
use crate::app::services::Services;
use crate::app::session::Session;
use crate::app::sound_cues::{REWIND, TAP};
use crate::event::EventKind;
use crate::game::Phase;
use crate::view::{Guide, TextId, is_crowd};

/// A game with its ball in play is saved this often, in ms.
const SAVE_MS: f64 = 3000.0;
/// With no JIT, saving a crowd of balls takes most of a frame. It waits this long for them to thin out.
const CROWD_SAVE_MS: f64 = 9000.0;
/// A game that may be wound back does this many steps of the work for that in each frame.
const PREPARING_STEPS: u32 = 300;

impl PlayScene {
    /// Stops the game at a drain that the player may wind back, before it is shown.
    fn offers_threads(&mut self, services: &mut Services) -> bool {
        let Session { info, game, .. } = &mut self.session;
        let has_let_go = self.rewinding.take().is_some();
        if has_let_go || !(info.practice || game.threads() > 0) || !game.can_rewind() {
            return false;
        }
        game.prepare_rewind(PREPARING_STEPS);
        if !game.has_just_lost_ball() {
            return false;
        }
        self.controls.release_all(game);
        self.rewinding = Some(Rewinding::default());
        self.attempt = None;
        self.show(View::Threads);
        services.play(REWIND);
        self.save(false, services);
        true
    }

    /// Runs the game on, and saves it when that is due.
    pub(super) fn play(&mut self, dt_ms: f64, services: &mut Services, listen: Listener) {
        let game_ms = dt_ms * self.pace(services);
        let had_launched = self.session.has_launched;
        let game = &mut self.session.game;
        self.controls.advance(game, game_ms);
        game.tick(game_ms);
        if game.phase() == Phase::Playing {
            game.set_slower(services.settings().slower_game);
            self.unsaved_ms += dt_ms;
        }

        if self.offers_threads(services) {
            return;
        }

        let mut has_lost_ball = false;
        let mut timing = None;
        self.session.animate(game_ms, &services.style, &mut |game, event| {
            if event.kind == EventKind::BallEnd {
                has_lost_ball = true;
                self.controls.on_ball_end(event.time_ms);
            }
            timing = timing.or_else(|| self.attempt.as_mut()?.judge(event));
            match event.kind {
                // The page is told once no continue can follow.
                EventKind::GameOver { .. } => self.ended_at = Some(event.time_ms),
                _ => listen(game, event),
            }
        });
        self.play_sounds(services);
        if let Some((text, out_ms)) = timing {
            services.toast(text, &[&out_ms.to_string()]);
        }
        if let Some(attempt) = self.attempt.take_if(|it| it.is_over(&self.session.game)) {
            if !attempt.is_judged {
                services.toast(TextId::PressAtRing, &[]);
            }
            self.session.view.guide = Guide::default();
        }

        let is_turn_over = has_lost_ball && party::end_turn(&mut self.session);
        if self.session.is_over() {
            self.end(services);
        } else if is_turn_over || self.is_choosing() && self.session.game.phase() == Phase::Waiting
        {
            self.controls.release_all(&mut self.session.game);
            self.show(View::RoundOver { quiet_ms: 0.0 });
            self.save(true, services);
        } else if has_lost_ball || self.is_save_due() || self.session.has_launched != had_launched {
            self.save(has_lost_ball, services);
        }
    }

    fn is_save_due(&self) -> bool {
        self.unsaved_ms >= if is_crowd(&self.session.game) { CROWD_SAVE_MS } else { SAVE_MS }
    }

    /// Runs a game on that takes no input.
    pub(super) fn idle(&mut self, dt_ms: f64, services: &Services, listen: Listener) {
        self.session.game.tick(dt_ms);
        self.session.animate(dt_ms, &services.style, listen);
        self.play_sounds(services);
    }

    pub(super) fn play_sounds(&self, services: &Services) {
        for &cue in &self.session.sounds {
            services.play_on(self.session.game.table(), cue);
        }
    }

    /// The paddle and the launcher follow the player, so that nothing jumps at the first step.
    pub(super) fn count_down(&mut self, dt_ms: f64, services: &Services) {
        self.controls.advance(&mut self.session.game, dt_ms);
        self.session.game.apply_due_inputs();
        if countdown::has_new_number(self.age_ms, dt_ms) {
            services.play(TAP);
        }
    }
}
