//! What each button does.

use super::keeping::Reel;
use super::keys::Control;
use super::menu::Screen;
use super::opening::{Offer, Wish};
use super::settings::Setting;
use super::theatre::{SPEEDS, Theatre};
use super::{App, ShareCard, screens, sound};
use crate::data::Write;
use crate::game::{Challenge, Phase, Replay};
use crate::view::{Word, grouped};

const QUERY: &str = "challenge=";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Show(Screen),
    /// Shows a screen that leads back to this one.
    Visit(Screen),
    /// Goes to the screen before, or else up to the picker or the home screen.
    Back,
    /// Goes on from the notice.
    Begin,
    Open(String),
    Daily,
    Pause,
    Resume,
    Restart,
    Scores,
    Share,
    Accept,
    Watch(Reel),
    WatchOffer,
    TogglePlayback,
    NextSpeed,
    /// By this many seconds.
    Skip(i32),
    /// To wherever the finger is.
    Seek,
    ExportReplay,
    Turn(Setting, i32),
    Rebind(Control),
    ExportProfile,
    Import,
    OpenSidebar,
}

impl App {
    pub(super) fn act(&mut self, action: Action) {
        let id = self.session.as_ref().map(|session| session.ticket.id.clone()).unwrap_or_default();
        self.rebinding = None;
        match action {
            Action::Show(screen) => self.show(screen),
            Action::Visit(screen) => self.visit(screen),
            Action::Back if self.menu.go_back() => self.screen_changed(),
            Action::Back => self.show(screens::menu_for(&self.library, self.session.as_ref())),
            Action::Begin => {
                self.show(Screen::Home);
                let wish = std::mem::replace(&mut self.after_notice, Wish::Return);
                self.pursue(wish);
            }
            Action::Open(id) => self.pursue(Wish::Table(id)),
            Action::Daily => self.pursue(Wish::Daily(self.day_of(self.host.now()))),
            Action::Pause => self.pause(),
            // With the ball at rest, there is nothing to be ready for.
            Action::Resume if self.game().is_some_and(|game| game.phase() == Phase::Waiting) => {
                self.resume()
            }
            Action::Resume => self.show(Screen::Countdown),
            Action::Restart => self.restart(),
            Action::Scores => {
                let [has_last, has_best] =
                    [Reel::Last, Reel::Best].map(|reel| self.load_replay(reel, &id).is_some());
                self.visit(Screen::Scores { has_last, has_best });
            }
            Action::Share => self.host.share(&self.share_card()),
            Action::Accept => self.accept_offer(),
            Action::Watch(reel) => {
                // The game that has just ended, even if storage or another tab has it otherwise.
                let is_own = matches!(self.menu.screen, Screen::Results { .. });
                let replay = if is_own {
                    self.game().map(|game| game.replay())
                } else {
                    self.load_replay(reel, &id)
                };
                replay.into_iter().for_each(|replay| self.watch(&id, replay));
            }
            Action::WatchOffer => {
                self.offer.clone().into_iter().for_each(|offer| self.watch(&offer.id, offer.replay))
            }
            Action::TogglePlayback | Action::NextSpeed | Action::Skip(_) | Action::ExportReplay => {
                self.work_theatre(&action)
            }
            Action::Seek => {}
            Action::Turn(setting, way) => self.turn(setting, way),
            Action::Rebind(control) => self.rebinding = Some(control),
            Action::ExportProfile => {
                self.load_profile();
                self.host.export("profile.json", &self.profile.write().to_string());
            }
            Action::Import => self.host.import(),
            Action::OpenSidebar => self.host.open_sidebar(),
        }
        self.sound(sound::TAP);
        self.refresh();
    }

    fn turn(&mut self, setting: Setting, way: i32) {
        let languages = &self.library.catalogue.languages;
        let next = &languages[(self.wanted_language() + 1) % languages.len()].code;
        self.profile.settings.turn(setting, way, next);
        self.settings_changed();
        if setting == Setting::FlipperSensitivity
            && self.session.as_ref().is_some_and(|it| !it.is_over)
        {
            self.tell(Word::FromNextGame);
        }
    }

    fn watch(&mut self, id: &str, replay: Replay) {
        if replay.check_physics().is_err() {
            return self.make_offer(Offer {
                id: id.to_owned(),
                replay,
                has_recording: true,
                is_slower: false,
            });
        }
        self.theatre = Some(Theatre::new(id, replay));
        self.visit(Screen::Watching);
    }

    fn work_theatre(&mut self, action: &Action) {
        let Some(theatre) = &mut self.theatre else { return };
        match action {
            Action::TogglePlayback => theatre.toggle(),
            Action::NextSpeed => theatre.speed = (theatre.speed + 1) % SPEEDS.len(),
            Action::Skip(seconds) => {
                theatre.seek(theatre.time_ms().saturating_add_signed(seconds * 1000))
            }
            _ => {
                let Replay { table, claim, .. } = &theatre.replay;
                self.host.export(
                    &format!("{}-{}.replay.json", table.id, claim.score),
                    &theatre.replay.to_text(),
                );
            }
        }
    }

    /// A challenge to beat the game on the screen. Before it has a score, a plain invitation.
    pub fn share_card(&self) -> ShareCard {
        let language = &self.style.language;
        let title = language.translate(&self.library.catalogue.title);
        let session =
            self.session.as_ref().filter(|it| self.can_fetch(&it.ticket.id) && it.game.score() > 0);
        let Some(session) = session else {
            return ShareCard { title: title.to_owned(), query: String::new() };
        };
        let (game, ticket) = (&session.game, &session.ticket);
        let challenge = Challenge::new(&ticket.id, game.replay(), game.score(), ticket.slower);
        ShareCard {
            title: language.fill(
                Word::Invitation,
                &[title, &grouped(game.score()), language.translate(&game.table().name)],
            ),
            query: QUERY.to_owned()
                + &challenge.into_text(self.host.share_room().saturating_sub(QUERY.len())),
        }
    }
}
