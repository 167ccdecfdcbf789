//! A slingshot: a plastic on three posts, with a band that snaps out.

use super::{Look, PartFrame, SHADOW, rail, stud};
use crate::graphics::{Paint, Path};
use crate::parts::Slingshot;
use crate::table::Theme;
use crate::view::Brush;
use crate::view::ease::afterglow;

const SNAP_MS: f64 = 170.0;

fn outline(sling: &Slingshot) -> Path {
    Path::polygon(&[sling.from, sling.to, sling.back])
}

impl Look for Slingshot {
    fn shadow(&self, brush: Brush) {
        brush.stroke(&outline(self), SHADOW, 2.0 * Self::RADIUS + 3.0);
    }

    fn body(&self, brush: Brush, theme: &Theme) {
        let stops = [(0.0, theme.plastic.lighter(0.06)), (1.0, theme.plastic.darker(0.42))];
        let plastic = Paint::linear(self.from, self.to.midpoint(self.back), &stops);
        brush.stroke(&outline(self), theme.trim.darker(0.5), 2.0 * Self::RADIUS + 1.0);
        brush.stroke(&outline(self), theme.trim, 2.0 * Self::RADIUS - 1.0);
        brush.stroke(&outline(self), plastic.clone(), 2.0 * Self::RADIUS - 6.0);
        brush.fill(&outline(self), plastic);
        let edge = self.outwards() * 2.5;
        rail(brush, &Path::line(&[self.from + edge, self.to + edge]), theme.text, 6.5);
        for corner in [self.from, self.to, self.back] {
            stud(brush.at(corner), Self::RADIUS + 0.5, theme.text, theme);
        }
    }

    fn live(&self, brush: Brush, frame: &PartFrame) {
        let snap = afterglow(frame.since_hit, SNAP_MS);
        let middle = self.from.midpoint(self.to);
        if snap > 0.0 {
            brush.at(middle).faded(snap).glow(70.0, frame.theme.trim.lighter(0.3));
            let band = Path::line(&[self.from, middle + self.outwards() * 18.0 * snap, self.to]);
            brush.faded(snap * 4.0).stroke(&band, frame.theme.text, 7.0);
        }
    }
}
