//! One part's look: that of its kind, or its own image once that has arrived.

use super::mounts::{Mount, mounts};
use super::{Look, PartFrame, look};
use crate::parts::{Kind, Part};
use crate::physics::{Level, Vec2};
use crate::table::Theme;
use crate::view::ease::afterglow;
use crate::view::pictures::Image;
use crate::view::solid::{Stage, StillModel};
use crate::view::{Brush, CacheMode};

/// An image swells by this share when its part is hit, for this long, in ms.
const SWELL: f64 = 0.16;
const FLASH_MS: f64 = 260.0;

pub struct PartLook<'a> {
    kind: &'a Kind,
    plain: &'a dyn Look,
    image: Option<Image<'a>>,
}

impl<'a> PartLook<'a> {
    /// `brush` knows which images have arrived, and the time. High contrast has no images.
    pub fn of(part: &'a Part, brush: Brush) -> Self {
        let image = match &part.image {
            Some(picture) if !brush.style().high_contrast => Image::of(brush, picture),
            _ => None,
        };
        Self { kind: &part.kind, plain: look(&part.kind), image }
    }

    /// An image takes the place of most drawings. It is laid over those that show where a ball can go.
    fn is_drawn(&self) -> bool {
        use Kind::*;
        self.image.is_none()
            || matches!(self.kind, Wall(_) | Deck(_) | Slingshot(_))
            || matches!(self.kind, Saucer(_) | Lock(_) | Subway(_))
            || self.has_tracks()
    }

    fn has_tracks(&self) -> bool {
        self.kind.tracks().next().is_some()
    }

    /// Whether its image goes over the balls.
    fn is_overhead(&self) -> bool {
        use Kind::*;
        self.has_tracks() || matches!(self.kind, Gate(_) | Spinner(_) | Bucket(_) | CaptiveBall(_))
    }

    /// Whether what it has overhead tells of the game, and is no piece of the part.
    fn has_overhead_signs(&self) -> bool {
        matches!(self.kind, Kind::Launcher(_) | Kind::Paddle(_))
    }

    fn flash(&self, mount: &Mount, frame: &PartFrame) -> f64 {
        let is_near = frame.hit_at.distance(mount.at) < mount.size.max_element() + 20.0;
        if is_near && !self.is_drawn() { afterglow(frame.since_hit, FLASH_MS) } else { 0.0 }
    }

    fn paint_images(&self, brush: Brush, image: Image, frame: &PartFrame) {
        for mount in mounts(self.kind, frame, image) {
            paint_mount(brush, image, &mount, self.flash(&mount, frame), frame.theme);
        }
    }
}

fn paint_mount(brush: Brush, image: Image, mount: &Mount, flash: f64, theme: &Theme) {
    let brush = brush.at(mount.at);
    brush.faded(flash).glow(1.3 * mount.size.min_element(), theme.trim);
    let is_upright = flash == 0.0 && mount.axis == Vec2::X && mount.flip == Vec2::ONE;
    let mode = if is_upright { CacheMode::Posed } else { CacheMode::Upright };
    let brush = brush.along(mount.axis).stretched(mount.flip * (1.0 + SWELL * flash));
    let key = ("part image", image.sprite_key(mount.size));
    brush.faded(mount.opacity).cached(key, mode, &|brush| image.paint(brush, mount.size));
}

impl Look for PartLook<'_> {
    fn floor(&self, brush: Brush, theme: &Theme) {
        if let (Some(image), Kind::Deck(deck)) = (self.image, self.kind) {
            paint_mount(brush, image, &Mount::over_path(&deck.path, 0.0, image), 0.0, theme);
        }
        if self.image.is_none() || !matches!(self.kind, Kind::Lamp(_)) {
            self.plain.floor(brush, theme);
        }
    }

    fn exit(&self, brush: Brush, theme: &Theme, level: Level) {
        self.plain.exit(brush, theme, level);
    }

    fn shadow(&self, brush: Brush) {
        if self.is_drawn() {
            self.plain.shadow(brush);
        }
    }

    fn body(&self, brush: Brush, theme: &Theme) {
        if self.is_drawn() {
            self.plain.body(brush, theme);
        }
        if let (Some(image), Kind::Wall(wall)) = (self.image, self.kind)
            && wall.fill.is_some()
        {
            paint_mount(brush, image, &Mount::over_path(&wall.path, 0.0, image), 0.0, theme);
        }
    }

    fn top(&self, brush: Brush, theme: &Theme) {
        if self.is_drawn() {
            self.plain.top(brush, theme);
        }
    }

    fn live(&self, brush: Brush, frame: &PartFrame) {
        let Some(image) = self.image else { return self.plain.live(brush, frame) };
        if self.is_drawn() {
            self.plain.live(brush, frame);
        }
        if !self.is_overhead() {
            self.paint_images(brush, image, frame);
        }
        self.plain.signs(brush, frame);
    }

    fn overhead(&self, brush: Brush, frame: &PartFrame) {
        let Some(image) = self.image else { return self.plain.overhead(brush, frame) };
        if self.is_drawn() || self.has_overhead_signs() {
            self.plain.overhead(brush, frame);
        }
        if self.is_overhead() {
            self.paint_images(brush, image, frame);
        }
    }

    fn model(&self, model: &mut StillModel, theme: &Theme) {
        if self.is_drawn() {
            self.plain.model(model, theme);
        }
    }

    fn model_tracks(&self, model: &mut StillModel, theme: &Theme) {
        self.plain.model_tracks(model, theme);
    }

    fn pose(&self, stage: &mut Stage, frame: &PartFrame) {
        let Some(image) = self.image else { return self.plain.pose(stage, frame) };
        if self.is_drawn() {
            self.plain.pose(stage, frame);
        }
        // A track's heights are from the main playfield.
        if self.has_tracks() {
            stage.level = 0;
        }
        let mut top = 0.0;
        for mount in mounts(self.kind, frame, image) {
            let flash = self.flash(&mount, frame);
            let paint = |brush: Brush| paint_mount(brush, image, &mount, flash, frame.theme);
            if self.is_overhead() && !self.has_tracks() {
                stage.paint_over(mount.height, &paint);
            } else {
                stage.paint(mount.height, &paint);
            }
            if mount.height > 0.0 && !self.is_drawn() {
                stage.shadow(mount.at.extend(mount.height / 2.0), mount.size.min_element() / 2.0);
            }
            top = mount.height;
        }
        stage.paint(top + 0.5, &|brush| self.plain.signs(brush, frame));
        if self.has_overhead_signs() {
            stage.paint_over(top, &|brush| self.plain.overhead(brush, frame));
        }
    }
}
