//! A replay being watched, with its controls: pause, speed and seeking.

use crate::app::controls::bindings::{Command, KeyEvent};
use crate::app::host::Cue;
use crate::app::scene::{Listener, Menu, Music, Scene, Transition};
use crate::app::services::Services;
use crate::app::session::{SETTLE_MS, Session};
use crate::app::sound_cues::TAP;
use crate::app::ui::builder::{Corner, PageBuilder};
use crate::app::ui::page::{Page, Role};
use crate::game::{LONGEST_TICK, Playback, Replay};
use crate::physics::{Vec2, vec2};
use crate::stored::GameInfo;
use crate::view::{Bounds, Brush, ButtonStyle, Icon, ScoreTarget, Text, TextId};

const SPEEDS: [(f64, &str); 4] = [(1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (0.25, "¼×")];
/// A seek runs this many of the longest ticks in each frame, so that the screen keeps answering.
const SEEK_TICKS: u32 = 60;
const SKIP_MS: i32 = 10_000;
const BAR_HEIGHT: f64 = 92.0;
const BUTTON_PITCH: f64 = 70.0;

pub struct ReplayViewer {
    replay: Replay,
    session: Session,
    playback: Playback,
    is_paused: bool,
    /// A place in [`SPEEDS`].
    speed: usize,
    /// The time that it is making for.
    seeking: Option<u32>,
    /// At the end, how much longer the animations run on, in ms.
    settling_ms: f64,
}

pub enum Action {
    Toggle,
    Skip { ms: i32 },
    NextSpeed,
    Export,
}

impl ReplayViewer {
    pub fn new(id: &str, replay: Replay) -> Self {
        Self {
            session: Session::new(GameInfo::for_table(id), replay.new_game()),
            replay,
            playback: Playback::default(),
            is_paused: false,
            speed: 0,
            seeking: None,
            settling_ms: 0.0,
        }
    }

    fn time_ms(&self) -> u32 {
        self.seeking.unwrap_or(self.session.game.time_ms())
    }

    /// At the end, it starts again.
    fn toggle(&mut self) {
        if !self.is_paused {
            return self.pause();
        }
        self.is_paused = false;
        if self.time_ms() == self.replay.claim.time_ms {
            self.seek(0);
        }
    }

    fn pause(&mut self) {
        self.is_paused = true;
        self.session.settle();
    }

    /// A game cannot run backwards, so an earlier time is reached from the start.
    fn seek(&mut self, time_ms: u32) {
        self.settling_ms = 0.0;
        if time_ms < self.session.game.time_ms() {
            self.session.game = self.replay.new_game();
            self.playback = Playback::default();
        }
        self.seeking = Some(time_ms.min(self.replay.claim.time_ms));
    }

    fn run_towards(&mut self, goal_ms: u32) {
        let game = &mut self.session.game;
        for _ in 0..SEEK_TICKS {
            let left_ms = f64::from(goal_ms - game.time_ms()) - game.step_fraction();
            self.playback.tick(&self.replay, game, left_ms);
            while game.next_event().is_some() {}
        }
        if game.time_ms() == goal_ms {
            self.seeking = None;
        }
        self.session.reset_view();
    }
}

/// The controls' panel, and the middles of its row of buttons and of its slider.
fn place_controls(services: &Services) -> (Bounds, Vec2, Vec2) {
    let layout = &services.layout;
    if layout.is_wide() {
        let side = layout.side_panel(1.0);
        let panel = Bounds { max: side.max.with_y(side.min.y + 2.0 * BAR_HEIGHT), ..side };
        let row = vec2(0.0, 0.45 * BAR_HEIGHT);
        return (panel, panel.centre() - row, panel.centre() + row);
    }
    // Under the table if there is room, and else over its top, clear of the flippers.
    let has_room = layout.safe_bottom() - layout.content().max.y > 2.0 * BAR_HEIGHT;
    let y = if has_room {
        layout.safe_bottom() - BAR_HEIGHT / 2.0
    } else {
        layout.display().max.y + 54.0
    };
    let middle = layout.centred(y);
    let aside = vec2(if services.settings().left_handed { -155.0 } else { 155.0 }, 0.0);
    (Bounds::around(middle, vec2(624.0, BAR_HEIGHT)), middle - aside, middle + aside)
}

impl Menu for ReplayViewer {
    type Action = Action;

    fn lay_out(&self, page: &mut PageBuilder<Action>, services: &Services) {
        let (panel, buttons, slider) = place_controls(services);
        page.page.panels.push(panel);
        let at = |place: f64| buttons + vec2(BUTTON_PITCH * (place - 1.5), 0.0);

        let (icon, text) =
            if self.is_paused { (Icon::Play, TextId::Play) } else { (Icon::Pause, TextId::Pause) };
        page.icon(at(1.0), icon, text, Action::Toggle);
        page.icon(at(0.0), Icon::Rewind, TextId::Rewind, Action::Skip { ms: -SKIP_MS });
        page.icon(at(2.0), Icon::Skip, TextId::Skip, Action::Skip { ms: SKIP_MS });
        let (_, speed) = SPEEDS[self.speed];
        let bounds = Bounds::around(at(3.0), vec2(66.0, 60.0));
        let button = page.button(bounds, ButtonStyle::Plain, speed, Action::NextSpeed);
        button.spoken = Some(services.language().fill(TextId::Speed, &[speed]));
        page.slider(Bounds::around(slider, vec2(250.0, 72.0)), TextId::Seek);
        page.back_button();
        page.corner_button(Corner::Right(0), Icon::Share, TextId::ExportReplay, Action::Export);
        page.hide_mute_button();
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Transition {
        match action {
            Action::Toggle => self.toggle(),
            Action::Skip { ms } => self.seek(self.time_ms().saturating_add_signed(ms)),
            Action::NextSpeed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Action::Export => {
                let name =
                    format!("{}-{}.replay.json", self.replay.table.id, self.replay.claim.score);
                services.host.export(&name, &self.replay.to_text());
            }
        }
        Transition::Stay
    }
}

impl Scene for ReplayViewer {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn on_enter(&mut self, services: &mut Services) {
        if self.replay.claim.cut_short {
            services.toast(TextId::CutShort, &[]);
        }
    }

    fn advance(&mut self, dt_ms: f64, services: &mut Services, _: Listener) -> Option<Transition> {
        if let Some(goal_ms) = self.seeking {
            self.run_towards(goal_ms);
        } else if !self.is_paused {
            let (speed, _) = SPEEDS[self.speed];
            let dt_ms = (dt_ms * speed).min(LONGEST_TICK);
            self.is_paused = !self.playback.tick(&self.replay, &mut self.session.game, dt_ms);
            self.session.animate(dt_ms, &services.style, &mut |_, _| {});
            for &cue in &self.session.sounds {
                services.play_on(self.session.game.table(), Cue { vibrates: false, ..cue });
            }
            if self.is_paused {
                self.settling_ms = SETTLE_MS;
            }
        } else if self.settling_ms > 0.0 {
            self.settling_ms -= dt_ms;
            self.session.animate(dt_ms, &services.style, &mut |_, _| {});
            if self.settling_ms <= 0.0 {
                self.session.reset_view();
            }
        }
        None
    }

    fn is_animating(&self) -> bool {
        self.seeking.is_some() || !self.is_paused || self.settling_ms > 0.0
    }

    fn music<'a>(&'a self, _: &'a Services) -> Music<'a> {
        if self.is_paused { Music::default() } else { Music::of_game(&self.session) }
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.session)
    }

    fn paint_display(&self, brush: Brush, services: &Services) {
        self.session.paint_display(brush, &services.layout, ScoreTarget::None);
    }

    fn paint_pictures(&self, brush: Brush, page: &Page, _: f64, services: &Services) {
        let Some(slider) = page.buttons.iter().find(|button| button.role == Role::Slider) else {
            return;
        };
        let theme = services.theme(Some(&self.session.game));
        let length_ms = self.replay.claim.time_ms;
        let brush = brush.at(vec2(slider.bounds.min.x, slider.bounds.centre().y + 14.0));
        let along = |share: f64| vec2(slider.bounds.size().x * share, 0.0);
        let knob = along(f64::from(self.time_ms()) / f64::from(length_ms.max(1)));
        brush.line(along(0.0), along(1.0), theme.text.faded(0.25), 8.0);
        brush.line(along(0.0), knob, theme.highlight, 8.0);
        brush.at(knob).disc(12.0, theme.text);
        let clock = |ms: u32| format!("{}:{:02}", ms / 60_000, ms / 1000 % 60);
        let times = format!("{} / {}", clock(self.time_ms()), clock(length_ms));
        brush.at(along(0.5) - vec2(0.0, 32.0)).text(&Text::new(&times, 22, theme.text));
    }

    fn key(&mut self, key: KeyEvent, services: &mut Services) -> Option<Transition> {
        if !key.is_down || key.command != Some(Command::Pause) {
            return None;
        }
        services.play(TAP);
        Some(self.act(Action::Toggle, services))
    }

    fn slide(&mut self, share: f64) {
        self.seek((share * f64::from(self.replay.claim.time_ms)) as u32);
    }

    fn suspend(&mut self, _: &mut Services) {
        self.pause();
    }
}
