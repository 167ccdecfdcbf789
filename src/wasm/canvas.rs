//! The painter for a Canvas 2D context.

use std::cell::Cell;
use std::rc::Rc;

use glam::{DAffine2, DMat2};
use wasm_bindgen::JsCast;
use web_sys::{CanvasGradient, CanvasRenderingContext2d as Context, HtmlCanvasElement};

use super::shell::CanvasSource;
use super::sprites::{PosedKey, Sprite, Sprites};
use crate::graphics::{Gradient, Paint, Path, Verb};
use crate::physics::{Vec2, vec2};
use crate::view::{
    Align, Bounds, Brush, CacheMode, Drawing, Extent, Painter, Placement, SpriteKey, Text,
};

/// No sprite has a side longer than this, in pixels: old phones fail beyond it.
const LONGEST_SIDE: f64 = 4096.0;

fn whole(point: Vec2) -> Vec2 {
    vec2((point.x + 0.5).floor(), (point.y + 0.5).floor())
}

pub fn css_font(size: u32, family: &str) -> String {
    format!("bold {size}px {family}")
}

/// Paints one frame, or one sprite. It remembers the context's state, to save calls.
pub struct CanvasPainter<'a> {
    context: &'a Context,
    canvases: &'a CanvasSource,
    /// None while it paints a sprite: whatever is inside that is painted only once anyway.
    sprites: Option<&'a Sprites>,
    font_family: &'a str,
    /// Pixels to a design pixel.
    density: f64,
    transform: Cell<Option<DAffine2>>,
    opacity: Cell<f64>,
    font_size: Cell<u32>,
}

impl<'a> CanvasPainter<'a> {
    pub fn new(
        context: &'a Context,
        canvases: &'a CanvasSource,
        sprites: Option<&'a Sprites>,
        font_family: &'a str,
        density: f64,
    ) -> Self {
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_text_baseline("alphabetic");
        Self {
            context,
            canvases,
            sprites,
            font_family,
            density,
            transform: Cell::new(None),
            opacity: Cell::new(f64::NAN),
            font_size: Cell::new(0),
        }
    }

    fn in_pixels(&self, place: &Placement) -> DAffine2 {
        DAffine2::from_scale(Vec2::splat(self.density)) * place.transform
    }

    fn prepare(&self, transform: DAffine2, opacity: f64) {
        if self.transform.replace(Some(transform)) != Some(transform) {
            let [a, b, c, d, e, f] = transform.to_cols_array();
            self.context.set_transform(a, b, c, d, e, f).ok();
        }
        if self.opacity.replace(opacity) != opacity {
            self.context.set_global_alpha(opacity);
        }
    }

    fn trace(&self, place: &Placement, path: &Path) {
        let context = self.context;
        self.prepare(self.in_pixels(place), place.opacity);
        context.begin_path();
        for verb in &path.0 {
            match *verb {
                Verb::Move(to) => context.move_to(to.x, to.y),
                Verb::Line(to) => context.line_to(to.x, to.y),
                Verb::Curve([a, b, to]) => context.bezier_curve_to(a.x, a.y, b.x, b.y, to.x, to.y),
                Verb::Close => context.close_path(),
            }
        }
    }

    fn gradient(&self, gradient: &Gradient) -> CanvasGradient {
        let Gradient { from, to, radius, stops } = gradient;
        let radial = (*radius > 0.0).then(|| {
            self.context.create_radial_gradient(from.x, from.y, 0.0, from.x, from.y, *radius)
        });
        let made = radial
            .and_then(Result::ok)
            .unwrap_or_else(|| self.context.create_linear_gradient(from.x, from.y, to.x, to.y));
        for (place, colour) in stops {
            made.add_color_stop(*place as f32, &colour.to_string()).ok();
        }
        made
    }

    fn set_fill(&self, paint: &Paint) {
        match paint {
            Paint::Solid(colour) => self.context.set_fill_style_str(&colour.to_string()),
            Paint::Gradient(gradient) => {
                self.context.set_fill_style_canvas_gradient(&self.gradient(gradient))
            }
        }
    }

    fn set_stroke(&self, paint: &Paint, width: f64) {
        self.context.set_line_width(width);
        match paint {
            Paint::Solid(colour) => self.context.set_stroke_style_str(&colour.to_string()),
            Paint::Gradient(gradient) => {
                self.context.set_stroke_style_canvas_gradient(&self.gradient(gradient))
            }
        }
    }

    fn set_font(&self, size: u32) {
        if self.font_size.replace(size) != size {
            self.context.set_font(&css_font(size, self.font_family));
        }
    }

    fn draw(&self, image: &HtmlCanvasElement, corner: Vec2, size: Vec2) {
        self.context
            .draw_image_with_html_canvas_element_and_dw_and_dh(
                image, corner.x, corner.y, size.x, size.y,
            )
            .ok();
    }

    /// The box that a sprite has to cover. `None` if the drawing is empty.
    fn sprite_bounds(&self, drawing: Drawing, mode: CacheMode, pose: DMat2) -> Option<Bounds> {
        let place = Placement { transform: DAffine2::from_mat2(pose), opacity: 1.0 };
        let posed = |crop: Bounds| Bounds { min: pose * crop.min, max: pose * crop.max };
        let extent = || Some(Extent::of(drawing, place, self)?.grown(1.0));
        match mode {
            CacheMode::Opaque(crop) => Some(posed(crop)),
            CacheMode::Cropped(crop) => posed(crop).overlap(extent()?),
            CacheMode::Posed | CacheMode::Upright => extent(),
        }
    }

