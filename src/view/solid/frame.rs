//! One frame of the 3D view: the parts, the balls and the show, in order.

use glam::DVec3;

use super::decals::{Shape, decal_vertex, dim_pools};
use super::{Atlas, PLASTIC_HEIGHT, RenderList, Stage, StillModel, cabinet};
use crate::game::Game;
use crate::graphics::Colour;
use crate::parts::Part;
use crate::physics::{Ball, BallState, vec2};
use crate::table::{Layer, Mode, Theme};
use crate::view::art::paint_animated;
use crate::view::balls::{Track, ball_colour, has_trails, is_below, is_crowd, paint_ball};
use crate::view::levels::DECK_HEIGHT;
use crate::view::levels::SUNKEN_SCALE;
use crate::view::looks::{Look, PIECE_HEIGHT, PartLook, still_offset};
use crate::view::pictures::Image;
use crate::view::run_overlay::{paint_boss, paint_part_icons, paint_run_floor, paint_run_top};
use crate::view::volley_overlay::{paint_volley_floor, paint_volley_top};
use crate::view::{Brush, Painter, TableFrame};

/// Perspective shrinks a ball, so it is drawn a little large.
const BALL_SCALE: f64 = 1.16;
/// Sparks and points float this high, in px.
const EFFECTS_HEIGHT: f64 = 34.0;
/// The icon of a part in a socket is this high, in px: just over a bumper's cap.
const PART_HEIGHT: f64 = 41.0;
/// A pale playfield would wash out, so lamps have this share of their strength on it.
const LIGHT_THEME_LAMPS: f32 = 0.25;

/// New sprites are painted onto the atlas with `atlas_painter`.
pub fn build_frame(
    list: &mut RenderList,
    atlas: &mut Atlas,
    atlas_painter: &dyn Painter,
    frame: TableFrame,
) {
    let TableFrame { game, view, layout, style } = frame;
    let table = game.table();
    let effects = &view.effects;
    let text_scale = layout.table_text_scale(table);
    let mut stage = Stage::begin(list, atlas, atlas_painter, style);
    let images = stage.images().at_time(game.time_ms());
    for &index in &table.animated_art {
        let paint = |brush: Brush| paint_animated(brush, game, index);
        stage.level = table.art[index].level;
        match table.art[index].layer {
            Layer::Cover => stage.paint_over(PLASTIC_HEIGHT, &paint),
            Layer::Raised => stage.paint(PLASTIC_HEIGHT + 1.0, &paint),
            Layer::Playfield | Layer::Toy => stage.paint(0.0, &paint),
        }
    }
    for (part, frame) in view.parts_on_table(game, &table.theme) {
        stage.level = part.level;
        add_spare(&mut stage, part, frame.id, &table.theme);
        PartLook::of(part, images).pose(&mut stage, &frame);
    }
    stage.level = 0;
    for (centre, colour) in cabinet::lamps(table) {
        let brightness = effects.lamps.bulb(centre.truncate(), game, &effects.show);
        stage.light(centre, 78.0, colour, 0.55 * brightness);
    }
    for (point, colour, strength) in effects.show.searchlights(table) {
        stage.light(point.extend(0.0), 0.3 * table.size.x, colour, strength);
    }
    if let Some(run) = game.run() {
        stage.paint(0.0, &|brush| paint_run_floor(brush, run, game));
        stage.paint(PIECE_HEIGHT + 1.0, &|brush| paint_boss(brush, run, game));
        stage.paint_label(PART_HEIGHT, &|brush| paint_part_icons(brush, run, game, &effects.run));
    }
    if let Some(volley) = game.volley() {
        stage.paint(0.0, &|brush| paint_volley_floor(brush, volley, game));
        stage.paint_over(PIECE_HEIGHT, &|brush| {
            paint_volley_top(brush, volley, game, &effects.run, text_scale)
        });
    }
    for (height, levels) in [(0.0, &[-1, 0][..]), (DECK_HEIGHT, &[1])] {
        stage.paint_label(height, &|brush| {
            effects.lamps.paint_shot_names(brush, game, levels, text_scale)
        });
    }
    let popups = |brush: Brush| effects.popups.paint(brush, table, text_scale);
    // They go under the ball, but pegs would hide them there.
    if matches!(table.mode, Mode::Pegs | Mode::Run | Mode::Volley) {
        stage.paint_over(EFFECTS_HEIGHT, &popups);
    } else {
        stage.paint_label(EFFECTS_HEIGHT, &popups);
    }
    let has_trails = has_trails(game);
    let has_image = Image::find(stage.images(), &table.theme, |images| &images.ball).is_some();
    let is_crowd = is_crowd(game) && !has_image;
    for (ball, track) in view.balls.tracks(game) {
        if is_crowd {
            let tint = ball_colour(ball, game, style).unwrap_or(Colour::WHITE);
            let centre = track.position().extend(track.height + table.ball_radius);
            stage.plain_ball(centre, BALL_SCALE * table.ball_radius, tint);
        } else {
            add_ball(&mut stage, game, ball, track, has_trails);
        }
    }
    stage.paint_over(EFFECTS_HEIGHT / 2.0, &|brush| effects.particles.paint_in_3d(brush));
    if let Some(run) = game.run() {
        stage.paint_over(PIECE_HEIGHT, &|brush| {
            paint_run_top(brush, run, game, &effects.run, text_scale)
        });
    }
    stage.paint_over(table.ball_radius, &|brush| {
        view.guide.paint(brush, game);
        view.aim.paint_threads(brush, game);
    });
    effects.particles.add_shards(stage.debris());
    stage.finish();
    if table.theme.is_light() {
        dim_pools(&mut list.lights, LIGHT_THEME_LAMPS);
    }

    list.tint = effects.show.tint();
    (list.focus, list.zoom) = effects.show.close_up();
    list.shake = effects.shake();
}

