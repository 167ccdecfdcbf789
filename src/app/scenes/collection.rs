//! Every pick of a run: those that have been found, those that are open, and how to earn the rest.

use std::sync::Arc;

use crate::app::scene::{Menu, Music, Scene, Transition};
use crate::app::services::Services;
use crate::app::ui::builder::PageBuilder;
use crate::app::ui::page::{Ink, Medallion, Page};
use crate::app::ui::picks::{how_to_open, kind_name, paint_medallions};
use crate::physics::{Vec2, vec2};
use crate::stored::RunProgress;
use crate::table::{PickKind, RunRules};
use crate::view::{Bounds, Brush, ButtonStyle, TextId};

const PITCH: f64 = 96.0;

#[derive(Clone)]
pub struct CollectionScene {
    rules: Arc<RunRules>,
    /// With none, every pick is open.
    progress: Option<RunProgress>,
    /// The one pick that it shows, in place of them all.
    shown: Option<usize>,
}

pub enum Action {
    Show(usize),
    Back,
}

impl CollectionScene {
    pub fn new(id: &str, rules: &Arc<RunRules>, services: &Services) -> Self {
        Self { rules: rules.clone(), progress: services.run_progress(id), shown: None }
    }

    fn how_to_open(&self, pick: usize, services: &Services) -> Option<String> {
        how_to_open(&self.rules.picks[pick], &self.rules, self.progress.as_ref()?, services)
    }

    fn medallion(&self, pick: usize, at: Vec2, radius: f64) -> Medallion {
        let (own, progress) = (&self.rules.picks[pick], self.progress.as_ref());
        Medallion {
            is_locked: progress.is_some_and(|progress| !progress.is_open(own)),
            is_starred: progress.is_some_and(|progress| progress.found.contains(&own.id)),
            ..Medallion::new(pick, at, radius)
        }
    }

    fn lay_out_all(&self, page: &mut PageBuilder<Action>, services: &Services) {
        let language = services.language();
        let picks = &self.rules.picks;
        let all = || (0..picks.len()).map(|pick| self.medallion(pick, Vec2::ZERO, 0.0));
        let open = all().filter(|it| !it.is_locked).count();
        let counts =
            [open, picks.len(), all().filter(|it| it.is_starred).count()].map(|it| it.to_string());
        page.heading(language.say(TextId::Collection));
        page.y = 100.0;
        page.room = 580.0;
        page.line(
            &language.fill(TextId::Collected, &counts.each_ref().map(String::as_str)),
            24,
            Ink::Bright,
        );
        let columns = if page.is_wide() { 11 } else { 6 };
        for kind in [PickKind::Ball, PickKind::Part, PickKind::Charm] {
            let mut group: Vec<usize> =
                (0..picks.len()).filter(|&it| picks[it].kind() == kind).collect();
            group.sort_by_cached_key(|&pick| {
                u64::from(self.medallion(pick, Vec2::ZERO, 0.0).is_locked)
            });
            let Some(&first) = group.first() else { continue };
            page.y += 12.0;
            page.say(kind_name(&picks[first]), 30, Ink::Gold);
            for row in group.chunks(columns) {
                for (column, &pick) in (0..).zip(row) {
                    let across = f64::from(column) - (columns - 1) as f64 / 2.0;
                    let at = vec2(page.x, page.y) + vec2(across, 0.5) * PITCH;
                    let name = language.translate(&picks[pick].name);
                    page.button(
                        Bounds::around(at, Vec2::splat(84.0)),
                        ButtonStyle::Card,
                        name,
                        Action::Show(pick),
                    );
                    page.page.medallions.push(self.medallion(pick, at, 40.0));
                }
                page.y += PITCH;
            }
        }
        page.back_button();
    }

    fn lay_out_one(&self, index: usize, page: &mut PageBuilder<Action>, services: &Services) {
        let (pick, language) = (&self.rules.picks[index], services.language());
        page.page.medallions.push(self.medallion(index, vec2(page.x, 66.0), 66.0));
        page.y = 140.0;
        page.line(language.translate(&pick.name), 40, Ink::Gold);
        page.say(kind_name(pick), 22, Ink::Faint);
        page.paragraph(language.translate(&pick.text), 26, Ink::Plain);
        if let Some(how) = self.how_to_open(index, services) {
            page.line(&how, 26, Ink::Bright);
        }
        page.y += 8.0;
        page.row([(TextId::Back, Action::Back)]);
        page.panel(0.0);
        page.centre();
    }
}

impl Menu for CollectionScene {
    type Action = Action;

    fn lay_out(&self, page: &mut PageBuilder<Action>, services: &Services) {
        match self.shown {
            Some(pick) => self.lay_out_one(pick, page, services),
            None => self.lay_out_all(page, services),
        }
    }

    fn act(&mut self, action: Action, _: &mut Services) -> Transition {
        match action {
            Action::Show(pick) => Transition::push(Self { shown: Some(pick), ..self.clone() }),
            Action::Back => Transition::Pop,
        }
    }
}

impl Scene for CollectionScene {
    fn music<'a>(&'a self, services: &'a Services) -> Music<'a> {
        Music::of_menus(services)
    }

    fn paint_pictures(&self, brush: Brush, page: &Page, scroll: f64, services: &Services) {
        paint_medallions(brush, page, scroll, &self.rules.picks, services);
    }
}
