//! The hardware of a game: the world and the parts in it. It knows nothing of lives or scores.

use std::sync::Arc;

use oorandom::Rand32;

use super::Nudge;
use crate::event::{EventKind, Events, PartId, Side};
use crate::parts::{DRIFT_STEPS, Kind, Launcher, Part, Playfield, Presence};
use crate::physics::{
    Ball, BallId, BallState, Contact, STEP, Settings, Stepping, UP, Vec2, World, direction, vec2,
};
use crate::table::{Mode, Table, Tuning};

/// The balls of a multiball leave this many degrees to each side of the one that they split from.
const SPLIT_ANGLE: f64 = 28.0;
/// They leave no slower than this, in px/s.
const SPLIT_SPEED: f64 = 300.0;
/// Room for one step's events. A blast can hit every part at once, and each hit leads to a few more.
const EVENTS_PER_PART: usize = 4;
const EVENTS_PER_BALL: usize = 16;
/// Volley's crowd of balls moves once in this many ms, by legs of this many px, through one another.
const CROWD_STRIDE: u32 = 8;
const CROWD_LEG: f64 = 20.0;

#[derive(Clone, Debug)]
pub struct Machine {
    pub table: Arc<Table>,
    pub tuning: Tuning,
    pub world: World,
    pub parts: Vec<Part>,
    pub events: Events,
    pub random: Rand32,
    /// The world takes one step for this many of the clock's.
    pub slowness: u32,
    /// The same, for a whole game. Each step is that much longer, so nothing is slowed.
    pub stride: u32,
    /// How many times its usual speed a world with a stride runs at.
    haste: f64,
    pub balls_pierce: bool,
    pub world_steps: u32,
    extra_gravity: f64,
    /// The parts that asked to be stepped, and for each part whether it is among them.
    awake: Vec<PartId>,
    is_awake: Vec<bool>,
}

fn settings(table: &Table, tuning: &Tuning, extra_gravity: f64, haste: f64) -> Settings {
    let seconds = STEP * f64::from(CROWD_STRIDE) * haste;
    let crowd = Stepping { seconds, leg: CROWD_LEG, balls_collide: false };
    Settings {
        ball_radius: table.ball_radius,
        gravity: tuning.gravity + extra_gravity,
        max_ball_speed: tuning.max_ball_speed,
        damping: tuning.damping,
        flipper_strength: tuning.flipper_sensitivity,
        sweeps: true,
        stepping: if table.mode == Mode::Volley { crowd } else { Stepping::FINE },
    }
}

impl Machine {
    pub fn new(table: Arc<Table>, tuning: Tuning, seed: u32) -> Self {
        let fixtures = &table.fixtures;
        let max_balls = fixtures.captives.len() + table.max_balls();
        let mut world = World::new(
            table.size,
            settings(&table, &tuning, 0.0, 1.0),
            fixtures.colliders.clone(),
            fixtures.flippers.clone(),
            max_balls,
        );
        for &(home, velocity) in &fixtures.captives {
            world.balls.add(home, velocity);
        }
        let mut machine = Self {
            table: table.clone(),
            tuning,
            world,
            parts: table.parts.clone(),
            events: Events::new(EVENTS_PER_PART * table.parts.len() + EVENTS_PER_BALL * max_balls),
            random: Rand32::new(seed.into()),
            slowness: 1,
            stride: if table.mode == Mode::Volley { CROWD_STRIDE } else { 1 },
            haste: 1.0,
            balls_pierce: false,
            world_steps: 0,
            extra_gravity: 0.0,
            awake: Vec::with_capacity(table.parts.len()),
            is_awake: vec![false; table.parts.len()],
        };
        machine.set_awake(&fixtures.always_awake);
        machine
    }

    pub fn retune(&mut self, tuning: Tuning) {
        self.tuning = tuning;
        self.set_extra_gravity(self.extra_gravity);
    }

    /// In px/s², on top of the tuning's.
    pub fn extra_gravity(&self) -> f64 {
        self.extra_gravity
    }

    pub fn set_extra_gravity(&mut self, extra: f64) {
        self.extra_gravity = extra;
        self.world.set_settings(settings(&self.table, &self.tuning, extra, self.haste));
    }

    /// How long the world has run for. It leaves out slow motion and haste.
    pub fn world_ms(&self) -> u32 {
        self.world_steps.wrapping_mul(self.stride)
    }

    pub fn haste(&self) -> f64 {
        self.haste
    }

