//! Douyin's sidebar: the way there, and a gift each day for coming back by it.

use crate::app::host::Capability;
use crate::app::scene::{Menu, Music, Scene, Transition};
use crate::app::services::Services;
use crate::app::ui::builder::PageBuilder;
use crate::app::ui::page::Ink;
use crate::view::TextId;

pub struct SidebarScene;

pub enum Action {
    Go,
    Claim,
}

pub fn has_gift_to_claim(services: &Services) -> bool {
    services.host.is(Capability::CameFromSidebar)
        && services.profile().gift_claimed < services.today()
}

impl Menu for SidebarScene {
    type Action = Action;

    fn lay_out(&self, page: &mut PageBuilder<Action>, services: &Services) {
        let language = services.language();
        page.room = 510.0;
        page.say(TextId::SidebarGift, 44, Ink::Gold);
        page.paragraph(language.say(TextId::GiftIs), 26, Ink::Bright);
        page.y += 12.0;
        page.paragraph(language.say(TextId::SidebarSteps), 24, Ink::Plain);
        page.y += 12.0;
        if has_gift_to_claim(services) {
            page.row([(TextId::ClaimGift, Action::Claim)]);
        } else {
            if services.profile().gift_claimed >= services.today() {
                page.paragraph(language.say(TextId::GiftClaimed), 24, Ink::Gold);
            }
            page.row([(TextId::Sidebar, Action::Go)]);
        }
        page.panel(0.0);
        page.centre();
        page.back_button();
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Transition {
        match action {
            Action::Go => services.host.open_sidebar(),
            Action::Claim => {
                services.saves.profile.gift_claimed = services.today();
                services.saves.store_profile();
            }
        }
        Transition::Stay
    }
}

impl Scene for SidebarScene {
    fn music<'a>(&'a self, services: &'a Services) -> Music<'a> {
        Music::of_menus(services)
    }
}
