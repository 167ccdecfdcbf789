//! One of the server's boards: the top, those around the player, and each one's replay.

use serde::Deserialize;

use super::challenge::watch;
use crate::app::leaderboard::{Answer, BoardId};
use crate::app::requests::RequestId;
use crate::app::scene::{Listener, Menu, Music, Scene, Transition};
use crate::app::services::Services;
use crate::app::ui::builder::PageBuilder;
use crate::app::ui::page::{Ink, Page};
use crate::app::ui::score_list::{ask_name, date, name_label};
use crate::game::Replay;
use crate::graphics::Path;
use crate::json::{self, Value};
use crate::physics::vec2;
use crate::view::{Align, Bounds, Brush, ButtonStyle, TextId, with_commas};

const TOP: f64 = 132.0;
const ROOM: f64 = 540.0;
const ROW: f64 = 62.0;
const SHOWN: u32 = 10;
const PERIODS: [(TextId, &str); 3] =
    [(TextId::Today, "day"), (TextId::ThisWeek, "week"), (TextId::AllTime, "all")];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Board {
    entries: Vec<Entry>,
    #[serde(default)]
    around: Vec<Entry>,
    #[serde(default)]
    replays_hidden: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    id: String,
    rank: u64,
    name: String,
    score: u64,
    /// Only where the rank is an estimate.
    top_percent: Option<u64>,
    #[serde(default)]
    you: bool,
}

pub struct LeaderboardScene {
    id: BoardId,
    /// Its place in [`PERIODS`].
    period: usize,
    /// The board, or why there is none.
    board: Result<Board, TextId>,
    board_request: Option<RequestId>,
    /// With the name of its player.
    replay_request: Option<(RequestId, String)>,
    /// The client's count, when the board was asked for.
    changes: Option<u32>,
    has_left: bool,
    is_asking_to_leave: bool,
}

pub enum Action {
    Period(usize),
    /// By the score's id.
    /// An entry, by its id, and whose it is.
    Watch(String, String),
    Name,
    AskToLeave(bool),
    SetLeft(bool),
}

/// The buttons for a table's boards: the server's, and the host's own of friends.
pub fn board_buttons<A>(
    table: &str,
    day: Option<u32>,
    [board, friends]: [A; 2],
    services: &Services,
) -> Vec<(TextId, A)> {
    let board = services.board(table, day).map(|_| (TextId::Leaderboard, board));
    let friends = services.host.has_friends(table).then_some((TextId::Friends, friends));
    board.into_iter().chain(friends).collect()
}

impl LeaderboardScene {
    pub fn new(table: &str, day: Option<u32>) -> Self {
        Self {
            id: BoardId { table: table.to_owned(), day },
            period: PERIODS.len() - 1,
            board: Err(TextId::Loading),
            board_request: None,
            replay_request: None,
            changes: None,
            has_left: false,
            is_asking_to_leave: false,
        }
    }

    fn get(&mut self, path: &str, services: &mut Services) -> Option<RequestId> {
        let leaderboard = services.leaderboard.as_ref()?;
        let account = leaderboard.account(&mut services.saves.storage);
        self.has_left = account.has_left;
        Some(services.requests.ask(&leaderboard.request("GET", path, &account.token, &Value::Null)))
    }

    fn fetch_board(&mut self, services: &mut Services) {
        let (table, (_, period)) = (&self.id.table, PERIODS[self.period]);
        let day = self.id.day.map(|day| format!("&day={day}")).unwrap_or_default();
        let path = format!("/boards/{table}?period={period}&limit={SHOWN}{day}");
        self.board_request = self.get(&path, services);
    }

    fn lay_out_periods(&self, page: &mut PageBuilder<Action>, services: &Services) {
        let pitch = page.room / PERIODS.len() as f64;
        for (index, (text, _)) in PERIODS.into_iter().enumerate() {
            let at = vec2(page.x + (index as f64 - 1.0) * pitch, page.y + 40.0);
            let style =
                if index == self.period { ButtonStyle::Primary } else { ButtonStyle::Plain };
            let bounds = Bounds::around(at, vec2(pitch - 10.0, 64.0));
            page.button(bounds, style, services.language().say(text), Action::Period(index));
        }
        page.y += 86.0;
    }

