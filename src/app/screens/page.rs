//! A screen as a list of panels, lines and buttons. One list serves painting, touch, keys and
//! screen readers.

use super::MIDDLE;
use crate::app::actions::Action;
use crate::app::menu::Button;
use crate::physics::{Vec2, vec2};
use crate::table::Theme;
use crate::view::{Align, Bounds, Brush, Face, Icon, Language, Text, Word, gilt, guess_width};

/// From one row of buttons to the next.
pub const ROW: f64 = 94.0;
const BUTTON: Vec2 = vec2(420.0, 76.0);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    Gilt,
    Plain,
    Bright,
    Faint,
}

pub struct Line {
    pub words: String,
    pub at: Vec2,
    pub room: f64,
    pub size: u32,
    pub ink: Ink,
    pub align: Align,
}

impl Line {
    /// Puts one of its ends at an x.
    pub fn from(&mut self, x: f64, align: Align, room: f64) {
        (self.at.x, self.align, self.room) = (x, align, room);
    }

    pub fn paint(&self, brush: Brush, theme: &Theme) {
        let paint = match self.ink {
            Ink::Gilt => gilt(theme, self.size),
            Ink::Plain => theme.text.into(),
            Ink::Bright => theme.highlight.into(),
            Ink::Faint => theme.text.faded(0.75).into(),
        };
        brush
            .at(self.at)
            .text_within(self.room, &Text::new(&self.words, self.size, paint).aligned(self.align));
    }
}

/// Lines and rows go one under another, from `y` down.
pub struct Page<'a> {
    pub language: &'a Language,
    pub y: f64,
    /// The width that a line may take.
    pub room: f64,
    pub panels: Vec<Bounds>,
    pub lines: Vec<Line>,
    /// The first is the one that Enter presses.
    pub buttons: Vec<Button>,
}

impl<'a> Page<'a> {
    pub fn new(language: &'a Language) -> Self {
        Self {
            language,
            y: 0.0,
            room: 450.0,
            panels: Vec::new(),
            lines: Vec::new(),
            buttons: Vec::new(),
        }
    }

    /// A line at the current height, which stays as it is.
    pub fn put(&mut self, words: &str, size: u32, ink: Ink) -> &mut Line {
        let (at, room) = (vec2(MIDDLE, self.y), self.room);
        self.lines.push_mut(Line {
            words: words.to_owned(),
            at,
            room,
            size,
            ink,
            align: Align::Centre,
        })
    }

    pub fn line(&mut self, words: &str, size: u32, ink: Ink) {
        self.y += 0.72 * f64::from(size);
        self.put(words, size, ink);
        self.y += 0.72 * f64::from(size);
    }

    pub fn say(&mut self, word: Word, size: u32, ink: Ink) {
        self.line(self.language.say(word), size, ink);
    }

    /// Breaks at spaces, or where there are none, as in Chinese, anywhere but before punctuation.
    pub fn paragraph(&mut self, words: &str, size: u32, ink: Ink) {
        let (mut line, mut word) = (String::new(), String::new());
        let mut letters = words.chars().peekable();
        while let Some(letter) = letters.next() {
            word.push(letter);
            let may_break = letters.peek().is_none_or(|next| {
                (letter == ' ' || letter > '\u{2e80}' || word.len() > 24)
                    && !matches!(next, '，' | '。' | '；')
            });
            if may_break {
                if guess_width(&line, size) + guess_width(&word, size) > self.room {
                    self.line(std::mem::take(&mut line).trim_ascii_end(), size, ink);
                }
                line += &std::mem::take(&mut word);
            }
        }
        self.line(&line, size, ink);
    }

    pub fn button(
        &mut self,
        bounds: Bounds,
        face: Face,
        label: &str,
        action: Action,
    ) -> &mut Button {
        self.buttons.push_mut(Button {
            bounds,
            face,
            label: label.to_owned(),
            spoken: None,
            action,
        })
    }

    pub fn icon(&mut self, at: Vec2, icon: Icon, word: Word, action: Action) -> &mut Button {
        self.button(
            Bounds::around(at, Vec2::splat(76.0)),
            Face::Icon(icon),
            self.language.say(word),
            action,
        )
    }

    /// Buttons side by side. The first on a page is its primary one, if it is alone.
    pub fn row(&mut self, choices: &[(Word, Action)]) {
        let face =
            if self.buttons.is_empty() && choices.len() == 1 { Face::Primary } else { Face::Plain };
        let pitch = (BUTTON.x + 16.0) / choices.len() as f64;
        let mut at = vec2(MIDDLE - (BUTTON.x + 16.0 - pitch) / 2.0, self.y + ROW / 2.0);
        for (word, action) in choices {
            self.button(
                Bounds::around(at, vec2(pitch - 16.0, BUTTON.y)),
                face,
                self.language.say(*word),
                action.clone(),
            );
            at.x += pitch;
        }
        self.y += ROW;
    }

    /// Puts a panel behind all that has come since `top`.
    pub fn panel(&mut self, top: f64) {
        let half = self.room / 2.0 + 26.0;
        self.panels.push(Bounds {
            min: vec2(MIDDLE - half, top - 26.0),
            max: vec2(MIDDLE + half, self.y + 26.0),
        });
        self.y += 26.0;
    }

    /// Moves everything down so that it is centred on a height, or as near as leaves the top row clear.
    pub fn centre_on(&mut self, y: f64) {
        let down = vec2(0.0, (y - self.y / 2.0).max(150.0));
        self.lines.iter_mut().for_each(|line| line.at += down);
        for bounds in
            self.buttons.iter_mut().map(|button| &mut button.bounds).chain(&mut self.panels)
        {
            (bounds.min, bounds.max) = (bounds.min + down, bounds.max + down);
        }
    }
}
