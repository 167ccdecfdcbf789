//! Draws all of a table that stands still, once: shadows, art, reflections, solids and bloom.

use web_sys::WebGlRenderingContext as Gl;

use super::device::{Blend, Device, UNFRAMED, WHOLE};
use super::objects::{Buffer, Target, Texture, Unit};
use super::program::Program;
use super::quality::{Quality, fit};
use super::scratch::{Paints, Scratch};
use crate::graphics::Colour;
use crate::view::solid::{Sheet, StillModel};
use crate::view::{Brush, Placement, TableFrame};

/// Values for mesh.vert's `rise`.
pub const UPRIGHT: [f64; 3] = [0.0, 0.0, 1.0];
pub const SHADOW: [f64; 3] = [0.4, 0.5, 0.0];
const FOOTPRINT: [f64; 3] = [0.0; 3];
const MIRRORED: [f64; 3] = [0.0, 0.0, -1.0];

/// Only what is brighter than this blooms, and this strongly.
const BLOOM_THRESHOLD: f64 = 0.7;
const BLOOM_GAIN: f64 = 0.5;

/// Selects a program that draws meshes, and points it at the table.
pub fn aim<'a>(program: &'a Program, frame: TableFrame, framing: [f64; 3]) -> &'a Program {
    let camera = frame.layout.camera(frame.game.table());
    program
        .select()
        .set("camera", &camera.to_clip(frame.layout.visible()).to_cols_array())
        .set("eye", &camera.eye().to_array())
        .set("framing", &framing)
        .set("rise", &UPRIGHT)
}

/// `blurs` are two small targets to work in.
pub fn bake(
    device: &Device,
    model: &StillModel,
    blurs: &[Target; 2],
    frame: TableFrame,
    quality: Quality,
    paints: Paints,
) -> Target {
    let gl = &device.gl;
    let table = frame.game.table();
    let solids = Buffer::of(gl, &model.solids);
    for unit in [Unit::Image, Unit::Still, Unit::Lights] {
        device.blank.bind(unit);
    }
    // A draft does without all that it can, since a driver compiles each kind of pass on first use.
    let is_draft = quality == Quality::DRAFT;
    if !is_draft {
        draw_shadows(device, &solids, blurs, frame);
    }

    let mut picture = Target::new(gl, quality.still_size(device.screen_size()));
    picture.set_depth(true);
    device.blank.bind(Unit::Image);
    let is_light = table.theme.is_light();
    device.clear(table.theme.background.darker(if is_light { 0.06 } else { 0.45 }));
    if !is_draft && !is_light {
        device.set_blend(Blend::Over);
        aim(&device.decal, frame, UNFRAMED).set("gain", &[1.0]).set("occlusion", &[0.0]);
        Buffer::of(gl, &model.room).draw();
    }

    let area = Sheet::bounds(table);
    let art = Texture::blank(gl);
    let scratch = Scratch::new(fit(area.size(), quality.sheet_pixels), paints);
    let print = |sheet: Sheet| {
        let Some(scratch) = &scratch else { return };
        scratch.wipe();
        let painter = scratch.painter(paints);
        let brush = Brush::new(&painter, Placement::default()).styled(frame.style);
        sheet.paint(brush.stretched(scratch.size / area.size()).at(-area.min), table);
        art.upload(&scratch.canvas);
    };
    let program = aim(&device.still, frame, UNFRAMED);
    program.set("sheet", &[area.min.x, area.min.y, area.size().x, area.size().y]);
    blurs[0].texture.bind(Unit::Lights);

    print(Sheet::Playfield);
    device.set_blend(Blend::Replace);
    device.begin_depth();
    program.set("pass", &[1.0]);
    Buffer::of(gl, &model.playfield).draw();

    print(Sheet::Tops);
    if quality.has_bloom {
        gl.disable(Gl::DEPTH_TEST);
        device.set_blend(Blend::Over);
        device.set_channels(true, false);
        program.set("pass", &[3.0]).set("rise", &MIRRORED);
        solids.draw();
        device.set_channels(true, true);
        device.set_blend(Blend::Replace);
    }
    device.begin_depth();
    program.set("pass", &[0.0]).set("rise", &UPRIGHT);
    solids.draw();

    print(Sheet::Cover);
    program.set("pass", &[2.0]);
    Buffer::of(gl, &model.cover).draw();
    gl.disable(Gl::DEPTH_TEST);
    picture.set_depth(false);

    device.blank.bind(Unit::Lights);
    if !is_draft && !is_light {
        add_bloom(device, &picture, blurs);
    }
    picture
}

/// Leaves the sun's shadows in the alpha of the first target, and the shade at the foot of things in its red.
fn draw_shadows(device: &Device, solids: &Buffer, blurs: &[Target; 2], frame: TableFrame) {
    blurs[0].select();
    device.clear(Colour::BLACK);
    device.set_blend(Blend::Replace);
    let program = aim(&device.silhouette, frame, UNFRAMED);
    for (rise, is_sun) in [(SHADOW, true), (FOOTPRINT, false)] {
        device.set_channels(!is_sun, is_sun);
        program.set("rise", &rise);
        solids.draw();
    }
    device.set_channels(true, true);
    for reach in [1.3, 2.2] {
        device.blur(&blurs[0].texture, blurs, reach, 0.0);
    }
}

fn add_bloom(device: &Device, picture: &Target, blurs: &[Target; 2]) {
    device.blur(&picture.texture, blurs, 1.3, BLOOM_THRESHOLD);
    for reach in [2.4, 4.0] {
        device.blur(&blurs[0].texture, blurs, reach, 0.0);
    }
    picture.select();
    device.set_blend(Blend::Screen);
    device.set_channels(true, false);
    device.copy(&blurs[0].texture, WHOLE, BLOOM_GAIN);
    device.set_channels(true, true);
}
