//! A game being played. Its pause, its countdown and its results are views of this one scene, so none
//! can be up without a game.

mod choosing;
mod continuing;
mod countdown;
mod earnings;
mod ending;
mod fanfare;
mod helpers;
mod menu;
mod next_goal;
mod party;
mod pause;
mod progress;
mod publishing;
mod ranking;
mod results;
mod rewinding;
mod run_results;
mod running;
mod saving;
mod sharing;
mod side_panel;
mod tally;
mod view;

use std::mem::discriminant;

use self::publishing::Extras;
use self::rewinding::{Rewinding, TRY_PACE, Try};
use self::saving::Standing;
use self::view::{Action, View};
use crate::app::controls::Controls;
use crate::app::controls::bindings::{self, Command, KeyEvent};
use crate::app::controls::touch::{Touch, TouchEvent};
use crate::app::host::{Capability, Reward, ShareCard};
use crate::app::saves::score_of;
use crate::app::scene::{Listener, Menu, Music, Scene, Transition};
use crate::app::services::Services;
use crate::app::session::{SETTLE_MS, Session};
use crate::app::sound_cues::TAP;
use crate::app::ui::page::Page;
use crate::app::ui::picks::paint_medallions;
use crate::game::{Input, Phase};
use crate::stored::Profile;
use crate::view::{Brush, ScoreTarget, paint_hints};

pub struct PlayScene {
    pub session: Session,
    view: View,
    /// How long the view has been up.
    age_ms: f64,
    /// Play since the game was last saved.
    unsaved_ms: f64,
    controls: Controls,
    /// The scene then leaves.
    has_ended_elsewhere: bool,
    /// As it was when this game was opened, so that the results can say what is new.
    profile_before: Profile,
    /// From a drain that can be wound back, until that is done or the drain has been shown.
    rewinding: Option<Rewinding>,
    attempt: Option<Try>,
    /// When the game was seen to end, by its own clock.
    ended_at: Option<u32>,
    extras: Extras,
    /// How many calls to the leaderboard had ended when this game last looked for a ticket.
    calls_seen: Option<u32>,
}

impl PlayScene {
    /// A game that is being resumed starts paused.
    pub fn new(session: Session, services: &mut Services) -> Self {
        services.fetch_images(&session.info.id, session.game.table());
        services.host.fetch_voices(&session.game.table().id);
        services.saves.set_current(session.slot.as_ref());
        let mut scene = Self {
            session,
            view: View::Playing,
            age_ms: 0.0,
            unsaved_ms: 0.0,
            controls: Controls::default(),
            has_ended_elsewhere: false,
            profile_before: services.profile().clone(),
            rewinding: None,
            attempt: None,
            ended_at: None,
            extras: Extras::default(),
            calls_seen: None,
        };
        publishing::announce_start(&scene.session, services);
        ranking::ask_for_tickets(&scene.session, services);
        ranking::look_for_ticket(&mut scene.session, &mut scene.calls_seen, services);
        if let Some(party) = &scene.session.info.party {
            let (player, is_waiting) = (party.player, party.waiting);
            scene.session.info.name = party::player_name(player, services);
            // It is saved at once, since it alone knows whose turn it is.
            scene.session.has_launched = true;
            scene.save(false, services);
            match scene.session.game.phase() {
                _ if is_waiting => scene.show(View::RoundOver { quiet_ms: 0.0 }),
                Phase::Waiting => scene.show(View::Handover),
                _ => scene.show_pause(),
            }
        } else if scene.session.is_over() {
            scene.end(services);
        } else if scene.session.has_launched {
            scene.show_pause();
        } else if helpers::has_choice(&scene.session, services) {
            scene.show(View::Helpers);
        }
        scene
    }

    /// Puts the player's name to its score. Several players have their numbers.
    pub fn sign(&mut self, name: &str, services: &mut Services) {
        let Session { info, game, .. } = &mut self.session;
        if info.party.is_none() {
            name.clone_into(&mut info.name);
            services.saves.profile.sign(&info.id, &score_of(info, game));
        }
    }

    pub fn challenge_card(&self, services: &Services) -> Option<ShareCard> {
        sharing::challenge_card(&self.session, services).map(|(card, _)| card)
    }

    fn show(&mut self, view: View) {
        self.view = view;
        self.age_ms = 0.0;
    }

    fn show_pause(&mut self) {
        self.controls.release_all(&mut self.session.game);
        self.session.settle();
        self.show(View::Paused);
    }

