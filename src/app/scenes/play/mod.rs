//! A game being played. Its pause, its countdown and its results are views of this one scene, so none
//! can be up without a game.

mod countdown;
mod pause;
mod results;
mod view;

use self::view::{Action, View};
use super::challenge::watch;
use super::scores::ScoresScene;
use super::settings::SettingsScene;
use crate::app::controls::bindings::{self, Command, KeyEvent};
use crate::app::controls::holds::Holds;
use crate::app::controls::keyboard::KeyboardControls;
use crate::app::controls::touch::{TouchControls, TouchEvent};
use crate::app::host::ShareCard;
use crate::app::open_request::OpenRequest;
use crate::app::saves::score_of;
use crate::app::scene::{Listener, Menu, Music, Scene, Transition};
use crate::app::services::{Device, Services};
use crate::app::session::Session;
use crate::app::sound_cues::TAP;
use crate::app::ui::builder::{Corner, PageBuilder};
use crate::app::ui::page::Page;
use crate::event::EventKind;
use crate::game::Phase;
use crate::stored::{Challenge, GameInfo};
use crate::view::{Brush, Icon, TextId, paint_hints, with_commas};

/// A game with its ball in play is saved this often, in ms.
const SAVE_MS: f64 = 3000.0;
const LINK_PREFIX: &str = "challenge=";

pub struct PlayScene {
    pub session: Session,
    view: View,
    /// How long the view has been up.
    age_ms: f64,
    /// Play since the game was last saved.
    unsaved_ms: f64,
    holds: Holds,
    touch: TouchControls,
    keyboard: KeyboardControls,
}

impl PlayScene {
    /// A game that is being resumed starts paused.
    pub fn new(session: Session, services: &mut Services) -> Self {
        services.fetch_images(&session.info.id, session.game.table());
        let is_resumed = session.has_launched;
        services.saves.set_current(is_resumed.then(|| session.info.storage_key()).as_deref());
        let mut scene = Self {
            session,
            view: View::Playing,
            age_ms: 0.0,
            unsaved_ms: 0.0,
            holds: Holds::default(),
            touch: TouchControls::default(),
            keyboard: KeyboardControls::default(),
        };
        if is_resumed {
            scene.show_pause();
        }
        scene
    }

    /// A challenge to beat this game, once it has a score, and if a friend could fetch its table.
    pub fn challenge_card(&self, services: &Services) -> Option<ShareCard> {
        let Session { info, game, .. } = &self.session;
        if game.score() == 0 || !services.can_fetch(&info.id) {
            return None;
        }
        let language = services.language();
        let title = language.translate(&services.library.catalogue.title);
        let table = language.translate(&game.table().name);
        let link =
            Challenge::new(&info.id, game.replay(), game.score(), score_of(info, game).slower);
        let room = services.host.share_room().saturating_sub(LINK_PREFIX.len());
        Some(ShareCard {
            title: language.fill(TextId::Invitation, &[title, &with_commas(game.score()), table]),
            query: format!("{LINK_PREFIX}{}", link.into_text(room)),
        })
    }

    fn show(&mut self, view: View) {
        self.view = view;
        self.age_ms = 0.0;
    }

    fn show_pause(&mut self) {
        self.release_controls();
        self.session.settle();
        self.show(View::Paused);
    }

    fn release_controls(&mut self) {
        self.holds.clear(&mut self.session.game);
        self.touch.forget_fingers();
    }

    /// During the countdown the game stands still, so whatever is held lands on its first step.
    fn to_game_time(&self, after_ms: f64, services: &Services) -> f64 {
        if self.view == View::Playing { after_ms * services.settings().pace() } else { 0.0 }
    }