    fn lay_out_entries(&self, page: &mut PageBuilder<Action>, board: &Board, services: &Services) {
        if board.entries.is_empty() {
            page.say(TextId::NoScores, 28, Ink::Plain);
        }
        // The player's own row may be below the screen.
        let own = board.entries.iter().chain(&board.around).find(|entry| entry.you);
        if let Some(own) = own.filter(|own| own.rank > 3 && own.top_percent.is_none()) {
            page.line(&services.language().count(TextId::Rank, own.rank), 24, Ink::Bright);
        }
        for entry in &board.entries {
            lay_out_entry(page, entry, services);
        }
        let is_shown = |entry: &Entry| board.entries.iter().any(|other| other.id == entry.id);
        let mut around = board.around.iter().filter(|entry| !is_shown(entry)).peekable();
        if around.peek().is_some_and(|next| next.rank > board.entries.len() as u64 + 1) {
            page.line("···", 24, Ink::Faint);
        }
        for entry in around {
            lay_out_entry(page, entry, services);
        }
        if !board.entries.is_empty() {
            let hint =
                if board.replays_hidden { TextId::ReplaysHidden } else { TextId::TapToWatch };
            page.y += 6.0;
            page.paragraph(services.language().say(hint), 21, Ink::Faint);
        }
    }

    fn lay_out_account(&self, page: &mut PageBuilder<Action>, services: &Services) {
        page.room = 420.0;
        if self.has_left {
            page.paragraph(services.language().say(TextId::HasLeft), 22, Ink::Plain);
            page.row([(TextId::JoinBoards, Action::SetLeft(false))]);
        } else {
            page.wide_button(&name_label(services), Action::Name);
            page.row([(TextId::LeaveBoards, Action::AskToLeave(true))]);
        }
    }
}

/// Its buttons are above where the one that led here can be, so a double tap deletes nothing.
fn lay_out_leaving(page: &mut PageBuilder<Action>, services: &Services) {
    page.paragraph(services.language().say(TextId::LeaveWarning), 26, Ink::Gold);
    page.y += 10.0;
    page.row([(TextId::StayOnBoards, Action::AskToLeave(false))]);
    page.row([(TextId::DeleteScores, Action::SetLeft(true))]);
    page.panel(TOP);
    page.back_button();
}

fn lay_out_entry(page: &mut PageBuilder<Action>, entry: &Entry, services: &Services) {
    let language = services.language();
    let bounds = Bounds::around(vec2(page.x, page.y + ROW / 2.0), vec2(page.room, ROW - 6.0));
    let rank = match entry.top_percent {
        Some(percent) => format!("{percent}%"),
        None => with_commas(entry.rank),
    };
    let name =
        if entry.you { language.fill(TextId::You, &[&entry.name]) } else { entry.name.clone() };
    let score = with_commas(entry.score);
    let label = format!("{}: {rank}. {name}, {score}", language.say(TextId::Watch));
    page.button(
        bounds,
        ButtonStyle::Card,
        &label,
        Action::Watch(entry.id.clone(), entry.name.clone()),
    );
    page.page.drawings.push(bounds);
    let ink = match entry.rank {
        _ if entry.you => Ink::Bright,
        ..=3 => Ink::Gold,
        _ => Ink::Plain,
    };
    page.y = bounds.centre().y;
    page.put(&rank, 26, ink).align_to(bounds.min.x + 62.0, Align::Right, 56.0);
    page.put(&name, 26, ink).align_to(bounds.min.x + 80.0, Align::Left, bounds.size().x - 310.0);
    page.put(&score, 26, ink).align_to(bounds.max.x - 48.0, Align::Right, 170.0);
    page.y += ROW / 2.0;
}

impl Menu for LeaderboardScene {
    type Action = Action;

