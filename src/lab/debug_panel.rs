//! The `?debug` panel. It stands between the host and the app, and drives the app a step at a time.

use super::{debug_overlay, find_breach};
use crate::app::{App, Touch};
use crate::event::{Event, EventKind};
use crate::game::Game;
use crate::graphics::{Colour, Path};
use crate::physics::{BallState, Vec2, vec2};
use crate::table::Tuning;
use crate::view::{Align, Bounds, Brush, Placement, Renderer, Text};

const SLOW_PACE: f64 = 0.1;
/// The panel's top left corner in the design area, and the size of one of its rows.
const CORNER: Vec2 = vec2(8.0, 122.0);
const ROW: Vec2 = vec2(372.0, 40.0);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Control {
    Pause,
    Step,
    Slow,
    Outlines,
    Tune,
    Copy,
    /// Turns a field down or up.
    Adjust(usize, f64),
}

#[derive(Debug, Default)]
pub struct DebugPanel {
    is_paused: bool,
    is_slow: bool,
    hides_outlines: bool,
    is_tuning: bool,
    /// Time that is due to be simulated, in ms.
    owed_ms: f64,
    frame_cost_ms: f64,
    collisions: u32,
    hits: Vec<u32>,
    /// Where a ball last passed through something.
    tunnelled_at: Option<Vec2>,
}

impl DebugPanel {
    pub fn note_cost(&mut self, frame_cost_ms: f64) {
        self.frame_cost_ms += (frame_cost_ms - self.frame_cost_ms) * 0.1;
    }

    /// The game's time for each ms of the host's.
    pub fn pace(&self) -> f64 {
        match (self.is_paused, self.is_slow) {
            (true, _) => 0.0,
            (false, true) => SLOW_PACE,
            (false, false) => 1.0,
        }
    }

    pub fn frame(
        &mut self,
        app: &mut App,
        dt_ms: f64,
        renderer: &dyn Renderer,
        listen: &mut dyn FnMut(&Game, &Event),
    ) {
        self.owed_ms = (self.owed_ms + dt_ms.max(0.0) * self.pace()).min(250.0);
        while self.owed_ms >= 1.0 {
            self.owed_ms -= 1.0;
            self.step(app, listen);
        }
        app.render(renderer);
        let Some(game) = app.game() else { return };
        let layout = app.layout();
        renderer.draw_layer("debug", Placement::default(), &|brush| {
            let brush = brush.at(layout.origin());
            // The outlines are flat. `?renderer=canvas` shows them.
            if !self.hides_outlines && !layout.is_solid(game.table()) {
                debug_overlay::paint(layout.camera(game.table()).apply(brush), game, &self.hits);
            }
            self.paint(brush.at(CORNER), game);
        });
    }

    fn step(&mut self, app: &mut App, listen: &mut dyn FnMut(&Game, &Event)) {
        if app.game().is_none_or(|game| game.time_ms() == 0) {
            self.collisions = 0;
            self.tunnelled_at = None;
            self.hits = vec![0; app.game().map_or(0, |game| game.parts().len())];
        }
        app.advance(1.0, &mut |game, event| {
            if let EventKind::Impact { .. } = event.kind {
                self.collisions += 1;
                if let Some(hits) = event.part.and_then(|part| self.hits.get_mut(part)) {
                    *hits += 1;
                }
            }
            listen(game, event);
        });
        let Some(world) = app.game().map(Game::world) else { return };
        let mut rolling = world.balls.iter().filter(|ball| ball.state == BallState::Rolling);
        if let Some(ball) = rolling.find(|ball| find_breach(world, ball).is_some()) {
            self.tunnelled_at = Some(ball.position);
        }
    }

