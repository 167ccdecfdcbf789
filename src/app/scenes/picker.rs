//! The level picker: a game's tables as thumbnails, with stars, best scores and locks.

use super::practice::PracticeScene;
use crate::app::catalogue::GameListing;
use crate::app::open_request::OpenRequest;
use crate::app::saved_games::SavedGame;
use crate::app::scene::{Menu, Music, Scene, Transition};
use crate::app::services::Services;
use crate::app::ui::builder::PageBuilder;
use crate::app::ui::page::{Ink, Page};
use crate::app::ui::pictures::{paint_stars, paint_table_picture};
use crate::graphics::Path;
use crate::physics::{Vec2, vec2};
use crate::stored::Party;
use crate::table::Mode;
use crate::view::{Bounds, Brush, ButtonStyle, Emblem, Layout, Text, TextId, with_commas};

const FEW: usize = 4;
const SEVERAL: usize = 6;
const TOP: f64 = 94.0;
const PITCH: Vec2 = vec2(152.0, 252.0);
const WIDE_COLUMNS: f64 = 7.0;
const GUTTER: f64 = 14.0;
/// The height of the words under a thumbnail.
const CAPTION: f64 = 76.0;
/// The same for the name of a chapter, whose levels are in rows of this many.
const CHAPTER_NAME: f64 = 64.0;
const CHAPTER_COLUMNS: f64 = 5.0;

pub struct PickerScene {
    /// Its place in games.json.
    game: usize,
    /// The table that it opens scrolled to.
    opens_at: usize,
    /// The ids of the tables that have a saved game.
    in_progress: Vec<String>,
    /// How many will take turns at pinball.
    players: usize,
    /// The games in progress for several: each one's table, players and key in storage.
    parties: Vec<(String, usize, String)>,
}

impl PickerScene {
    pub fn new(game: usize, opens_at: usize) -> Self {
        Self { game, opens_at, in_progress: Vec::new(), players: 1, parties: Vec::new() }
    }

    fn listing<'a>(&self, services: &'a Services) -> &'a GameListing {
        &services.library.catalogue.games[self.game]
    }

    /// The key of a table's game in progress for as many players as are chosen.
    fn party_on(&self, id: &str) -> Option<&String> {
        let party =
            self.parties.iter().find(|(table, players, _)| table == id && *players == self.players);
        party.map(|(.., key)| key)
    }

    fn is_in_progress(&self, id: &String) -> bool {
        if self.players > 1 { self.party_on(id).is_some() } else { self.in_progress.contains(id) }
    }
}

fn cell_bounds(index: usize, listing: &GameListing, layout: &Layout) -> Bounds {
    // A few tables get larger pictures.
    let pitch = match (listing.count(), layout.is_wide()) {
        (..=FEW, false) => PITCH * 2.0,
        (..=FEW, true) => PITCH * 1.75,
        (..=SEVERAL, false) => PITCH * vec2(1.37, 1.68),
        (..=SEVERAL, true) => PITCH * vec2(1.2, 1.5),
        (_, false) if !listing.chapters.is_empty() => vec2(126.0, 226.0),
        (_, true) if !listing.chapters.is_empty() => {
            vec2(layout.content().max.x / CHAPTER_COLUMNS, 290.0)
        }
        (_, false) => PITCH,
        (_, true) => PITCH.with_x(layout.content().max.x / WIDE_COLUMNS),
    };
    let columns = ((layout.content().max.x / pitch.x) as usize).min(listing.count().max(2));
    // Each chapter starts a row, and so do the tables that follow the last.
    let (chapter, index, top) = match listing.chapter_length() {
        Some(length) if listing.is_level(index) => (index / length, index % length, CHAPTER_NAME),
        Some(_) => (listing.chapters.len(), index - listing.levels.len(), CHAPTER_NAME / 2.0),
        None => (0, index, 0.0),
    };
    let rows = listing.chapter_length().unwrap_or(0).div_ceil(columns);
    let top = TOP + top + chapter as f64 * (CHAPTER_NAME + rows as f64 * pitch.y);
    let place = vec2((index % columns) as f64 - columns as f64 / 2.0, (index / columns) as f64);
    Bounds::around(layout.centred(top) + pitch * (place + 0.5), pitch - GUTTER)
}

