//! Sparks, fireworks, ripples and shards, from a pool of fixed size.

use glam::{DAffine3, DQuat};
use oorandom::Rand32;

use crate::graphics::{Colour, Path};
use crate::physics::{Vec2, direction, vec2};
use crate::view::ease::stepped;
use crate::view::solid::{Material, Mesh};
use crate::view::{Brush, ease_out};

/// With the pool full, new particles are dropped.
const POOL: usize = 440;
/// A slow device uses this much of it.
const SMALL_POOL: usize = 60;
/// Past this many at once the oldest, which are fading anyway, are not painted: flat, and in 3D.
const MAX_SHOWN: usize = 130;
const MAX_SHOWN_IN_3D: usize = 300;
const CROWD: usize = 45;
const RAINBOW: [u32; 6] = [0xff5a6e, 0xffa63d, 0xffe94d, 0x5cf08a, 0x52c8ff, 0xc983ff];
/// How far a spark sinks over its life, in px for each second of it.
const DROOP: f64 = 46.0;

#[derive(Clone, Copy, Debug)]
enum Form {
    /// Flies this far from where it began.
    Spark(Vec2),
    /// Grows to this radius.
    Ripple(f64),
    /// A jagged line from this point.
    Lightning(Vec2),
    /// A straight one.
    Beam(Vec2),
    /// A ball of light that grows to this radius.
    Fireball(f64),
    /// Flies up to the top of the table.
    Rocket,
    /// A piece of a brick, or of confetti, which flies this far and tumbles.
    Shard(Vec2),
}

#[derive(Clone, Copy, Debug)]
struct Particle {
    form: Form,
    origin: Vec2,
    colour: Colour,
    /// Negative while it waits to appear.
    age_ms: f64,
    life_ms: f64,
}

#[derive(Debug)]
pub struct Particles {
    pub fewer_effects: bool,
    pool: Vec<Particle>,
    /// Not the game's generator, so that effects cannot change a game.
    random: Rand32,
}

impl Default for Particles {
    fn default() -> Self {
        Self { fewer_effects: false, pool: Vec::with_capacity(POOL), random: Rand32::new(0) }
    }
}

impl Particles {
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * f64::from(self.random.rand_float())
    }

    fn add(&mut self, particle: Particle) {
        if self.pool.len() < if self.fewer_effects { SMALL_POOL } else { POOL } {
            self.pool.push(particle);
        }
    }

    /// Sparks that fly every way, the fastest at about `speed` px/s.
    pub fn burst(&mut self, origin: Vec2, colour: Colour, count: u32, speed: f64) {
        for _ in 0..count {
            let form =
                Form::Spark(direction(self.between(0.0, 360.0)) * speed * self.between(0.08, 0.25));
            let life_ms = self.between(260.0, 480.0);
            self.add(Particle { form, origin, colour, age_ms: 0.0, life_ms });
        }
    }

    /// Two rings of sparks, after a delay.
    pub fn firework(&mut self, origin: Vec2, colour: Colour, delay_ms: f64) {
        for (count, reach) in [(20, 105.0), (10, 58.0)] {
            for spoke in 0..count {
                let way = direction(360.0 * f64::from(spoke) / f64::from(count));
                let form = Form::Spark(way * reach * self.between(0.9, 1.1));
                let life_ms = self.between(750.0, 1050.0);
                self.add(Particle { form, origin, colour, age_ms: -delay_ms, life_ms });
            }
        }
    }

    /// Breaks a brick of this size into pieces.
    pub fn shatter(&mut self, centre: Vec2, size: Vec2, colour: Colour) {
        for _ in 0..7 {
            let offset = vec2(self.between(-0.5, 0.5), self.between(-0.5, 0.5));
            let form = Form::Shard(offset * 130.0 + vec2(0.0, 35.0));
            let life_ms = self.between(450.0, 700.0);
            self.add(Particle {
                form,
                origin: centre + offset * size,
                colour,
                age_ms: 0.0,
                life_ms,
            });
        }
    }

    /// Thrown over the whole of a table of this size, from its two lower corners.
    pub fn confetti(&mut self, size: Vec2) {
        let pieces = if self.fewer_effects { 30 } else { 110 };
        for (index, rgb) in (0..pieces).zip(RAINBOW.into_iter().cycle()) {
            let origin = size * vec2(f64::from(index / 6 % 2), 0.85);
            let landing = size * vec2(self.between(0.05, 0.95), self.between(0.1, 0.7));
            let (age_ms, life_ms) = (-self.between(0.0, 900.0), self.between(1100.0, 1600.0));
            let form = Form::Shard(landing - origin);
            self.add(Particle { form, origin, colour: Colour::hex(rgb), age_ms, life_ms });
        }
    }

    pub fn ripple(&mut self, origin: Vec2, colour: Colour, radius: f64) {
        self.add(Particle {
            form: Form::Ripple(radius),
            origin,
            colour,
            age_ms: 0.0,
            life_ms: 340.0,
        });
    }

    /// A jagged line down to `point` from the top of the table.
    pub fn lightning(&mut self, point: Vec2, colour: Colour) {
        self.arc(point.with_y(0.0), point, colour);
    }

    pub fn arc(&mut self, from: Vec2, to: Vec2, colour: Colour) {
        self.add(Particle {
            form: Form::Lightning(from),
            origin: to,
            colour,
            age_ms: 0.0,
            life_ms: 380.0,
        });
    }

    pub fn beam(&mut self, from: Vec2, to: Vec2, colour: Colour) {
        self.add(Particle {
            form: Form::Beam(from),
            origin: to,
            colour,
            age_ms: 0.0,
            life_ms: 240.0,
        });
    }

    pub fn fireball(&mut self, origin: Vec2, colour: Colour, radius: f64) {
        self.add(Particle {
            form: Form::Fireball(radius),
            origin,
            colour,
            age_ms: 0.0,
            life_ms: 420.0,
        });
        self.ripple(origin, colour.lighter(0.5), radius);
    }

    /// `speed` is in px/ms.
    pub fn rocket(&mut self, origin: Vec2, colour: Colour, speed: f64) {
        self.add(Particle {
            form: Form::Rocket,
            origin,
            colour,
            age_ms: 0.0,
            life_ms: origin.y / speed,
        });
    }

    /// Whether there is so much going on that small things are better left out.
    pub fn is_crowded(&self) -> bool {
        self.pool.len() > CROWD
    }

    pub fn advance(&mut self, dt_ms: f64) {
        self.pool.retain_mut(|particle| {
            particle.age_ms += dt_ms;
            particle.age_ms < particle.life_ms
        });
    }

    fn showing(&self, most: usize) -> impl Iterator<Item = &Particle> {
        let showing = || self.pool.iter().filter(|particle| particle.age_ms >= 0.0);
        showing().skip(showing().count().saturating_sub(most))
    }

    /// In 3D a shard is a solid, thrown up in an arc.
    pub fn add_shards(&self, mesh: &mut Mesh) {
        for particle in self.showing(MAX_SHOWN_IN_3D) {
            let Form::Shard(flight) = particle.form else { continue };
            let share = particle.age_ms / particle.life_ms;
            let at = (particle.origin + flight * ease_out(share))
                .extend(14.0 + 170.0 * share * (1.0 - share));
            let tumble = DQuat::from_scaled_axis(
                flight.clamp_length_max(90.0).perp().extend(30.0) * 0.13 * (share + 0.3),
            );
            let size = (8.0 + 0.008 * flight.length()) * (3.0 - 3.0 * share).min(1.0);
            let glaze = Material::plastic(particle.colour).glowing(0.5);
            mesh.placed(DAffine3::from_rotation_translation(tumble, at), |mesh| {
                mesh.chip(size, glaze)
            });
        }
    }

    /// In 3D a spark is a streak, and lights what is near it.
    pub fn paint_in_3d(&self, brush: Brush) {
        for particle in self.showing(MAX_SHOWN_IN_3D) {
            let Particle { form, colour, age_ms, life_ms, .. } = *particle;
            match form {
                Form::Spark(flight) => {
                    let share = age_ms / life_ms;
                    let brush = brush.at(particle.spark_position(flight)).faded(2.0 - 2.0 * share);
                    let length = 1.0 + 0.035 * flight.length() * (1.0 - share) * (1.0 - share);
                    let streak =
                        brush.along(flight.normalize_or(Vec2::X)).stretched(vec2(length, 1.0));
                    streak.sprite(("streak", 0), &|brush| brush.disc(2.2, Colour::WHITE));
                    brush.faded(0.8).glow(15.0, colour);
                }
                Form::Shard(_) => {}
                _ => particle.paint(brush),
            }
        }
    }

    pub fn paint(&self, brush: Brush) {
        for particle in self.showing(MAX_SHOWN) {
            particle.paint(brush);
        }
    }
}

