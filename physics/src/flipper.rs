//! A tapered bat that a coil turns up about its pivot and a spring turns back.
//!
//! The flipper has inertia, so a ball slows it as much as it speeds the ball.

use super::{Level, Material, Owner, Proximity, STEP, Segment, Shape, Vec2, direction};

/// The coil's full pull on an unloaded flipper, in rad/s².
const COIL: f64 = 3000.0;
/// The coil's pull fades to nothing at this speed, in rad/s, as a real solenoid's does.
const COIL_TOP_SPEED: f64 = 38.0;
/// The steps that the coil's current takes to build.
const COIL_RAMP: u32 = 25;
/// The return spring, in rad/s².
const SPRING: f64 = 220.0;
/// The coil stays on for this many steps at least, so that the shortest tap makes a stroke.
const SHORTEST_PULSE: u32 = 36;
/// The flipper's mass, in balls.
const MASS: f64 = 1.5;
/// The tip never moves faster than this, in px/s, whatever the tuning.
const TOP_TIP_SPEED: f64 = 8000.0;
/// For this many steps after the flipper meets a stop, its rubber is dead. That widens the live
/// catch and the drop catch to what a thumb can hit.
const CATCH_STEPS: u32 = 32;
/// It then comes back to life over this many.
const CATCH_FADE: u32 = 16;

/// A flipper's fixed measurements. Angles are in degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FlipperShape {
    pub pivot: Vec2,
    /// From the pivot to the centre of the tip.
    pub length: f64,
    pub base_radius: f64,
    pub tip_radius: f64,
    pub rest_angle: f64,
    /// From rest to raised; negative is anticlockwise, as a left flipper turns.
    pub stroke: f64,
}

#[derive(Clone, Debug)]
pub struct Flipper {
    pub shape: FlipperShape,
    pub owner: Owner,
    pub level: Level,
    /// Scales its coil, on top of the world's setting.
    pub strength: f64,
    pub pressed: bool,
    /// Steps since the coil came on; zero while it is off.
    pub coil_steps: u32,
    /// Steps until the rubber is fully alive.
    pub dead_steps: u32,
    /// Radians from rest, at the end and at the start of this step.
    pub lift: f64,
    pub previous_lift: f64,
    /// Radians a second, upwards.
    pub speed: f64,
    /// The unit vector from pivot to tip, at the end and at the start of this step.
    pub axis: Vec2,
    pub previous_axis: Vec2,
    /// The normal of a long side, with x along the axis.
    side_normal: Vec2,
}

impl Flipper {
    pub fn new(shape: FlipperShape, owner: Owner) -> Self {
        let axis = direction(shape.rest_angle);
        let taper = ((shape.base_radius - shape.tip_radius) / shape.length).clamp(-1.0, 1.0);
        Self {
            shape,
            owner,
            level: 0,
            strength: 1.0,
            pressed: false,
            coil_steps: 0,
            dead_steps: 0,
            lift: 0.0,
            previous_lift: 0.0,
            speed: 0.0,
            axis,
            previous_axis: axis,
            side_normal: Vec2::new(taper, (1.0 - taper * taper).sqrt()),
        }
    }

    pub fn set_pressed(&mut self, pressed: bool) {
        self.pressed = pressed;
        if pressed {
            self.coil_steps = self.coil_steps.max(1);
        }
    }

    /// The unit vector from pivot to tip, a `fraction` of the way through the last step.
    pub fn axis_at(&self, fraction: f64) -> Vec2 {
        if self.lift == self.previous_lift {
            return self.axis;
        }
        let between = self.previous_axis.lerp(self.axis, fraction);
        between * (1.0 / between.length())
    }

    /// Turns the flipper through one step. `strength` scales the coil.
    #[inline(always)]
    pub(super) fn step(&mut self, strength: f64) {
        let is_parked = self.coil_steps == 0 && self.lift == 0.0;
        let is_held = self.pressed
            && self.coil_steps > SHORTEST_PULSE
            && self.speed == 0.0
            && self.lift == self.full_lift();
        if self.dead_steps > 0 || !(is_parked || is_held) {
            self.turn(strength * self.strength);
        }
    }

