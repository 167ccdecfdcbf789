//! Where a part's own image lies, for each kind of part.

use super::track::height_at;
use super::{PartFrame, piece, shown_centre};
use crate::graphics::Path;
use crate::parts::{Kind, PegState, Piece, Track};
use crate::physics::{Rect, Vec2, direction, vec2};
use crate::view::Bounds;
use crate::view::pictures::Image;
use crate::view::solid::PLASTIC_HEIGHT;

/// In 3D, the image of a part that stands on the playfield is this high, in px.
const STANDING: f64 = 22.0;
/// The width of the tiles along a track, and the reach of a barrel from its pivot, in px.
const TRACK_WIDTH: f64 = 42.0;
const BARREL: f64 = 60.0;

/// One copy of the image.
#[derive(Clone, Copy)]
pub struct Mount {
    pub at: Vec2,
    /// Where the image's x axis points.
    pub axis: Vec2,
    pub size: Vec2,
    /// Of each axis: -1 turns it over.
    pub flip: Vec2,
    pub height: f64,
    pub opacity: f64,
}

impl Mount {
    fn new(at: Vec2, size: Vec2) -> Self {
        Self { at, axis: Vec2::X, size, flip: Vec2::ONE, height: STANDING, opacity: 1.0 }
    }

    /// Along a line, whichever way keeps it from being upside down.
    fn along(self, axis: Vec2) -> Self {
        Self { axis: if axis.x < 0.0 { -axis } else { axis }, ..self }
    }

    fn at_height(self, height: f64) -> Self {
        Self { height, ..self }
    }

    /// It fills the box round some points, and is mirrored if they have been.
    fn over(points: impl Iterator<Item = Vec2>, margin: f64, image: Image) -> Self {
        let empty = Bounds { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY };
        let bounds = points
            .fold(empty, |it, point| Bounds { min: it.min.min(point), max: it.max.max(point) })
            .grown(margin);
        let flip = vec2(if image.is_flipped() { -1.0 } else { 1.0 }, 1.0);
        Self { flip, height: PLASTIC_HEIGHT + 5.0, ..Self::new(bounds.centre(), bounds.size()) }
    }

    pub fn over_path(path: &Path, margin: f64, image: Image) -> Self {
        Self::over(path.polylines().into_iter().flat_map(|line| line.points), margin, image)
    }
}

/// Tiles from one end to the other, each with its top towards the exit.
fn tiles(track: &Track, image: Image) -> impl Iterator<Item = Mount> {
    let size = image.size_or(image.size_at_width(TRACK_WIDTH));
    let stride = ((size.y / track.spacing) as usize).max(1);
    let stations = track.stations.iter().enumerate().skip(stride / 2).step_by(stride);
    stations.map(move |(station, &(at, way))| Mount {
        axis: way.perp(),
        height: height_at(track, track.spacing * station as f64) + 3.0,
        ..Mount::new(at, size)
    })
}

