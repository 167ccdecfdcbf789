//! The home screen: a card for each game, and the daily challenge.

use super::{Action, App, Ink, MIDDLE, Page, Screen};
use crate::app::library::Shelf;
use crate::format::Path;
use crate::physics::vec2;
use crate::view::{Align, Bounds, Brush, Emblem, Face, Icon, Text, Word, gilt, paint_panel};

const TOP: f64 = 270.0;
const ROOM: f64 = 740.0;

fn card(index: usize, count: usize) -> Bounds {
    let pitch = ROOM / count.max(3) as f64;
    // Fewer than three are centred.
    let top = TOP + (ROOM - pitch * count as f64) / 2.0;
    Bounds::around(vec2(MIDDLE, top + pitch * (index as f64 + 0.5)), vec2(572.0, pitch - 24.0))
}

impl App {
    pub(super) fn lay_out_home(&self, page: &mut Page) {
        let (catalogue, language) = (&self.library.catalogue, page.language);
        page.y = 136.0;
        page.put(language.translate(&catalogue.title), 116, Ink::Gilt).room = 440.0;
        page.y = 228.0;
        page.put(language.translate(&catalogue.subtitle), 28, Ink::Faint);
        for (index, shelf) in catalogue.games.iter().enumerate() {
            let action = match shelf.ids().next() {
                Some(only) if shelf.count() == 1 => Action::Open(only.clone()),
                _ => Action::Show(Screen::Picker { shelf: index, page: 0 }),
            };
            let label = [
                language.translate(&shelf.name),
                language.translate(&shelf.blurb),
                &self.progress(shelf),
            ]
            .join(". ");
            page.button(card(index, catalogue.games.len()), Face::Card, &label, action);
        }
        let daily = self.profile.daily;
        let has_played = daily.day == self.day_of(self.host.now()) && daily.score > 0;
        let label =
            language.count(if has_played { Word::DailyBest } else { Word::Daily }, daily.score);
        page.button(
            Bounds::around(vec2(MIDDLE, 1062.0), vec2(440.0, 80.0)),
            Face::Primary,
            &label,
            Action::Daily,
        );
        self.corner(page, 0, Icon::Settings, Word::Settings, Action::Visit(Screen::Settings));
    }

    /// Its stars, or if it has no levels its best score.
    fn progress(&self, shelf: &Shelf) -> String {
        let language = &self.style.language;
        let stars: u32 = shelf.levels.iter().map(|id| self.profile.stars(id)).sum();
        match shelf.ids().map(|id| self.profile.best(id)).max() {
            _ if !shelf.levels.is_empty() => language.fill(
                Word::LevelStars,
                &[&stars.to_string(), &(3 * shelf.levels.len()).to_string()],
            ),
            Some(best @ 1..) => language.count(Word::BestScore, best),
            _ => language.say(Word::Play).to_owned(),
        }
    }

    pub(super) fn paint_home(&self, brush: Brush) {
        let (shelves, theme, language) =
            (&self.library.catalogue.games, self.theme(), &self.style.language);
        brush.at(vec2(MIDDLE, 136.0)).stretched(vec2(2.2, 1.0)).faded(0.3).glow(130.0, theme.trim);
        for (index, shelf) in shelves.iter().enumerate() {
            let card = card(index, shelves.len());
            let frame =
                Bounds { min: card.min + 18.0, max: vec2(card.min.x + 230.0, card.max.y - 18.0) };
            paint_panel(brush, card, theme);
            self.paint_picture(brush, index, &shelf.cover, frame);
            brush.stroke(&Path::rect(frame.min, frame.max), theme.trim, 2.5);

            let words = brush
                .at(vec2(frame.max.x + 26.0, card.centre().y))
                .scaled((card.size().y / 200.0).min(1.0));
            let write = |x, y, text: Text| {
                words.at(vec2(x, y)).text_within(290.0 - x, &text.aligned(Align::Left))
            };
            write(0.0, -52.0, Text::new(language.translate(&shelf.name), 52, gilt(theme, 52)));
            write(0.0, 6.0, Text::new(language.translate(&shelf.blurb), 24, theme.text));
            let indent = if shelf.levels.is_empty() { 0.0 } else { 36.0 };
            Emblem::Star.paint(words.at(vec2(13.0, 56.0)).scaled(1.35).faded(indent), theme.trim);
            write(indent, 56.0, Text::new(&self.progress(shelf), 25, theme.highlight));
        }
    }
}
