//! A game on a simulated clock, with words that let a test read like play.

pub mod cache;
pub mod corpus;
pub mod phone;

use std::sync::{Arc, LazyLock};

use danzhu_engine::bots::{Bot, Skill};
use danzhu_engine::event::{Event, EventKind, Side};
use danzhu_engine::game::{Game, Input, Light, Phase};
use danzhu_engine::physics::{Ball, Vec2, vec2};
use danzhu_engine::table::{Overrides, Table, Tuning};

/// The first edition. It can never change, so tests may count on where its parts are.
pub const LANTERN_NIGHT: &str = include_str!("../../../resource/archive/lantern-night-1.json");
pub const PINBALL: [&str; 6] =
    ["lantern-night", "tide-palace", "star-port", "monkey-peak", "thunder-drum", "tin-robot"];
pub const CONFIG: &str = include_str!("../../../resource/config.json");

pub fn lantern_night() -> Arc<Table> {
    static TABLE: LazyLock<Arc<Table>> = LazyLock::new(|| table(LANTERN_NIGHT));
    TABLE.clone()
}

pub fn temple_fair() -> Arc<Table> {
    static TABLE: LazyLock<Arc<Table>> = LazyLock::new(|| shipped("temple-fair"));
    TABLE.clone()
}

/// Lantern Night with one more part.
pub fn lantern_night_with(part: &str) -> Arc<Table> {
    table(&LANTERN_NIGHT.replacen("\"parts\": [", &format!("\"parts\": [{part},"), 1))
}

pub fn shipped_text(id: &str) -> String {
    std::fs::read_to_string(format!("{}/resource/tables/{id}.json", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

pub fn shipped(id: &str) -> Arc<Table> {
    table(&shipped_text(id))
}

pub fn first_edition(id: &str) -> Arc<Table> {
    let path = format!("{}/resource/archive/{id}-1.json", env!("CARGO_MANIFEST_DIR"));
    table(&std::fs::read_to_string(path).unwrap())
}

pub fn table(text: &str) -> Arc<Table> {
    Arc::new(Table::parse(text).unwrap())
}

/// Has a bot play a game to its end.
pub fn play_out(mut game: Game, skill: Skill, mut on_event: impl FnMut(&Game, Event)) -> Game {
    let mut bot = Bot::new(skill, Arc::default(), game.seed());
    while game.phase() != Phase::GameOver {
        assert!(game.time_ms() < 3_600_000, "{} never ends", game.table().id);
        bot.play(&mut game, &mut on_event);
    }
    game
}

pub fn new_game(table: &Arc<Table>, seed: u32) -> Game {
    Game::new(table.clone(), tuning(table), seed)
}

pub fn median(mut numbers: Vec<u32>) -> f64 {
    numbers.sort();
    numbers[numbers.len() / 2].into()
}

/// The tuning that players get on a table.
pub fn tuning(table: &Table) -> Tuning {
    Tuning::layered(&[&Overrides::parse(CONFIG).unwrap(), &table.tuning]).unwrap()
}

#[derive(Clone)]
pub struct Player {
    pub game: Game,
    /// Every event so far.
    pub heard: Vec<Event>,
}

impl Player {
    pub fn on(table: Arc<Table>) -> Self {
        let tuning = tuning(&table);
        Self { game: Game::new(table, tuning, 1), heard: Vec::new() }
    }

    pub fn new() -> Self {
        Self::on(lantern_night())
    }

    /// A game of Lantern Night with its ball in play at `position`.
    pub fn with_ball(position: Vec2, velocity: Vec2) -> Self {
        let mut player = Self::new();
        player.plunge(0).place(position, velocity);
        player
    }

    pub fn input(&mut self, input: Input) -> &mut Self {
        self.game.input(input, 0.0).unwrap();
        self
    }

    pub fn press(&mut self, side: Side) -> &mut Self {
        self.input(Input::Flipper(side, true))
    }

    pub fn release(&mut self, side: Side) -> &mut Self {
        self.input(Input::Flipper(side, false))
    }

    pub fn plunge(&mut self, hold_ms: u32) -> &mut Self {
        self.input(Input::Pull).wait(hold_ms).input(Input::Release).wait(1)
    }

    pub fn wait(&mut self, ms: u32) -> &mut Self {
        self.wait_until(ms, |_| false);
        self
    }

    /// Steps until `is_done`, for `limit_ms` at most, and returns whether it was.
    pub fn wait_until(&mut self, limit_ms: u32, mut is_done: impl FnMut(&Self) -> bool) -> bool {
        (0..limit_ms).any(|_| {
            self.game.tick(1.0);
            self.heard.extend(std::iter::from_fn(|| self.game.next_event()));
            is_done(self)
        })
    }

    /// Moves the ball in play, to set up a scene.
    pub fn place(&mut self, position: Vec2, velocity: Vec2) -> &mut Self {
        self.game.place_ball(position, velocity);
        self
    }

    /// Drops the ball between the flippers of Lantern Night.
    pub fn drain(&mut self) -> &mut Self {
        self.place(vec2(300.0, 1120.0), vec2(0.0, 500.0)).wait(30)
    }

    /// Launches if need be, and drains until a life is lost.
    pub fn lose_ball(&mut self) -> &mut Self {
        let lives = self.game.lives();
        while self.game.lives() == lives {
            if self.game.phase() == Phase::Waiting {
                self.plunge(0);
            }
            self.drain().wait(800);
        }
        self
    }

    pub fn ball(&self) -> Ball {
        *self.game.player_balls().last().expect("a ball on the table")
    }

    pub fn score(&self) -> u64 {
        self.game.score()
    }

    pub fn count(&self, is_wanted: impl Fn(&EventKind) -> bool) -> usize {
        self.heard.iter().filter(|event| is_wanted(&event.kind)).count()
    }

    pub fn has_heard(&self, kind: EventKind) -> bool {
        self.count(|heard| *heard == kind) > 0
    }

    pub fn lamp(&self, id: &str) -> Light {
        let lamp = self.game.table().find(id).unwrap();
        let mut found = Light::Off;
        self.game.light(&mut |part, light| found = if part == lamp { light } else { found });
        found
    }

    pub fn has_knocked(&self, id: &str) -> bool {
        let part = self.game.table().find(id);
        assert!(part.is_some(), "no part `{id}`");
        self.heard
            .iter()
            .any(|event| matches!(event.kind, EventKind::Impact { .. }) && event.part == part)
    }

    /// The ids of the parts whose switches have closed, in order.
    pub fn switches(&self) -> Vec<&str> {
        let hits = self.heard.iter().filter(|event| matches!(event.kind, EventKind::Hit { .. }));
        hits.filter_map(|event| Some(self.game.table().parts[event.part?].id.as_str())).collect()
    }
}
