//! The home screen: a table playing, one button to play, a card for each game, the daily challenge and
//! the next goal.

mod cards;

use super::best_scores::BestScoresScene;
use super::daily::DailyScene;
use super::demo::DemoScene;
use super::lobby::LobbyScene;
use super::my_tables::MyTablesScene;
use super::picker::PickerScene;
use super::progress::ProgressScene;
use super::settings::SettingsScene;
use super::sidebar::{SidebarScene, has_gift_to_claim};
use crate::app::autoplay::Autoplay;
use crate::app::host::Capability;
use crate::app::open_request::OpenRequest;
use crate::app::saved_games::SavedGame;
use crate::app::scene::{Listener, Menu, Music, Scene, Transition};
use crate::app::services::Services;
use crate::app::session::Session;
use crate::app::ui::builder::{Corner, PageBuilder};
use crate::app::ui::page::{Ink, Page};
use crate::daily::DAILY_ID;
use crate::game::Phase;
use crate::graphics::{Paint, Path, Picture};
use crate::physics::{Vec2, vec2};
use crate::stored::GameInfo;
use crate::view::{
    Bounds, Brush, ButtonStyle, Icon, Layout, TextId, paint_dots, paint_glass, paint_within,
    with_commas,
};

/// On an upright screen the rows of cards start this far above its foot, with the Play button over them.
const CARDS_RISE: f64 = 392.0;
/// Left alone for this long, in ms, it shows the demo.
const IDLE_MS: f64 = 15_000.0;

#[derive(Default)]
pub struct HomeScene {
    /// The game behind the menu, once its table has arrived.
    backdrop: Option<Autoplay>,
    /// Whether that game is running.
    is_alive: bool,
    demo: Demo,
    /// The day that it was last painted for.
    day: u32,
    is_daily_in_progress: bool,
    has_own_tables: bool,
    /// The table and the storage key of a game in progress, if that is what was played last.
    unfinished: Option<(String, String)>,
    /// Whether the table that it offers has a game in progress, however old.
    has_saved_game: bool,
}

/// The demo runs once for each visit to the home screen, which then stays still, table and all.
enum Demo {
    StartsIn { ms: f64 },
    Running,
    Over,
}

impl Default for Demo {
    fn default() -> Self {
        Self::StartsIn { ms: IDLE_MS }
    }
}

pub enum Action {
    /// A table, by its id.
    Play(String),
    /// A saved game, by its key.
    Resume(String),
    Game(usize),
    Progress,
    Daily,
    Scores,
    Settings,
    Sidebar,
    MyTables,
}

fn card_bounds(index: usize, services: &Services) -> Bounds {
    let layout = &services.layout;
    cards::bounds(index, services.library.catalogue.games.len(), cards_top(services), layout)
}

/// On an upright screen.
fn cards_top(services: &Services) -> f64 {
    let count = services.library.catalogue.games.len();
    services.layout.safe_bottom() - CARDS_RISE - cards::headline_height(count)
}

/// The table that was played last, or the next level if that has been won. At first, the cover.
fn table_to_play(services: &Services) -> Option<&String> {
    let (library, profile) = (&services.library, services.profile());
    let listed = profile.tables.iter().filter(|record| library.locate(&record.id).is_some());
    let table = match listed.max_by_key(|record| record.played) {
        Some(last) if last.stars > 0 => library.level_after(&last.id).unwrap_or(&last.id),
        Some(last) => &last.id,
        None => &library.catalogue.games.first()?.cover,
    };
    if library.is_unlocked(table, profile) {
        Some(table)
    } else {
        library.catalogue.games.first()?.ids().next()
    }
}

fn next_goal(services: &Services) -> Option<String> {
    let (language, profile) = (services.language(), services.profile());
    let goal = services.rewards.as_ref()?.next_goal(profile, &services.library)?;
    let words = language.fill(TextId::NextGoal, &[language.translate(&goal.text)]);
    Some(match goal.progress(profile, &services.library) {
        0 => words,
        progress => format!("{words} · {}/{}", with_commas(progress), with_commas(goal.goal)),
    })
}

