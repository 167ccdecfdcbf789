//! The table as the physics sees it: colliders, pivots and the hits on each part.

use crate::game::Game;
use crate::graphics::{Colour, Path};
use crate::physics::{Role, Shape, heading};
use crate::view::{Brush, Text};

const SOLID: Colour = Colour::hex(0x39ff6a);
const ONE_WAY: Colour = Colour::hex(0xffe14a);
const SENSOR: Colour = Colour::hex(0x4ad8ff);
const PIVOT: Colour = Colour::hex(0xff0000);

/// `hits` has a count for each part.
pub fn paint(brush: Brush, game: &Game, hits: &[u32]) {
    let world = game.world();
    let mut last_owner = None;
    for collider in world.colliders().iter().filter(|collider| collider.enabled) {
        let colour = match collider.role {
            Role::Solid(_) => SOLID,
            Role::OneWay { .. } => ONE_WAY,
            Role::Sensor => SENSOR,
        };
        brush.stroke(&outline(&collider.shape), colour, 1.2);
        let count = hits.get(collider.owner).filter(|&&count| count > 0);
        if let Some(count) =
            count.filter(|_| last_owner.replace(collider.owner) != Some(collider.owner))
        {
            let (min, max) = collider.shape.bounds();
            brush
                .at(min.midpoint(max))
                .text(&Text::new(&count.to_string(), 16, Colour::WHITE).outlined(Colour::BLACK));
        }
    }
    for flipper in world.flippers() {
        let shape = flipper.shape;
        let axis = flipper.axis_at(1.0);
        let bat = Path::default()
            .arc(shape.pivot, shape.base_radius, heading(axis) + 90.0, 180.0)
            .arc(shape.pivot + axis * shape.length, shape.tip_radius, heading(axis) - 90.0, 180.0);
        brush.stroke(&bat.closed(), SOLID, 1.2);
        brush.at(shape.pivot).disc(4.0, PIVOT);
    }
    for ball in world.balls.iter() {
        brush.at(ball.position).ring(world.settings().ball_radius, SOLID, 1.2);
        brush.line(ball.position, ball.position + ball.velocity * 0.05, ONE_WAY, 1.5);
    }
}

fn outline(shape: &Shape) -> Path {
    match *shape {
        Shape::Circle(circle) => Path::circle(circle.centre, circle.radius),
        Shape::Rect(rect) | Shape::Tile(rect) => Path::polygon(&rect.corners()),
        Shape::Polygon(polygon) => Path::polygon(&polygon.corners()),
        Shape::Segment(segment) => {
            let along = heading(segment.to - segment.from);
            Path::default()
                .arc(segment.from, segment.radius, along + 90.0, 180.0)
                .arc(segment.to, segment.radius, along - 90.0, 180.0)
                .closed()
        }
        Shape::Arc(arc) => {
            let from = heading(arc.from - arc.centre);
            let sweep = (heading(arc.to - arc.centre) - from).rem_euclid(360.0);
            Path::default()
                .arc(arc.centre, arc.radius + arc.half_width, from, sweep)
                .arc(arc.centre, arc.radius - arc.half_width, from + sweep, -sweep)
                .closed()
        }
    }
}
