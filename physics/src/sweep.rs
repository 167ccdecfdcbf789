//! Carries one ball through one step, by conservative advancement.
//!
//! The ball surveys what is near. If it is in or moving into something, the deepest such touch
//! is resolved. If not, it advances for as long as nothing could be reached, and surveys again.
//! So it cannot pass through anything, however thin or fast.

use super::grid::Grid;
use super::response::{Surface, bounce};
use super::{
    Ball, Collider, ColliderId, Contact, Flipper, Material, Proximity, Role, STEP, Settings,
    Stepping, Vec2,
};

/// An advance may end this deep in a surface, in px, so that a rolling ball makes headway.
const SKIN: f64 = 0.05;
/// A gap or an overlap under this, in px, is just touching.
const TOUCH: f64 = 0.001;
/// A closing speed under this, in px/s, is rounding error.
const STILL: f64 = 0.001;
/// A ball this near a flipper, in px, and keeping pace with it to this, in px/s, is lying on it.
const RIDING_GAP: f64 = 0.25;
const RIDING_SPEED: f64 = 40.0;
/// An overlap with a flipper that is still this deep, in px, after a step means a pinched ball.
const PINCH: f64 = 0.5;
/// A collider that moves, or that appears over a ball, pushes it out by this at most, in px, at each
/// touch. A wall's push is then the deeper, so a squeezed ball stays on its side of the wall.
const SHOVE: f64 = 0.5;
/// A landing no faster than a fall of this long, in seconds, does not bounce.
const SETTLE_TIME: f64 = 0.03;
/// Touches resolved between two advances. A ball in a corner would trade them for ever.
const MAX_TOUCHES: u32 = 4;
/// Advances in a step. A ball that needs more is wedged, and gives up the rest of the step.
const MAX_LEGS: u32 = 48;

#[derive(Clone, Copy)]
enum Obstacle {
    Fixed(ColliderId, Material),
    Flipper(usize),
}

#[derive(Clone, Copy)]
struct Touch {
    obstacle: Obstacle,
    normal: Vec2,
    /// From the ball's rim to the surface; negative when they overlap.
    gap: f64,
    /// The closing speed that a ball gains in a step merely by following a curved surface.
    drift: f64,
}

/// What a ball sees from where it is.
struct Survey {
    deepest: Option<Touch>,
    /// Nothing can be reached in less than this many seconds.
    clear_time: f64,
    riding: Option<usize>,
    has_sensors: bool,
}

impl Survey {
    /// Takes one surface into account. It is being closed on at `closing` px/s, and its shape
    /// cannot be gained on faster than `fastest` px/s in what is left of the step.
    fn note(&mut self, touch: Touch, closing: f64, fastest: f64) {
        let needs_resolving = touch.gap < -TOUCH || (touch.gap <= TOUCH && closing > STILL);
        if needs_resolving && self.deepest.is_none_or(|deepest| touch.gap < deepest.gap) {
            self.deepest = Some(touch);
        }
        let room = touch.gap.max(0.0) + SKIN;
        if fastest * self.clear_time > room {
            self.clear_time = room / fastest;
        }
    }
}

/// The parts of a world that one ball's step needs.
pub struct Sweep<'a> {
    pub settings: &'a Settings,
    pub colliders: &'a [Collider],
    pub grid: &'a Grid,
    pub flippers: &'a mut [Flipper],
    pub contacts: &'a mut Vec<Contact>,
}