    /// Runs the game on, and saves it when that is due.
    fn play(&mut self, dt_ms: f64, services: &mut Services, listen: Listener) {
        let game_ms = dt_ms * services.settings().pace();
        let had_launched = self.session.has_launched;
        let game = &mut self.session.game;
        self.keyboard.advance(game, &self.holds, game_ms);
        self.touch.advance(game, &mut self.holds);
        game.tick(game_ms);
        if game.phase() == Phase::Playing {
            game.set_slower(services.settings().slower_game);
            self.unsaved_ms += dt_ms;
        }

        let mut has_lost_ball = false;
        self.session.animate(game_ms, &services.style, |game, event, cue| {
            if let Some(cue) = cue {
                services.play(cue);
            }
            if event.kind == EventKind::BallEnd {
                has_lost_ball = true;
                self.touch.on_ball_end(event.time_ms);
            }
            listen(game, event);
        });

        if self.session.is_over() {
            let is_best = self.finish(services);
            if is_best {
                self.session.view.celebrate(self.session.game.table(), &services.style);
            }
            self.show(View::Results { is_best });
        } else if has_lost_ball
            || self.unsaved_ms >= SAVE_MS
            || self.session.has_launched != had_launched
        {
            self.save(has_lost_ball, services);
        }
    }

    fn save(&mut self, renews_backup: bool, services: &mut Services) {
        if self.session.has_launched {
            self.unsaved_ms = 0.0;
            services.saves.save_game(&self.session.info, &self.session.game, renews_backup);
        }
    }

    /// Returns whether the game is the table's best.
    fn finish(&self, services: &mut Services) -> bool {
        let Session { info, game, has_launched, .. } = &self.session;
        *has_launched && services.saves.finish_game(info, game, services.host.now())
    }

    /// Gives the game up, if it is not over, and starts it again.
    fn restart(&mut self, services: &mut Services) -> Transition {
        if !matches!(self.view, View::Results { .. }) {
            self.finish(services);
        }
        let Session { info, game, .. } = &self.session;
        if info.is_challenge() {
            let mut game = game.clone();
            game.restart();
            return Transition::Replace(OpenRequest::Game(
                GameInfo { slower: false, ..info.clone() },
                game.into(),
            ));
        }
        // A game that was resumed has brought its own table.
        if !services.can_fetch(&info.id) {
            services.library.add(&info.id, game.table().clone()).ok();
        }
        Transition::Replace(OpenRequest::Table(info.id.clone()))
    }

    /// What a key does here besides working the game.
    fn action_for(&self, command: Command) -> Option<Action> {
        match (command, self.view) {
            (Command::Escape | Command::Pause, View::Playing | View::Countdown) => {
                Some(Action::Pause)
            }
            (Command::Escape | Command::Pause | Command::Back, View::Paused) => {
                Some(Action::Resume)
            }
            _ => None,
        }
    }
}

impl Menu for PlayScene {
    type Action = Action;

    fn lay_out(&self, page: &mut PageBuilder<Action>, services: &Services) {
        match self.view {
            View::Playing | View::Countdown => {
                page.corner_button(Corner::Left(0), Icon::Pause, TextId::Pause, Action::Pause);
            }
            View::Paused => pause::lay_out(page, self.session.game.table(), self.age_ms, services),
            View::Results { is_best } => {
                results::lay_out(page, &self.session, is_best, self.age_ms, services)
            }
        }
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Transition {
        match action {
            Action::Pause => self.suspend(services),
            // With the ball at rest, there is nothing to be ready for.
            Action::Resume if self.session.game.phase() == Phase::Waiting => {
                self.show(View::Playing)
            }
            Action::Resume => self.show(View::Countdown),
            Action::Share => {
                if let Some(card) = self.challenge_card(services) {
                    services.host.share(&card);
                }
            }
            Action::Restart => return self.restart(services),
            Action::Open(id) => return Transition::Open(OpenRequest::Table(id)),
            Action::Scores => return Transition::push(ScoresScene::new(&self.session, services)),
            Action::Settings => return Transition::push(SettingsScene::new(Some(&self.session))),
            Action::Watch => return watch(&self.session.info.id, self.session.game.replay()),
            Action::Menu => return self.back(services),
        }
        Transition::Stay
    }
}

impl Scene for PlayScene {
    /// Coming back to the pause or the results, it finds them at rest.
    fn on_enter(&mut self, _: &mut Services) {
        if self.age_ms > 0.0 {
            self.age_ms = self.age_ms.max(results::SETTLE_MS);
        }
    }

