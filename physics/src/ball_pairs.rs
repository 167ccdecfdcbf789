//! Balls against each other, through a coarse grid.
//!
//! Filling the grid also lists the pairs that are neighbours. Until a ball has strayed far, no other
//! pair can touch, so most steps only look through that list.

use super::grid::Cells;
use super::{Ball, BallState, Contact, Proximity, STEP, Settings, TOP_SPEED, Vec2};

/// Steel on steel.
const RESTITUTION: f64 = 0.9;
/// Balls that meet slower than this, in px/s, lean on each other and do not bounce.
const LEANING_SPEED: f64 = 30.0;
/// Overlapping balls each part by at most this in a step, in px: too little to cross a wall.
const PARTING: f64 = 0.25;
const NONE: u16 = u16::MAX;
/// A ball may go this far, in px, before it could reach one that was not its neighbour.
const STRAY: f64 = 0.95 * TOP_SPEED * STEP;
/// A crowd that is denser than this keeps no list.
const NEIGHBOURS_PER_BALL: usize = 3;

#[derive(Clone, Debug)]
pub struct BallPairs {
    cells: Cells,
    /// The last ball put in each cell. An empty border gives every cell eight neighbours.
    heads: Vec<u16>,
    /// For each ball, its cell and the ball that was there before it.
    links: Vec<(usize, u16)>,
    /// Where each ball was when the grid was filled. Infinity for one that was off the playfield.
    anchors: Vec<Vec2>,
    neighbours: Vec<(u16, u16)>,
    /// How many pairs were found, which may be more than were listed.
    found: usize,
}

impl BallPairs {
    pub fn new(size: Vec2, ball_radius: f64, capacity: usize) -> Self {
        // Two balls that can meet within a step are then in the same or neighbouring cells.
        let cells = Cells::new(size, 2.0 * (ball_radius + TOP_SPEED * STEP));
        Self {
            cells,
            heads: vec![NONE; (cells.columns + 2) * (cells.rows + 2)],
            links: vec![(0, NONE); capacity],
            anchors: vec![Vec2::INFINITY; capacity],
            neighbours: vec![(0, 0); NEIGHBOURS_PER_BALL * capacity],
            found: 0,
        }
    }

    /// Bounces every pair that would touch in the coming step.
    pub fn collide(
        &mut self,
        balls: &mut [Ball],
        settings: &Settings,
        contacts: &mut Vec<Contact>,
    ) {
        if self.could_any_touch(balls, 2.0 * settings.ball_radius) {
            self.collide_in_grid(balls, settings, contacts);
        }
    }

    fn could_any_touch(&self, balls: &[Ball], diameter: f64) -> bool {
        let has_strayed = |(ball, anchor): (&Ball, &Vec2)| {
            let reach = (ball.position - *anchor).abs() + ball.velocity.abs() * STEP;
            ball.is_on_playfield() && reach.length_squared() > STRAY * STRAY
        };
        let would_touch = |&(one, other): &(u16, u16)| {
            // Slots are listed later first, and a pool that has been restored may have fewer.
            let Some(one) = balls.get(usize::from(one)) else { return true };
            let other = &balls[usize::from(other)];
            time_to_touch(one.position - other.position, one.velocity - other.velocity, diameter)
                .is_some()
        };
        self.neighbours.get(..self.found).is_none_or(|pairs| pairs.iter().any(would_touch))
            || balls.iter().zip(&self.anchors).any(has_strayed)
    }

    fn collide_in_grid(
        &mut self,
        balls: &mut [Ball],
        settings: &Settings,
        contacts: &mut Vec<Contact>,
    ) {
        let Self { cells, heads, links, anchors, neighbours, found } = self;
        *found = 0;
        let stride = cells.columns + 2;
        for slot in 0..balls.len() {
            let (earlier, later) = balls.split_at_mut(slot);
            let ball = &mut later[0];
            if !ball.is_on_playfield() {
                anchors[slot] = Vec2::INFINITY;
                continue;
            }
            anchors[slot] = ball.position;
            let (column, row) = cells.locate(ball.position);
            let corner = row * stride + column;
            for near_row in 0..3 {
                for &head in &heads[corner + near_row * stride..][..3] {
                    let mut other = head;
                    while other != NONE {
                        meet(ball, &mut earlier[usize::from(other)], settings, contacts);
                        if let Some(pair) = neighbours.get_mut(*found) {
                            *pair = (slot as u16, other);
                        }
                        *found += 1;
                        other = links[usize::from(other)].1;
                    }
                }
            }
            let cell = corner + stride + 1;
            links[slot] = (cell, heads[cell]);
            heads[cell] = slot as u16;
        }
        for &(cell, _) in &links[..balls.len()] {
            heads[cell] = NONE;
        }
    }
}

/// Bounces two balls off each other along the line that will join them when they touch.
fn meet(ball: &mut Ball, other: &mut Ball, settings: &Settings, contacts: &mut Vec<Contact>) {
    if ball.level != other.level {
        return;
    }
    let diameter = 2.0 * settings.ball_radius;
    let offset = ball.position - other.position;
    let relative = ball.velocity - other.velocity;
    let Some(time) = time_to_touch(offset, relative, diameter) else { return };

    // A held ball is as firm as a post.
    let mobility = |ball: &Ball| if ball.state == BallState::Rolling { 1.0 } else { 0.0 };
    let mine = mobility(ball);
    let theirs = mobility(other);
    if mine + theirs == 0.0 {
        return;
    }
    let Proximity { distance: gap, normal, .. } =
        Proximity::to_disc(Vec2::ZERO, diameter, offset + relative * time);
    let parting = normal * (-gap / 2.0).clamp(0.0, PARTING);
    ball.position += parting * mine;
    other.position -= parting * theirs;

    let speed = -relative.dot(normal);
    if speed <= 0.0 {
        return;
    }
    let is_impact = speed > LEANING_SPEED;
    let restitution = if is_impact { RESTITUTION } else { 0.0 };
    let impulse = normal * ((1.0 + restitution) * speed / (mine + theirs));
    ball.velocity += impulse * mine;
    other.velocity -= impulse * theirs;
    if is_impact {
        let point = ball.position.midpoint(other.position);
        contacts.push(Contact {
            ball: ball.id,
            owner: None,
            collider: None,
            is_sensor: false,
            is_impact,
            point,
            normal,
            speed,
        });
    }
}

/// When, within a step, two centres `offset` apart come within `distance` of each other.
fn time_to_touch(offset: Vec2, velocity: Vec2, distance: f64) -> Option<f64> {
    let excess = offset.length_squared() - distance * distance;
    if excess <= 0.0 {
        return Some(0.0);
    }
    let closing = -offset.dot(velocity);
    if excess > 2.0 * closing * STEP {
        return None;
    }
    let discriminant = closing * closing - velocity.length_squared() * excess;
    if discriminant < 0.0 {
        return None;
    }
    let time = excess / (closing + discriminant.sqrt());
    (time <= STEP).then_some(time)
}
