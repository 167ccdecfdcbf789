//! The app on a host that lives in memory.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use danzhu_engine::app::{
    App, AppEvent, Capability, Catalogue, Cue, Description, Host, Library, OpenRequest, Request,
    ShareCard, Touch,
};

use danzhu_engine::game::{Game, Phase};
use danzhu_engine::lab::SvgPainter;
use danzhu_engine::physics::{Vec2, vec2};
use danzhu_engine::table::{Mode, Overrides};
use danzhu_engine::view::{Layout, Viewpoint};

pub const MANIFEST: &str = include_str!("../../../resource/default.res.json");

pub type Stored = BTreeMap<String, String>;

#[derive(Default)]
pub struct Memory {
    pub language: String,
    pub prefers_reduced_motion: bool,
    /// Since noon on 25 December 2026.
    pub elapsed_ms: u64,
    /// In place of the shipped resources, by name.
    pub files: BTreeMap<String, String>,
    /// Keys to change in games.json.
    pub games: serde_json::Map<String, serde_json::Value>,
    pub requested: Vec<String>,
    pub delivered: Vec<String>,
    /// The names of resources that fail to load.
    pub broken: Vec<String>,
    /// The names of sounds that the manifest lacks.
    pub missing: Vec<&'static str>,
    /// While it is, nothing arrives.
    pub is_stalled: bool,
    /// In place of the usual room for a link.
    pub share_room: Option<usize>,

    pub stored: Stored,
    /// The most that storage takes, in bytes.
    pub quota: Option<usize>,
    /// Storage as it was after each write.
    pub history: Vec<Stored>,

    pub cues: Vec<Cue>,
    /// The name of each sound that was played, and the ball's loop.
    pub sounds: Vec<String>,
    pub rolling: Option<Cue>,
    pub buzzes: u32,
    pub music: Option<(String, f64)>,
    pub shared: Option<ShareCard>,
    /// The text of a result, and whether it had a picture.
    pub result: Option<(String, bool)>,
    /// The name that was offered when the player was asked for one.
    pub asked_name: Option<String>,
    pub exported: Option<String>,
    pub screen: Description,

    /// Besides touch and vibration.
    pub capabilities: Vec<Capability>,
    /// Whether games.json names a leaderboard.
    pub has_leaderboard: bool,
    /// Those that have not been answered.
    pub asked: Vec<(u32, Request)>,
    pub told: Vec<AppEvent>,
    pub buttons_run: Vec<usize>,
    /// What the editor was last opened on.
    pub edited: Option<Option<String>>,
}

#[derive(Clone, Default)]
pub struct MemoryHost(pub Rc<RefCell<Memory>>);

impl MemoryHost {
    pub fn with(change: impl FnOnce(&mut Memory)) -> Self {
        let host = Self::default();
        change(&mut host.0.borrow_mut());
        host
    }

    fn file(&self, name: &str) -> Option<String> {
        let stem = name.strip_suffix("_json")?;
        let path = match stem.split_once('-') {
            Some((folder @ ("lang" | "archive"), rest)) => format!("{folder}/{rest}"),
            _ if ["daily-plan", "rewards"].contains(&stem) => stem.to_owned(),
            _ => format!("tables/{stem}"),
        };
        let shipped =
            std::fs::read_to_string(format!("{}/resource/{path}.json", env!("CARGO_MANIFEST_DIR")));
        self.0.borrow().files.get(name).cloned().or(shipped.ok())
    }
}

impl Host for MemoryHost {
    fn is(&self, wanted: Capability) -> bool {
        matches!(wanted, Capability::HasTouch | Capability::Vibrates)
            || self.0.borrow().capabilities.contains(&wanted)
            || (wanted == Capability::PrefersReducedMotion
                && self.0.borrow().prefers_reduced_motion)
    }

    fn language(&self) -> String {
        self.0.borrow().language.clone()
    }

    fn now(&self) -> u64 {
        1_798_200_000_000 + self.0.borrow().elapsed_ms
    }

    fn fresh_seed(&self) -> u32 {
        4
    }

    fn has(&self, name: &str) -> bool {
        if name.ends_with("_mp3") {
            return MANIFEST.contains(&format!("\"{name}\""))
                && !self.0.borrow().missing.contains(&name);
        }
        self.file(name).is_some()
    }

    fn request(&self, name: &str) {
        self.0.borrow_mut().requested.push(name.to_owned());
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().stored.keys().cloned().collect()
    }

    fn load(&self, key: &str) -> Option<String> {
        self.0.borrow().stored.get(key).cloned()
    }