    /// Makes a sprite, and gives what [`Sprites::get`] now would. `None` if there is no room for it.
    fn cache(
        &self,
        sprites: &Sprites,
        key: PosedKey,
        drawing: Drawing,
        mode: CacheMode,
        pose: DMat2,
    ) -> Option<Option<Rc<Sprite>>> {
        let Some(bounds) = self.sprite_bounds(drawing, mode, pose) else {
            if sprites.make_room(0.0, mode) {
                sprites.insert(key, None, 0.0);
            }
            return Some(None);
        };
        let density = self.density.min((LONGEST_SIDE - 2.0) / bounds.size().max_element());
        let corner = (bounds.min * density).floor();
        let size = (bounds.max * density).ceil() - corner;
        if !sprites.make_room(size.x * size.y, mode) {
            return None;
        }
        let Some((image, context)) = self.create_canvas(size, mode) else {
            sprites.back_off();
            return None;
        };
        let painter = CanvasPainter::new(&context, self.canvases, None, self.font_family, density);
        let transform = DAffine2::from_mat2_translation(pose, -corner / density);
        drawing(Brush::new(&painter, Placement { transform, opacity: 1.0 }));
        let growth = self.density / density;
        let sprite = Rc::new(Sprite { image, corner: corner * growth, size: size * growth });
        sprites.insert(key, Some(sprite), size.x * size.y);
        sprites.get(key)
    }

    /// A phone that is out of canvas memory gives no context.
    fn create_canvas(&self, size: Vec2, mode: CacheMode) -> Option<(HtmlCanvasElement, Context)> {
        let is_opaque = matches!(mode, CacheMode::Opaque(_));
        let image = self.canvases.create_canvas(size.x as u32, size.y as u32, is_opaque)?;
        let context = image.get_context("2d").ok()??.unchecked_into();
        Some((image, context))
    }
}

impl Painter for CanvasPainter<'_> {
    fn fill(&self, place: &Placement, path: &Path, paint: &Paint) {
        self.trace(place, path);
        self.set_fill(paint);
        self.context.fill();
    }

    fn stroke(&self, place: &Placement, path: &Path, paint: &Paint, width: f64) {
        self.trace(place, path);
        self.set_stroke(paint, width);
        self.context.stroke();
    }

    fn text(&self, place: &Placement, text: &Text) {
        // On whole pixels, a canvas can use again the letters that it has rendered.
        let mut transform = self.in_pixels(place);
        transform.translation =
            whole(transform.translation + transform.matrix2.y_axis * text.baseline());
        self.prepare(transform, place.opacity);
        self.set_font(text.size);
        self.context.set_text_align(match text.align {
            Align::Left => "left",
            Align::Centre => "center",
            Align::Right => "right",
        });
        if let Some(colour) = text.outline {
            self.set_stroke(&colour.into(), text.outline_width());
            self.context.stroke_text(text.words, 0.0, 0.0).ok();
        }
        self.set_fill(&text.paint);
        self.context.fill_text(text.words, 0.0, 0.0).ok();
    }

    fn measure(&self, text: &str, size: u32) -> f64 {
        let measure = || {
            self.set_font(size);
            self.context.measure_text(text).map_or(0.0, |metrics| metrics.width())
        };
        self.sprites.map_or_else(measure, |sprites| sprites.text_widths.get(text, size, &measure))
    }

    fn image_size(&self, name: &str) -> Option<Vec2> {
        let image = self.canvases.image(name)?;
        Some(vec2(image.width().into(), image.height().into()))
            .filter(|size| size.min_element() > 0.0)
    }

    fn image(&self, place: &Placement, name: &str, bounds: Bounds) {
        if let Some(image) = self.canvases.image(name) {
            self.prepare(self.in_pixels(place), place.opacity);
            self.draw(&image, bounds.min, bounds.size());
        }
    }

    fn forget_sprites(&self) {
        if let Some(sprites) = self.sprites {
            sprites.clear();
        }
    }

    fn sprite(&self, place: &Placement, key: SpriteKey, mode: CacheMode, drawing: Drawing) {
        let Some(sprites) = self.sprites else { return drawing(Brush::new(self, *place)) };
        let is_upright = mode == CacheMode::Upright;
        let pose = if is_upright { DMat2::IDENTITY } else { place.transform.matrix2 };
        let key = PosedKey::new(key, pose);
        let sprite =
            match sprites.get(key).or_else(|| self.cache(sprites, key, drawing, mode, pose)) {
                Some(Some(sprite)) => sprite,
                Some(None) => return,
                None => return drawing(Brush::new(self, *place)),
            };
        let mut transform = place.transform;
        let mut corner = sprite.corner;
        transform.translation *= self.density;
        if !is_upright {
            // At its own size and on whole pixels, a sprite is copied and not resampled.
            corner += whole(transform.translation);
            transform = DAffine2::IDENTITY;
        }
        self.prepare(transform, place.opacity);
        self.draw(&sprite.image, corner, sprite.size);
    }
}
