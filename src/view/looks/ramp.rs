//! The parts that have tracks: ramps, diverters and up-kickers.

use super::track::TrackLook;
use super::{Look, PartFrame, steel_post, stud};
use crate::parts::{Diverter, Ramp, Track, UpKicker};
use crate::table::Theme;
use crate::view::solid::{Stage, StillModel};
use crate::view::{Brush, CacheMode, Emblem};

/// A diverter's sign points at this station of its branch.
const SIGN_STATION: usize = 24;

fn ramp_track<'a>(ramp: &'a Ramp, theme: &Theme) -> TrackLook<'a> {
    let colour = ramp.colour.unwrap_or(theme.trim);
    TrackLook { track: &ramp.track, width: Some(ramp.width), colour }
}

fn wire<'a>(track: &'a Track, theme: &Theme) -> TrackLook<'a> {
    TrackLook { track, width: None, colour: theme.highlight }
}

impl Look for Ramp {
    fn floor(&self, brush: Brush, theme: &Theme) {
        let track = ramp_track(self, theme);
        track.paint_shadow(brush);
        brush.at(self.track.stations[0].0).faded(0.5).glow(self.width, track.colour);
    }

    fn top(&self, brush: Brush, theme: &Theme) {
        for post in self.posts() {
            stud(brush.at(post), Self::POST_RADIUS + 1.5, theme.text, theme);
        }
    }

    fn overhead(&self, brush: Brush, frame: &PartFrame) {
        ramp_track(self, frame.theme).paint(brush, frame);
    }

    fn model(&self, model: &mut StillModel, _: &Theme) {
        for post in self.posts() {
            steel_post(&mut model.solids, post, Self::POST_RADIUS, 22.0);
        }
    }

    fn model_tracks(&self, model: &mut StillModel, theme: &Theme) {
        ramp_track(self, theme).model(model);
    }

    fn pose(&self, stage: &mut Stage, frame: &PartFrame) {
        ramp_track(self, frame.theme).pose(stage, frame);
    }
}

/// A sign at the fork, which is alight while balls go down the branch.
fn paint_sign(brush: Brush, diverter: &Diverter, frame: &PartFrame) {
    let stations = &diverter.track.stations;
    let (place, way) = stations[SIGN_STATION];
    let colour = frame.theme.highlight;
    let brush = brush.at(place).along(way.perp()).faded(if diverter.lit { 1.0 } else { 0.0 });
    brush.cached(("diverter", frame.id), CacheMode::Posed, &|brush| {
        brush.glow(34.0, colour);
        Emblem::Chevrons.paint(brush.scaled(1.3), colour.lighter(0.7));
    });
}

impl Look for Diverter {
    fn floor(&self, brush: Brush, theme: &Theme) {
        self.ramp.floor(brush, theme);
        wire(&self.track, theme).paint_shadow(brush);
    }

    fn top(&self, brush: Brush, theme: &Theme) {
        self.ramp.top(brush, theme);
    }

    fn overhead(&self, brush: Brush, frame: &PartFrame) {
        wire(&self.track, frame.theme).paint(brush, frame);
        self.ramp.overhead(brush, frame);
        paint_sign(brush, self, frame);
    }

    fn model(&self, model: &mut StillModel, theme: &Theme) {
        self.ramp.model(model, theme);
    }

    fn model_tracks(&self, model: &mut StillModel, theme: &Theme) {
        self.ramp.model_tracks(model, theme);
        wire(&self.track, theme).model(model);
    }

    fn pose(&self, stage: &mut Stage, frame: &PartFrame) {
        self.ramp.pose(stage, frame);
        let height = wire(&self.track, frame.theme).first_height();
        stage.paint_label(height, &|brush| paint_sign(brush, self, frame));
    }
}

impl Look for UpKicker {
    fn floor(&self, brush: Brush, theme: &Theme) {
        self.hole.floor(brush, theme);
    }

    fn live(&self, brush: Brush, frame: &PartFrame) {
        self.hole.live(brush, frame);
    }

    fn overhead(&self, brush: Brush, frame: &PartFrame) {
        wire(&self.track, frame.theme).paint(brush, frame);
    }

    fn model_tracks(&self, model: &mut StillModel, theme: &Theme) {
        wire(&self.track, theme).model(model);
    }
}
