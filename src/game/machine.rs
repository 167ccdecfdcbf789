//! The hardware of a game: the world and the parts in it. It knows nothing of lives or scores.

use std::ops::Range;
use std::sync::Arc;

use oorandom::Rand32;

use crate::data::{Sink, Source, State};
use crate::event::{EventKind, Events, PartId, Side};
use crate::parts::{DRIFT_STEPS, Fixtures, Kind, Part, Playfield};
use crate::physics::{Ball, BallId, BallState, Contact, Settings, UP, World, direction};
use crate::table::{Table, Tuning};

/// Room in the pool beyond the captive balls.
pub const PLAYER_BALLS: usize = 8;

/// The balls of a multiball leave this many degrees to each side of the one that they split from.
const SPLIT_ANGLE: f64 = 28.0;
/// They leave no slower than this, in px/s.
const SPLIT_SPEED: f64 = 300.0;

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
    pub balls_pierce: bool,
    extra_gravity: f64,
    world_steps: u32,
    /// The parts that asked to be stepped, and for each part whether it is among them.
    awake: Vec<PartId>,
    is_awake: Vec<bool>,
}

fn settings(table: &Table, tuning: &Tuning, extra_gravity: f64) -> Settings {
    Settings {
        ball_radius: table.ball_radius,
        gravity: tuning.gravity + extra_gravity,
        max_ball_speed: tuning.max_ball_speed,
        damping: tuning.damping,
        flipper_strength: tuning.flipper_sensitivity,
        sweeps: true,
    }
}

impl Machine {
    pub fn new(table: Arc<Table>, tuning: Tuning, seed: u32) -> Self {
        let Fixtures { colliders, flippers, captives, restless, .. } = table.fixtures.clone();
        let max_balls = captives.len() + PLAYER_BALLS;
        let mut machine = Self {
            tuning,
            world: World::new(
                table.size,
                settings(&table, &tuning, 0.0),
                colliders,
                flippers,
                max_balls,
            ),
            parts: table.parts.clone(),
            events: Events::default(),
            random: Rand32::new(seed.into()),
            slowness: 1,
            balls_pierce: false,
            extra_gravity: 0.0,
            world_steps: 0,
            awake: Vec::with_capacity(table.parts.len()),
            is_awake: vec![false; table.parts.len()],
            table,
        };
        for (home, velocity) in captives {
            machine.world.add_ball(home, velocity);
        }
        restless.into_iter().for_each(|part| machine.with_part(part, &mut |_, _| {}));
        machine
    }

    pub fn retune(&mut self, tuning: Tuning) {
        self.tuning = tuning;
        self.set_extra_gravity(self.extra_gravity);
    }

    /// In px/s², on top of the tuning's.
    pub fn set_extra_gravity(&mut self, extra: f64) {
        self.extra_gravity = extra;
        self.world.set_settings(settings(&self.table, &self.tuning, extra));
    }

    #[inline(always)]
    pub fn step(&mut self) {
        if self.slowness > 1 && !self.events.now.is_multiple_of(self.slowness) {
            return;
        }
        self.world.step();
        for index in 0..self.world.contacts().len() {
            self.deliver(&self.world.contacts()[index].clone());
        }
        if !self.awake.is_empty() {
            self.step_parts();
        }
        self.world_steps = self.world_steps.wrapping_add(1);
        if self.world_steps.is_multiple_of(DRIFT_STEPS) {
            for &part in &self.table.fixtures.movers {
                self.parts[part].kind.device_mut().drift(&mut self.world);
            }
        }
    }

    #[inline(never)]
    fn step_parts(&mut self) {
        let Self { parts, world, events, random, awake, is_awake, balls_pierce, .. } = self;
        awake.retain(|&part| {
            let playfield =
                &mut Playfield { part, world, events, random, balls_pierce: *balls_pierce };
            is_awake[part] = parts[part].kind.device_mut().step(playfield);
            is_awake[part]
        });
    }

