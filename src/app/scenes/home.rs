//! The home screen: a card for each game, and the daily challenge.

use super::best_scores::BestScoresScene;
use super::demo::DemoScene;
use super::picker::PickerScene;
use super::settings::SettingsScene;
use crate::app::catalogue::GameListing;
use crate::app::host::Capability;
use crate::app::open_request::OpenRequest;
use crate::app::scene::{Listener, Menu, Music, Scene, Transition};
use crate::app::services::Services;
use crate::app::ui::builder::{Corner, PageBuilder};
use crate::app::ui::page::{Ink, Page};
use crate::app::ui::pictures::paint_table_picture;
use crate::app::ui::score_list::date;
use crate::graphics::Path;
use crate::physics::vec2;
use crate::stored::GameInfo;
use crate::view::{
    Align, Bounds, Brush, ButtonStyle, Emblem, Icon, Layout, Text, TextId, gold_gradient,
    paint_panel,
};

const TITLE_Y: f64 = 136.0;
/// The cards share this much height, from here down.
const CARDS_TOP: f64 = 270.0;
const CARDS_ROOM: f64 = 740.0;
/// More than this many get no smaller, and the page scrolls.
const MAX_CARDS_IN_SIGHT: usize = 5;
/// Left alone for this long, in ms, it shows the demo.
const IDLE_MS: f64 = 15_000.0;

#[derive(Default)]
pub struct HomeScene {
    demo: Demo,
    /// The day that it was last painted for.
    day: u32,
    is_daily_in_progress: bool,
}

/// The demo runs once for each visit to the home screen, which then stays still.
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
    Game(usize),
    Daily,
    Scores,
    Settings,
    Sidebar,
}

fn card_pitch(count: usize) -> f64 {
    CARDS_ROOM / count.clamp(3, MAX_CARDS_IN_SIGHT) as f64
}

fn card_bounds(index: usize, count: usize, layout: &Layout) -> Bounds {
    let pitch = card_pitch(count);
    // Fewer than three are centred.
    let top = CARDS_TOP + (CARDS_ROOM - pitch * count as f64).max(0.0) / 2.0;
    Bounds::around(layout.centred(top + pitch * (index as f64 + 0.5)), vec2(572.0, pitch - 24.0))
}

/// A game's stars, or if it has no levels its best score.
fn progress(game: &GameListing, services: &Services) -> String {
    let language = services.language();
    let profile = services.profile();
    if !game.levels.is_empty() {
        let stars: u32 = game.levels.iter().map(|id| profile.stars(id)).sum();
        let possible = 3 * game.levels.len();
        return language.fill(TextId::LevelStars, &[&stars.to_string(), &possible.to_string()]);
    }
    match game.ids().map(|id| profile.best(id)).max() {
        Some(best @ 1..) => language.count(TextId::BestScore, best),
        _ => language.say(TextId::Play).to_owned(),
    }
}

impl Menu for HomeScene {
    type Action = Action;

