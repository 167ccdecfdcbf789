//! One thing to try for in the next game.

use super::progress::goals;
use crate::app::services::Services;
use crate::app::session::Session;
use crate::game::Goal;
use crate::stored::Story;
use crate::table::Deed;
use crate::view::TextId;

/// The first thing that the player has yet to do on this table, or else a score.
pub fn next_goal(session: &Session, services: &Services) -> String {
    if let Some((goal, _)) = goals(session, services).into_iter().find(|(_, is_met)| !is_met) {
        return format!("☆ {goal}");
    }
    let Session { info, game, .. } = session;
    let table = game.table();
    let profile = services.profile();
    let stories = || profile.scores(&info.id).iter().map(|score| &score.story).chain([&info.story]);
    let has_never = |count: fn(&Story) -> u32| stories().all(|story| count(story) == 0);
    let rules = table.pinball_rules();
    let has_missions = rules.is_some_and(|rules| rules.missions.is_some());
    let mut deeds = rules.iter().flat_map(|rules| rules.deeds());
    let is_level = game.stars() > 0
        || matches!(game.goal(), Goal::Targets(_) | Goal::Bricks(_) | Goal::Boss(_));
    let (second, third) = table.rules.stars;

    let (text, number) = match profile.stars(&info.id) {
        0 if is_level => (TextId::GoalClear, 0),
        1 if is_level => (TextId::GoalStar, second.into()),
        2 if is_level => (TextId::GoalStar, third.into()),
        _ if has_missions && has_never(|story| story.missions) => (TextId::GoalMission, 0),
        _ if deeds.any(|deed| matches!(deed, Deed::Multiball(_)))
            && has_never(|story| story.multiballs) =>
        {
            (TextId::GoalMultiball, 0)
        }
        _ => (TextId::GoalScore, round_number_above(profile.best(&info.id))),
    };
    services.language().count(text, number)
}

/// The next with one figure and a 5 or a 0, such as 150,000.
fn round_number_above(score: u64) -> u64 {
    let step = 10_u64.pow(score.max(100).ilog10()) / 2;
    (score / step + 1).saturating_mul(step)
}
