//! A game to watch or to beat, from a friend's link or a replay.

use super::replay_viewer::ReplayViewer;
use crate::app::open_request::OpenRequest;
use crate::app::scene::{Menu, Scene, Transition};
use crate::app::services::Services;
use crate::app::ui::builder::PageBuilder;
use crate::app::ui::page::{Ink, Page};
use crate::game::Replay;
use crate::graphics::Path;
use crate::physics::vec2;
use crate::stored::{Challenge, GameInfo};
use crate::view::{Bounds, Brush, TextId, paint_thumbnail, with_commas};

const PICTURE_HEIGHT: f64 = 280.0;
/// A recording that takes more letters than this is not raced, since every save would carry it.
const LONGEST_RIVAL: usize = 40_000;

pub struct ChallengeScene {
    /// The id that a score on it is listed under.
    id: String,
    replay: Replay,
    has_recording: bool,
    is_slower: bool,
}

pub enum Action {
    Play,
    Watch,
    Back,
}

/// Shows a replay, or if it is from other physics, says so and offers it as a challenge.
pub fn watch(id: &str, replay: Replay) -> Transition {
    match replay.check_physics() {
        Ok(()) => Transition::push(ReplayViewer::new(id, replay)),
        Err(_) => Transition::push(ChallengeScene::of_replay(id, replay)),
    }
}

impl ChallengeScene {
    pub fn of_link(link: &Challenge, replay: Replay) -> Self {
        Self {
            id: link.id.clone(),
            replay,
            has_recording: link.has_recording(),
            is_slower: link.is_slower,
        }
    }

    pub fn of_replay(id: &str, replay: Replay) -> Self {
        Self { id: id.to_owned(), has_recording: true, is_slower: replay.was_slower(), replay }
    }

    pub fn game_info(&self) -> GameInfo {
        let score = self.replay.claim.score;
        let link =
            Challenge::new(&self.id, self.replay.clone(), score, false).fitted(LONGEST_RIVAL);
        let rival = link.has_recording().then(|| (link.to_text(), 0.0));
        GameInfo { target: Some(score), rival, ..GameInfo::for_table(&self.id) }
    }
}

impl Menu for ChallengeScene {
    type Action = Action;

    fn lay_out(&self, page: &mut PageBuilder<Action>, services: &Services) {
        let language = services.language();
        page.first_column(450.0);
        page.say(TextId::Challenge, 48, Ink::Gold);
        page.y += PICTURE_HEIGHT + 24.0;
        page.split_panel(0.0);
        page.line(language.translate(&self.replay.table.name), 34, Ink::Plain);
        page.say(TextId::ScoreToBeat, 24, Ink::Bright);
        page.line(&with_commas(self.replay.claim.score), 64, Ink::Gold);
        if self.is_slower {
            page.say(TextId::SetSlower, 24, Ink::Faint);
        }
        let has_same_physics = self.replay.check_physics().is_ok();
        if self.has_recording && !has_same_physics {
            page.paragraph(language.say(TextId::OtherPhysics), 23, Ink::Plain);
        }
        page.row([(TextId::Play, Action::Play)]);
        if self.has_recording && has_same_physics {
            page.row([(TextId::Watch, Action::Watch), (TextId::Back, Action::Back)]);
        } else {
            page.row([(TextId::Back, Action::Back)]);
        }
        page.panel(0.0);
        page.centre();
    }

    fn act(&mut self, action: Action, _: &mut Services) -> Transition {
        match action {
            Action::Play => {
                Transition::Open(OpenRequest::Game(self.game_info(), self.replay.new_game().into()))
            }
            Action::Watch => watch(&self.id, self.replay.clone()),
            Action::Back => Transition::Pop,
        }
    }
}

impl Scene for ChallengeScene {
    fn paint_pictures(&self, brush: Brush, page: &Page, _: f64, services: &Services) {
        let Some(panel) = page.panels.first() else { return };
        let centre = panel.centre().with_y(panel.min.y + 106.0 + PICTURE_HEIGHT / 2.0);
        let frame = Bounds::around(centre, vec2(420.0, PICTURE_HEIGHT));
        paint_thumbnail(brush, 0, &self.replay.table, frame);
        brush.stroke(&Path::rect(frame.min, frame.max), services.theme(None).trim, 2.5);
    }
}
