//! One frame: time passes, sounds start, and the picture is painted if it has changed.

use super::library::is_guest;
use super::menu::{COUNT_MS, Screen};
use super::session::Session;
use super::settings::Settings;
use super::{App, Cue, Device, Host, keys};
use crate::event::{Event, EventKind};
use crate::game::{Game, LONGEST_TICK, Phase};
use crate::view::{Brush, Painter, Placement, Scene, Word};

/// A game with its ball in play is saved this often, in ms.
const SAVE_MS: f64 = 3000.0;
const TOAST_MS: f64 = 5000.0;

fn play(host: &dyn Host, settings: &Settings, cue: Cue) {
    let gain = settings.gain(settings.effects);
    if gain > 0.0 {
        host.play(&Cue { volume: cue.volume * gain, ..cue });
    }
    if cue.is_felt && settings.haptics {
        host.vibrate();
    }
}

impl App {
    /// Runs the game and the animations on, and tells `listen` of each event of a game being played.
    pub fn advance(&mut self, dt_ms: f64, listen: &mut dyn FnMut(&Game, &Event)) {
        let dt_ms = if dt_ms > 0.0 { dt_ms.min(LONGEST_TICK) } else { 0.0 };
        let tune = |app: &Self| {
            (
                app.game().is_some_and(Game::is_multiball),
                app.theatre.as_ref().map(|it| it.is_paused),
            )
        };
        let (was_tune, was_entry) = (tune(self), self.menu.entry());
        self.advance_attract(dt_ms);
        self.advance_countdown(dt_ms);
        self.menu.age_ms += dt_ms;
        self.is_stale |= was_entry < 1.0 || self.menu.is_live();
        self.is_description_stale |= was_entry < 0.0 && self.menu.entry() >= 0.0;
        if let Some(theatre) = &mut self.theatre {
            self.is_stale |= theatre.is_moving();
            theatre.advance(dt_ms, &self.style, &mut |_, _, cue| {
                cue.into_iter().for_each(|cue| {
                    play(&*self.host, &self.profile.settings, Cue { is_felt: false, ..cue })
                });
            });
        } else if self.menu.is_live() {
            self.advance_game(dt_ms, listen);
        }
        if tune(self) != was_tune {
            self.update_music();
            self.refresh();
        }
        self.advance_toast(dt_ms);
    }

    fn advance_countdown(&mut self, dt_ms: f64) {
        if self.menu.screen != Screen::Countdown {
            return;
        }
        self.is_stale = true;
        if self.menu.age_ms >= 3.0 * COUNT_MS {
            self.show(Screen::Playing);
        } else if [1.0, 2.0]
            .into_iter()
            .any(|count| self.menu.is_about_to_be(count * COUNT_MS, dt_ms))
        {
            self.sound(super::sound::TAP);
        }
    }

    fn advance_game(&mut self, dt_ms: f64, listen: &mut dyn FnMut(&Game, &Event)) {
        let (Some(session), settings) = (&mut self.session, &self.profile.settings) else { return };
        let (had_launched, mut has_lost_ball) = (session.has_launched, false);
        session.advance(dt_ms * settings.pace(), &self.style, &mut |game, event, cue| {
            cue.into_iter().for_each(|cue| play(&*self.host, settings, cue));
            has_lost_ball |= event.kind == EventKind::BallEnd;
            listen(game, event);
        });
        if session.game.phase() == Phase::Playing {
            session.ticket.slower |= settings.slower_game;
            session.unsaved_ms += dt_ms;
        }
        if session.is_over && self.menu.screen == Screen::Playing {
            let is_best = self.close_game();
            if let Some(Session { scene, game, .. }) = self.session.as_mut().filter(|_| is_best) {
                scene.celebrate(game.table(), &self.style);
            }
            self.show(Screen::Results { is_best });
        } else if has_lost_ball
            || session.unsaved_ms >= SAVE_MS
            || session.has_launched != had_launched
        {
            self.keep_game(has_lost_ball);
        }
    }

    /// Puts a few words over the screen for a while.
    pub fn tell(&mut self, word: Word) {
        self.toast = Some((word, TOAST_MS));
        self.refresh();
    }

    fn advance_toast(&mut self, dt_ms: f64) {
        match &mut self.toast {
            Some((_, left_ms)) if *left_ms > 0.0 => *left_ms -= dt_ms,
            Some(_) => (self.toast, self.is_stale) = (None, true),
            None => self.storage.next_trouble().into_iter().for_each(|word| self.tell(word)),
        }
    }

    pub(super) fn sound(&self, cue: Cue) {
        play(&*self.host, &self.profile.settings, cue);
    }

    pub(super) fn update_music(&self) {
        let (settings, catalogue) = (&self.profile.settings, &self.library.catalogue);
        let game = self
            .shown()
            .filter(|session| !is_guest(&session.ticket.id))
            .map(|session| &session.game);
        let cover = || Some(&self.library.get(&catalogue.games.first()?.cover)?.0.theme);
        let theme = match self.menu.screen {
            Screen::Watching if self.theatre.as_ref().is_some_and(|theatre| theatre.is_paused) => {
                None
            }
            Screen::Playing | Screen::Watching => game.map(|game| &game.table().theme),
            // So that its volume can be set by ear.
            Screen::Settings => game.map(|game| &game.table().theme).or_else(cover),
            Screen::Home | Screen::Picker { .. } => Some(&catalogue.theme),
            _ => None,
        };
        let volume = settings.gain(settings.music);
        let theme = theme.filter(|_| volume > 0.0);
        let lift = theme
            .filter(|_| game.is_some_and(Game::is_multiball))
            .and_then(|it| it.lift.as_deref());
        self.host.set_music(theme.and_then(|theme| theme.music.as_deref()), lift, volume);
    }

    /// Whether there is anything new to paint.
    pub fn is_stale(&self) -> bool {
        self.is_stale
    }

    pub fn paint(&mut self, painter: &dyn Painter) {
        if std::mem::take(&mut self.are_sprites_stale) {
            painter.forget_sprites();
            self.is_rehearsed = false;
        }
        let must_rehearse =
            self.menu.is_in_play() && !std::mem::replace(&mut self.is_rehearsed, true);
        self.is_stale = false;
        let must_describe = std::mem::take(&mut self.is_description_stale);
        let page = self.page();
        if must_describe {
            self.host.describe(&self.describe(&page));
        }

        let brush =
            Brush::new(painter, Placement::default()).styled(&self.style).at(self.stage.origin());
        if let Some(attract) = &self.attract {
            return attract.paint(brush, &self.stage);
        }
        if let Some(session) = self.shown().filter(|_| !self.is_screen_opaque()) {
            if must_rehearse && !self.style.is_calm {
                Scene::rehearse(brush, &session.game, &self.stage);
                // A browser compiles code when it first runs, and a save first runs at the launch.
                std::hint::black_box(session.game.save());
            }
            session.paint(brush, &self.stage, self.profile.best(&session.ticket.id));
            if self.menu.screen == Screen::Playing && session.is_idle() {
                let keys = (self.device != Device::Touch).then(|| self.key_names());
                session.paint_hints(brush, keys.as_ref());
            }
        }
        self.paint_page(brush, &page);
    }

    pub(super) fn key_names(&self) -> crate::view::KeyNames {
        keys::names(
            &self.profile.settings.keys,
            self.device == Device::Gamepad,
            &self.style.language,
        )
    }
}
