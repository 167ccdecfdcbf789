//! What a run adds over its table: the boss's face and health, the picks that are held, and the coins.

use super::art::paint_all;
use super::ease::{pulse, stepped};
use super::effects::RunEffects;
use super::looks::paint_flame;
use super::run_colours::{COIN, MULT};
use super::{Brush, Emblem, Text};
use crate::game::{Game, Run};
use crate::graphics::{Colour, Path};
use crate::parts::Kind;
use crate::physics::{Vec2, vec2};
use crate::table::{Boss, Pick};

const MEDALLION: Colour = Colour::hex(0x1c1236);
/// Of a pick's medallion as it is drawn, in px.
pub const PICK_RADIUS: f64 = 24.0;
/// The row of held picks is this far above the foot of the table, and at most this wide, in px.
const TRAY_RISE: f64 = 34.0;
const TRAY_WIDTH: f64 = 470.0;

/// A pick's icon on its medallion, by its place in the table's list.
pub fn paint_pick(brush: Brush, picks: &[Pick], index: usize) {
    let Some(pick) = picks.get(index) else { return };
    brush.sprite(("pick", index as u32), &|brush| {
        brush.disc(PICK_RADIUS, MEDALLION);
        brush.ring(
            PICK_RADIUS,
            if pick.rare { Colour::hex(0xff8ae0) } else { COIN.darker(0.2) },
            1.8,
        );
        paint_all(brush, &pick.icon);
        if pick.icon.is_empty() {
            let initial = brush.style().language.translate(&pick.name).chars().take(1);
            brush.text(&Text::new(&initial.collect::<String>(), 28, COIN));
        }
    });
}

fn centre_of(part: usize, game: &Game) -> Option<Vec2> {
    let part = game.parts().get(part).filter(|part| part.is_on_table())?;
    match &part.kind {
        Kind::Piece(piece) => Some(piece.centre()),
        Kind::Toy(toy) => Some(toy.at + toy.motion.offset),
        _ => None,
    }
}

/// The sockets that are empty.
pub fn paint_run_floor(brush: Brush, run: &Run, game: &Game) {
    let trim = brush.style().colours(&game.table().theme).trim;
    for socket in run.free_sockets() {
        brush.at(run.rules.sockets[socket]).sprite(("socket", 0), &|brush| {
            for dash in 0..8 {
                let arc = Path::default().arc(Vec2::ZERO, 24.0, 45.0 * f64::from(dash), 24.0);
                brush.stroke(&arc, trim.faded(0.25), 2.0);
            }
        });
    }
}

/// On top of the bricks.
pub fn paint_boss(brush: Brush, run: &Run, game: &Game) {
    let Some(boss) = run.boss() else { return };
    let beat =
        if brush.style().reduced_motion { 0.5 } else { pulse(f64::from(game.time_ms()) / 900.0) };
    for limb in &boss.body {
        let Some(centre) = centre_of(limb.part.index, game) else { continue };
        brush
            .at(centre)
            .sprite(("limb", limb.part.index as u32), &|brush| paint_all(brush, &limb.art));
    }
    for limb in boss.body.iter().filter(|limb| limb.weak) {
        let Some(centre) = centre_of(limb.part.index, game) else { continue };
        brush.at(centre).faded(0.7 + 0.3 * beat).sprite(("weak point", 0), &paint_bullseye);
    }
    paint_health(brush.at(run.rules.sky[0].midpoint(run.rules.sky[1])), boss, run);
}

fn paint_bullseye(brush: Brush) {
    brush.faded(0.8).glow(40.0, COIN);
    brush.disc(17.0, MEDALLION);
    for (radius, colour) in [(15.0, Colour::WHITE), (10.5, MULT), (5.0, Colour::WHITE)] {
        brush.disc(radius, colour);
    }
}

fn paint_health(brush: Brush, boss: &Boss, run: &Run) {
    let share = f64::from(run.boss_health) / f64::from(run.full_boss_health().max(1));
    let bar =
        |share: f64| Path::line(&[vec2(-150.0, 0.0), vec2(300.0 * share.min(1.0) - 150.0, 0.0)]);
    brush.stroke(&bar(1.0), MEDALLION, 24.0);
    brush.stroke(&bar(share), MULT, 18.0);
    brush.sprite(("boss name", boss.body[0].part.index as u32), &|brush| {
        let name = brush.style().language.translate(&boss.name);
        brush.text_within(280.0, &Text::new(name, 19, Colour::WHITE).outlined(MEDALLION));
    });
}

/// On top of the parts in their sockets. Each swells as it fires.
pub fn paint_part_icons(brush: Brush, run: &Run, game: &Game, effects: &RunEffects) {
    for held in &run.held {
        let Some(socket) = held.socket else { continue };
        let part = run.rules.picks[held.pick].parts.first();
        let centre = part.and_then(|part| centre_of(part.index, game));
        let brush = brush.at(centre.unwrap_or(run.rules.sockets[socket]));
        let swell = 0.25 * stepped(effects.pulse(held.pick), 2.0);
        paint_pick(brush.scaled(0.9 + swell), &run.rules.picks, held.pick);
    }
}

/// Over everything: burning balls' flames, and the row of picks and coins.
pub fn paint_run_top(brush: Brush, run: &Run, game: &Game, effects: &RunEffects, scale: f64) {
    let now = game.table_time_ms();
    for ball in game.player_balls() {
        if run.ball(ball.id).is_some_and(|it| now < it.alight_until) {
            let picture = if brush.style().reduced_motion { 0 } else { now / 90 };
            paint_flame(brush.at(ball.position - vec2(0.0, 5.0)), picture);
        }
    }
    let size = game.table().size;
    paint_tray(brush, game, effects);
    let purse = brush.at(size - vec2(122.0, TRAY_RISE));
    purse.sprite(("purse", 0), &paint_coin);
    let coins = run.coins.to_string();
    purse.at(vec2(36.0, 0.0)).scaled(scale).text(&Text::new(&coins, 26, COIN).outlined(MEDALLION));
    effects.paint_tokens(brush, &run.rules.picks, scale);
}

/// The picks that are held. Each jumps as it fires.
pub fn paint_tray(brush: Brush, game: &Game, effects: &RunEffects) {
    let held = game.held();
    let row = brush.at(vec2(44.0, game.table().size.y - TRAY_RISE));
    let pitch = (TRAY_WIDTH / held.len().max(1) as f64).min(52.0);
    for (place, pick) in (0..).zip(held) {
        let pulse = effects.pulse(pick);
        let brush = row.at(vec2(pitch * f64::from(place), -9.0 * pulse));
        brush.faded(pulse).glow(46.0, COIN);
        paint_pick(brush, game.table().picks(), pick);
    }
}

/// With a radius of 13.
pub fn paint_coin(brush: Brush) {
    brush.disc(13.0, COIN);
    Emblem::Coin.paint(brush, COIN.darker(0.6));
}