    fn store(&self, key: &str, text: Option<&str>) -> bool {
        let memory = &mut *self.0.borrow_mut();
        let mut stored = memory.stored.clone();
        stored.remove(key);
        stored.extend(text.map(|text| (key.to_owned(), text.to_owned())));
        let used: usize = stored.values().map(String::len).sum();
        if text.is_some() && memory.quota.is_some_and(|quota| used > quota) {
            return false;
        }
        memory.history.push(stored.clone());
        memory.stored = stored;
        true
    }

    fn play(&self, name: &str, cue: &Cue) {
        self.0.borrow_mut().cues.push(*cue);
        self.0.borrow_mut().sounds.push(name.to_owned());
    }

    fn set_rolling(&self, cue: Option<&Cue>) {
        self.0.borrow_mut().rolling = cue.copied();
    }

    fn set_music(&self, name: Option<&str>, lift: Option<&str>, volume: f64) {
        self.0.borrow_mut().music = lift.or(name).map(|name| (name.to_owned(), volume));
    }

    fn vibrate(&self) {
        self.0.borrow_mut().buzzes += 1;
    }

    fn share_room(&self) -> usize {
        self.0.borrow().share_room.unwrap_or(1950)
    }

    fn share(&self, card: &ShareCard) {
        self.0.borrow_mut().shared = Some(card.clone());
    }

    fn share_result(&self, text: &str, has_picture: bool) {
        self.0.borrow_mut().result = Some((text.to_owned(), has_picture));
    }

    fn ask_name(&self, _: &str, name: &str) {
        self.0.borrow_mut().asked_name = Some(name.to_owned());
    }

    fn export(&self, _: &str, text: &str) {
        self.0.borrow_mut().exported = Some(text.to_owned());
    }

    fn ask(&self, id: u32, request: &Request) {
        self.0.borrow_mut().asked.push((id, request.clone()));
    }

    fn notify(&self, event: &AppEvent) {
        self.0.borrow_mut().told.push(event.clone());
    }

    fn open_editor(&self, key: Option<&str>) {
        self.0.borrow_mut().edited = Some(key.map(str::to_owned));
    }

    fn run_button(&self, index: usize) {
        self.0.borrow_mut().buttons_run.push(index);
    }

    fn describe(&self, screen: &Description) {
        self.0.borrow_mut().screen = screen.clone();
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

    /// On Lantern Night. It and Star Port are their first editions.
    pub fn on_first_edition() -> Self {
        Self::on(MemoryHost::with(|memory| {
            for id in ["lantern-night", "star-port"] {
                memory.files.insert(format!("{id}_json"), super::first_edition(id).source.clone());
            }
        }))
    }

    pub fn on(host: MemoryHost) -> Self {
        Self::launch(host, OpenRequest::Table("lantern-night".to_owned()))
    }

    pub fn at_home(host: MemoryHost) -> Self {
        Self::launch(host, OpenRequest::Return)
    }

    pub fn launch(host: MemoryHost, request: OpenRequest) -> Self {
        let mut games: serde_json::Map<_, _> =
            serde_json::from_str(include_str!("../../../resource/games.json")).unwrap();
        games.extend(host.0.borrow().games.clone());
        let mut catalogue = Catalogue::parse(&serde_json::to_string(&games).unwrap()).unwrap();
        catalogue.leaderboard = host.0.borrow().has_leaderboard.then(|| "/boards/".to_owned());
        let library = Library::new(catalogue, Overrides::parse(super::CONFIG).unwrap());
        let mut phone = Self { app: App::new(Rc::new(host.clone()), library, request), host };
        phone.wait(0);
        phone
    }

    /// The next visit, after this one has been killed.
    pub fn reborn(&self) -> Self {
        let Memory { stored, elapsed_ms, capabilities, has_leaderboard, .. } =
            &*self.host.0.borrow();
        Self::at_home(MemoryHost::with(|memory| {
            (memory.stored, memory.elapsed_ms) = (stored.clone(), elapsed_ms + 1);
            (memory.capabilities, memory.has_leaderboard) =
                (capabilities.clone(), *has_leaderboard);
        }))
    }

    pub fn open(&mut self, id: &str) -> &mut Self {
        self.app.open(OpenRequest::Table(id.to_owned()));
        self.wait(0)
    }

    /// Puts it on a screen of this many points, as the shell would.
    pub fn resize(&mut self, points: Vec2, viewpoint: Viewpoint) -> &mut Self {
        let points_per_pixel = (points / vec2(640.0, 1136.0)).min_element();
        let size = points / points_per_pixel;
        let layout = Layout { size, points_per_pixel, viewpoint, ..Layout::default() };
        self.app.set_layout(layout.magnified(), false);
        self.wait(0)
    }

    /// Answers the latest request, and returns it.
    pub fn answer(&mut self, reply: serde_json::Value) -> Request {
        let (id, request) = self.memory().asked.pop().expect("a request");
        self.app.reply(id, reply);
        self.wait(20);
        request
    }

    pub fn import(&mut self, text: &str) -> &mut Self {
        self.app.open(OpenRequest::File(text.into()));
        self.wait(0)
    }

    pub fn memory(&self) -> std::cell::RefMut<'_, Memory> {
        self.host.0.borrow_mut()
    }

