//! The play scene's buttons: which page each view has, and what a press does.

use super::view::{Action, View};
use super::{
    PlayScene, choosing, continuing, helpers, party, pause, results, saving, sharing, tally,
};
use crate::app::host::Reward;
use crate::app::open_request::OpenRequest;
use crate::app::scene::{Menu, Scene, Transition};
use crate::app::scenes::ad::AdScene;
use crate::app::scenes::challenge::watch;
use crate::app::scenes::collection::CollectionScene;
use crate::app::scenes::daily::DailyScene;
use crate::app::scenes::daily::sharing::share_daily;
use crate::app::scenes::leaderboard::LeaderboardScene;
use crate::app::scenes::scores::ScoresScene;
use crate::app::scenes::settings::SettingsScene;
use crate::app::services::Services;
use crate::app::session::Session;
use crate::app::ui::builder::{Corner, PageBuilder};
use crate::game::{Input, Phase, Run};
use crate::stored::{GameInfo, Party};
use crate::view::{Guide, Icon, TextId};

/// Choices take no press until they have been up this long, in ms.
const CHOICE_GUARD_MS: f64 = 350.0;

impl Menu for PlayScene {
    type Action = Action;

    fn lay_out(&self, page: &mut PageBuilder<Action>, services: &Services) {
        match self.view {
            View::Playing | View::Countdown => {
                page.corner_button(Corner::Left(0), Icon::Pause, TextId::Pause, Action::Pause);
            }
            View::RoundOver { .. } => {
                if let Some(run) = self.session.game.run() {
                    tally::lay_out(page, run, self.age_ms, services);
                }
            }
            View::Helpers => helpers::lay_out(page, &self.session, self.age_ms, services),
            View::Handover => {
                if let Some(party) = &self.session.info.party {
                    party::lay_out_handover(page, party, self.age_ms, services);
                }
            }
            View::Choosing => choosing::lay_out(page, &self.session, self.age_ms, services),
            View::Threads => {
                if let Some(rewinding) = &self.rewinding {
                    rewinding.lay_out(page, &self.session, services);
                }
            }
            View::Paused => pause::lay_out(page, &self.session, self.age_ms, services),
            View::ConfirmRestart => pause::lay_out_question(page, &self.session, services),
            View::Ending { .. } | View::LastDrain { .. } => page.hide_mute_button(),
            View::ContinueOffer => continuing::lay_out(page, &self.session, self.age_ms, services),
            View::Results { is_best } => results::lay_out(
                page,
                &self.session,
                is_best,
                (&self.profile_before, &self.extras),
                self.age_ms,
                services,
            ),
        }
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Transition {
        match action {
            Action::Pause if matches!(self.view, View::Choosing | View::Threads) => {
                self.show_pause()
            }
            Action::Pause => self.suspend(services),
            // A page that has only just come up is not what a press was meant for.
            Action::Choose(_) | Action::TryThread(_) | Action::LetItGo | Action::TakeTurn
                if self.age_ms < CHOICE_GUARD_MS => {}
            Action::WatchAd(_) | Action::UseGift | Action::EndGame
                if self.age_ms < CHOICE_GUARD_MS => {}
            // Another tab may have had the reward.
            Action::WatchAd(_) | Action::UseGift if !self.is_current(services) => {}
            Action::WatchAd(reward) => {
                return Transition::push(AdScene::rewarded(reward, services));
            }
            Action::UseGift => {
                services.saves.profile.gift_spent = services.profile().gift_claimed;
                services.saves.store_profile();
                self.reward(Reward::Continue, services);
            }
            Action::EndGame => self.finish(services),
            Action::PublisherButton(index) => services.host.run_button(index),
            Action::Leaderboard => {
                let info = &self.session.info;
                return Transition::push(LeaderboardScene::new(&info.id, info.day));
            }
            Action::Friends => services.host.show_friends(&self.session.info.id),
            Action::TakeTurn => self.leave_pause(View::Playing, services),
            Action::ShareDaily { has_picture } => {
                share_daily(self.session.info.day.unwrap_or_default(), has_picture, services)
            }
            Action::Choose(input) => self.choose(input, services),
            Action::TryThread(offer) => self.try_thread(offer, services),
            Action::LetItGo => {
                self.session.view.guide = Guide::default();
                self.show(View::Playing);
            }
            Action::Practise => {
                return Transition::Open(OpenRequest::Practice(self.session.info.id.clone()));
            }
            Action::Harder(level) => {
                services.change_settings(|settings| settings.difficulty = level);
                return self.restart(services);
            }
            Action::Collection => {
                if let Some(run) = self.session.game.run() {
                    return Transition::push(CollectionScene::new(
                        &self.session.info.id,
                        &run.rules,
                        services,
                    ));
                }
            }
            // With the ball at rest, there is nothing to be ready for.
            Action::Resume if self.session.game.phase() == Phase::Waiting => {
                self.leave_pause(View::Playing, services)
            }
            Action::Resume => self.leave_pause(View::Countdown, services),
            Action::Share => sharing::share(&self.session, services),
            Action::AskToRestart if self.session.has_launched => self.view = View::ConfirmRestart,
            Action::CancelRestart => self.view = View::Paused,
            Action::AskToRestart | Action::Restart => return self.restart(services),
            Action::Open(id) => return Transition::Open(OpenRequest::Table(id)),
            Action::Scores if self.session.info.medals.is_some() => {
                return Transition::push(DailyScene::new(
                    self.session.info.day.unwrap_or_default(),
                ));
            }
            Action::Scores => {
                return Transition::push(ScoresScene::of_session(&self.session, services));
            }
            Action::Settings => return Transition::push(SettingsScene::new(Some(&self.session))),
            Action::Watch => return watch(&self.session.info.id, self.session.game.replay()),
            Action::Menu => return self.back(services),
        }
        Transition::Stay
    }
}

impl PlayScene {
    /// It is saved at once, so that no reload takes it back.
    pub(super) fn choose(&mut self, input: Input, services: &mut Services) {
        if !self.is_current(services) {
            return;
        }
        if input == Input::Reroll && !self.session.game.run().is_some_and(Run::can_reroll) {
            return services.toast(TextId::NotEnoughCoins, &[]);
        }
        self.session.game.press_now(input);
        // A step makes this the later game, to any other tab.
        self.session.game.tick(1.0);
        if !self.is_choosing() || input == Input::Finish {
            self.show(View::Playing);
        } else {
            self.show(View::Choosing);
        }
        if input != Input::Finish {
            self.save(false, services);
        }
    }

