//! The daily challenge: a day's board, twist and medals, over the streak and the calendar.
//!
//! Any earlier day can be played too. Only the streak cannot be made up.

mod calendar;
pub mod sharing;

use std::sync::Arc;

use self::sharing::share_daily;
use super::leaderboard::LeaderboardScene;
use crate::app::open_request::OpenRequest;
use crate::app::scene::{Listener, Menu, Music, Scene, Transition};
use crate::app::services::Services;
use crate::app::ui::builder::PageBuilder;
use crate::app::ui::page::{Ink, Page};
use crate::app::ui::score_list::{date, name_tomorrow};
use crate::daily::DAILY_ID;
use crate::graphics::Path;
use crate::physics::vec2;
use crate::stored::GameInfo;
use crate::table::Table;
use crate::view::{Bounds, Brush, TextId, medal_name, paint_thumbnail, with_commas};

const TOP: f64 = 122.0;
const ROOM: f64 = 548.0;
const PICTURE: (f64, f64) = (196.0, 290.0);

pub struct DailyScene {
    day: u32,
    /// The day's board, once that has been made.
    board: Option<Arc<Table>>,
    has_tried_board: bool,
    is_in_progress: bool,
}

pub enum Action {
    Play,
    Show(u32),
    Leaderboard,
    Share { has_picture: bool },
}

impl DailyScene {
    pub fn new(day: u32) -> Self {
        Self { day, board: None, has_tried_board: false, is_in_progress: false }
    }

    fn describe(&self, page: &mut PageBuilder<Action>, services: &Services) {
        let language = services.language();
        page.line(&date(self.day), 21, Ink::Faint);
        let Some((game, twist)) = services.daily_plan.as_ref().map(|it| it.of_day(self.day)) else {
            return;
        };
        let best = services.profile().daily_best(self.day);
        page.line(language.translate(&game.name), 34, Ink::Gold);
        page.line(language.translate(&twist.name), 26, Ink::Bright);
        page.paragraph(language.translate(&twist.text), 20, Ink::Plain);
        page.y += 4.0;
        for (medal, score) in (1..).zip(twist.medals) {
            let (mark, ink) = if best >= score { ("●", Ink::Gold) } else { ("○", Ink::Plain) };
            let name = language.say(medal_name(medal));
            page.line(&format!("{mark} {name}  {}", with_commas(score)), 21, ink);
        }
        if best > 0 {
            page.line(&language.count(TextId::BestScore, best), 22, Ink::Bright);
        }
    }
}

impl Menu for DailyScene {
    type Action = Action;

    fn lay_out(&self, page: &mut PageBuilder<Action>, services: &Services) {
        let (language, profile) = (services.language(), services.profile());
        page.heading(language.say(TextId::Daily));
        page.y = TOP;
        page.first_column(ROOM);
        let corner = vec2(page.x - page.room / 2.0, TOP);
        let picture = Bounds { min: corner, max: corner + vec2(PICTURE.0, PICTURE.1) };
        page.page.drawings.push(picture);
        page.indented(PICTURE.0 + 20.0, |page| self.describe(page, services));
        page.y = page.y.max(picture.max.y);
        page.row([(
            if self.is_in_progress { TextId::Continue } else { TextId::Play },
            Action::Play,
        )]);
        if profile.daily(self.day).is_some() {
            page.row([
                (TextId::ShareText, Action::Share { has_picture: false }),
                (TextId::SharePicture, Action::Share { has_picture: true }),
            ]);
        }
        if services.board(DAILY_ID, Some(self.day)).is_some() {
            page.row([(TextId::Leaderboard, Action::Leaderboard)]);
        }
        page.y -= 14.0;
        page.panel(TOP);

        page.y += 42.0;
        page.second_column(TOP, ROOM);
        let top = page.y;
        let streak = match profile.streak(services.today()) {
            0 => language.say(TextId::NoStreak).to_owned(),
            days => language.count(TextId::Streak, days.into()),
        };
        page.y -= 10.0;
        page.line(&streak, 26, Ink::Gold);
        name_tomorrow(page, services);
        calendar::lay_out(page, self.day, Action::Show, services);
        page.panel(top);
        page.back_button();
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Transition {
        match action {
            Action::Play => return Transition::Open(OpenRequest::Daily(self.day)),
            Action::Leaderboard => {
                return Transition::push(LeaderboardScene::new(DAILY_ID, Some(self.day)));
            }
            Action::Show(day) => {
                *self = Self::new(day);
                self.on_enter(services);
            }
            Action::Share { has_picture } => share_daily(self.day, has_picture, services),
        }
        Transition::Stay
    }
}

impl Scene for DailyScene {
    fn on_enter(&mut self, services: &mut Services) {
        let info = GameInfo { day: Some(self.day), ..GameInfo::for_table(DAILY_ID) };
        self.is_in_progress = services.saves.find_game(&info, None).is_some();
    }

    fn advance(&mut self, _: f64, services: &mut Services, _: Listener) -> Option<Transition> {
        if self.has_tried_board {
            return None;
        }
        services.fetch_extras();
        let blank = services.daily_plan.as_ref()?.of_day(self.day).0.table.clone();
        services.fetch_table(&blank);
        self.board = services.daily_table(self.day)?.ok().map(Arc::new);
        self.has_tried_board = true;
        Some(Transition::Stay)
    }

    fn music<'a>(&'a self, services: &'a Services) -> Music<'a> {
        Music::of_menus(services)
    }

    fn paint_pictures(&self, brush: Brush, page: &Page, _: f64, services: &Services) {
        if let (Some(board), Some(&frame)) = (&self.board, page.drawings.first()) {
            paint_thumbnail(brush, self.day, board, frame);
            brush.stroke(&Path::rect(frame.min, frame.max), services.theme(None).trim, 2.0);
        }
        calendar::paint(brush, page, self.day, services);
    }
}