    /// Hands a contact to the part that it belongs to.
    #[inline(never)]
    fn deliver(&mut self, contact: &Contact) {
        // An earlier contact in the same step may have drained or caught the ball.
        let is_gone =
            contact.owner.is_some() && self.world.ball(contact.ball).state != BallState::Rolling;
        if is_gone || (contact.is_sensor && !self.player_slots().contains(&contact.ball)) {
            return;
        }
        if contact.is_impact {
            self.events.raise_at(
                EventKind::Impact { speed: contact.speed },
                contact.owner,
                Some(contact.point),
            );
        }
        if let Some(part) = contact.owner {
            self.with_part(part, &mut |kind, playfield| {
                kind.device_mut().touch(contact, playfield)
            });
        }
    }

    /// Acts on a part, and wakes it.
    pub fn with_part(&mut self, part: PartId, act: &mut dyn FnMut(&mut Kind, &mut Playfield)) {
        let Self { parts, world, events, random, balls_pierce, .. } = self;
        act(
            &mut parts[part].kind,
            &mut Playfield { part, world, events, random, balls_pierce: *balls_pierce },
        );
        if !std::mem::replace(&mut self.is_awake[part], true) {
            self.awake.push(part);
        }
    }

    pub fn with_pegs_and_bricks(&mut self, act: &mut dyn FnMut(&mut Kind, &mut Playfield)) {
        for part in 0..self.parts.len() {
            if matches!(self.parts[part].kind, Kind::Peg(_) | Kind::Brick(_)) {
                self.with_part(part, act);
            }
        }
    }

    /// Captive balls fill the first slots of the pool, and never leave them. These are the rest.
    pub fn player_slots(&self) -> Range<BallId> {
        self.table.fixtures.captives.len()..self.world.slots()
    }

    pub fn player_balls(&self) -> impl Iterator<Item = (BallId, &Ball)> {
        self.player_slots()
            .map(|id| (id, self.world.ball(id)))
            .filter(|(_, ball)| !matches!(ball.state, BallState::Pooled | BallState::Stowed))
    }

    /// Makes one ball three, as far as the pool allows.
    pub fn split_ball(&mut self, id: BallId) {
        let ball = *self.world.ball(id);
        for angle in [-SPLIT_ANGLE, SPLIT_ANGLE] {
            if let Some(twin) = self
                .world
                .add_ball(ball.position, direction(angle).rotate(ball.velocity.normalize_or(UP)))
            {
                self.world.set_speed(twin, ball.speed().max(SPLIT_SPEED));
            }
        }
    }

    pub fn set_flippers(&mut self, side: Side, pressed: bool) {
        for index in 0..self.world.flippers().len() {
            let flipper = self.world.flipper_mut(index);
            if matches!(&self.parts[flipper.owner].kind, Kind::Flipper(part) if part.side == side) {
                flipper.set_pressed(pressed);
            }
        }
    }

    pub fn serve(&mut self) {
        self.with_part(self.table.server, &mut |kind, playfield| {
            kind.server_mut().into_iter().for_each(|server| server.serve(playfield))
        });
    }

    pub fn fire(&mut self, speed: f64) {
        self.with_part(self.table.server, &mut |kind, playfield| {
            kind.server_mut().into_iter().for_each(|server| server.fire(speed, playfield))
        });
    }
}

/// All but the events. After a load, the source's indices are those of parts.
impl State for Machine {
    fn save(&self, sink: &mut dyn Sink) {
        (self.events.now, self.world_steps).save(sink);
        (self.random, self.extra_gravity).save(sink);
        (self.slowness, self.balls_pierce).save(sink);
        self.world.save(sink);
        self.parts[..].save(sink);
        self.awake.save(sink);
    }

    fn load(&mut self, source: &mut Source) {
        (self.events.now, self.world_steps) = source.take();
        self.random.load(source);
        self.set_extra_gravity(source.take());
        (self.slowness, self.balls_pierce) = source.take();
        self.world.load(source);
        self.parts[..].load(source);
        source.index_limit = self.parts.len();
        self.awake.load(source);
        self.is_awake.fill(false);
        self.awake.iter().for_each(|&part| self.is_awake[part] = true);
    }
}