    fn lay_out(&self, page: &mut PageBuilder<Action>, services: &Services) {
        let language = services.language();
        page.heading(language.say(TextId::Leaderboard));
        page.y = TOP;
        page.first_column(ROOM);
        if self.is_asking_to_leave {
            return lay_out_leaving(page, services);
        }
        if let Some(day) = self.id.day {
            page.line(&format!("{} · {}", language.say(TextId::Daily), date(day)), 32, Ink::Bright);
        } else {
            page.line(services.table_name(&self.id.table), 34, Ink::Bright);
            self.lay_out_periods(page, services);
        }
        match &self.board {
            Ok(board) => self.lay_out_entries(page, board, services),
            Err(TextId::Loading) => page.say(TextId::Loading, 28, Ink::Faint),
            Err(reason) => {
                page.paragraph(language.say(*reason), 26, Ink::Plain);
                page.row([(TextId::Retry, Action::Period(self.period))]);
            }
        }
        page.panel(TOP);
        page.y += 14.0;
        page.second_column(TOP, ROOM);
        self.lay_out_account(page, services);
        page.back_button();
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Transition {
        match action {
            Action::Period(period) => {
                self.period = period;
                self.board = Err(TextId::Loading);
                self.fetch_board(services);
                if let Some(leaderboard) = &mut services.leaderboard {
                    leaderboard.wake();
                }
            }
            Action::Watch(..) if self.board.as_ref().is_ok_and(|board| board.replays_hidden) => {
                services.toast(TextId::ReplaysHidden, &[])
            }
            Action::Watch(id, name) => {
                self.replay_request = self.get(&format!("/replays/{id}"), services).zip(Some(name))
            }
            Action::Name => ask_name(services),
            Action::AskToLeave(is_asking) => self.is_asking_to_leave = is_asking,
            Action::SetLeft(has_left) => {
                (self.has_left, self.is_asking_to_leave) = (has_left, false);
                if let Some(leaderboard) = &mut services.leaderboard {
                    leaderboard.set_left(has_left, &mut services.saves.storage);
                }
            }
        }
        Transition::Stay
    }
}

impl Scene for LeaderboardScene {
    fn name(&self) -> &'static str {
        "leaderboard"
    }

    fn advance(&mut self, _: f64, services: &mut Services, _: Listener) -> Option<Transition> {
        let changes = services.leaderboard.as_ref().map(|leaderboard| leaderboard.changes);
        if self.changes != changes {
            self.changes = changes;
            self.fetch_board(services);
        }
        if let Some(reply) = self.board_request.and_then(|id| services.requests.take(id)) {
            self.board_request = None;
            self.board = match Answer::of(reply) {
                Answer::Done(body) => json::read(&body).map_err(|_| TextId::BoardUnreachable),
                Answer::Refused(_) => Err(TextId::NoSuchBoard),
                _ => Err(TextId::BoardUnreachable),
            };
            return Some(Transition::Stay);
        }
        let reply = services.requests.take(self.replay_request.as_ref()?.0)?;
        let (_, name) = self.replay_request.take()?;
        if let Answer::Done(body) = Answer::of(reply)
            && let Ok(replay) = Replay::from_json(&body)
        {
            services.toast(TextId::PlayedBy, &[&name]);
            return Some(watch(&self.id.table, replay));
        }
        services.toast(TextId::LoadFailed, &[]);
        Some(Transition::Stay)
    }

    fn music<'a>(&'a self, services: &'a Services) -> Music<'a> {
        Music::of_menus(services)
    }

    /// A strip behind each entry, with a sign that it plays.
    fn paint_pictures(&self, brush: Brush, page: &Page, _: f64, services: &Services) {
        let theme = services.theme(None);
        let is_hidden = self.board.as_ref().is_ok_and(|board| board.replays_hidden);
        for row in &page.drawings {
            brush.fill(&Path::round_rect(row.min, row.max, 12.0), theme.text.faded(0.07));
            let sign = brush.at(row.centre().with_x(row.max.x - 24.0));
            let corners = [vec2(-7.0, -10.0), vec2(10.0, 0.0), vec2(-7.0, 10.0)];
            sign.fill(
                &Path::polygon(&corners),
                theme.trim.faded(if is_hidden { 0.2 } else { 1.0 }),
            );
        }
    }
}