fn logo(services: &Services) -> Option<&Picture> {
    let has_not_failed = |logo: &&Picture| services.loader.failure(&logo.frames()[0]).is_none();
    let logo = services.library.catalogue.logo.as_ref().filter(has_not_failed);
    logo.filter(|_| !services.style.high_contrast)
}

/// Where the title would be.
fn logo_room(layout: &Layout) -> Bounds {
    let glass = layout.display();
    if layout.is_wide() {
        return Bounds { max: glass.max.with_y(glass.min.y + 0.38 * glass.size().y), ..glass }
            .grown(-14.0);
    }
    let top = layout.top_row() - 42.0;
    Bounds::around(layout.centred(top.midpoint(glass.max.y)), vec2(310.0, glass.max.y - top - 16.0))
}

/// The middles of the title, the Play button and the daily's, and the width of the buttons.
fn places(layout: &Layout, cards_top: f64, cards_bottom: f64) -> ([Vec2; 3], f64) {
    let glass = layout.display();
    if layout.is_wide() {
        let down = |share: f64| glass.centre().with_y(glass.min.y + glass.size().y * share);
        return ([down(0.17), down(0.46), down(0.72)], glass.size().x - 36.0);
    }
    let title = (layout.top_row() - 42.0).midpoint(glass.max.y) - 12.0;
    let play = cards_top - 70.0;
    ([title, play, cards_bottom + 54.0].map(|y| layout.centred(y)), 420.0)
}

impl Menu for HomeScene {
    type Action = Action;

