//! One table on the GPU, and the passes that make each of its frames.

use web_sys::WebGlRenderingContext as Gl;

use super::bake::{SHADOW, aim, bake};
use super::device::{Blend, Device, UNFRAMED, WHOLE};
use super::objects::{Buffer, Target, Texture, Unit};
use super::quality::{Quality, fit};
use super::scratch::{Paints, Scratch};
use crate::digest::Digest;
use crate::graphics::Colour;
use crate::physics::{Vec2, vec2};
use crate::view::solid::{Atlas, RenderList, StillModel, build_frame};
use crate::view::{Brush, Layout, Placement, TableFrame};

/// Lights and shadows are drawn with this many pixels: a quarter of a phone's, each way.
const LIGHT_PIXELS: f64 = 70_000.0;
/// How much of a sprite's colour spills round it.
const BLOOM_GAIN: f64 = 0.22;

/// The still picture, and what it was drawn for.
struct Baked {
    layout: Layout,
    quality: Quality,
    picture: Target,
    lights: [Target; 2],
}

pub struct SolidTable {
    /// Of its file.
    pub digest: Digest,
    model: StillModel,
    baked: Option<Baked>,
    list: RenderList,
    atlas: Atlas,
    atlas_canvas: Scratch,
    atlas_texture: Texture,
    glass: Buffer,
    solids: Buffer,
    /// For the list's debris, spheres, decals, overlays and lights.
    streams: [Buffer; 5],
}

impl SolidTable {
    pub fn new(device: &Device, frame: TableFrame, paints: Paints) -> Option<Self> {
        let gl = &device.gl;
        let atlas_canvas = Scratch::new(Vec2::splat(Atlas::SIDE), paints)?;
        let model = StillModel::of(
            frame.game.table(),
            Brush::new(&atlas_canvas.painter(paints), Placement::default()).styled(frame.style),
        );
        Some(Self {
            digest: frame.game.table().file_digest,
            glass: Buffer::of(gl, &model.glass),
            model,
            baked: None,
            list: RenderList::default(),
            atlas: Atlas::default(),
            atlas_canvas,
            atlas_texture: Texture::blank(gl),
            solids: Buffer::new(gl),
            streams: std::array::from_fn(|_| Buffer::new(gl)),
        })
    }

    /// Whether the picture is a draft, which the next frame will refine.
    pub fn is_draft(&self) -> bool {
        self.baked.as_ref().is_some_and(|baked| baked.quality == Quality::DRAFT)
    }

    /// Builds a frame without drawing it, which paints its sprites onto the atlas.
    pub fn prepare(&mut self, frame: TableFrame, paints: Paints) {
        if self.atlas.restart_if_full() {
            self.atlas_canvas.wipe();
        }
        build_frame(&mut self.list, &mut self.atlas, &self.atlas_canvas.painter(paints), frame);
        if self.list.solids.has_changed() {
            self.solids.upload_all(&self.list.solids.meshes());
        }
    }

    pub fn draw(&mut self, device: &Device, frame: TableFrame, quality: Quality, paints: Paints) {
        self.prepare(frame, paints);
        let baked = match self.baked.take() {
            Some(baked) if baked.layout == *frame.layout && baked.quality == quality => baked,
            outdated => {
                let quality = if outdated.is_some() { quality } else { Quality::DRAFT };
                drop(outdated);
                let size = fit(
                    device.screen_size(),
                    LIGHT_PIXELS * if frame.layout.is_wide() { 2.0 } else { 1.0 },
                );
                let lights = std::array::from_fn(|_| Target::new(&device.gl, size));
                let picture = bake(device, &self.model, &lights, frame, quality, paints);
                Baked { layout: *frame.layout, quality, picture, lights }
            }
        };
        if std::mem::take(&mut self.atlas.is_dirty) {
            self.atlas_texture.upload(&self.atlas_canvas.canvas);
        }
        let RenderList { debris, spheres, decals, overlays, lights, .. } = &self.list;
        for (buffer, mesh) in
            self.streams.iter_mut().zip([debris, spheres, decals, overlays, lights])
        {
            buffer.upload(mesh, Gl::STREAM_DRAW);
        }
        baked.picture.texture.bind(Unit::Still);
        if baked.quality != Quality::DRAFT {
            self.draw_lights(device, &baked, frame);
        }
        self.draw_on_screen(device, &baked, frame);
        self.baked = Some(baked);
    }

    fn draw_lights(&self, device: &Device, baked: &Baked, frame: TableFrame) {
        let [_, _, decals, _, lights] = &self.streams;
        device.blank.bind(Unit::Lights);
        self.atlas_texture.bind(Unit::Image);
        baked.lights[0].select();
        device.clear(Colour::BLACK);

        device.set_blend(Blend::Replace);
        device.set_channels(false, true);
        aim(&device.silhouette, frame, UNFRAMED).set("rise", &SHADOW);
        self.solids.draw();
        device.set_channels(true, true);

        device.set_blend(Blend::Screen);
        let program = aim(&device.decal, frame, UNFRAMED);
        program.set("gain", &[1.0]).set("occlusion", &[0.0]);
        lights.draw();
        if baked.quality.has_bloom && !frame.game.table().theme.is_light() {
            device.set_channels(true, false);
            program.set("gain", &[BLOOM_GAIN]).set("occlusion", &[1.0]);
            decals.draw();
            device.set_channels(true, true);
            device.blur(&baked.lights[0].texture, &baked.lights, 1.4, 0.0);
        }
    }

    fn draw_on_screen(&self, device: &Device, baked: &Baked, frame: TableFrame) {
        let [debris, spheres, decals, overlays, _] = &self.streams;
        let gl = &device.gl;
        let framing = self.framing(frame);
        let tint = self.list.tint.to_array();
        device.select_screen();
        baked.lights[0].texture.bind(Unit::Lights);
        self.atlas_texture.bind(Unit::Image);
        device.set_blend(Blend::Replace);
        device
            .draw_quad(device.relight.select().set("framing", &framing).set("tint", &tint), WHOLE);

        device.set_blend(Blend::Over);
        device.begin_depth();
        aim(&device.moving, frame, framing).set("tint", &tint);
        self.solids.draw();
        debris.draw();
        gl.depth_mask(false);
        aim(&device.decal, frame, framing).set("gain", &[1.0]).set("occlusion", &[1.0]);
        decals.draw();

        let zoom = frame.layout.camera(frame.game.table()).zoom();
        let unit = vec2(2.0, -2.0) * zoom / frame.layout.size;
        aim(&device.sphere, frame, framing)
            .set("unit", &[unit.x, unit.y, unit.x * device.screen_size().x / 2.0]);
        spheres.draw();
        device.moving.select();
        self.glass.draw();

        gl.disable(Gl::DEPTH_TEST);
        device.decal.select().set("occlusion", &[0.0]);
        overlays.draw();
    }

    /// The close-up and the shake, as common.glsl takes them. Neither ever shows the picture's edge.
    fn framing(&self, frame: TableFrame) -> [f64; 3] {
        let visible = frame.layout.visible();
        let to_clip = vec2(2.0, -2.0) / visible.size();
        let focus = (frame.layout.camera(frame.game.table()).to_screen(self.list.focus)
            - visible.centre())
            * to_clip;
        let shake = self.list.shake * to_clip;
        let zoom = self.list.zoom + shake.abs().max_element();
        let slack = Vec2::splat(zoom - 1.0);
        let offset = (focus * (1.0 - self.list.zoom) * 1.25 + shake).clamp(-slack, slack);
        [zoom, offset.x, offset.y]
    }
}
