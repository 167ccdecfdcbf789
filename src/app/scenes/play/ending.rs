//! From the last drain to the results, by way of a continue if there is one.

use super::view::View;
use super::{PlayScene, continuing, party, publishing, saving};
use crate::app::services::Services;
use crate::app::session::Session;
use crate::game::Run;

impl PlayScene {
    pub(super) fn end(&mut self, services: &mut Services) {
        if !continuing::offers_continue(&self.session, services) {
            return self.finish(services);
        }
        // Saved as it ended, so that a reload comes back to the offer and not to the last ball.
        self.show(View::LastDrain { quiet_ms: 0.0 });
        self.save(true, services);
        let Session { info, game, .. } = &self.session;
        services.saves.record_score(info, game, services.host.now());
    }

    pub(super) fn finish(&mut self, services: &mut Services) {
        if self.is_current(services) {
            services.fetch_extras();
            let is_best = saving::finish(&mut self.session, services);
            let ended_at = self.ended_at.unwrap_or(self.session.game.time_ms());
            self.extras = publishing::announce_end(&self.session, ended_at, services);
            if party::end_turn(&mut self.session) {
                return self.show(View::RoundOver { quiet_ms: 0.0 });
            }
            services.is_interlude_due = true;
            // A run that is lost has nothing to cheer.
            if is_best && self.session.game.run().is_none_or(Run::is_won) {
                self.session.view.celebrate_new_best(self.session.game.table(), &services.style);
            }
            self.show(View::Ending { is_best, quiet_ms: 0.0 });
        }
    }
}