    /// Whether the controls work the game.
    fn is_live(&self) -> bool {
        matches!(self.view, View::Playing | View::Countdown)
    }

    /// During the countdown the game stands still, so inputs have no time between them.
    fn to_game_time(&self, after_ms: f64, services: &Services) -> f64 {
        if self.view == View::Playing { after_ms * self.pace(services) } else { 0.0 }
    }

    fn pace(&self, services: &Services) -> f64 {
        if self.attempt.is_some() { TRY_PACE } else { services.settings().pace() }
    }

    fn is_choosing(&self) -> bool {
        self.session.game.is_choosing()
    }

    fn is_placing(&self) -> bool {
        self.session.game.run().is_some_and(|run| run.placing.is_some())
    }

    /// Whether no other tab has taken the game further. If one has, this one stops.
    fn is_current(&mut self, services: &mut Services) -> bool {
        let standing = saving::catch_up(&mut self.session, services);
        self.has_ended_elsewhere |= standing == Standing::EndedElsewhere;
        if standing != Standing::Current {
            self.show_pause();
        }
        standing == Standing::Current && !self.has_ended_elsewhere
    }

    fn save(&mut self, renews_backup: bool, services: &mut Services) {
        self.unsaved_ms = 0.0;
        // With no JIT, reading the last save back takes longer than a frame.
        let is_alone = services.host.is(Capability::RunsAlone);
        if self.session.has_launched && (is_alone || self.is_current(services)) {
            saving::save(&mut self.session, renews_backup, services);
        }
    }

    fn leave_pause(&mut self, view: View, services: &mut Services) {
        if !self.is_current(services) {
            return;
        }
        if self.is_choosing() {
            self.show(View::Choosing);
        } else if self.rewinding.is_some() {
            self.show(View::Threads);
        } else {
            let game = &mut self.session.game;
            self.controls.take_up(
                game,
                &services.pressed,
                &services.settings().keys,
                &services.layout,
            );
            self.show(view);
        }
    }

    /// What a key does here besides working the game.
    fn action_for(&self, command: Command) -> Option<Action> {
        match (command, self.view) {
            (
                Command::Escape | Command::Pause,
                View::Playing | View::Countdown | View::Choosing,
            ) => Some(Action::Pause),
            (Command::Escape | Command::Pause | Command::Back, View::Paused) => {
                Some(Action::Resume)
            }
            _ => None,
        }
    }

    /// A press at the end of a game keeps the results off a little longer.
    fn note_late_press(&mut self) {
        if let View::Ending { quiet_ms, .. }
        | View::RoundOver { quiet_ms }
        | View::LastDrain { quiet_ms } = &mut self.view
        {
            *quiet_ms = 0.0;
        }
    }
}