    fn lay_out(&self, page: &mut PageBuilder<Action>, services: &Services) {
        let catalogue = &services.library.catalogue;
        let language = services.language();
        page.y = TITLE_Y;
        page.put(language.translate(&catalogue.title), 116, Ink::Gold).room = 440.0;
        page.y = 228.0;
        page.put(language.translate(&catalogue.subtitle), 28, Ink::Faint);

        let count = catalogue.games.len();
        for (index, game) in catalogue.games.iter().enumerate() {
            let bounds = card_bounds(index, count, &services.layout);
            let label = [
                language.translate(&game.name),
                language.translate(&game.blurb),
                &progress(game, services),
            ]
            .join(". ");
            page.button(bounds, ButtonStyle::Card, &label, Action::Game(index));
            page.page.tables_shown.push((game.cover.clone(), bounds));
        }

        let today = services.today();
        let best = services.profile().daily_best(today);
        let label = language.count(if best > 0 { TextId::DailyBest } else { TextId::Daily }, best);
        let cards_bottom = CARDS_TOP + CARDS_ROOM.max(card_pitch(count) * count as f64);
        let bounds =
            Bounds::around(services.layout.centred(cards_bottom + 44.0), vec2(440.0, 80.0));
        page.button(bounds, ButtonStyle::Primary, &label, Action::Daily);
        page.y = cards_bottom + 107.0;
        let mut caption = date(today);
        if self.is_daily_in_progress {
            caption = format!("{caption} · {}", language.say(TextId::InProgress));
        }
        page.put(&caption, 20, Ink::Faint);
        page.corner_button(Corner::Left(0), Icon::Settings, TextId::Settings, Action::Settings);
        page.corner_button(Corner::Right(1), Icon::Scores, TextId::Scores, Action::Scores);
        if services.host.is(Capability::HasSidebar) {
            page.corner_button(Corner::Left(1), Icon::Sidebar, TextId::Sidebar, Action::Sidebar);
        }
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Transition {
        self.demo = Demo::default();
        match action {
            Action::Game(index) => {
                let game = &services.library.catalogue.games[index];
                match game.ids().next() {
                    Some(only) if game.count() == 1 => {
                        Transition::Open(OpenRequest::Table(only.clone()))
                    }
                    _ => Transition::push(PickerScene::new(index, 0)),
                }
            }
            Action::Daily => Transition::Open(OpenRequest::Daily(services.today())),
            Action::Scores => Transition::push(BestScoresScene::default()),
            Action::Settings => Transition::push(SettingsScene::new(None)),
            Action::Sidebar => {
                services.host.open_sidebar();
                Transition::Stay
            }
        }
    }
}

impl HomeScene {
    fn look_at_today(&mut self, services: &mut Services) {
        self.day = services.today();
        let id = services.library.daily(self.day).map_or("", String::as_str);
        let daily = GameInfo { day: Some(self.day), ..GameInfo::for_table(id) };
        self.is_daily_in_progress = services.saves.find_game(&daily, None).is_some();
    }
}

impl Scene for HomeScene {
    fn on_enter(&mut self, services: &mut Services) {
        self.look_at_today(services);
        self.demo = if matches!(self.demo, Demo::Running) { Demo::Over } else { Demo::default() };
    }

    fn advance(&mut self, dt_ms: f64, services: &mut Services, _: Listener) -> Option<Transition> {
        if self.day != services.today() {
            self.look_at_today(services);
            return Some(Transition::Stay);
        }
        let Demo::StartsIn { ms } = &mut self.demo else { return None };
        *ms -= dt_ms;
        if *ms >= 0.0 || services.style.reduced_motion {
            return None;
        }
        self.demo = Demo::Running;
        DemoScene::new(services).map(Transition::push)
    }

    fn music<'a>(&'a self, services: &'a Services) -> Music<'a> {
        Music::of_menus(services)
    }

    fn paint_pictures(&self, brush: Brush, page: &Page, scroll: f64, services: &Services) {
        let games = &services.library.catalogue.games;
        let title = brush.at(services.layout.centred(TITLE_Y));
        title.stretched(vec2(2.2, 1.0)).faded(0.3).glow(130.0, services.theme(None).trim);
        for (index, game) in games.iter().enumerate() {
            let bounds = card_bounds(index, games.len(), &services.layout);
            if page.is_in_sight(bounds, scroll) {
                paint_card(brush, index, game, bounds, services);
            }
        }
    }
}

fn paint_card(brush: Brush, index: usize, game: &GameListing, card: Bounds, services: &Services) {
    let theme = services.theme(None);
    let language = services.language();
    let frame = Bounds { min: card.min + 18.0, max: vec2(card.min.x + 230.0, card.max.y - 18.0) };
    paint_panel(brush, card, theme);
    paint_table_picture(brush, index, &game.cover, frame, services);
    brush.stroke(&Path::rect(frame.min, frame.max), theme.trim, 2.5);

    let words = brush
        .at(vec2(frame.max.x + 26.0, card.centre().y))
        .scaled((card.size().y / 200.0).min(1.0));
    let write =
        |x, y, text: Text| words.at(vec2(x, y)).text_within(290.0 - x, &text.aligned(Align::Left));
    write(0.0, -52.0, Text::new(language.translate(&game.name), 52, gold_gradient(theme, 52)));
    write(0.0, 6.0, Text::new(language.translate(&game.blurb), 24, theme.text));
    let mut indent = 0.0;
    if !game.levels.is_empty() {
        Emblem::Star.paint(words.at(vec2(13.0, 56.0)).scaled(1.35), theme.trim);
        indent = 36.0;
    }
    write(indent, 56.0, Text::new(&progress(game, services), 25, theme.highlight));
}