    fn lay_out(&self, page: &mut PageBuilder<Action>, services: &Services) {
        let catalogue = &services.library.catalogue;
        let language = services.language();
        let glass = services.layout.display();
        let last_card = card_bounds(catalogue.games.len().saturating_sub(1), services);
        let ([title, play, daily], width) =
            places(&services.layout, cards_top(services), last_card.max.y);
        let size = (0.56 * glass.size().y).min(112.0);
        (page.x, page.y, page.room) = (title.x, title.y, width.min(300.0));
        if logo(services).is_some() {
            page.page.spoken_lines.push(language.translate(&catalogue.title).to_owned());
        } else {
            page.put(language.translate(&catalogue.title), size as u32, Ink::Gold).is_fixed = true;
            page.y += size / 2.0 + 18.0;
            page.put(language.translate(&catalogue.subtitle), 22, Ink::Faint).is_fixed = true;
        }

        if let Some(id) = self.unfinished.as_ref().map(|(id, _)| id).or(table_to_play(services)) {
            let height = if services.layout.is_wide() { 76.0 } else { 100.0 };
            let bounds = Bounds::around(play, vec2(width, height));
            let label = self.play_label(id, services);
            let action = match &self.unfinished {
                Some((_, key)) => Action::Resume(key.clone()),
                None => Action::Play(id.clone()),
            };
            page.button(bounds, ButtonStyle::Primary, &label, action);
            page.page.tables_shown.push((id.clone(), bounds));
        }
        for (index, game) in catalogue.games.iter().enumerate() {
            let bounds = card_bounds(index, services);
            let label = cards::label(game, services);
            page.button(bounds, ButtonStyle::Card, &label, Action::Game(index));
            page.page.tables_shown.push((game.cover.clone(), bounds));
        }

        let label = self.daily_label(services);
        let stars = format!("★ {}", services.stars());
        let [daily_bounds, stars_bounds] = if services.layout.is_wide() {
            [-38.0, 34.0].map(|down| Bounds::around(daily + vec2(0.0, down), vec2(width, 62.0)))
        } else {
            let is_pair = services.shows(TextId::Daily) && services.shows(TextId::Progress);
            if is_pair { [(-96.0, 420.0), (218.0, 176.0)] } else { [(0.0, 420.0), (0.0, 176.0)] }
                .map(|(across, width)| Bounds::around(daily + vec2(across, 0.0), vec2(width, 72.0)))
        };
        if services.shows(TextId::Daily) {
            page.button(daily_bounds, ButtonStyle::Plain, &label, Action::Daily);
        }
        if services.shows(TextId::Progress) {
            let spoken = format!("{}: {stars}", language.say(TextId::Progress));
            page.button(stars_bounds, ButtonStyle::Plain, &stars, Action::Progress).spoken =
                Some(spoken);
        }
        page.y = stars_bounds.max.y + 6.0;
        page.room = if services.layout.is_wide() { width + 20.0 } else { 600.0 };
        if has_gift_to_claim(services) {
            page.paragraph(language.say(TextId::GiftIsWaiting), 20, Ink::Gold);
        } else if let Some(goal) = next_goal(services) {
            page.paragraph(&goal, 20, Ink::Bright);
        }
        page.corner_button(Corner::Left(0), Icon::Settings, TextId::Settings, Action::Settings);
        page.corner_button(Corner::Right(1), Icon::Scores, TextId::Scores, Action::Scores);
        if services.host.is(Capability::HasSidebar) {
            page.corner_button(
                Corner::Left(1),
                Icon::Sidebar,
                TextId::SidebarGift,
                Action::Sidebar,
            );
        } else if self.has_own_tables || services.host.is(Capability::HasEditor) {
            page.corner_button(Corner::Left(1), Icon::Pencil, TextId::MyTables, Action::MyTables);
        }
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Transition {
        self.demo = Demo::default();
        match action {
            Action::Play(id) => Transition::Open(OpenRequest::Table(id)),
            Action::Game(index) => {
                let game = &services.library.catalogue.games[index];
                match game.ids().next() {
                    Some(only) if game.count() == 1 => match LobbyScene::new(only, services) {
                        Some(lobby) => Transition::push(lobby),
                        None => Transition::Open(OpenRequest::Table(only.clone())),
                    },
                    _ => {
                        let unwon =
                            game.levels.iter().position(|id| services.profile().stars(id) == 0);
                        Transition::push(PickerScene::new(index, unwon.unwrap_or(0)))
                    }
                }
            }
            Action::Resume(key) => Transition::Open(OpenRequest::Saved(key)),
            Action::Progress => Transition::push(ProgressScene),
            Action::Daily if services.library.catalogue.daily.is_some() => {
                Transition::push(DailyScene::new(services.today()))
            }
            Action::Daily => Transition::Open(OpenRequest::Daily(services.today())),
            Action::Scores => Transition::push(BestScoresScene::default()),
            Action::Settings => Transition::push(SettingsScene::new(None)),
            Action::MyTables => Transition::push(MyTablesScene::default()),
            Action::Sidebar => Transition::push(SidebarScene),
        }
    }
}

impl HomeScene {
    /// A game in progress is continued, and so are levels. Anything else is played afresh.
    fn play_label(&self, id: &str, services: &Services) -> String {
        let library = &services.library;
        let is_level =
            library.locate(id).is_some_and(|(game, at)| library.catalogue.games[game].is_level(at));
        let has_begun = !services.profile().tables.is_empty();
        let goes_on = self.unfinished.is_some() || self.has_saved_game || is_level && has_begun;
        let verb = services.language().say(if goes_on { TextId::Continue } else { TextId::Play });
        match library.get(id) {
            Some(_) => format!("{verb} · {}", services.table_name(id)),
            None => verb.to_owned(),
        }
    }

    fn daily_label(&self, services: &Services) -> String {
        let (language, profile, today) =
            (services.language(), services.profile(), services.today());
        let daily = language.say(TextId::Daily);
        match (profile.daily_best(today), profile.streak(today)) {
            _ if self.is_daily_in_progress => {
                format!("{daily} · {}", language.say(TextId::InProgress))
            }
            (best @ 1.., _) => language.count(TextId::DailyBest, best),
            (0, days @ 1..) if profile.daily(today).is_none() => {
                language.count(TextId::DailyStreak, u64::from(days) + 1)
            }
            _ => daily.to_owned(),
        }
    }

    /// Finds what there is to offer.
    fn look_around(&mut self, services: &mut Services) {
        self.look_at_today(services);
        self.look_for_unfinished_game(services);
        self.has_saved_game =
            !services.saves.in_progress(table_to_play(services).into_iter()).is_empty();
        self.has_own_tables = !services.saves.own_table_keys().is_empty();
    }

