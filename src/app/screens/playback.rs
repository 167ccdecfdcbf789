//! The controls of a replay.

use super::{Action, App, MIDDLE, Page};
use crate::app::theatre::SPEEDS;
use crate::format::Path;
use crate::physics::vec2;
use crate::view::{Bounds, Brush, Face, Icon, Stage, Text, Word};

const HEIGHT: f64 = 92.0;

impl App {
    pub(super) fn lay_out_playback(&self, page: &mut Page) {
        let Some(theatre) = &self.theatre else { return };
        // Under the table if there is room, and else over its top, clear of the flippers.
        let spare = self.stage.visible().max.y - self.stage.inset_bottom - Stage::DESIGN.y;
        let y =
            if spare > HEIGHT { Stage::DESIGN.y + spare.min(HEIGHT + 40.0) / 2.0 } else { 166.0 };
        page.panels.push(Bounds::around(vec2(MIDDLE, y), vec2(624.0, HEIGHT)));
        // Rewind stays on the left of skip, whichever the hand.
        let (buttons, bar) =
            if self.profile.settings.left_handed { (348.0, 34.0) } else { (56.0, 356.0) };
        let at = |place: f64| vec2(buttons + 76.0 * place, y);

        let (icon, word) =
            if theatre.is_paused { (Icon::Play, Word::Play) } else { (Icon::Pause, Word::Pause) };
        page.icon(at(1.0), icon, word, Action::TogglePlayback);
        page.icon(at(0.0), Icon::Rewind, Word::Rewind, Action::Skip(-10));
        page.icon(at(2.0), Icon::Skip, Word::Skip, Action::Skip(10));
        let (speed, language) = (SPEEDS[theatre.speed].1, page.language);
        page.button(
            Bounds::around(at(3.05), vec2(76.0, 60.0)),
            Face::Plain,
            speed,
            Action::NextSpeed,
        )
        .spoken = Some(language.fill(Word::Speed, &[speed]));
        let bar = Bounds { min: vec2(bar, y - 36.0), max: vec2(bar + 250.0, y + 36.0) };
        page.button(bar, Face::Card, language.say(Word::Seek), Action::Seek);
        self.back_button(page);
        self.corner(page, -1, Icon::Share, Word::ExportReplay, Action::ExportReplay);
    }

    pub(super) fn paint_progress(&self, brush: Brush, page: &Page) {
        let bar = page.buttons.iter().find(|button| button.action == Action::Seek);
        let (Some(bar), Some(theatre), theme) = (bar, &self.theatre, self.theme()) else { return };
        let (now, whole) = (theatre.time_ms(), theatre.replay.claim.time_ms);
        let brush = brush.at(vec2(bar.bounds.min.x, bar.bounds.centre().y + 14.0));
        let along = |share: f64| vec2(bar.bounds.size().x * share, 0.0);
        let knob = along(f64::from(now) / f64::from(whole.max(1)));
        brush.stroke(&Path::line(&[along(0.0), along(1.0)]), theme.text.faded(0.25), 8.0);
        brush.line(along(0.0), knob, theme.highlight, 8.0);
        brush.at(knob).disc(12.0, theme.text);
        let clock = |ms: u32| format!("{}:{:02}", ms / 60_000, ms / 1000 % 60);
        brush.at(along(0.5) - vec2(0.0, 32.0)).text(&Text::new(
            &format!("{} / {}", clock(now), clock(whole)),
            22,
            theme.text,
        ));
    }
}
