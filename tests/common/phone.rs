//! The app on a host that lives in memory.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use danzhu_engine::app::{App, Catalogue, Cue, Host, Library, Touch};
use danzhu_engine::game::{Game, Phase};
use danzhu_engine::lab::SvgPainter;
use danzhu_engine::physics::{Vec2, vec2};
use danzhu_engine::table::Overrides;
use danzhu_engine::view::Device;

#[derive(Default)]
pub struct Memory {
    pub cues: Vec<Cue>,
    pub music: Option<String>,
    pub requested: Vec<String>,
    pub stored: BTreeMap<String, String>,
}

#[derive(Clone, Default)]
pub struct MemoryHost(pub Rc<RefCell<Memory>>);

impl Host for MemoryHost {
    fn play(&self, cue: &Cue) {
        self.0.borrow_mut().cues.push(*cue);
    }

    fn set_music(&self, name: Option<&str>, lift: Option<&str>) {
        self.0.borrow_mut().music = lift.or(name).map(str::to_owned);
    }

    fn request_table(&self, id: &str) {
        self.0.borrow_mut().requested.push(id.to_owned());
    }

    fn load(&self, key: &str) -> Option<String> {
        self.0.borrow().stored.get(key).cloned()
    }

    fn store(&self, key: &str, text: &str) {
        self.0.borrow_mut().stored.insert(key.to_owned(), text.to_owned());
    }

    fn fresh_seed(&self) -> u32 {
        4
    }
}

pub const LEFT: Vec2 = vec2(120.0, 900.0);
pub const RIGHT: Vec2 = vec2(520.0, 900.0);

pub struct Phone {
    pub app: App,
    pub host: MemoryHost,
}

impl Phone {
    pub fn new() -> Self {
        Self::on(MemoryHost::default())
    }

    pub fn on(host: MemoryHost) -> Self {
        let mut phone = Self::at_home(host);
        phone.open("lantern-night");
        phone
    }

    pub fn at_home(host: MemoryHost) -> Self {
        let catalogue = Catalogue::parse(include_str!("../../resource/games.json")).unwrap();
        let library = Library::new(catalogue, Overrides::parse(super::CONFIG).unwrap());
        let mut app = App::new(Box::new(host.clone()), library, Device::Touch);
        app.begin(None);
        Self { app, host }
    }

    pub fn open(&mut self, id: &str) -> &mut Self {
        self.app.open(id);
        self.wait(0)
    }

    pub fn game(&self) -> &Game {
        self.app.game().expect("a game on the screen")
    }

    /// Delivers the tables that were asked for, and lets time pass.
    pub fn wait(&mut self, ms: u32) -> &mut Self {
        let requested = std::mem::take(&mut self.host.0.borrow_mut().requested);
        requested.iter().for_each(|id| self.app.add_table(id, &super::shipped_text(id)).unwrap());
        (0..ms / 10).for_each(|_| self.app.advance(10.0, &mut |_, _| {}));
        self
    }

    pub fn touch(&mut self, touch: Touch, finger: i32, point: Vec2) -> &mut Self {
        self.app.touch(touch, finger, point, 0.0);
        self.wait(10)
    }

    pub fn tap(&mut self, point: Vec2) -> &mut Self {
        self.touch(Touch::Down, 9, point).touch(Touch::Up, 9, point)
    }

    pub fn key(&mut self, code: &str, is_down: bool) -> &mut Self {
        self.app.key(code, is_down, 0.0);
        self.wait(10)
    }

    pub fn phase(&self) -> Phase {
        self.game().phase()
    }

    pub fn flippers(&self) -> [bool; 2] {
        [0, 1].map(|index| self.game().world().flippers()[index].is_pressed())
    }

    /// Drains until a life is lost.
    pub fn lose_ball(&mut self) -> &mut Self {
        let lives = self.game().lives();
        while self.game().lives() == lives {
            assert_eq!(self.phase(), Phase::Playing);
            if self.game().player_balls().all(|ball| ball.speed() > 0.0) {
                self.app.game_mut().unwrap().place_ball(vec2(300.0, 1126.0), vec2(0.0, 500.0));
            }
            self.wait(10);
        }
        self
    }

    /// Every piece of text on the screen.
    pub fn words(&mut self) -> Vec<String> {
        let painter = SvgPainter::default();
        self.app.paint(&painter);
        let body = painter.into_body();
        body.lines()
            .filter_map(|line| Some(line.strip_suffix("</text>")?.split_once('>')?.1.to_owned()))
            .collect()
    }

    pub fn shows(&mut self, words: &str) -> bool {
        self.words().iter().any(|shown| shown.contains(words))
    }
}
