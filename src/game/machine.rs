//! The hardware of a game: the world and the parts in it. It knows nothing of lives or scores.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use oorandom::Rand32;

use crate::event::{EventKind, Events, PartId, Side};
use crate::parts::{Kind, Part, Playfield, Plunger};
use crate::physics::{BallId, BallState, Contact, Settings, Vec2, World};
use crate::table::{Table, Tuning};

/// Room in the pool beyond the captive balls.
pub const PLAYER_BALLS: usize = 8;

#[derive(Clone, Debug)]
pub struct Machine {
    pub table: Arc<Table>,
    pub world: World,
    pub parts: Vec<Part>,
    pub events: Events,
    pub random: Rand32,
    /// The parts that asked to be stepped.
    awake: Vec<PartId>,
}

fn settings(table: &Table, tuning: &Tuning) -> Settings {
    Settings {
        ball_radius: table.ball_radius,
        gravity: tuning.gravity,
        max_ball_speed: tuning.max_ball_speed,
        damping: tuning.damping,
        flipper_strength: tuning.flipper_sensitivity,
        sweeps: true,
    }
}

impl Machine {
    pub fn new(table: Arc<Table>, tuning: &Tuning, seed: u32) -> Self {
        let fixtures = table.fixtures.clone();
        let max_balls = fixtures.captives.len() + PLAYER_BALLS;
        let mut world = World::new(
            table.size,
            settings(&table, tuning),
            fixtures.colliders,
            fixtures.flippers,
            max_balls,
        );
        for home in fixtures.captives {
            world.add_ball(home, Vec2::ZERO);
        }
        Self {
            world,
            parts: table.parts.clone(),
            events: Events::default(),
            random: Rand32::new(seed.into()),
            awake: Vec::with_capacity(table.parts.len()),
            table,
        }
    }

    pub fn retune(&mut self, tuning: &Tuning) {
        self.world.set_settings(settings(&self.table, tuning));
    }

    #[inline(always)]
    pub fn step(&mut self) {
        self.world.step();
        for index in 0..self.world.contacts().len() {
            self.deliver(&self.world.contacts()[index].clone());
        }
        if !self.awake.is_empty() {
            self.step_parts();
        }
    }

    #[inline(never)]
    fn step_parts(&mut self) {
        let Self { parts, world, events, random, awake, .. } = self;
        awake.retain(|&part| {
            parts[part].kind.device_mut().step(&mut Playfield { part, world, events, random })
        });
    }

    /// Hands a contact to the part that it belongs to.
    #[inline(never)]
    fn deliver(&mut self, contact: &Contact) {
        // An earlier contact in the same step may have drained or caught the ball.
        let is_gone =
            contact.owner.is_some() && self.world.ball(contact.ball).state != BallState::Rolling;
        if is_gone || (contact.is_sensor && self.is_captive(contact.ball)) {
            return;
        }
        if !contact.is_sensor {
            self.events.raise_at(
                EventKind::Impact { speed: contact.speed },
                contact.owner,
                Some(contact.point),
            );
        }
        let Some(part) = contact.owner else { return };
        let Self { parts, world, events, random, awake, .. } = self;
        parts[part]
            .kind
            .device_mut()
            .touch(contact, &mut Playfield { part, world, events, random });
        if !awake.contains(&part) {
            awake.push(part);
        }
    }

    /// Captive balls fill the first slots of the pool, and never leave them.
    pub fn is_captive(&self, ball: BallId) -> bool {
        ball < self.table.fixtures.captives.len()
    }

    pub fn set_flippers(&mut self, side: Side, pressed: bool) {
        for index in 0..self.world.flippers().len() {
            let flipper = self.world.flipper_mut(index);
            if matches!(&self.parts[flipper.owner].kind, Kind::Flipper(part) if part.side == side) {
                flipper.set_pressed(pressed);
            }
        }
    }

    pub fn with_plunger(&mut self, act: impl FnOnce(&mut Plunger, &mut Playfield)) {
        let Self { parts, world, events, random, table, .. } = self;
        if let Kind::Plunger(plunger) = &mut parts[table.plunger].kind {
            act(plunger, &mut Playfield { part: table.plunger, world, events, random });
        }
    }
}

impl Hash for Machine {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.events.now, &self.world, self.random.state()).hash(hasher);
        self.parts.iter().for_each(|part| part.kind.device().hash_state(hasher));
    }
}
