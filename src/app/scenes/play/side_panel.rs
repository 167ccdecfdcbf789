//! On a wide screen, the panel to the right of the table: its goals, under its best scores or,
//! before the first launch, the controls.

use super::next_goal::next_goal;
use crate::app::services::Services;
use crate::app::session::Session;
use crate::app::ui::builder::PageBuilder;
use crate::app::ui::page::{Ink, Page};
use crate::view::{Bounds, TextId, estimate_width, instructions, with_commas, wrap};

const SCORES: usize = 3;
const GOAL_SIZE: u32 = 18;

pub fn lay_out(session: &Session, services: &Services) -> Page {
    let Session { info, game, has_launched, .. } = session;
    let panel = services.layout.side_panel(1.0);
    let language = services.language();
    let mut page = PageBuilder::<()>::new(services);
    page.hide_mute_button();
    page.x = panel.centre().x;
    page.y = panel.min.y + 14.0;
    page.room = panel.size().x - 30.0;

    let mut goals = Vec::from_iter(game.run().is_none().then(|| next_goal(session, services)));
    if *has_launched {
        page.say(TextId::Scores, 26, Ink::Gold);
        let scores = services.profile().scores(&info.id);
        if scores.is_empty() {
            page.say(TextId::NoScores, 20, Ink::Faint);
        }
        for (place, score) in (1..).zip(scores).take(SCORES) {
            page.line(&format!("{place}.  {}", with_commas(score.score)), 21, Ink::Plain);
        }
    } else {
        for words in instructions(game, services.keys_in_use().as_ref(), language) {
            page.paragraph(&words, 21, Ink::Bright);
        }
    }

    let rules = &game.table().rules;
    let card = if rules.card.is_empty() { std::slice::from_ref(&rules.tip) } else { &rules.card };
    goals.extend(card.iter().map(|goal| language.translate(goal).to_owned()));
    page.y += 10.0;
    page.say(TextId::Goals, 26, Ink::Gold);
    for goal in &goals {
        // Estimated, because this is laid out in every frame.
        let lines = wrap(goal, |line| estimate_width(line, GOAL_SIZE) <= page.room);
        // The pause has the whole card.
        if page.y + 26.0 * lines.len() as f64 > panel.max.y - 8.0 {
            break;
        }
        for line in lines {
            page.line(line, GOAL_SIZE, Ink::Plain);
        }
        page.y += 8.0;
    }
    page.page
        .panels
        .push(Bounds { max: panel.max.with_y((page.y + 16.0).min(panel.max.y)), ..panel });
    page.into_page()
}