    pub fn set_haste(&mut self, haste: f64) {
        self.haste = haste;
        self.set_extra_gravity(self.extra_gravity);
    }

    #[inline(always)]
    pub fn step(&mut self) {
        let period = self.slowness.max(self.stride);
        if period > 1 && !self.events.now.is_multiple_of(period) {
            return;
        }
        self.world.step();
        for index in 0..self.world.contacts().len() {
            let contact = self.world.contacts()[index];
            self.deliver(&contact);
        }
        if !self.awake.is_empty() {
            self.step_parts();
        }
        self.world_steps = self.world_steps.wrapping_add(1);
        if self.world_steps.is_multiple_of(DRIFT_STEPS) {
            for &part in &self.table.fixtures.movers {
                if self.parts[part].is_on_table() {
                    self.parts[part].kind.device_mut().drift(&mut self.world);
                }
            }
        }
    }

    fn step_parts(&mut self) {
        let Self { parts, world, events, random, awake, is_awake, balls_pierce, .. } = self;
        awake.retain(|&part| {
            let playfield =
                &mut Playfield { part, world, events, random, balls_pierce: *balls_pierce };
            is_awake[part] =
                parts[part].is_on_table() && parts[part].kind.device_mut().step(playfield);
            is_awake[part]
        });
    }

    /// Hands a contact to the part that it belongs to.
    fn deliver(&mut self, contact: &Contact) {
        // An earlier contact in the same step may have drained or caught the ball.
        let ball = self.world.balls.get(contact.ball);
        let is_rolling = ball.is_some_and(|ball| ball.state == BallState::Rolling);
        if contact.owner.is_some() && !is_rolling {
            return;
        }
        if contact.is_sensor && self.is_captive(contact.ball) {
            return;
        }
        if contact.is_impact {
            let impact = EventKind::Impact { speed: contact.speed };
            self.events.raise_at(impact, contact.owner, contact.point, Some(contact.ball));
        }
        if let Some(part) = contact.owner {
            self.with_part(part, |kind, playfield| kind.device_mut().touch(contact, playfield));
        }
    }

    /// Acts on a part, and wakes it.
    pub fn with_part<T>(
        &mut self,
        part: PartId,
        act: impl FnOnce(&mut Kind, &mut Playfield) -> T,
    ) -> T {
        self.wake(part);
        let Self { parts, world, events, random, balls_pierce, .. } = self;
        let playfield = &mut Playfield { part, world, events, random, balls_pierce: *balls_pierce };
        act(&mut parts[part].kind, playfield)
    }

    pub fn with_pegs_and_bricks(&mut self, mut act: impl FnMut(&mut Kind, &mut Playfield)) {
        for index in 0..self.parts.len() {
            let part = &self.parts[index];
            if part.is_on_table() && matches!(part.kind, Kind::Peg(_) | Kind::Brick(_)) {
                self.with_part(index, &mut act);
            }
        }
    }

    fn wake(&mut self, part: PartId) {
        if !self.is_awake[part] {
            self.is_awake[part] = true;
            self.awake.push(part);
        }
    }

    /// The parts that will be stepped, in order.
    pub fn awake(&self) -> &[PartId] {
        &self.awake
    }

    pub fn set_awake(&mut self, parts: &[PartId]) {
        self.awake.clear();
        self.is_awake.fill(false);
        for &part in parts {
            self.wake(part);
        }
    }

    /// Asks every part that holds a ball to keep it a moment more.
    pub fn keep_balls(&mut self) {
        for &part in &self.awake {
            self.parts[part].kind.device_mut().keep_ball();
        }
    }

    pub fn set_lit(&mut self, part: PartId, is_lit: bool) {
        if let Some(lit) = self.parts[part].kind.lit_mut() {
            *lit = is_lit;
        }
    }

    /// Puts a spare on the table as new, `offset` from its place in the file. One that is already on
    /// the table moves there. Any other part stays as it is.
    pub fn add_part(&mut self, part: PartId, offset: Vec2) {
        let pristine = &self.table.parts[part];
        if !pristine.is_spare() {
            return;
        }
        let mut kind = pristine.kind.clone();
        if let Some((at, motion)) = kind.placement_mut() {
            *at += offset;
            if let Some(motion) = motion {
                motion.shift(offset);
            }
        }
        self.parts[part].kind = kind;
        self.parts[part].presence = Presence::Added { offset };
        for collider in self.table.fixtures.colliders_of(part) {
            let mut shape = self.table.fixtures.colliders[collider].shape;
            shape.shift(offset);
            self.world.place_collider(collider, shape);
        }
    }