impl Particle {
    fn spark_position(&self, flight: Vec2) -> Vec2 {
        let share = self.age_ms / self.life_ms;
        self.origin + flight * ease_out(share) + vec2(0.0, DROOP * share * self.age_ms / 1000.0)
    }

    fn paint(&self, brush: Brush) {
        let Self { form, origin, colour, age_ms, life_ms } = *self;
        let share = age_ms / life_ms;
        match form {
            Form::Spark(flight) | Form::Shard(flight) => {
                let brush = brush.at(self.spark_position(flight)).faded(2.0 - 2.0 * share);
                brush.scaled(1.0 - 0.55 * stepped(share, 3.0)).sprite(
                    ("spark", u32::from_be_bytes(colour.0)),
                    &|brush| {
                        brush.glow(9.0, colour);
                        brush.disc(2.3, colour.lighter(0.7));
                    },
                );
            }
            Form::Fireball(radius) => {
                brush.at(origin).faded(1.6 - 1.6 * share).glow(radius, colour);
            }
            Form::Rocket => {
                let head = origin.with_y(origin.y * (1.0 - share));
                let tail = head.with_y((head.y + 220.0).min(origin.y));
                brush.faded(0.45).line(tail, head, colour, 16.0);
                brush.line(tail.midpoint(head), head, Colour::WHITE, 5.0);
                brush.at(head).glow(44.0, colour);
            }
            Form::Lightning(from) => {
                let way = from - origin;
                let across = (way.perp() * 0.16).clamp_length_max(28.0);
                let kinks = [0.0, 0.7, -0.5, 1.0, -0.8, 0.0].into_iter().zip(0..);
                let points: Vec<_> = kinks
                    .map(|(side, kink)| origin + across * side + way * f64::from(kink) / 5.0)
                    .collect();
                brush.faded(0.5 - 0.5 * share).stroke(&Path::line(&points), colour, 14.0);
                brush.faded(1.0 - share).stroke(&Path::line(&points), Colour::WHITE, 4.0);
            }
            Form::Beam(from) => {
                brush.faded(0.7 - 0.7 * share).line(from, origin, colour, 16.0);
                brush.faded(1.0 - share).line(from, origin, Colour::WHITE, 5.0);
            }
            Form::Ripple(radius) => {
                let radius = radius * (0.45 + 0.55 * ease_out(share));
                brush.at(origin).faded(1.0 - share).ring(radius, colour, 1.0 + 4.0 * (1.0 - share));
            }
        }
    }
}