    #[inline(never)]
    fn turn(&mut self, strength: f64) {
        if !self.pressed && self.coil_steps > SHORTEST_PULSE {
            self.coil_steps = 0;
        }
        let acceleration = if self.coil_steps == 0 {
            -SPRING
        } else {
            let current = f64::from(self.coil_steps.min(COIL_RAMP)) / f64::from(COIL_RAMP);
            self.coil_steps = self.coil_steps.saturating_add(1);
            current * COIL * (strength - self.speed / COIL_TOP_SPEED * strength.sqrt())
        };
        let top_speed = TOP_TIP_SPEED / self.shape.length;
        let previous_speed = if self.is_stopped() { 0.0 } else { self.speed };
        self.speed = (previous_speed + acceleration * STEP).clamp(-top_speed, top_speed);

        let free_lift = self.lift + self.speed * STEP;
        self.previous_lift = self.lift;
        self.previous_axis = self.axis;
        self.lift = free_lift.clamp(0.0, self.full_lift());
        if self.lift != free_lift {
            // It met a stop part of the way through the step, at the speed that it had by then.
            let share = (self.lift - self.previous_lift) / (free_lift - self.previous_lift);
            self.speed = previous_speed + (self.speed - previous_speed) * share;
        }
        self.dead_steps = self.dead_steps.saturating_sub(1);
        if self.lift != self.previous_lift {
            self.dead_steps = if self.is_stopped() { CATCH_STEPS + CATCH_FADE } else { 0 };
            self.axis = direction(self.shape.rest_angle + self.sense() * self.lift.to_degrees());
        }
    }

    /// Takes back this step's turn, because a ball with nowhere to go is in the way.
    pub(super) fn stall(&mut self) {
        self.lift = self.previous_lift;
        self.axis = self.previous_axis;
        self.speed = 0.0;
    }

    fn full_lift(&self) -> f64 {
        self.shape.stroke.abs().to_radians()
    }

    fn is_stopped(&self) -> bool {
        self.lift == 0.0 || self.lift == self.full_lift()
    }

    /// Where a direction that turns with the flipper will point at the end of this step.
    pub(super) fn carried_on(&self, direction: Vec2, fraction: f64) -> Vec2 {
        let axis = self.axis_at(fraction);
        Vec2::new(axis.dot(self.axis), axis.perp_dot(self.axis)).rotate(direction)
    }

    pub(super) fn is_rising(&self) -> bool {
        self.lift > self.previous_lift
    }

    /// 1 if the flipper rises clockwise, and -1 if not.
    fn sense(&self) -> f64 {
        self.shape.stroke.signum()
    }

    /// How fast the shape is swept through this step, in rad/s clockwise.
    pub(super) fn sweep_rate(&self) -> f64 {
        self.sense() * (self.lift - self.previous_lift) / STEP
    }

    /// No part of the flipper is ever further than this from the pivot.
    pub fn reach(&self) -> f64 {
        self.shape.length + self.shape.tip_radius + self.shape.base_radius
    }

    pub(super) fn proximity(&self, point: Vec2, fraction: f64) -> Proximity {
        let FlipperShape { pivot, length, base_radius, tip_radius, .. } = self.shape;
        let axis = self.axis_at(fraction);
        let offset = point - pivot;
        let side = if axis.perp_dot(offset) < 0.0 { -1.0 } else { 1.0 };
        let normal = axis.rotate(Vec2::new(self.side_normal.x, side * self.side_normal.y));
        let along = side * offset.perp_dot(normal);
        if along < 0.0 {
            Proximity::to_disc(pivot, base_radius, point)
        } else if along > self.side_normal.y * length {
            Proximity::to_disc(pivot + axis * length, tip_radius, point)
        } else {
            Proximity { distance: offset.dot(normal) - base_radius, normal, hollow: 0.0 }
        }
    }

    /// Whether it is standing still, and further than `distance` from `point`.
    pub(super) fn is_clearly_beyond(&self, point: Vec2, distance: f64) -> bool {
        let FlipperShape { pivot, length, base_radius, .. } = self.shape;
        let rod = Segment { from: pivot, to: pivot + self.axis * length, radius: base_radius };
        self.lift == self.previous_lift && Shape::Segment(rod).is_clearly_beyond(point, distance)
    }

    /// The velocity of the bit of flipper that is at `point`.
    pub(super) fn velocity_at(&self, point: Vec2) -> Vec2 {
        (point - self.shape.pivot).perp() * (self.sense() * self.speed)
    }

    /// 1 ÷ the moment of inertia; zero against a stop, which takes the blow instead.
    pub(super) fn give(&self) -> f64 {
        if self.is_stopped() { 0.0 } else { 3.0 / (MASS * self.shape.length * self.shape.length) }
    }

    /// Takes the reaction to an `impulse` that it gave a ball at `point`.
    pub(super) fn recoil(&mut self, point: Vec2, impulse: Vec2) {
        self.speed -= self.sense() * self.give() * (point - self.shape.pivot).perp_dot(impulse);
    }

    /// The rubber, as it is at this moment.
    pub(super) fn material(&self) -> Material {
        let life = 1.0 - f64::from(self.dead_steps.min(CATCH_FADE)) / f64::from(CATCH_FADE);
        Material { restitution: Material::FLIPPER.restitution * life, ..Material::FLIPPER }
    }
}
