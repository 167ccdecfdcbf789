//! How bright each lamp is: what the rules ask, with a filament's lag and a light show on top.

use crate::game::{Game, Light};
use crate::parts::{Kind, LampShape};
use crate::view::ease::pulse;

/// From dark to lit, and from lit to dark, in ms.
const WARM_MS: f64 = 50.0;
const COOL_MS: f64 = 170.0;
/// Under three blinks a second, which is the limit for photosensitive players.
const BLINK_MS: f64 = 620.0;
/// A show's waves run up the table this far apart, in px and in ms.
const WAVE_PX: f64 = 520.0;
const WAVE_MS: f64 = 420.0;

#[derive(Debug, Default)]
pub struct Lamps {
    /// For each part.
    brightness: Vec<f64>,
    wanted: Vec<Light>,
    clock_ms: f64,
    show_until: f64,
}

impl Lamps {
    pub fn brightness(&self, part: usize) -> f64 {
        self.brightness.get(part).copied().unwrap_or(0.0)
    }

    pub fn light_all(&mut self, game: &Game) {
        self.brightness = vec![1.0; game.parts().len()];
    }

    pub fn start_show(&mut self, length_ms: f64) {
        self.show_until = self.clock_ms + length_ms;
    }

    pub fn advance(&mut self, dt_ms: f64, game: &Game) {
        let Self { brightness, wanted, clock_ms, show_until } = self;
        *clock_ms += dt_ms;
        brightness.resize(game.parts().len(), 0.0);
        wanted.clear();
        wanted.resize(game.parts().len(), Light::Off);
        game.light(&mut |lamp, light| wanted[lamp] = light);

        for ((part, brightness), light) in game.parts().iter().zip(brightness).zip(wanted) {
            let Kind::Lamp(lamp) = &part.kind else { continue };
            let wave =
                |slowness: f64| pulse(lamp.at.y / WAVE_PX + *clock_ms / (WAVE_MS * slowness));
            let target = match light {
                _ if game.is_tilted() => 0.0,
                _ if *clock_ms < *show_until => wave(1.0),
                _ if lamp.shape == LampShape::Bulb => 0.55 + 0.45 * wave(5.0),
                Light::Off => 0.0,
                // So that the arrow to go for outshines the others that are lit.
                Light::On if lamp.shape == LampShape::Arrow => 0.3,
                Light::On => 1.0,
                Light::Blinking if lamp.shape == LampShape::Arrow => {
                    0.55 + 0.45 * pulse(*clock_ms / BLINK_MS)
                }
                Light::Blinking => (0.3 + 1.4 * pulse(*clock_ms / BLINK_MS)).min(1.0),
            };
            *brightness =
                target.clamp(*brightness - dt_ms / COOL_MS, *brightness + dt_ms / WARM_MS);
        }
    }
}