    fn look_at_today(&mut self, services: &mut Services) {
        self.day = services.today();
        let id = match services.library.catalogue.daily {
            Some(_) => DAILY_ID,
            None => services.library.daily(self.day).map_or("", String::as_str),
        };
        let daily = GameInfo { day: Some(self.day), ..GameInfo::for_table(id) };
        services.want_tickets(services.board(id, Some(self.day)), 1);
        self.is_daily_in_progress = services.saves.find_game(&daily, None).is_some();
    }

    fn look_for_unfinished_game(&mut self, services: &mut Services) {
        let last_ended = services.profile().tables.iter().map(|record| record.played).max();
        let games = services.saves.all_games();
        let is_ordinary = |SavedGame { info, .. }: &SavedGame| {
            info.day.is_none()
                && info.target.is_none()
                && services.library.locate(&info.id).is_some()
        };
        let latest = games.into_iter().find(is_ordinary);
        self.unfinished = latest
            .filter(|saved| Some(saved.info.started) >= last_ended)
            .and_then(|saved| Some((saved.info.id, saved.slot?.key)));
    }
}

impl Scene for HomeScene {
    fn name(&self) -> &'static str {
        "home"
    }

    fn on_enter(&mut self, services: &mut Services) {
        self.look_around(services);
        self.demo = if matches!(self.demo, Demo::Running) { Demo::Over } else { Demo::default() };
    }

    fn advance(&mut self, dt_ms: f64, services: &mut Services, _: Listener) -> Option<Transition> {
        services.fetch_extras();
        if self.day != services.today() {
            self.look_around(services);
            return Some(Transition::Stay);
        }
        if self.backdrop.as_ref().is_none_or(|it| it.session.game.phase() == Phase::GameOver)
            && let Some(backdrop) = Autoplay::new(services)
        {
            self.backdrop = Some(backdrop);
            return Some(Transition::Stay);
        }
        self.is_alive = !services.style.reduced_motion && !matches!(self.demo, Demo::Over);
        if let Some(backdrop) = self.backdrop.as_mut().filter(|_| self.is_alive) {
            backdrop.advance(dt_ms, services);
        }
        let Demo::StartsIn { ms } = &mut self.demo else { return None };
        *ms -= dt_ms;
        if *ms >= 0.0 || services.style.reduced_motion {
            return None;
        }
        self.demo = Demo::Running;
        Autoplay::new(services).map(|game| Transition::push(DemoScene(game)))
    }

    fn is_animating(&self) -> bool {
        self.is_alive && self.backdrop.is_some()
    }

    fn table_behind(&self) -> Option<&Session> {
        self.backdrop.as_ref().map(|backdrop| &backdrop.session)
    }

    fn music<'a>(&'a self, services: &'a Services) -> Music<'a> {
        Music::of_menus(services)
    }

    /// The title's glass, and on an upright screen a shade under the menu.
    fn paint_display(&self, brush: Brush, services: &Services) {
        let (layout, theme) = (&services.layout, services.theme(None));
        paint_glass(brush, layout, theme);
        paint_dots(brush, layout, theme);
        if let Some(logo) = logo(services) {
            let time_ms = self.backdrop.as_ref().map_or(0, |it| it.session.game.time_ms());
            let room = logo_room(layout);
            paint_within(brush.at(room.centre()).at_time(time_ms), logo, room.size());
        }
        if !layout.is_wide() {
            let Bounds { min, max } = layout.visible();
            let top = min.with_y(cards_top(services) - 170.0);
            let stops = [(0.0, theme.background.faded(0.0)), (1.0, theme.background.faded(0.88))];
            brush.fill(&Path::rect(top, max), Paint::linear(top, top + vec2(0.0, 260.0), &stops));
        }
    }

    /// Behind the end of the Play button.
    fn mascot_place(&self, services: &Services) -> Option<Vec2> {
        let place = services.layout.centred(cards_top(services)) + vec2(170.0, -190.0);
        (!services.layout.is_wide()).then_some(place)
    }

    fn paint_pictures(&self, brush: Brush, page: &Page, scroll: f64, services: &Services) {
        for (index, game) in services.library.catalogue.games.iter().enumerate() {
            let bounds = card_bounds(index, services);
            if page.is_in_sight(bounds, scroll) {
                cards::paint(brush, index, game, bounds, services);
            }
        }
    }
}