/// Each chapter's name and stars, over its first level.
fn name_chapters(page: &mut PageBuilder<Action>, listing: &GameListing, services: &Services) {
    let Some(length) = listing.chapter_length() else { return };
    for (index, (name, levels)) in
        listing.chapters.iter().zip(listing.levels.chunks(length)).enumerate()
    {
        let stars: u32 = levels.iter().map(|id| services.profile().stars(id)).sum();
        let words =
            format!("{} · ★ {stars}/{}", services.language().translate(name), 3 * levels.len());
        page.y = cell_bounds(index * length, listing, &services.layout).min.y - CHAPTER_NAME / 2.0;
        page.put(&words, 30, Ink::Gold);
    }
}

fn caption(listing: &GameListing, index: usize, id: &str, services: &Services) -> String {
    // The picture of one that has failed says so.
    let name = match services.library.get(id) {
        None if services.loader.table_failure(id).is_some() => id,
        None if listing.is_level(index) => return (index + 1).to_string(),
        _ => services.table_name(id),
    };
    if listing.is_level(index) { format!("{} {name}", index + 1) } else { name.to_owned() }
}

fn blurb<'a>(id: &str, services: &'a Services) -> &'a str {
    services.library.get(id).map_or("", |(table, _)| services.language().translate(&table.blurb))
}

/// A level has stars, and so has a pinball table with goals.
fn has_stars(listing: &GameListing, index: usize, id: &str, services: &Services) -> bool {
    let rules = services.library.get(id).and_then(|(table, _)| table.pinball_rules());
    listing.is_level(index) || rules.is_some_and(|rules| !rules.goals.is_empty())
}

pub enum Action {
    /// A table, by its id.
    Open(String),
    Practice,
    MorePlayers,
}

impl Menu for PickerScene {
    type Action = Action;

    fn lay_out(&self, page: &mut PageBuilder<Action>, services: &Services) {
        let listing = self.listing(services);
        let language = services.language();
        let profile = services.profile();
        page.heading(language.translate(&listing.name));
        name_chapters(page, listing, services);
        page.page.opens_at = Some(cell_bounds(self.opens_at, listing, &services.layout));
        for (index, id) in listing.ids().enumerate() {
            let cell = cell_bounds(index, listing, &services.layout);
            page.page.tables_shown.push((id.clone(), cell));
            if !listing.is_unlocked(index, profile) {
                continue;
            }
            let mut label = vec![
                caption(listing, index, id, services),
                language.count(TextId::BestScore, profile.best(id)),
            ];
            if has_stars(listing, index, id, services) {
                label.push(
                    language.fill(TextId::LevelStars, &[&profile.stars(id).to_string(), "3"]),
                );
            }
            if services.loader.table_failure(id).is_some() {
                label.push(language.say(TextId::NotLoaded).to_owned());
            }
            label.extend(Some(blurb(id, services).to_owned()).filter(|it| !it.is_empty()));
            if self.is_in_progress(id) {
                label.push(language.say(TextId::InProgress).to_owned());
            }
            page.button(cell, ButtonStyle::Card, &label.join(". "), Action::Open(id.clone()));
        }
        let cover = services.library.get(&listing.cover);
        if cover.is_some_and(|(table, _)| table.mode == Mode::Pinball) {
            page.y =
                cell_bounds(listing.count().max(1) - 1, listing, &services.layout).max.y + GUTTER;
            let players = match self.players {
                1 => language.say(TextId::OnePlayer).to_owned(),
                count => language.count(TextId::Players, count as u64),
            };
            let buttons = vec![
                (TextId::Practice, language.say(TextId::Practice), Action::Practice),
                (TextId::Players, &players, Action::MorePlayers),
            ];
            page.spread(vec2(page.x, page.y + 44.0), vec2(296.0, 76.0), 312.0, buttons);
        }
        page.back_button();
    }

