//! The words and pictures that a host shares for the player.

use super::App;
use super::host::ShareCard;
use super::scenes::play::PlayScene;
use crate::game::Game;
use crate::view::{Brush, Painter, Placement, ResultCard, TextId, with_commas};

impl App {
    /// A challenge to beat the game being played. Before it has a score, a plain invitation.
    pub fn share_card(&self) -> ShareCard {
        let play = self.scenes.find::<PlayScene>();
        let challenge = play.and_then(|play| play.challenge_card(&self.services));
        challenge.unwrap_or_else(|| ShareCard {
            title: self.services.language().translate(&self.catalogue().title).to_owned(),
            query: String::new(),
        })
    }

    /// The picture that goes with that.
    pub fn share_picture(&self) -> Option<ResultCard> {
        let (language, catalogue) = (self.services.language(), self.catalogue());
        let game = self.scenes.find::<PlayScene>().map(|play| &play.session.game);
        let table = game.map(Game::table).or(self.services.library.first_cover().map(|it| it.0))?;
        let score = game.map(Game::score).filter(|&score| score > 0);
        let call =
            language.say(if score.is_some() { TextId::ScoreToBeat } else { TextId::TapToPlay });
        let [title, name] = [&catalogue.title, &table.name].map(|it| language.translate(it));
        Some(ResultCard {
            table: table.clone(),
            lines: [title, name, call, &self.services.settings().name].map(str::to_owned),
            score: score.map(with_commas).unwrap_or_default(),
            medal: 0,
        })
    }

    /// The picture for [`super::Host::share_result`].
    pub fn result_card(&self) -> Option<&ResultCard> {
        self.services.result_card.as_ref()
    }

    pub fn paint_card(&self, card: &ResultCard, is_wide: bool, painter: &dyn Painter) {
        let brush = Brush::new(painter, Placement::default()).styled(&self.services.style);
        card.paint(brush, is_wide, self.services.theme(None));
    }
}