impl Scene for PlayScene {
    fn name(&self) -> &'static str {
        match self.view {
            View::Paused | View::ConfirmRestart => "pause",
            View::LastDrain { .. } | View::ContinueOffer => "continue",
            View::Ending { .. } | View::Results { .. } => "results",
            View::Choosing | View::Helpers | View::Handover | View::Threads => "choice",
            View::Playing | View::Countdown | View::RoundOver { .. } => "play",
        }
    }

    fn reward(&mut self, reward: Reward, services: &mut Services) {
        let input = match reward {
            Reward::Continue => Input::Continue,
            Reward::Reroll => Input::FreeReroll,
        };
        ranking::submit_before_reward(&self.session, services);
        self.ended_at = None;
        self.controls = Controls::default();
        PlayScene::choose(self, input, services);
    }

    /// Coming back to the pause or the results, it finds them at rest.
    fn on_enter(&mut self, _: &mut Services) {
        if self.age_ms > 0.0 {
            self.age_ms = self.age_ms.max(SETTLE_MS);
            self.session.reset_view();
        }
    }

    fn advance(
        &mut self,
        dt_ms: f64,
        services: &mut Services,
        listen: Listener,
    ) -> Option<Transition> {
        if self.has_ended_elsewhere {
            return Some(Transition::Pop);
        }
        ranking::look_for_ticket(&mut self.session, &mut self.calls_seen, services);
        let has_news = self.extras.receive(services);
        let view = discriminant(&self.view);
        match &mut self.view {
            View::LastDrain { quiet_ms } => {
                *quiet_ms += dt_ms;
                if self.age_ms >= results::DELAY_MS && *quiet_ms >= results::QUIET_MS {
                    self.show(View::ContinueOffer);
                }
            }
            View::Playing => self.play(dt_ms, services, listen),
            View::Countdown if self.age_ms >= countdown::LENGTH_MS => {
                self.show(View::Playing);
                self.play(dt_ms, services, listen);
            }
            View::Countdown => self.count_down(dt_ms, services),
            View::Ending { is_best, quiet_ms } => {
                *quiet_ms += dt_ms;
                let delay_ms = if self.session.game.stars() > 0 {
                    results::WIN_DELAY_MS
                } else {
                    results::DELAY_MS
                };
                if self.age_ms >= delay_ms && *quiet_ms >= results::QUIET_MS {
                    let is_best = *is_best;
                    self.show(View::Results { is_best });
                }
            }
            View::RoundOver { quiet_ms } => {
                *quiet_ms += dt_ms;
                let pause_ms = if self.session.info.party.is_some() { party::PASS_MS } else { 0.0 };
                let length_ms = self.session.game.run().map_or(pause_ms, tally::length_ms);
                if self.age_ms >= length_ms && *quiet_ms >= results::QUIET_MS {
                    if let Some(turn) = party::next_turn(&self.session) {
                        return Some(Transition::Replace(turn));
                    }
                    self.session.settle();
                    self.show(View::Choosing);
                } else {
                    self.idle(dt_ms, services, listen);
                }
            }
            View::Threads => {
                if let Some(rewinding) = self.rewinding.as_mut().filter(|it| !it.is_finished()) {
                    rewinding.advance(&mut self.session, services);
                    self.age_ms += dt_ms;
                    return Some(Transition::Stay);
                }
            }
            View::Choosing if self.age_ms <= SETTLE_MS => self.idle(dt_ms, services, listen),
            View::Paused | View::ConfirmRestart | View::Choosing | View::Results { .. } => {}
            View::Helpers | View::Handover | View::ContinueOffer => {}
        }
        // The game stands still, so that it is just as its replay leaves it.
        if self.view.is_after_the_game() && self.is_animating() {
            self.session.animate(
                dt_ms * services.settings().pace(),
                &services.style,
                &mut |_, _| {},
            );
            self.play_sounds(services);
        }
        if discriminant(&self.view) != view {
            return Some(Transition::Stay);
        }
        self.age_ms += dt_ms;
        has_news.then_some(Transition::Stay)
    }

    fn is_animating(&self) -> bool {
        match self.view {
            View::Playing | View::Countdown | View::RoundOver { .. } | View::Ending { .. } => true,
            View::LastDrain { .. } => true,
            View::ContinueOffer => self.age_ms <= SETTLE_MS,
            View::Paused | View::Helpers | View::Handover => view::entrance(self.age_ms) < 1.0,
            View::ConfirmRestart => false,
            View::Choosing | View::Threads | View::Results { .. } => self.age_ms <= SETTLE_MS,
        }
    }

    fn music<'a>(&'a self, _: &'a Services) -> Music<'a> {
        if matches!(self.view, View::Playing | View::RoundOver { .. } | View::Choosing) {
            Music::of_game(&self.session)
        } else {
            Music::default()
        }
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.session)
    }

    fn table_behind(&self) -> Option<&Session> {
        let ghost = self.rewinding.as_ref().and_then(|rewinding| rewinding.ghost.as_ref());
        ghost.filter(|_| self.view == View::Threads).or(self.session())
    }

    fn paint_display(&self, brush: Brush, services: &Services) {
        let Some(session) = self.table_behind() else { return };
        let info = &session.info;
        let target = match (info.target, &session.race, info.medals, &info.party) {
            (Some(last), Some(_), ..) if session.game.phase() == Phase::GameOver => {
                ScoreTarget::Race { last, now: last }
            }
            (Some(last), Some(race), ..) => ScoreTarget::Race { last, now: race.score() },
            (Some(score), ..) => ScoreTarget::Challenge(score),
            (_, _, Some(medals), _) => {
                let (medal, score) = earnings::next_medal(session.game.score(), medals);
                ScoreTarget::Medal(medal, score)
            }
            (.., Some(party)) => ScoreTarget::Player((party.player as u64).saturating_add(1)),
            _ if self.session.is_unranked() => ScoreTarget::Unranked,
            _ => ScoreTarget::Best(services.profile().best(&info.id)),
        };
        session.paint_display(brush, &services.layout, target);
    }

    fn side_panel(&self, services: &Services) -> Option<Page> {
        services.layout.is_wide().then(|| side_panel::lay_out(&self.session, services))
    }

    fn paint_pictures(&self, brush: Brush, page: &Page, scroll: f64, services: &Services) {
        let Session { game, has_launched, .. } = &self.session;
        paint_medallions(brush, page, scroll, game.table().picks(), services);
        match self.view {
            View::Choosing if self.is_placing() => {
                choosing::paint_sockets(brush, page, game, services)
            }
            View::Playing if game.phase() == Phase::Waiting => {
                let keys = services.keys_in_use();
                paint_hints(brush, game, &services.layout, keys.as_ref(), !has_launched);
            }
            View::Helpers => helpers::paint_faces(brush, page, &self.session, services),
            View::Countdown => countdown::paint(brush, game, self.age_ms, services),
            View::Ending { .. } if game.stars() > 0 => {
                fanfare::paint(brush, game, self.age_ms, services)
            }
            View::Results { .. } => results::paint_prize(brush, page, &self.session, services),
            _ => {}
        }
    }

    /// The game stays saved, but the next visit starts at the home screen.
    fn back(&mut self, services: &mut Services) -> Transition {
        if self.view == View::ConfirmRestart {
            return self.act(Action::CancelRestart, services);
        }
        if self.view == View::Choosing {
            return self.act(Action::Pause, services);
        }
        if self.view == View::ContinueOffer {
            return self.act(Action::EndGame, services);
        }
        if self.view == View::Threads {
            return self.act(Action::LetItGo, services);
        }
        if let Some(turn) =
            party::next_turn(&self.session).filter(|_| matches!(self.view, View::RoundOver { .. }))
        {
            return Transition::Replace(turn);
        }
        services.saves.set_current(None);
        Transition::Pop
    }

    fn key(&mut self, key: KeyEvent, services: &mut Services) -> Option<Transition> {
        if key.is_down {
            self.note_late_press();
        }
        if self.is_live()
            && key.command != Some(Command::Escape)
            && let Some(control) = bindings::control(&services.settings().keys, key.code)
        {
            let key = KeyEvent { after_ms: self.to_game_time(key.after_ms, services), ..key };
            self.controls.key(&mut self.session.game, control, key);
            return Some(Transition::Stay);
        }
        let command = key.command.filter(|_| key.is_down)?;
        let is_unseen = matches!(self.view, View::Results { .. } | View::ContinueOffer)
            && self.age_ms < results::READ_MS;
        if is_unseen && command == Command::Press {
            return Some(Transition::Stay);
        }
        let action = self.action_for(command)?;
        services.play(TAP);
        Some(self.act(action, services))
    }

    fn touch(&mut self, touch: TouchEvent, services: &Services) {
        if self.is_live() {
            let touch =
                TouchEvent { after_ms: self.to_game_time(touch.after_ms, services), ..touch };
            self.controls.touch(&mut self.session.game, touch, &services.layout);
        } else if touch.phase == Touch::Down {
            self.note_late_press();
        }
    }

    fn is_in_play(&self) -> bool {
        !self.view.has_menu()
    }

    fn view(&self) -> &'static str {
        match self.view {
            View::Playing | View::Countdown | View::RoundOver { .. } => "play",
            View::Ending { .. } | View::LastDrain { .. } => "play",
            View::ContinueOffer => "continue",
            View::Paused => "pause",
            View::ConfirmRestart => "restart",
            View::Results { .. } => "results",
            View::Choosing if self.is_placing() => "sockets",
            View::Choosing => "picks",
            View::Threads if self.rewinding.as_ref().is_some_and(Rewinding::is_finished) => {
                "threads"
            }
            View::Threads => "search",
            View::Helpers | View::Handover => "ready",
        }
    }

    /// Before the first launch there is nothing to pause.
    fn blur(&mut self, services: &mut Services) {
        if self.session.has_launched {
            self.suspend(services);
        } else if self.is_live() {
            self.controls.release_all(&mut self.session.game);
        }
    }

    fn suspend(&mut self, services: &mut Services) {
        if !self.is_live() {
            return;
        }
        self.show_pause();
        self.save(true, services);
        let Session { info, game, has_launched, .. } = &self.session;
        if *has_launched {
            services.saves.record_score(info, game, services.host.now());
        }
    }

    fn resume(&mut self, services: &mut Services) {
        if matches!(self.view, View::Paused | View::ConfirmRestart) {
            self.leave_pause(View::Playing, services);
        }
    }
}