    fn advance(
        &mut self,
        dt_ms: f64,
        services: &mut Services,
        listen: Listener,
    ) -> Option<Transition> {
        let view = self.view;
        match view {
            View::Playing => self.play(dt_ms, services, listen),
            View::Countdown if self.age_ms >= countdown::LENGTH_MS => {
                self.show(View::Playing);
                self.play(dt_ms, services, listen);
            }
            View::Countdown if countdown::has_new_number(self.age_ms, dt_ms) => services.play(TAP),
            // The game stands still, so that it is just as its replay leaves it.
            View::Results { .. } if self.is_animating() => {
                self.session.animate(
                    dt_ms * services.settings().pace(),
                    &services.style,
                    |_, _, _| {},
                );
            }
            _ => {}
        }
        if self.view != view {
            return Some(Transition::Stay);
        }
        self.age_ms += dt_ms;
        None
    }

    fn is_animating(&self) -> bool {
        match self.view {
            View::Playing | View::Countdown => true,
            View::Paused => view::entrance(self.age_ms) < 1.0,
            View::Results { .. } => self.age_ms <= results::SETTLE_MS,
        }
    }

    fn music<'a>(&'a self, _: &'a Services) -> Music<'a> {
        if self.view == View::Playing { Music::of_game(&self.session) } else { Music::default() }
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.session)
    }

    fn paint_background(&self, brush: Brush, services: &Services) {
        self.session.paint(brush, &services.layout, services.profile().best(&self.session.info.id));
    }

    fn paint_pictures(&self, brush: Brush, page: &Page, _: f64, services: &Services) {
        let Session { game, view, has_launched, .. } = &self.session;
        let is_idle =
            game.phase() == Phase::Waiting && (!view.has_banner() || game.charge().is_some());
        match self.view {
            View::Playing if is_idle => {
                let keys = (services.device != Device::Touch).then(|| services.key_names());
                paint_hints(brush, game, &services.layout, keys.as_ref(), !has_launched);
            }
            View::Countdown => countdown::paint(brush, game, self.age_ms, services),
            View::Results { .. } => results::paint_earned_stars(brush, page, game, services),
            View::Playing | View::Paused => {}
        }
    }

    /// The game stays saved, but the next visit starts at the home screen.
    fn back(&mut self, services: &mut Services) -> Transition {
        services.saves.set_current(None);
        Transition::Pop
    }

    fn key(&mut self, key: KeyEvent, services: &mut Services) -> Option<Transition> {
        if self.is_in_play()
            && key.command != Some(Command::Escape)
            && let Some(control) = bindings::control(&services.settings().keys, key.code)
        {
            let key = KeyEvent { after_ms: self.to_game_time(key.after_ms, services), ..key };
            self.keyboard.key(&mut self.session.game, &mut self.holds, control, key);
            return Some(Transition::Stay);
        }
        let command = key.command.filter(|&command| key.is_down && command != Command::Mute)?;
        if matches!(self.view, View::Results { .. }) && self.age_ms < results::DELAY_MS {
            return Some(Transition::Stay);
        }
        let action = self.action_for(command)?;
        services.play(TAP);
        Some(self.act(action, services))
    }

    fn touch(&mut self, touch: TouchEvent, services: &Services) {
        let camera = services.layout.camera(self.session.game.table().size);
        let on_table = TouchEvent {
            point: camera.to_table(touch.point),
            after_ms: self.to_game_time(touch.after_ms, services),
            ..touch
        };
        self.touch.touch(&mut self.session.game, &mut self.holds, on_table);
    }

    fn is_in_play(&self) -> bool {
        matches!(self.view, View::Playing | View::Countdown)
    }

    fn view(&self) -> u8 {
        match self.view {
            View::Playing | View::Countdown => 0,
            View::Paused => 1,
            View::Results { .. } => 2,
        }
    }

    fn let_go(&mut self) {
        if self.is_in_play() {
            self.release_controls();
        }
    }

    fn suspend(&mut self, services: &mut Services) {
        if !self.is_in_play() {
            return;
        }
        self.show_pause();
        self.save(true, services);
        if self.session.has_launched {
            services.saves.record_score(
                &self.session.info,
                &self.session.game,
                services.host.now(),
            );
        }
    }

    fn resume(&mut self) {
        if self.view == View::Paused {
            self.show(View::Playing);
        }
    }
}