    /// Takes a touch that lands on a control, and passes any other on to the app.
    pub fn touch(
        &mut self,
        app: &mut App,
        (touch, id, point, after_ms): (Touch, i32, Vec2, f64),
        copy: &dyn Fn(&str),
    ) {
        let within = point - app.layout().origin() - CORNER;
        let control = self
            .controls()
            .into_iter()
            .find(|(bounds, ..)| touch == Touch::Down && bounds.contains(within));
        let (Some((.., control)), Some(game)) = (control, app.game_mut()) else {
            return app.touch(touch, id, point, after_ms * self.pace());
        };
        match control {
            Control::Pause => self.is_paused = !self.is_paused,
            Control::Step => (self.is_paused, self.owed_ms) = (true, 1.0),
            Control::Slow => self.is_slow = !self.is_slow,
            Control::Outlines => self.hides_outlines = !self.hides_outlines,
            Control::Tune => self.is_tuning = !self.is_tuning,
            Control::Copy => copy(&game.tuning().to_config()),
            Control::Adjust(index, way) => {
                let mut tuning = game.tuning();
                Tuning::FIELDS[index].turn(&mut tuning, way);
                game.retune(tuning);
            }
        }
    }

    fn controls(&self) -> Vec<(Bounds, &'static str, Control)> {
        let cell = |row: usize, from: f64, to: f64| {
            let top = ROW.y * row as f64;
            Bounds { min: vec2(ROW.x * from, top), max: vec2(ROW.x * to, top + ROW.y) }.grown(-2.0)
        };
        let mut controls = vec![
            (cell(2, 0.0, 0.2), if self.is_paused { "run" } else { "pause" }, Control::Pause),
            (cell(2, 0.2, 0.4), "step", Control::Step),
            (cell(2, 0.4, 0.6), if self.is_slow { "fast" } else { "slow" }, Control::Slow),
            (cell(2, 0.6, 0.8), "outlines", Control::Outlines),
            (cell(2, 0.8, 1.0), "tune", Control::Tune),
        ];
        if self.is_tuning {
            for field in 0..Tuning::FIELDS.len() {
                controls.push((cell(3 + field, 0.7, 0.85), "−", Control::Adjust(field, -1.0)));
                controls.push((cell(3 + field, 0.85, 1.0), "+", Control::Adjust(field, 1.0)));
            }
            controls.push((
                cell(3 + Tuning::FIELDS.len(), 0.0, 1.0),
                "copy config.json",
                Control::Copy,
            ));
        }
        controls
    }

    fn paint(&self, brush: Brush, game: &Game) {
        let controls = self.controls();
        let bottom = controls.iter().map(|(bounds, ..)| bounds.max.y + 2.0).fold(0.0, f64::max);
        brush.fill(&Path::rect(Vec2::ZERO, vec2(ROW.x, bottom)), Colour::BLACK.faded(0.72));
        let write = |row: f64, words: &str, colour| {
            brush
                .at(vec2(8.0, ROW.y * row))
                .text_within(ROW.x - 16.0, &Text::new(words, 17, colour).aligned(Align::Left));
        };

        let speed = game.world().balls.iter().map(|ball| ball.speed()).fold(0.0, f64::max);
        write(
            0.4,
            &format!("ball {speed:.0} px/s   collisions {}", self.collisions),
            Colour::WHITE,
        );
        write(
            1.0,
            &format!("frame {:.2} ms   step {}", self.frame_cost_ms, game.time_ms()),
            Colour::WHITE,
        );
        match self.tunnelled_at {
            Some(at) => {
                write(1.6, &format!("TUNNELLED at {:.0}, {:.0}", at.x, at.y), Colour::hex(0xff5050))
            }
            None => write(1.6, "tunnelling: none", Colour::hex(0x39ff6a)),
        }
        for (row, field) in (3..).zip(&Tuning::FIELDS).filter(|_| self.is_tuning) {
            write(
                f64::from(row) + 0.5,
                &format!("{} {}", field.key, field.read(game.tuning())),
                Colour::WHITE,
            );
        }
        for (bounds, label, _) in controls {
            brush.fill(&Path::rect(bounds.min, bounds.max), Colour::WHITE.faded(0.18));
            brush
                .at(bounds.centre())
                .text_within(bounds.size().x - 6.0, &Text::new(label, 17, Colour::WHITE));
        }
    }
}