    pub fn game(&self) -> &Game {
        self.app.game().expect("a game on the screen")
    }

    /// Delivers the tables that were asked for, and lets time pass.
    pub fn wait(&mut self, ms: u32) -> &mut Self {
        while !self.memory().is_stalled
            && let Some(name) = { self.memory().requested.pop() }
        {
            if self.memory().broken.contains(&name) {
                self.app.fail(&name, &format!("Could not load {name}"));
                continue;
            }
            self.app.deliver(&name, self.host.file(&name).unwrap_or_default().as_bytes()).unwrap();
            self.memory().delivered.push(name);
        }
        self.memory().elapsed_ms += u64::from(ms);
        for _ in 0..ms / 10 {
            self.app.advance(10.0, &mut |_, _| {});
        }
        self
    }

    pub fn touch(&mut self, touch: Touch, finger: i32, point: Vec2) -> &mut Self {
        self.app.touch(touch, finger, point, 0.0);
        self.wait(10)
    }

    pub fn tap(&mut self, point: Vec2) -> &mut Self {
        self.touch(Touch::Down, 9, point).touch(Touch::Up, 9, point)
    }

    /// Holds a finger down until the charge begins, and launches.
    pub fn plunge(&mut self) -> &mut Self {
        self.touch(Touch::Down, 9, LEFT);
        for _ in 0..150 {
            if self.phase() == Phase::Waiting && self.game().charge().is_none() {
                self.wait(10);
            }
        }
        self.touch(Touch::Up, 9, LEFT)
    }

    /// Restarts from the pause, and confirms that.
    pub fn restart(&mut self) -> &mut Self {
        self.press("Restart").press("Restart")
    }

    /// What a screen reader is told of each button, and where its middle is.
    pub fn buttons(&mut self) -> Vec<(String, Vec2)> {
        self.app.paint(&super::cache::Cache::default());
        let stage = self.app.layout().size;
        let buttons = self.memory().screen.buttons.clone();
        buttons.into_iter().map(|it| (it.label, (it.corner + it.size / 2.0) * stage)).collect()
    }

    pub fn find(&mut self, words: &str) -> Vec2 {
        let buttons = self.buttons();
        let found = buttons.iter().find(|(label, _)| label.contains(words));
        found.unwrap_or_else(|| panic!("no `{words}` among {buttons:?}")).1
    }

    /// Taps the first button that has these words.
    pub fn press(&mut self, words: &str) -> &mut Self {
        let point = self.find(words);
        self.tap(point)
    }

    pub fn scroll_to_end(&mut self) -> &mut Self {
        self.buttons();
        self.app.scroll(10_000.0);
        self.wait(500).wait(20)
    }

    /// Opens today's challenge from the home screen.
    pub fn play_daily(&mut self) -> &mut Self {
        self.wait(20).press("Daily").wait(20).wait(20);
        let button = if self.shows("Continue") { "Continue" } else { "Play" };
        self.press(button).wait(0)
    }

    /// Launches every ball, flips without looking, and waits for the results.
    pub fn play_out(&mut self) -> &mut Self {
        for (taps, point) in [LEFT, RIGHT].into_iter().cycle().enumerate() {
            assert!(
                taps < 4000,
                "it never ends: {:?} {:?}",
                self.game().snapshot(),
                self.buttons()
            );
            if self.game().has_just_lost_ball() && self.shows("Let it go") {
                self.wait(1000).press("Let it go");
            }
            if self.game().volley().is_some() && self.game().is_choosing() {
                self.wait(1000).press("Skip");
            }
            if self.phase() == Phase::GameOver {
                break;
            }
            if self.phase() == Phase::Waiting && self.game().table().mode == Mode::Pinball {
                self.plunge();
            }
            self.tap(point).wait(470);
        }
        self.wait(1500)
    }

    pub fn key(&mut self, code: &str, is_down: bool) -> &mut Self {
        self.app.key(code, is_down, 0.0);
        self.wait(10)
    }

    pub fn phase(&self) -> Phase {
        self.game().phase()
    }

    pub fn flippers(&self) -> [bool; 2] {
        [0, 1].map(|index| self.game().world().flippers()[index].pressed)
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
        self.words().join(" ").contains(words)
    }
}
