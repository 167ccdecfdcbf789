//! How far a pinball game has got, and which of its table's stars the player has.

use super::view::Action;
use crate::app::services::Services;
use crate::app::session::Session;
use crate::app::ui::builder::PageBuilder;
use crate::app::ui::page::Ink;
use crate::view::{TextId, describe_goal};

/// Each of the table's goals, and whether the player has met it, in this game or another.
pub fn goals<'a>(session: &'a Session, services: &'a Services) -> Vec<(&'a str, bool)> {
    let Session { info, game, .. } = session;
    let met = services.profile().goals(&info.id) | if info.practice { 0 } else { game.goals_met() };
    let goals = game.table().pinball_rules().into_iter().flat_map(|rules| &rules.goals);
    let goals = (0..).zip(goals);
    goals.map(|(bit, goal)| (services.language().translate(goal), met >> bit & 1 == 1)).collect()
}

pub fn list_goals(page: &mut PageBuilder<Action>, session: &Session, services: &Services) {
    for (goal, is_met) in goals(session, services) {
        let (star, ink) = if is_met { ("★", Ink::Gold) } else { ("☆", Ink::Plain) };
        page.line(&format!("{star} {goal}"), 22, ink);
    }
}

/// What each running mode wants, the missions so far, and the goals.
pub fn lay_out(page: &mut PageBuilder<Action>, session: &Session, services: &Services) {
    let Some(pinball) = session.game.pinball() else { return };
    let language = services.language();
    for goal in pinball.goals() {
        page.line(&describe_goal(goal, language), 22, Ink::Bright);
    }
    if let Some(missions) = &pinball.rules.missions {
        page.y += 12.0;
        let mark = |index: usize| {
            let sign = if pinball.is_finished(index) { "●" } else { "○" };
            format!("{sign} {}", language.translate(&pinball.rules.tasks[index].name))
        };
        let names: Vec<String> = missions.list.iter().map(|link| mark(link.index)).collect();
        for pair in names.chunks(2) {
            page.line(&pair.join("    "), 20, Ink::Plain);
        }
    }
    if session.game.threads() > 0 {
        page.line(
            &language.count(TextId::ThreadsLeft, session.game.threads().into()),
            22,
            Ink::Bright,
        );
    }
    if !pinball.rules.goals.is_empty() {
        page.y += 12.0;
        page.say(TextId::Goals, 24, Ink::Gold);
    }
    list_goals(page, session, services);
    page.y += 22.0;
}
