//! One game in front of the player: the game, its picture and its sound.

use super::host::Cue;
use super::library::is_guest;
use super::race::Race;
use super::saved_games::{SaveSlot, SavedGame};
use super::sound_cues::SoundCues;
use crate::event::{Event, EventKind};
use crate::game::{Game, Phase};
use crate::stored::GameInfo;
use crate::table::Theme;
use crate::view::{Brush, Display, Layout, Reaction, ScoreTarget, Style, TableView};

/// Once a game has ended, every animation comes to rest within this long, in ms.
pub const SETTLE_MS: f64 = 3600.0;

#[derive(Debug)]
pub struct Session {
    pub info: GameInfo,
    pub game: Game,
    pub view: TableView,
    pub race: Option<Race>,
    /// The mascot's, if there is one.
    pub reaction: Reaction,
    display: Display,
    cues: SoundCues,
    /// Those of the last call of [`Self::animate`].
    pub sounds: Vec<Cue>,
    pub has_launched: bool,
    /// Whether it is a fresh game, whose seed is not the publisher's.
    pub may_take_ticket: bool,
    /// Once it has been saved.
    pub slot: Option<SaveSlot>,
}

impl Session {
    pub fn new(info: GameInfo, game: Game) -> Self {
        Self {
            race: info.rival.as_ref().and_then(|(link, _)| Race::new(link, &game)),
            info,
            view: TableView::of(&game),
            reaction: Reaction::default(),
            display: Display::of(&game),
            sounds: Vec::new(),
            game,
            cues: SoundCues::default(),
            has_launched: false,
            may_take_ticket: false,
            slot: None,
        }
    }

    pub fn resumed(SavedGame { info, game, slot }: SavedGame) -> Self {
        Self { has_launched: true, slot, ..Self::new(info, game) }
    }

    /// Whether the game has ended, and every event of it has been shown.
    pub fn is_over(&self) -> bool {
        self.game.phase() == Phase::GameOver && !self.game.has_events()
    }

    /// Whether its score is kept off every list.
    pub fn is_unranked(&self) -> bool {
        self.info.practice || self.game.rewinds() > 0
    }

    /// Shows the score as it stands, and clears the way for a menu.
    pub fn settle(&mut self) {
        self.display = Display::of(&self.game);
        self.view.drop_messages();
    }

    /// Drops every animation, and shows the game as it stands.
    pub fn reset_view(&mut self) {
        self.view = TableView::of(&self.game);
        self.display = Display::of(&self.game);
        self.cues = SoundCues::default();
    }

    /// Runs the animations on, after a tick, and hands over each event.
    pub fn animate(&mut self, dt_ms: f64, style: &Style, listen: &mut dyn FnMut(&Game, &Event)) {
        self.sounds.clear();
        if let (Some(race), Some((_, raced_ms))) = (&mut self.race, &mut self.info.rival) {
            *raced_ms += if self.game.phase() == Phase::Playing { dt_ms } else { 0.0 };
            race.catch_up(*raced_ms);
        }
        self.view.advance(dt_ms, &self.game, style);
        self.reaction.advance(dt_ms);
        while let Some(event) = self.game.next_event() {
            self.view.on_event(&event, &self.game, style);
            self.reaction.on_event(&event, &self.game);
            self.info.story.note(&event, self.game.table());
            self.info.feats.note(&event, &self.game);
            if matches!(event.kind, EventKind::Launch { .. }) {
                self.has_launched = true;
            }
            self.sounds.extend(self.cues.cue(&event, self.game.table()));
            listen(&self.game, &event);
        }
        self.view.moments.dedup();
        for moment in self.view.moments.drain(..) {
            self.reaction.on_moment(moment);
            self.sounds.push(self.cues.cue_moment(moment, self.game.time_ms()));
        }
        self.display.advance(dt_ms, &self.game, self.view.message());
    }

    /// The theme whose music goes with it. A guest has none.
    pub fn music_theme(&self) -> Option<&Theme> {
        (!is_guest(&self.info.id)).then(|| &self.game.table().theme)
    }

    pub fn paint_display(&self, brush: Brush, layout: &Layout, target: ScoreTarget) {
        self.display.paint(brush, &self.game, layout, target);
    }
}