    fn try_thread(&mut self, offer: usize, services: &mut Services) {
        let Some(rewinding) = self.rewinding.take().filter(|_| self.is_current(services)) else {
            return;
        };
        self.attempt = rewinding.begin_try(offer, &mut self.session, services.language());
        services.toast(TextId::PressAtRing, &[]);
        self.controls.release_all(&mut self.session.game);
        self.show(View::Countdown);
    }

    /// Gives the game up, if it is not over, and starts another like it.
    fn restart(&mut self, services: &mut Services) -> Transition {
        if !matches!(self.view, View::Results { .. }) {
            if !self.is_current(services) {
                return Transition::Stay;
            }
            saving::finish(&mut self.session, services);
        }
        let Session { info, game, .. } = &self.session;
        if let Some(day) = info.day {
            let day = if info.late { day } else { services.today() };
            return Transition::Replace(OpenRequest::Daily(day));
        }
        if let Some(party) = &info.party {
            services.saves.end_party(info, services.host.now());
            let players = party.standings.len().min(Party::MOST);
            return Transition::Replace(OpenRequest::Party(info.id.clone(), players));
        }
        if info.target.is_some() {
            let mut game = game.clone();
            game.restart();
            let rival = info.rival.clone().map(|(link, _)| (link, 0.0));
            let info = GameInfo { target: info.target, rival, ..GameInfo::for_table(&info.id) };
            return Transition::Replace(OpenRequest::Game(info, game.into()));
        }
        // A game that was resumed has brought its own table.
        if !services.can_fetch(&info.id) {
            services.library.add(&info.id, game.table().clone()).ok();
        }
        let request = if info.practice { OpenRequest::Practice } else { OpenRequest::NewGame };
        Transition::Replace(request(info.id.clone()))
    }
}