/// A spare comes and goes, so what would be in the still picture is one of the moving models.
fn add_spare(stage: &mut Stage, part: &Part, id: u32, theme: &Theme) {
    let Some(offset) = still_offset(part) else { return };
    let look = PartLook::of(part, stage.images());
    stage.paint(0.0, &|brush| {
        brush.at(offset).sprite(("spare", id), &|brush| look.floor(brush.at(-offset), theme))
    });
    stage.solid(id, &[offset.x, offset.y, f64::INFINITY], &|mesh| {
        let mut model = StillModel::default();
        look.model(&mut model, theme);
        *mesh = model.solids;
    });
}

fn add_ball(stage: &mut Stage, game: &Game, ball: &Ball, track: &Track, has_trail: bool) {
    let table = game.table();
    let theme = &table.theme;
    if ball.state == BallState::Sunk {
        return stage.light(track.position().extend(0.0), 60.0, theme.highlight, 0.8);
    }
    let radius = table.ball_radius * if is_below(ball) { SUNKEN_SCALE } else { 1.0 };
    let centre = track.position().extend(track.height + radius);
    // A captive ball is tinted, so that nobody takes it for theirs.
    let is_players = !game.is_captive(ball.id);
    let style = stage.images().style();
    let own_colour = ball_colour(ball, game, style);
    let colour = match style.trail_colour(game.time_ms()).or(own_colour) {
        _ if game.balls_pierce() => Colour::hex(0xff8a30),
        Some(colour) => colour,
        None => theme.highlight.lighter(0.45),
    };
    if is_players && ball.state != BallState::Stowed && has_trail {
        stage.light(centre, 4.0 * radius, colour, 0.4);
        add_trail(stage, track, centre.z, radius, colour);
    }
    if Image::find(stage.images(), theme, |images| &images.ball).is_some() {
        stage.shadow(centre, radius);
        stage.paint_over(centre.z, &|brush| paint_ball(brush.at(track.position()), radius, theme));
    } else {
        let tint = if is_players {
            own_colour.unwrap_or(Colour::WHITE)
        } else {
            theme.plastic.lighter(0.4)
        };
        stage.steel_ball(centre, BALL_SCALE * radius, tint, track.rotation);
    }
}

fn add_trail(stage: &mut Stage, track: &Track, height: f64, radius: f64, colour: Colour) {
    let edges: Vec<_> = track.trail(1.0).collect();
    for pair in edges.windows(2) {
        let corner = |end: usize, side: f64| {
            let (point, across) = pair[end];
            let at: DVec3 = (point + across * side * radius).extend(height);
            decal_vertex(at, vec2(side, 0.0), colour, 0.85 * across.length(), Shape::Solid)
        };
        stage.list.decals.push_quad([
            corner(0, -1.0),
            corner(1, -1.0),
            corner(1, 1.0),
            corner(0, 1.0),
        ]);
    }
}