    fn act(&mut self, action: Action, _: &mut Services) -> Transition {
        match action {
            Action::Open(id) if let Some(key) = self.party_on(&id) => {
                Transition::Open(OpenRequest::Saved(key.clone()))
            }
            Action::Open(id) if self.players > 1 => {
                Transition::Open(OpenRequest::Party(id, self.players))
            }
            Action::Open(id) => Transition::Open(OpenRequest::Table(id)),
            Action::MorePlayers => {
                self.players = self.players % Party::MOST + 1;
                Transition::Stay
            }
            Action::Practice => Transition::push(PracticeScene { game: self.game }),
        }
    }
}

impl Scene for PickerScene {
    fn on_enter(&mut self, services: &mut Services) {
        self.in_progress = services.saves.in_progress(self.listing(services).ids());
        let mut games = services.saves.all_games();
        games.retain(|saved| self.listing(services).ids().any(|id| *id == saved.info.id));
        if let Some(party) = games.first().and_then(|latest| latest.info.party.as_ref()) {
            self.players = party.standings.len();
        }
        let party =
            |SavedGame { info, slot, .. }| Some((info.id, info.party?.standings.len(), slot?.key));
        self.parties = games.into_iter().filter_map(party).collect();
    }

    fn music<'a>(&'a self, services: &'a Services) -> Music<'a> {
        Music::of_menus(services)
    }

    fn paint_pictures(&self, brush: Brush, page: &Page, scroll: f64, services: &Services) {
        let listing = self.listing(services);
        for (index, id) in listing.ids().enumerate() {
            if page.is_in_sight(cell_bounds(index, listing, &services.layout), scroll) {
                paint_cell(brush, listing, index, id, services);
                if self.is_in_progress(id) {
                    paint_ribbon(brush, cell_bounds(index, listing, &services.layout), services);
                }
            }
        }
    }
}

fn paint_cell(brush: Brush, listing: &GameListing, index: usize, id: &str, services: &Services) {
    let theme = services.theme(None);
    let profile = services.profile();
    let cell = cell_bounds(index, listing, &services.layout);
    let frame = Bounds { min: cell.min, max: cell.max - vec2(0.0, CAPTION) };
    let is_unlocked = listing.is_unlocked(index, profile);
    brush.fill(&Path::rect(cell.min, cell.max), theme.background.faded(0.85));
    paint_table_picture(brush, index, id, frame, services);
    if !is_unlocked {
        brush.fill(&Path::rect(frame.min, frame.max), theme.background.faded(0.55));
        Emblem::Lock.paint(brush.at(frame.centre()).scaled(2.2), theme.text.faded(0.85));
    }
    let border = if is_unlocked { theme.trim } else { theme.text.faded(0.2) };
    brush.stroke(&Path::rect(cell.min, cell.max), border, 2.0);

    let below =
        brush.at(vec2(cell.centre().x, frame.max.y)).faded(if is_unlocked { 1.0 } else { 0.5 });
    let write = |y, text: &Text| below.at(vec2(0.0, y)).text_within(cell.size().x - 6.0, text);
    let name = caption(listing, index, id, services);
    if has_stars(listing, index, id, services) {
        write(16.0, &Text::new(&name, if listing.count() > SEVERAL { 19 } else { 23 }, theme.text));
        paint_stars(below.at(vec2(0.0, 40.0)), profile.stars(id).into(), theme);
    } else {
        write(29.0, &Text::new(&name, 29, theme.text));
    }
    let note = match profile.best(id) {
        0 => blurb(id, services).to_owned(),
        best => with_commas(best),
    };
    write(62.0, &Text::new(&note, 17, theme.ink(theme.highlight, 0.0)));
}

/// Marks a game in progress, along the foot of its picture.
fn paint_ribbon(brush: Brush, cell: Bounds, services: &Services) {
    let theme = services.theme(None);
    let brush = brush.at(vec2(cell.centre().x, cell.max.y - CAPTION - 16.0));
    let half = vec2(cell.size().x / 2.0, 16.0);
    brush.fill(&Path::rect(-half, half), theme.trim);
    let words = Text::new(services.language().say(TextId::InProgress), 20, theme.background);
    brush.text_within(cell.size().x - 10.0, &words);
}