    /// Takes a spare off the table. Any other part stays.
    pub fn remove_part(&mut self, part: PartId) {
        if !self.parts[part].is_spare() {
            return;
        }
        self.parts[part].presence = Presence::Spare;
        for collider in self.table.fixtures.colliders_of(part) {
            self.world.remove_collider(collider);
        }
    }

    /// Makes a piece solid or not. Returns false if it cannot be solid yet, for a ball in its way.
    pub fn set_piece_solid(&mut self, part: PartId, is_solid: bool) -> bool {
        let Kind::Piece(piece) = &self.parts[part].kind else { return false };
        let is_possible = !is_solid || self.world.is_clear(piece.collider);
        if is_possible {
            self.world.set_enabled(piece.collider, is_solid);
        }
        is_possible
    }

    /// Captive balls fill the first slots of the pool, and never leave them.
    pub fn is_captive(&self, ball: BallId) -> bool {
        ball.slot < self.table.fixtures.captives.len()
    }

    /// The player's balls that are in play. A locked one is not.
    pub fn player_balls(&self) -> impl Iterator<Item = &Ball> {
        let slots = &self.world.balls.slots()[self.table.fixtures.captives.len()..];
        slots.iter().filter(|ball| !matches!(ball.state, BallState::Pooled | BallState::Stowed))
    }

    /// Acts on each of the player's balls, locked ones too.
    pub fn with_player_balls(&mut self, mut act: impl FnMut(&mut Self, BallId)) {
        for slot in self.table.fixtures.captives.len()..self.world.balls.slots().len() {
            let ball = &self.world.balls.slots()[slot];
            if ball.state != BallState::Pooled {
                act(self, ball.id);
            }
        }
    }

    /// Makes one ball three, as far as the pool allows.
    pub fn split_ball(&mut self, id: BallId) {
        let Some(&ball) = self.world.balls.get(id) else { return };
        for angle in [-SPLIT_ANGLE, SPLIT_ANGLE] {
            let way = direction(angle).rotate(ball.velocity.normalize_or(UP));
            if let Some(twin) = self.world.balls.add(ball.position, way) {
                self.world.balls.set_level(twin, ball.level);
                self.world.set_speed(twin, ball.speed().max(SPLIT_SPEED));
            }
        }
    }

    pub fn set_flippers(&mut self, side: Side, pressed: bool) {
        for flipper in self.world.flippers_mut() {
            if matches!(&self.parts[flipper.owner].kind, Kind::Flipper(part) if part.side == side) {
                flipper.set_pressed(pressed);
            }
        }
    }

    /// The same, with an event, if that changes any flipper.
    pub fn press_flippers(&mut self, side: Side, pressed: bool) {
        let held = |world: &World| world.flippers().iter().filter(|it| it.pressed).count();
        let before = held(&self.world);
        self.set_flippers(side, pressed);
        if held(&self.world) != before {
            self.events.raise(EventKind::Flip { side, pressed });
        }
    }

    pub fn nudge(&mut self, nudge: Nudge) {
        // In px/s: enough to carry a falling ball from the middle onto a flipper.
        self.world.shove(match nudge {
            Nudge::Left => vec2(-130.0, -70.0),
            Nudge::Up => vec2(0.0, -180.0),
            Nudge::Right => vec2(130.0, -70.0),
        });
        self.events.raise(EventKind::Nudge { direction: nudge as i32 });
    }

    pub fn with_launcher(&mut self, act: impl FnOnce(&mut Launcher)) {
        self.with_part(self.table.ball_source, |kind, _| {
            if let Kind::Launcher(launcher) = kind {
                act(launcher);
            }
        });
    }

    /// The plunger, the launcher or the paddle.
    pub fn ball_source(&self) -> &Kind {
        &self.parts[self.table.ball_source].kind
    }

    pub fn serve(&mut self) {
        self.with_part(self.table.ball_source, |kind, playfield| {
            if let Some(source) = kind.ball_source_mut() {
                source.serve(playfield);
            }
        });
    }

    pub fn fire(&mut self, speed: f64) {
        self.with_part(self.table.ball_source, |kind, playfield| {
            if let Some(source) = kind.ball_source_mut() {
                source.fire(speed, playfield);
            }
        });
    }
}