/// None for a part that is gone, or whose image is in a still layer.
pub fn mounts(kind: &Kind, frame: &PartFrame, image: Image) -> Vec<Mount> {
    let game = frame.game;
    let ball_radius = game.table().ball_radius;
    let wide = |at, width| Mount::new(at, image.size_at_width(width));
    let round = |at, radius: f64| wide(at, 2.0 * radius);
    let sunken = |at, radius| round(at, radius).at_height(0.0);
    let face = |rect: Rect| wide(rect.centre, 2.0 * rect.half_size.x).along(rect.axis);
    let pointer = |at, axis, reach| Mount {
        axis,
        height: ball_radius,
        ..Mount::new(at, image.size_to_reach(reach))
    };
    vec![match kind {
        Kind::Ramp(_) | Kind::Diverter(_) | Kind::UpKicker(_) => {
            return kind.tracks().flat_map(|track| tiles(track, image)).collect();
        }
        Kind::DropTargets(bank) => {
            let standing = (0..bank.count).filter(|&index| !bank.is_down(index));
            return standing.map(|index| face(bank.target(index))).collect();
        }
        Kind::CaptiveBall(_) => {
            let earlier = game.parts()[..frame.id as usize].iter();
            let slot = earlier.filter(|part| matches!(part.kind, Kind::CaptiveBall(_))).count();
            let ball = game.world().balls.iter().find(|ball| ball.id.slot == slot);
            return Vec::from_iter(ball.map(|ball| round(ball.position, 1.2 * ball_radius)));
        }
        Kind::Deck(_) => return Vec::new(),
        Kind::Wall(wall) if wall.fill.is_some() => return Vec::new(),
        Kind::Brick(brick) if brick.hits == 0 => return Vec::new(),
        Kind::Peg(peg) if peg.state == PegState::Cleared => return Vec::new(),
        Kind::Piece(piece) if !piece::is_standing(piece, frame) => return Vec::new(),
        Kind::Bucket(bucket) if !bucket.is_open(game.world()) => return Vec::new(),

        Kind::Wall(wall) => Mount::over_path(&wall.path, wall.width / 2.0, image),
        Kind::Slingshot(it) => Mount::over([it.from, it.to, it.back].into_iter(), 8.0, image),
        Kind::Block(it) => Mount::new(it.at, vec2(it.width, it.height)).along(it.rect().axis),
        Kind::Brick(it) => Mount::new(it.centre(), it.size),
        Kind::Paddle(it) => {
            let size = vec2(2.0 * it.half_width(), it.size.y);
            Mount::new(it.at + vec2(0.0, size.y / 2.0), size).at_height(ball_radius)
        }
        Kind::Peg(it) => match it.size {
            Some(size) => Mount::new(it.centre(), size).along(direction(it.angle)),
            None => round(it.centre(), it.radius),
        }
        .at_height(ball_radius),
        Kind::Piece(it) => it
            .size
            .map_or(round(it.centre(), Piece::PEG_RADIUS), |size| Mount::new(it.centre(), size)),
        Kind::Numbered(it) => round(shown_centre(it, game), it.radius),
        Kind::Bucket(it) => wide(it.centre() + vec2(0.0, 20.0), it.width),
        Kind::Bumper(it) => round(it.at, it.radius),
        Kind::Post(it) => round(it.at, it.radius),
        Kind::Toy(it) => round(it.at + it.motion.offset, it.radius),
        Kind::Character(it) => Mount {
            opacity: if it.is_beaten() { 0.4 } else { 1.0 },
            ..round(it.centre(), it.radius)
        },
        Kind::Standup(it) => {
            let Rect { half_size, axis, .. } = it.rect();
            wide(it.at, it.width).along(if half_size.x < half_size.y { axis.perp() } else { axis })
        }
        Kind::Gate(it) => wide(it.from.midpoint(it.to), it.from.distance(it.to))
            .along((it.to - it.from).normalize_or(Vec2::X)),
        Kind::Spinner(it) => Mount {
            flip: vec2(1.0, direction(180.0 * it.turn).x),
            ..wide(it.at, it.width).along(direction(it.angle).perp())
        },
        Kind::Flipper(it) => {
            let body = &game.world().flippers()[it.index];
            let axis = body.axis_at(game.step_fraction());
            Mount {
                flip: vec2(1.0, -body.shape.stroke.signum()),
                ..pointer(it.at, axis, it.length + body.shape.tip_radius)
            }
        }
        Kind::Launcher(it) => pointer(it.at, direction(it.angle()), BARREL),
        Kind::Cannon(it) => pointer(it.at, it.aim_in(0), BARREL),
        Kind::Plunger(it) => {
            let size = image.size_or(image.size_at_width(2.0 * ball_radius));
            let pull = 30.0 * game.charge().unwrap_or(0.0);
            Mount::new(it.at + vec2(0.0, ball_radius + size.y / 2.0 + pull), size)
        }
        Kind::Lamp(it) => Mount {
            axis: direction(it.lean),
            opacity: 0.35 + 0.65 * frame.brightness,
            ..sunken(it.at, it.radius)
        },
        Kind::Turntable(it) => {
            let turns = if it.lit { it.turns.clamp(-0.45, 0.45) } else { 0.0 };
            let degrees = (0.36 * turns * f64::from(game.time_ms())) % 360.0;
            Mount { axis: direction(degrees), ..sunken(it.at, it.radius) }
        }
        Kind::Kickback(it) => {
            Mount { opacity: if it.lit { 1.0 } else { 0.35 }, ..sunken(it.at, 18.0) }
        }
        Kind::Rollover(it) => sunken(it.at, it.width / 2.0),
        Kind::Drain(it) => sunken(it.at, it.width / 2.0),
        Kind::Magnet(it) => sunken(it.at, it.radius),
        Kind::Saucer(it) => sunken(it.at, it.radius + 4.0),
        Kind::Lock(it) => sunken(it.hole.at, it.hole.radius + 4.0),
        Kind::Subway(it) => sunken(it.at, it.radius + 4.0),
    }]
}
