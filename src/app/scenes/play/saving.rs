//! When the play scene saves its game, and what it does if another tab has got there first.

use super::ranking;
use crate::app::saved_games::{Elsewhere, MAX_SLOTS};
use crate::app::services::Services;
use crate::app::session::Session;
use crate::view::TextId;

/// Whether a session is still the one to go on with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Current,
    /// It has been replaced by the copy that another tab played further.
    CaughtUp,
    EndedElsewhere,
}

pub fn catch_up(session: &mut Session, services: &mut Services) -> Standing {
    match services.saves.look_elsewhere(&session.info, &session.game, &mut session.slot) {
        Elsewhere::Nothing => Standing::Current,
        Elsewhere::PlayedFurther(saved) => {
            *session = Session::resumed(*saved);
            services.toast(TextId::FurtherElsewhere, &[]);
            Standing::CaughtUp
        }
        Elsewhere::Ended => {
            services.toast(TextId::EndedElsewhere, &[]);
            Standing::EndedElsewhere
        }
    }
}

pub fn save(session: &mut Session, renews_backup: bool, services: &mut Services) {
    let slot = session.slot.get_or_insert_with(|| {
        let (slot, has_dropped_oldest) = services.saves.claim_slot(&session.info);
        if has_dropped_oldest {
            services.toast(TextId::OldestGameDropped, &[&MAX_SLOTS.to_string()]);
        }
        slot
    });
    services.saves.save_game(&session.info, &session.game, slot, renews_backup);
}

/// Returns whether the game is the table's best.
pub fn finish(session: &mut Session, services: &mut Services) -> bool {
    ranking::submit(session, services);
    let Session { info, game, slot, has_launched, .. } = session;
    *has_launched && services.saves.finish_game(info, game, slot.take(), services.host.now())
}
