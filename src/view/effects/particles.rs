//! Sparks, fireworks and ripples, from a pool of fixed size.

use oorandom::Rand32;

use crate::graphics::{Colour, Path};
use crate::physics::{Vec2, direction, vec2};
use crate::view::ease::stepped;
use crate::view::{Brush, ease_out};

/// With the pool full, new particles are dropped.
const POOL: usize = 320;
/// Past this many at once the oldest, which are fading anyway, are not painted.
const MAX_SHOWN: usize = 130;
/// A slow device uses this much of it.
const SMALL_POOL: usize = 60;
/// How far a spark sinks over its life, in px for each second of it.
const DROOP: f64 = 46.0;

#[derive(Clone, Copy, Debug)]
enum Form {
    /// Flies this far from where it began.
    Spark(Vec2),
    /// Grows to this radius.
    Ripple(f64),
    Lightning,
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
        self.add(Particle {
            form: Form::Lightning,
            origin: point,
            colour,
            age_ms: 0.0,
            life_ms: 380.0,
        });
    }

    pub fn advance(&mut self, dt_ms: f64) {
        self.pool.retain_mut(|particle| {
            particle.age_ms += dt_ms;
            particle.age_ms < particle.life_ms
        });
    }

    pub fn paint(&self, brush: Brush) {
        let showing = || self.pool.iter().filter(|particle| particle.age_ms >= 0.0);
        let faintest = showing().count().saturating_sub(MAX_SHOWN);
        for &Particle { form, origin, colour, age_ms, life_ms } in showing().skip(faintest) {
            let share = age_ms / life_ms;
            match form {
                Form::Spark(flight) => {
                    let fall = vec2(0.0, DROOP * share * age_ms / 1000.0);
                    let brush =
                        brush.at(origin + flight * ease_out(share) + fall).faded(2.0 - 2.0 * share);
                    brush.scaled(1.0 - 0.55 * stepped(share, 3.0)).sprite(
                        ("spark", u32::from_be_bytes(colour.0)),
                        &|brush| {
                            brush.glow(9.0, colour);
                            brush.disc(2.3, colour.lighter(0.7));
                        },
                    );
                }
                Form::Lightning => {
                    let kinks =
                        [0.0, 18.0, -12.0, 26.0, -20.0, 10.0, -28.0, 14.0].into_iter().zip(0..);
                    let points: Vec<_> = kinks
                        .map(|(x, kink)| origin + vec2(x, -origin.y * f64::from(kink) / 7.0))
                        .collect();
                    brush.faded(0.5 - 0.5 * share).stroke(&Path::line(&points), colour, 14.0);
                    brush.faded(1.0 - share).stroke(&Path::line(&points), Colour::WHITE, 4.0);
                }
                Form::Ripple(radius) => {
                    let radius = radius * (0.45 + 0.55 * ease_out(share));
                    brush.at(origin).faded(1.0 - share).ring(
                        radius,
                        colour,
                        1.0 + 4.0 * (1.0 - share),
                    );
                }
            }
        }
    }
}
