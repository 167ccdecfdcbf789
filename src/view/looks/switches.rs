//! Rollovers, gates, spinners and saucers: things that a ball passes over, under or into.

use super::{Look, PartFrame, SHADOW, rail, stud};
use crate::graphics::{Colour, Paint, Path};
use crate::parts::{Gate, Rollover, Saucer, Spinner};
use crate::physics::{Vec2, direction, vec2};
use crate::table::Theme;
use crate::view::Brush;
use crate::view::ease::{afterglow, pulse, stepped};

const STEEL: Colour = Colour::hex(0xc9d1e6);

impl Look for Rollover {
    fn floor(&self, brush: Brush, theme: &Theme) {
        let brush = brush.at(self.at);
        let half = direction(self.angle) * 10.0;
        brush.line(-half, half, theme.background.darker(0.4), 6.5);
        brush.line(-half * 0.85, half * 0.85, STEEL.faded(0.85), 2.0);
    }

    fn live(&self, brush: Brush, frame: &PartFrame) {
        brush
            .at(self.at)
            .faded(afterglow(frame.since_hit, 450.0))
            .glow(48.0, frame.theme.highlight);
    }
}

impl Look for Gate {
    fn shadow(&self, brush: Brush) {
        brush.line(self.from, self.to, SHADOW, 3.0);
    }

    fn overhead(&self, brush: Brush, frame: &PartFrame) {
        let swing = afterglow(frame.since_hit, 420.0);
        let flap = |brush: Brush| {
            let lift = self.passage() * (3.0 + 15.0 * swing);
            let [near, far] = [0.2, 0.8].map(|share| self.from.lerp(self.to, share));
            brush.stroke(
                &Path::line(&[near, near + lift, far + lift, far]),
                STEEL.darker(0.2),
                2.0,
            );
            rail(brush, &Path::line(&[self.from, self.to]), STEEL, 3.0);
            for end in [self.from, self.to] {
                stud(brush.at(end), 4.5, STEEL, frame.theme);
            }
        };
        if swing > 0.0 { flap(brush) } else { brush.sprite(("gate", frame.id), &flap) }
    }
}

impl Look for Spinner {
    fn overhead(&self, brush: Brush, frame: &PartFrame) {
        let brush = brush.at(self.at).turned(self.angle + 90.0);
        let theme = frame.theme;
        let half = vec2(self.width / 2.0, 0.0);
        brush.faded(afterglow(frame.since_hit, 200.0) * 0.7).glow(46.0, theme.trim);
        brush.sprite(("spinner axle", frame.id), &|brush| {
            rail(brush, &Path::line(&[-half, half]), STEEL, 2.5);
            for end in [-half, half] {
                stud(brush.at(end), 4.5, STEEL, theme);
            }
        });
        let facing = stepped(pulse(self.turn).sqrt(), 4.0).max(0.12);
        brush.stretched(vec2(1.0, facing)).sprite(("spinner", frame.id), &|brush| {
            let corner = vec2(half.x - 8.0, 10.0);
            let shine = [(0.0, Colour::WHITE), (0.5, STEEL), (1.0, STEEL.darker(0.35))];
            let plate = Path::round_rect(-corner, corner, 3.0);
            brush.stroke(&plate, theme.background, 2.0);
            brush.fill(&plate, Paint::linear(vec2(0.0, -10.0), vec2(0.0, 10.0), &shine));
            brush.disc(6.5, theme.plastic);
            brush.fill(&Path::rect(Vec2::splat(-2.2), Vec2::splat(2.2)), theme.text);
        });
    }
}

impl Look for Saucer {
    fn floor(&self, brush: Brush, theme: &Theme) {
        let brush = brush.at(self.at);
        let radius = self.radius + 1.0;
        let depth = [(0.3, Colour::BLACK), (1.0, theme.background.mixed(theme.highlight, 0.25))];
        brush.faded(0.5).glow(radius * 2.6, theme.highlight);
        brush.disc(radius, Paint::radial(vec2(-2.0, -3.0), radius * 1.2, &depth));
        brush.ring(radius, theme.highlight, 2.5);
    }

    fn live(&self, brush: Brush, frame: &PartFrame) {
        let glow = afterglow(frame.since_hit, 1500.0);
        brush.at(self.at).faded(glow * 1.5).glow(self.radius * 5.5, frame.theme.highlight);
    }
}