impl Sweep<'_> {
    #[inline(always)]
    pub fn carry(&mut self, ball: &mut Ball) {
        if self.is_in_the_open(ball) {
            ball.position += ball.velocity * self.settings.stepping.seconds;
            ball.riding = None;
        } else {
            self.carry_among_obstacles(ball);
        }
    }

    /// Most steps are spent with nothing in reach, and cost no more than this test.
    #[inline(always)]
    fn is_in_the_open(&self, ball: &Ball) -> bool {
        let Stepping { seconds, leg, .. } = self.settings.stepping;
        let travel = (ball.velocity.x.abs() + ball.velocity.y.abs()) * seconds;
        let clearance = self.settings.ball_radius + travel + RIDING_GAP;
        if travel > leg {
            return false;
        }
        for &id in self.grid.near(ball.position) {
            let collider = &self.colliders[id as usize];
            if collider.can_meet(ball)
                && !collider.shape.is_clearly_beyond(ball.position, clearance)
            {
                return false;
            }
        }
        for flipper in self.flippers.iter() {
            if self.is_in_reach(flipper, ball)
                && !flipper.is_clearly_beyond(ball.position, clearance)
            {
                return false;
            }
        }
        true
    }

    fn is_in_reach(&self, flipper: &Flipper, ball: &Ball) -> bool {
        let reach = flipper.reach() + self.settings.ball_radius + self.settings.stepping.leg;
        flipper.level == ball.level
            && ball.position.distance_squared(flipper.shape.pivot) < reach * reach
    }

    #[inline(never)]
    fn carry_among_obstacles(&mut self, ball: &mut Ball) {
        let mut time_left = self.settings.stepping.seconds;
        let mut sensed_from = ball.previous;
        for _ in 0..MAX_LEGS {
            let mut touches = 0;
            let survey = loop {
                let survey = self.survey(ball, time_left);
                match survey.deepest {
                    Some(touch) if touches < MAX_TOUCHES => self.resolve(ball, touch),
                    _ => break survey,
                }
                touches += 1;
            };
            ball.riding = survey.riding;
            if survey.deepest.is_some() {
                self.stall_pinching_flippers(ball, time_left);
            }

            let time = if self.settings.sweeps { survey.clear_time } else { time_left };
            let near = self.grid.near(ball.position);
            ball.position += ball.velocity * time;
            if survey.has_sensors {
                self.trip_sensors(near, ball, sensed_from);
            }
            sensed_from = ball.position;
            time_left -= time;
            if time_left <= 0.0 {
                break;
            }
        }
    }

    fn survey(&self, ball: &Ball, time_left: f64) -> Survey {
        let radius = self.settings.ball_radius;
        let speed = ball.speed();
        let leg = self.settings.stepping.leg;
        let clear_time = if speed * time_left > leg { leg / speed } else { time_left };
        let mut survey = Survey { deepest: None, clear_time, riding: None, has_sensors: false };

        for &id in self.grid.near(ball.position) {
            let collider = &self.colliders[id as usize];
            let (material, passage) = match collider.role {
                _ if !collider.can_meet(ball) => continue,
                Role::Solid(material) => (material, None),
                Role::OneWay { material, passage } => (material, Some(passage)),
                Role::Sensor => {
                    survey.has_sensors = true;
                    continue;
                }
            };
            let Proximity { distance, normal, hollow } = collider.shape.proximity(ball.position);
            let mut gap = distance - radius;
            if gap > leg {
                continue;
            }
            if collider.range.is_some() || collider.is_spare {
                gap = gap.max(-SHOVE);
            }
            if let Some(passage) = passage {
                if normal.dot(passage) <= 0.0 {
                    continue;
                }
                // A ball that is half way through is left there, and only kept from turning back.
                if gap < -2.0 * SKIN {
                    gap = 0.0;
                }
            }

            // A flat or bulging surface never comes nearer than its tangent does. A hollow one
            // turns to meet the ball, by an angle of the distance covered ÷ the path's radius.
            let closing = -ball.velocity.dot(normal);
            let drift = if hollow > 0.0 {
                let slack = (1.0 - hollow * (radius + leg)).max(TOUCH);
                speed * (speed * clear_time * hollow / slack).min(2.0)
            } else {
                0.0
            };
            let touch =
                Touch { obstacle: Obstacle::Fixed(id as usize, material), normal, gap, drift };
            survey.note(
                touch,
                closing + collider.velocity.dot(normal),
                (closing + drift / 2.0).min(speed),
            );
        }

        for (index, flipper) in self.flippers.iter().enumerate() {
            if !self.is_in_reach(flipper, ball) {
                continue;
            }
            let fraction = 1.0 - time_left / STEP;
            let Proximity { distance, mut normal, .. } = flipper.proximity(ball.position, fraction);
            let mut gap = distance - radius;
            let surface_velocity = flipper.velocity_at(ball.position) - ball.velocity;
            let was_riding = ball.riding == Some(index);
            if gap < RIDING_GAP && (was_riding || surface_velocity.dot(normal).abs() < RIDING_SPEED)
            {
                survey.riding = Some(index);
            }

            // Seen from the flipper the ball's path bends, by the Coriolis and centrifugal terms.
            let arm = ball.position - flipper.shape.pivot;
            let rate = flipper.sweep_rate();
            let bend = rate.abs() * (2.0 * speed + rate.abs() * (flipper.reach() + radius));
            let fastest = (arm.perp() * rate - ball.velocity).dot(normal) + bend * clear_time / 2.0;

            // A ball that is being thrown takes the flipper's direction at the end of the step.
            // Its aim then varies smoothly, and not by a step's turn at a time.
            if flipper.is_rising() && was_riding && gap < RIDING_GAP {
                normal = flipper.carried_on(normal, fraction);
                gap = gap.min(0.0);
            }
            let closing = surface_velocity.dot(normal);
            survey.note(
                Touch { obstacle: Obstacle::Flipper(index), normal, gap, drift: 0.0 },
                closing,
                fastest,
            );
        }
        survey
    }

    /// Pushes the ball out to just touching, and bounces it if it is moving inwards.
    fn resolve(&mut self, ball: &mut Ball, touch: Touch) {
        let normal = touch.normal;
        ball.position -= normal * touch.gap.min(0.0);
        let point = ball.position - normal * self.settings.ball_radius;

        let (material, velocity, give, is_carried) = match touch.obstacle {
            Obstacle::Fixed(id, material) => {
                (material, self.colliders[id].velocity, (0.0, 0.0), false)
            }
            Obstacle::Flipper(index) => {
                let flipper = &self.flippers[index];
                let arm = point - flipper.shape.pivot;
                let give_along = |way: Vec2| flipper.give() * arm.perp_dot(way) * arm.perp_dot(way);
                let give = (give_along(normal), give_along(normal.perp()));
                (flipper.material(), flipper.velocity_at(point), give, ball.riding == Some(index))
            }
        };
        let speed = (velocity - ball.velocity).dot(normal);
        if speed <= 0.0 {
            return;
        }

        // Resting, rolling and being carried by a flipper are not impacts: they neither bounce,
        // nor lose speed to damping, nor get reported.
        let drift = touch.drift.min(ball.speed() / 4.0);
        let is_impact = !is_carried && speed > self.settings.gravity * SETTLE_TIME + 1.5 * drift;
        let restitution = if is_impact { material.restitution_at(speed) } else { 0.0 };
        let impulse = bounce(
            ball,
            &Surface { normal, velocity, give, restitution, friction: material.friction },
        );

        let (owner, collider) = match touch.obstacle {
            Obstacle::Fixed(id, _) => (self.colliders[id].owner, Some(id)),
            Obstacle::Flipper(index) => {
                self.flippers[index].recoil(point, impulse);
                (self.flippers[index].owner, None)
            }
        };
        if is_impact {
            ball.velocity *= self.settings.damping;
        }
        if is_impact || collider.is_some_and(|id| self.colliders[id].feels_rolling) {
            self.contacts.push(Contact {
                ball: ball.id,
                owner: Some(owner),
                collider,
                is_sensor: false,
                is_impact,
                point,
                normal,
                speed,
            });
        }
        ball.limit_speed(self.settings.max_ball_speed);
    }

    /// Stops a flipper that would otherwise squeeze the ball through a wall.
    fn stall_pinching_flippers(&mut self, ball: &Ball, time_left: f64) {
        let radius = self.settings.ball_radius;
        let depth = |proximity: Proximity| radius - proximity.distance;
        let solids = self.grid.near(ball.position).iter().map(|&id| &self.colliders[id as usize]);
        let in_walls = solids
            .filter(|collider| collider.can_meet(ball) && matches!(collider.role, Role::Solid(_)))
            .fold(0.0, |deepest, collider| {
                depth(collider.shape.proximity(ball.position)).max(deepest)
            });
        for flipper in self.flippers.iter_mut().filter(|flipper| flipper.level == ball.level) {
            let in_flipper = depth(flipper.proximity(ball.position, 1.0 - time_left / STEP));
            if in_flipper > -RIDING_GAP && in_flipper + in_walls > PINCH {
                flipper.stall();
            }
        }
    }

    fn trip_sensors(&mut self, near: &[u32], ball: &Ball, from: Vec2) {
        for &sensor in near {
            let collider = &self.colliders[sensor as usize];
            if collider.can_meet(ball)
                && matches!(collider.role, Role::Sensor)
                && collider.shape.is_tripped(from, ball.position)
            {
                let travel = ball.position - from;
                let contact = Contact {
                    ball: ball.id,
                    owner: Some(collider.owner),
                    collider: Some(sensor as usize),
                    is_sensor: true,
                    is_impact: false,
                    point: ball.position,
                    normal: travel / travel.length(),
                    speed: ball.speed(),
                };
                self.contacts.push(contact);
            }
        }
    }
}
