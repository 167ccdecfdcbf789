//! Before a level of pegs: the choice of a helper.

use super::view::{Action, entrance};
use crate::app::rewards::levels_to_helper;
use crate::app::services::Services;
use crate::app::session::Session;
use crate::app::ui::builder::PageBuilder;
use crate::app::ui::page::{Ink, Page};
use crate::event::Helper;
use crate::game::Input;
use crate::physics::vec2;
use crate::stored::Profile;
use crate::view::{Bounds, Brush, ButtonStyle, FACE_RADIUS, TextId, paint_helper};

const GAP: f64 = 12.0;

/// Its name, and what it does.
pub fn helper_texts(helper: Helper) -> [TextId; 2] {
    match helper {
        Helper::Owl => [TextId::Owl, TextId::OwlHelp],
        Helper::Ox => [TextId::Ox, TextId::OxHelp],
        Helper::Rabbit => [TextId::Rabbit, TextId::RabbitHelp],
        Helper::Fox => [TextId::Fox, TextId::FoxHelp],
        Helper::Spider => [TextId::Spider, TextId::SpiderHelp],
    }
}

pub fn levels_to_go(
    helper: Helper,
    session: &Session,
    profile: &Profile,
    services: &Services,
) -> u32 {
    levels_to_helper(helper, &session.info.id, profile, &services.library)
}

/// In a challenge everybody has the same one.
pub fn has_choice(session: &Session, services: &Services) -> bool {
    let Session { info, game, has_launched, .. } = session;
    let is_fresh = !has_launched && game.time_ms() == 0 && !info.is_challenge();
    is_fresh
        && game.table().has_helpers()
        && levels_to_go(Helper::Ox, session, services.profile(), services) == 0
}

#[inline(never)]
pub fn lay_out(
    page: &mut PageBuilder<Action>,
    session: &Session,
    age_ms: f64,
    services: &Services,
) {
    let language = services.language();
    let (middle, columns) = (page.x, if page.is_wide() { 2 } else { 1 });
    let size = vec2(540.0, if page.is_wide() { 104.0 } else { 118.0 });
    page.page.entrance = Some(entrance(age_ms));
    page.page.hides_game = true;
    page.room = size.x;
    page.say(TextId::ChooseHelper, 40, Ink::Gold);
    page.say(TextId::HelperAbout, 21, Ink::Plain);
    let top = page.y + GAP;
    for (index, helper) in (0..).zip(Helper::ALL) {
        let place = vec2(
            f64::from(index % columns) - f64::from(columns - 1) / 2.0,
            f64::from(index / columns) + 0.5,
        );
        let card = Bounds::around(vec2(middle, top) + (size + GAP) * place, size);
        let [name, help] = helper_texts(helper).map(|text| language.say(text));
        let (words, ink) = match levels_to_go(helper, session, services.profile(), services) {
            0 => {
                let action = Action::Choose(Input::Helper(index));
                page.button(card, ButtonStyle::Card, &format!("{name}. {help}"), action);
                (help.to_owned(), Ink::Gold)
            }
            levels => (language.count(TextId::HelperLocked, levels.into()), Ink::Faint),
        };
        page.page.panels.push(card);
        (page.x, page.y, page.room) = (card.centre().x, card.min.y + 8.0, size.x - 30.0);
        page.indented(104.0, |page| {
            page.line(name, 28, ink);
            page.paragraph(&words, 20, if ink == Ink::Faint { ink } else { Ink::Plain });
        });
        page.y = card.max.y;
    }
    page.centre();
    page.back_button();
}

pub fn paint_faces(brush: Brush, page: &Page, session: &Session, services: &Services) {
    for (helper, card) in Helper::ALL.into_iter().zip(&page.panels) {
        let is_open = levels_to_go(helper, session, services.profile(), services) == 0;
        let brush = brush.at(card.centre().with_x(card.min.x + 62.0)).scaled(43.0 / FACE_RADIUS);
        paint_helper(brush.faded(if is_open { 1.0 } else { 0.25 }), helper);
    }
}
