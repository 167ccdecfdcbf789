//! How a surface gives a ball back.

/// The impact speed, in px/s, at which a falloff of one halves the restitution.
const FALLOFF_SPEED: f64 = 1245.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    /// The share of the inward speed that comes back from a gentle hit.
    pub restitution: f64,
    /// How much of that is lost in harder hits, as rubber loses it.
    pub falloff: f64,
    /// Coulomb's coefficient: the most sideways impulse for each unit of inward impulse.
    pub friction: f64,
}

impl Material {
    pub const METAL: Self = Self { restitution: 0.3, falloff: 0.0, friction: 0.06 };
    pub const PLASTIC: Self = Self { restitution: 0.35, falloff: 0.2, friction: 0.2 };
    pub const RUBBER: Self = Self { restitution: 0.85, falloff: 0.3, friction: 0.25 };
    pub const FLIPPER: Self = Self { restitution: 0.8, falloff: 0.6, friction: 0.8 };
    /// A perfect mirror: v − 2(v·n)n.
    pub const ELASTIC: Self = Self { restitution: 1.0, falloff: 0.0, friction: 0.0 };

    pub fn restitution_at(&self, impact_speed: f64) -> f64 {
        self.restitution / (1.0 + self.falloff * impact_speed / FALLOFF_SPEED)
    }
}
