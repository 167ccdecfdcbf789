//! How bright each lamp is: what the rules ask, with a filament's lag and a light show on top.

use super::Show;
use crate::game::{Game, Light, Phase};
use crate::graphics::Path;
use crate::parts::{Kind, LampShape, Part};
use crate::physics::{Level, Vec2, vec2};
use crate::view::ease::pulse;
use crate::view::{Brush, Language, Text};

/// From dark to lit, and from lit to dark, in ms.
const WARM_MS: f64 = 50.0;
const COOL_MS: f64 = 170.0;
/// Under three blinks a second, which is the limit for photosensitive players.
const BLINK_MS: f64 = 620.0;
/// A slow wave runs through the bulbs, this far apart in px and in ms.
const WAVE_PX: f64 = 520.0;
const WAVE_MS: f64 = 2100.0;
/// Lit shots that are nearer together than this, in px, take turns of this long to show their names.
const NAME_SPACING: f64 = 150.0;
const NAME_TURN_MS: f64 = 1800.0;

#[derive(Debug, Default)]
pub struct Lamps {
    /// For each part.
    brightness: Vec<f64>,
    wanted: Vec<Light>,
    clock_ms: f64,
    /// Every shot shows its name, however close they are.
    names_all: bool,
}

/// Its part's id, in the player's language.
pub fn shot_name(part: &Part, language: &Language) -> String {
    language.translate(&part.id.replace(['-', '_'], " ").to_ascii_uppercase()).to_owned()
}

impl Lamps {
    pub fn brightness(&self, part: usize) -> f64 {
        self.brightness.get(part).copied().unwrap_or(0.0)
    }

    /// Of a light that is only for show.
    pub fn bulb(&self, at: Vec2, game: &Game, show: &Show) -> f64 {
        let idle = || 0.55 + 0.45 * pulse((at.x + at.y) / WAVE_PX + self.clock_ms / WAVE_MS);
        if game.is_tilted() { 0.0 } else { show.wave(at, game.table()).unwrap_or_else(idle) }
    }

    pub fn light_all(&mut self, game: &Game) {
        self.brightness = vec![1.0; game.parts().len()];
        self.wanted = vec![Light::Blinking; game.parts().len()];
        self.names_all = true;
    }

    pub fn advance(&mut self, dt_ms: f64, game: &Game, show: &Show) {
        self.clock_ms += dt_ms;
        self.brightness.resize(game.parts().len(), 0.0);
        self.wanted.clear();
        self.wanted.resize(game.parts().len(), Light::Off);
        game.light(&mut |lamp, light| self.wanted[lamp] = light);

        let blink = pulse(self.clock_ms / BLINK_MS);
        for (id, part) in game.parts().iter().enumerate() {
            let Kind::Lamp(lamp) = &part.kind else { continue };
            let is_arrow = lamp.shape == LampShape::Arrow;
            let target = match (self.wanted[id], show.wave(lamp.at, game.table())) {
                _ if game.is_tilted() => 0.0,
                _ if lamp.shape == LampShape::Bulb => self.bulb(lamp.at, game, show),
                // The shot to make stays the brightest thing, through any show.
                (Light::Blinking, _) if is_arrow => 0.75 + 0.25 * blink,
                (_, Some(wave)) => wave * if is_arrow { 0.55 } else { 1.0 },
                (Light::Off, _) => 0.0,
                (Light::On, _) if is_arrow => 0.3,
                (Light::On, _) => 1.0,
                (Light::Blinking, _) => (0.3 + 1.4 * blink).min(1.0),
            };
            let now = self.brightness[id];
            self.brightness[id] = target.clamp(now - dt_ms / COOL_MS, now + dt_ms / WARM_MS);
        }
    }

    /// Writes the name of each shot to make under its lamp, if that is on one of these levels.
    pub fn paint_shot_names(&self, brush: Brush, game: &Game, levels: &[Level], scale: f64) {
        if game.is_tilted() || game.phase() == Phase::GameOver {
            return;
        }
        let table = game.table();
        let theme = brush.style().colours(&table.theme);
        let mut lit = Vec::new();
        for shot in table.shots() {
            if self.wanted.get(shot.lamp.index) == Some(&Light::Blinking)
                && let Kind::Lamp(lamp) = &table.parts[shot.lamp.index].kind
            {
                lit.push((shot.part.index, lamp));
            }
        }
        let turn = (self.clock_ms / NAME_TURN_MS) as usize % lit.len().max(1);
        lit.rotate_left(turn);

        let mut named: Vec<Vec2> = Vec::new();
        for (part, lamp) in lit {
            let is_crowded = named.iter().any(|at| at.distance(lamp.at) < NAME_SPACING * scale);
            if is_crowded && !self.names_all {
                continue;
            }
            named.push(lamp.at);
            if !levels.contains(&table.parts[part].level) {
                continue;
            }
            let x = lamp.at.x.max(75.0 * scale).min(table.size.x - 75.0 * scale);
            let brush =
                brush.at(vec2(x, lamp.at.y + lamp.radius + 26.0 + 12.0 * scale)).scaled(scale);
            brush.sprite(("shot name", part as u32), &|brush| {
                let name = &shot_name(&table.parts[part], &brush.style().language);
                let half = vec2(brush.measure(name, 19).min(220.0) / 2.0 + 11.0, 14.0);
                let tag = Path::round_rect(-half, half, half.min_element());
                brush.fill(&tag, theme.background.faded(0.8));
                brush.stroke(&tag, lamp.colour, 1.5);
                brush.text_within(220.0, &Text::new(name, 19, theme.text));
            });
        }
    }
}
