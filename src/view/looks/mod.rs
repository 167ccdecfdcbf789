//! What each kind of part looks like.

mod bricks;
mod bumper;
mod cannon;
mod character;
mod deck;
mod flipper;
mod lamp;
mod launcher;
mod mechanisms;
mod mounts;
mod numbered;
mod paddle;
mod part_look;
mod pegs;
mod piece;
mod plunger;
mod ramp;
mod slingshot;
mod solids;
mod subway;
mod switches;
mod targets;
mod track;
mod turntable;

pub use deck::paint_deck;
pub use numbered::{number_colour, shown_centre};
pub use part_look::PartLook;
pub use piece::{PIECE_HEIGHT, paint_flame};
pub use track::track_height_under;

use super::Brush;
use super::solid::{Material, Mesh, Stage, StillModel};
use crate::game::Game;
use crate::graphics::{Colour, Paint, Path};
use crate::parts::{Kind, Part, Presence};
use crate::physics::{Level, Vec2, vec2};
use crate::table::Theme;

/// The light is above the table's top left corner.
pub const SHADOW_OFFSET: Vec2 = vec2(3.0, 5.0);
const SHADOW: Colour = Colour([0, 0, 10, 96]);

/// A part's passes, from the bottom up. The first four are painted once and kept. The 3D view prints
/// `floor`, `body` and `top` on its meshes.
pub trait Look {
    /// Whatever is let into the playfield.
    fn floor(&self, _brush: Brush, _theme: &Theme) {}

    /// Whatever is let into a playfield of any level, for a ball to come out of.
    fn exit(&self, _brush: Brush, _theme: &Theme, _level: Level) {}

    /// The brush is already offset.
    fn shadow(&self, _brush: Brush) {}

    fn body(&self, _brush: Brush, _theme: &Theme) {}

    /// Whatever stands on the plastics and their art.
    fn top(&self, _brush: Brush, _theme: &Theme) {}

    /// Whatever moves or lights up, under the ball.
    fn live(&self, _brush: Brush, _frame: &PartFrame) {}

    /// The share of `live` that tells the player something. It is all that shows over a part's own image.
    fn signs(&self, _brush: Brush, _frame: &PartFrame) {}

    /// Whatever a ball passes beneath.
    fn overhead(&self, _brush: Brush, _frame: &PartFrame) {}

    /// In 3D, whatever never moves.
    fn model(&self, _model: &mut StillModel, _theme: &Theme) {}

    /// The same for its tracks, at their heights above the main playfield.
    fn model_tracks(&self, _model: &mut StillModel, _theme: &Theme) {}

    /// In 3D, whatever moves or lights up. Unless a part says more, that is its flat look.
    fn pose(&self, stage: &mut Stage, frame: &PartFrame) {
        stage.paint(0.0, &|brush| self.live(brush, frame));
    }

    /// For its sparks.
    fn colour(&self, theme: &Theme) -> Colour {
        theme.trim
    }
}

/// One part, in one frame.
pub struct PartFrame<'a> {
    pub game: &'a Game,
    pub theme: &'a Theme,
    /// Tells this part's sprites from those of others of its kind.
    pub id: u32,
    /// Since its switch last closed, in ms.
    pub since_hit: f64,
    /// Where it was last hit.
    pub hit_at: Vec2,
    /// How brightly it is lit, from 0 to 1, if it is a lamp.
    pub brightness: f64,
    /// Where a launch's ball would go, and its twin.
    pub previews: [&'a [Vec2]; 2],
    /// The frame is never shown. Paint every sprite that the part could need.
    pub is_prewarm: bool,
}

pub fn look(kind: &Kind) -> &dyn Look {
    match kind {
        Kind::Block(part) => part,
        Kind::Brick(part) => part,
        Kind::Bucket(part) => part,
        Kind::Bumper(part) => part,
        Kind::Cannon(part) => part,
        Kind::Character(part) => part,
        Kind::Deck(part) => part,
        Kind::Diverter(part) => part,
        Kind::DropTargets(part) => part,
        Kind::Flipper(part) => part,
        Kind::Gate(part) => part,
        Kind::Kickback(part) => part,
        Kind::Lamp(part) => part,
        Kind::Launcher(part) => part,
        Kind::Lock(part) => part,
        Kind::Magnet(part) => part,
        Kind::Numbered(part) => part,
        Kind::Paddle(part) => part,
        Kind::Peg(part) => part,
        Kind::Piece(part) => part,
        Kind::Plunger(part) => part,
        Kind::Post(part) => part,
        Kind::Ramp(part) => part,
        Kind::Rollover(part) => part,
        Kind::Saucer(part) => part,
        Kind::Slingshot(part) => part,
        Kind::Spinner(part) => part,
        Kind::Standup(part) => part,
        Kind::Subway(part) => part,
        Kind::Toy(part) => part,
        Kind::Turntable(part) => part,
        Kind::UpKicker(part) => part,
        Kind::Wall(part) => part,
        Kind::CaptiveBall(_) | Kind::Drain(_) => &Unseen,
    }
}

/// For a spare that has been added and has a still look, how far it is from its place in the file.
pub fn still_offset(part: &Part) -> Option<Vec2> {
    match (part.presence, &part.kind) {
        (_, Kind::Piece(_) | Kind::Numbered(_) | Kind::Bucket(_)) => None,
        (Presence::Added { offset }, _) => Some(offset),
        _ => None,
    }
}

struct Unseen;

impl Look for Unseen {}

/// A sprite's key from all that sets its look, so that parts which look alike share one.
pub fn key_of(traits: &[f64]) -> u32 {
    let mixed = traits.iter().fold(0_u64, |key, number| {
        (key.rotate_left(23) ^ number.to_bits()).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    });
    (mixed >> 32) as u32 ^ mixed as u32
}

/// A round bar, lit from the top left.
fn rail(brush: Brush, path: &Path, colour: Colour, width: f64) {
    brush.stroke(path, colour.darker(0.55), width + 1.5);
    brush.stroke(path, colour, width * 0.8);
    brush.at(vec2(-0.12, -0.16) * width).stroke(path, colour.lighter(0.65), width * 0.26);
}

/// The shading of a dome about the origin, lit from the top left.
fn dome(radius: f64, colour: Colour) -> Paint {
    let stops = [(0.0, colour.lighter(0.55)), (0.45, colour), (1.0, colour.darker(0.45))];
    Paint::radial(vec2(-0.3, -0.4) * radius, radius * 1.45, &stops)
}

/// A post seen from above: a ring round a screw.
fn stud(brush: Brush, radius: f64, ring: Colour, theme: &Theme) {
    brush.disc(radius + 0.8, theme.background.faded(0.7));
    brush.disc(radius, dome(radius, ring));
    brush.disc(radius * 0.55, theme.trim.darker(0.5));
    brush.disc(radius * 0.42, dome(radius * 0.42, theme.trim));
}

/// A steel post in 3D, with a nut on top.
fn steel_post(mesh: &mut Mesh, at: Vec2, radius: f64, height: f64) {
    mesh.pillar(at, radius, 0.0, height, Material::STEEL);
    mesh.pillar(at, 0.55 * radius, height, height + 4.0, Material::STEEL);
}
