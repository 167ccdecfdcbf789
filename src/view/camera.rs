//! From a table's own units to the screen, and back. The flat view and the 3D view share it.
//!
//! On a table x runs right, y runs towards the player, and z is the height above the playfield.

use glam::{DMat4, DVec3, dvec4};

use super::{Bounds, Brush};
use crate::physics::{Vec2, direction, vec2};

/// The eye is this many lengths of the table away from it.
const DISTANCE: f64 = 1.75;
/// Heights are shown this much taller than they are, so that a mild tilt still has depth.
const RELIEF: f64 = 1.75;
/// To fill a tall screen, the table is shown at most this much longer than it is.
const MAX_STRETCH: f64 = 1.07;
/// Nothing stands taller than this, in px. It sets the range of the depth buffer.
const CEILING: f64 = 500.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The point of the table that it looks at, and where that is on the screen.
    target: Vec2,
    origin: Vec2,
    zoom: Vec2,
    /// How much nearer a point gets for each px along each axis, as a share of the distance.
    approach: DVec3,
    /// How far up the table a point seems to move for each px of its height.
    lean: f64,
}

impl Camera {
    /// With no perspective. `origin` is where the table's top left corner is on the screen.
    pub fn flat(origin: Vec2, zoom: f64) -> Self {
        Self {
            target: Vec2::ZERO,
            origin,
            zoom: Vec2::splat(zoom),
            approach: DVec3::ZERO,
            lean: 0.0,
        }
    }

    /// Fills `room` with `playfield`, seen from `degrees` off straight down, and with `headroom` px
    /// of whatever stands at its far end.
    pub fn tilted(playfield: Bounds, headroom: f64, degrees: f64, room: Bounds) -> Self {
        let tilt = direction(degrees);
        let mut camera = Self {
            target: playfield.centre(),
            approach: DVec3::new(0.0, tilt.y, tilt.x) / (DISTANCE * playfield.size().max_element()),
            lean: RELIEF * tilt.y / tilt.x,
            ..Self::flat(Vec2::ZERO, 1.0)
        };
        let top = camera.project(playfield.min.extend(headroom)).y;
        let corner = camera.to_screen(playfield.max);
        let size = vec2(2.0 * corner.x, corner.y - top);
        let fit = room.size() / size;
        let across = fit.x.min(fit.y / tilt.x);
        camera.zoom = vec2(across, fit.y.min(across * MAX_STRETCH));
        camera.origin = room.centre() - vec2(0.0, top.midpoint(corner.y) * camera.zoom.y);
        camera
    }

    /// The screen's px for each of the table's, across the middle of the table.
    pub fn zoom(self) -> f64 {
        self.zoom.x
    }

    pub fn project(self, point: DVec3) -> Vec2 {
        let offset = point - self.target.extend(0.0);
        let seen = vec2(offset.x, offset.y - self.lean * offset.z);
        self.origin + self.zoom * seen / (1.0 - self.approach.dot(offset))
    }

    /// The point at a height above the playfield that is under a point of the screen.
    pub fn unproject(self, on_screen: Vec2, height: f64) -> Vec2 {
        let seen = (on_screen - self.origin) / self.zoom;
        let distance = 1.0 - self.approach.z * height;
        // A point above the horizon counts as just below it.
        let spread = (1.0 + seen.y * self.approach.y).max(0.05);
        let y = (seen.y * distance + self.lean * height) / spread;
        self.target + vec2(seen.x * (distance - self.approach.y * y), y)
    }

    pub fn to_screen(self, on_table: Vec2) -> Vec2 {
        self.project(on_table.extend(0.0))
    }

    /// The part of the table that some of the screen shows, for a flat camera.
    pub fn sees(self, on_screen: Bounds) -> Bounds {
        Bounds { min: self.unproject(on_screen.min, 0.0), max: self.unproject(on_screen.max, 0.0) }
    }

    /// A brush that paints in the table's units, for a flat camera.
    pub fn apply(self, brush: Brush) -> Brush {
        brush.at(self.origin).scaled(self.zoom())
    }

    /// Where a tilted camera is.
    pub fn eye(self) -> DVec3 {
        let height = 1.0 / (self.approach.y * self.lean + self.approach.z);
        (self.target + vec2(0.0, self.lean * height)).extend(height)
    }

    /// [`Self::project`] as a matrix to WebGL's clip space, for a canvas that shows `visible`.
    pub fn to_clip(self, visible: Bounds) -> DMat4 {
        let scale = vec2(2.0, -2.0) / visible.size();
        let zoom = self.zoom * scale;
        let origin = (self.origin - visible.centre()) * scale;
        let w = (-self.approach).extend(1.0 + self.approach.y * self.target.y);
        let x = dvec4(1.0, 0.0, 0.0, -self.target.x) * zoom.x + w * origin.x;
        let y = dvec4(0.0, 1.0, -self.lean, -self.target.y) * zoom.y + w * origin.y;
        // Along any line of sight, the higher point is the nearer.
        let z = dvec4(0.0, 0.0, -1.0 / CEILING, 0.0);
        DMat4::from_cols(x, y, z, w).transpose()
    }
}
