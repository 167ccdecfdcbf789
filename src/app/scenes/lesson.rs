//! A lesson: what to do, and the same ball again and again until the player has done it.

use crate::app::controls::Controls;
use crate::app::controls::bindings::{self, KeyEvent};
use crate::app::controls::touch::TouchEvent;
use crate::app::scene::{Listener, Menu, Scene, Transition};
use crate::app::services::Services;
use crate::app::session::Session;
use crate::app::ui::builder::PageBuilder;
use crate::app::ui::page::Ink;
use crate::parts::Kind;
use crate::practice::{Drill, Lesson, Verdict};
use crate::stored::GameInfo;
use crate::view::{Brush, Guide, Moment, PressCue, TextId, instructions, paint_dots, paint_glass};

/// A ball waits this long before it is let go, and a verdict is shown for this long, in ms.
const READY_MS: f64 = 900.0;
const VERDICT_MS: f64 = 1000.0;
/// The lessons that need fine timing are played at this share of the usual speed.
const SLOW_PACE: f64 = 0.6;

pub struct LessonScene {
    lesson: Lesson,
    session: Session,
    drill: Drill,
    controls: Controls,
    stage: Stage,
    /// How long the stage has lasted.
    age_ms: f64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Reading,
    Ready,
    Trying,
    Judged,
    Passed,
}

pub enum Action {
    Try,
    Next(Lesson),
}

/// Its name, and what to do.
pub fn lesson_texts(lesson: Lesson) -> (TextId, TextId) {
    match lesson {
        Lesson::Cradle => (TextId::LessonCradle, TextId::HowToCradle),
        Lesson::Aim => (TextId::LessonAim, TextId::HowToAim),
        Lesson::PostPass => (TextId::LessonPostPass, TextId::HowToPostPass),
        Lesson::LiveCatch => (TextId::LessonLiveCatch, TextId::HowToLiveCatch),
        Lesson::Nudge => (TextId::LessonNudge, TextId::HowToNudge),
    }
}

impl LessonScene {
    /// There is none until its table has arrived.
    pub fn new(lesson: Lesson, id: &str, services: &Services) -> Option<Self> {
        let (table, tuning) = services.library.get(id)?;
        let tuning = tuning.with_flippers_at(services.settings().flipper_sensitivity);
        let (drill, game) = Drill::set_up(lesson, table, tuning)?;
        let mut guide = Guide::default();
        let words = services.language().say(TextId::LeftFlip).to_owned();
        guide.cue = drill.cue.map(|(time_ms, at)| PressCue { time_ms, at, words });
        let lamp = drill.target.and_then(|part| table.pinball_rules()?.lamp_of(part));
        if let Some(Kind::Lamp(lamp)) = lamp.map(|lamp| &table.parts[lamp].kind) {
            guide.mark = Some(lamp.at);
        }
        let mut session = Session::new(GameInfo::for_table(id), game);
        session.view.guide = guide;
        let controls = Controls::default();
        Some(Self { lesson, session, drill, controls, stage: Stage::Reading, age_ms: 0.0 })
    }

    fn show(&mut self, stage: Stage) {
        self.stage = stage;
        self.age_ms = 0.0;
    }

    /// A thumb that is still down keeps its flipper up.
    fn start(&mut self, lesson: Lesson, stage: Stage, services: &Services) {
        if let Some(scene) = Self::new(lesson, &self.session.info.id, services) {
            *self = Self { stage, ..scene };
            let Services { pressed, layout, .. } = services;
            self.controls.take_up(
                &mut self.session.game,
                pressed,
                &services.settings().keys,
                layout,
            );
        }
    }

    fn pace(&self) -> f64 {
        if matches!(self.lesson, Lesson::Cradle | Lesson::Aim) { 1.0 } else { SLOW_PACE }
    }

    /// While the ball waits the game stands still, so inputs have no time between them.
    fn to_game_time(&self, after_ms: f64) -> f64 {
        if self.stage == Stage::Ready { 0.0 } else { after_ms * self.pace() }
    }

    fn play(&mut self, dt_ms: f64, services: &Services) {
        let game_ms = dt_ms * self.pace();
        self.controls.advance(&mut self.session.game, game_ms);
        self.session.game.tick(game_ms);
        let drill = &mut self.drill;
        self.session
            .animate(game_ms, &services.style, &mut |game, event| drill.on_event(event, game));
        drill.advance(game_ms, &self.session.game);
        for &cue in &self.session.sounds {
            services.play_on(self.session.game.table(), cue);
        }
    }

    fn judge(&mut self, verdict: Verdict, services: &mut Services) {
        if verdict == Verdict::Passed {
            services.saves.profile.lessons |= self.lesson.bit();
            services.saves.store_profile();
            self.session.view.stage(Moment::Star, self.session.game.table(), &services.style);
        }
        self.show(Stage::Judged);
    }
}

impl Menu for LessonScene {
    type Action = Action;

    fn lay_out(&self, page: &mut PageBuilder<Action>, services: &Services) {
        let (name, how) = lesson_texts(self.lesson);
        let language = services.language();
        let room = services.layout.table_room();
        page.heading(language.say(name));
        let top = room.min.y + if page.is_wide() { 110.0 } else { 40.0 };
        page.y = top;
        page.room = (room.size().x - 70.0).min(520.0);
        match (self.stage, self.drill.verdict) {
            (Stage::Judged | Stage::Passed, Some(Verdict::Passed)) => {
                page.say(TextId::WellDone, 40, Ink::Gold)
            }
            (Stage::Judged, _) => page.say(TextId::OnceMore, 34, Ink::Bright),
            _ => page.paragraph(language.say(how), 24, Ink::Plain),
        }
        if self.stage == Stage::Reading || self.lesson == Lesson::Nudge && self.is_in_play() {
            let keys = services.keys_in_use();
            let controls = instructions(&self.session.game, keys.as_ref(), language);
            let line = controls.get(if self.lesson == Lesson::Nudge { 2 } else { 1 });
            page.paragraph(line.map_or("", String::as_str), 21, Ink::Faint);
        }
        if self.stage == Stage::Reading {
            page.row([(TextId::TryIt, Action::Try)]);
        }
        if self.stage == Stage::Passed {
            if let Some(&next) = Lesson::ALL.get(self.lesson as usize + 1) {
                page.row([(TextId::NextLesson, Action::Next(next))]);
            }
            page.row([(TextId::PlayAgain, Action::Try)]);
        }
        page.panel(top);
        page.back_button();
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Transition {
        match action {
            Action::Try => self.start(self.lesson, Stage::Ready, services),
            Action::Next(lesson) => self.start(lesson, Stage::Reading, services),
        }
        Transition::Stay
    }
}

impl Scene for LessonScene {
    fn name(&self) -> &'static str {
        "lesson"
    }

    fn advance(&mut self, dt_ms: f64, services: &mut Services, _: Listener) -> Option<Transition> {
        let stage = self.stage;
        self.age_ms += dt_ms;
        match (stage, self.drill.verdict) {
            (Stage::Ready, _) if self.age_ms >= READY_MS => self.show(Stage::Trying),
            (Stage::Trying, Some(verdict)) => self.judge(verdict, services),
            (Stage::Judged, Some(Verdict::Passed)) if self.age_ms >= VERDICT_MS => {
                self.show(Stage::Passed)
            }
            (Stage::Judged, _) if self.age_ms >= VERDICT_MS => {
                self.start(self.lesson, Stage::Ready, services)
            }
            (Stage::Trying | Stage::Judged, _) => self.play(dt_ms, services),
            (Stage::Reading | Stage::Ready | Stage::Passed, _) => {}
        }
        (self.stage != stage).then_some(Transition::Stay)
    }

    fn is_animating(&self) -> bool {
        self.is_in_play()
    }

    fn table_behind(&self) -> Option<&Session> {
        Some(&self.session)
    }

    fn paint_display(&self, brush: Brush, services: &Services) {
        if !services.layout.is_wide() {
            let theme = services.theme(Some(&self.session.game));
            paint_glass(brush, &services.layout, theme);
            paint_dots(brush, &services.layout, theme);
        }
    }

    fn key(&mut self, key: KeyEvent, services: &mut Services) -> Option<Transition> {
        let control = bindings::control(&services.settings().keys, key.code)?;
        let key = KeyEvent { after_ms: self.to_game_time(key.after_ms), ..key };
        self.is_in_play().then(|| {
            self.controls.key(&mut self.session.game, control, key);
            Transition::Stay
        })
    }

    fn touch(&mut self, touch: TouchEvent, services: &Services) {
        let touch = TouchEvent { after_ms: self.to_game_time(touch.after_ms), ..touch };
        self.controls.touch(&mut self.session.game, touch, &services.layout);
    }

    fn is_in_play(&self) -> bool {
        !matches!(self.stage, Stage::Reading | Stage::Passed)
    }

    fn view(&self) -> &'static str {
        match self.stage {
            Stage::Reading => "reading",
            Stage::Passed => "passed",
            _ => "play",
        }
    }

    fn suspend(&mut self, services: &mut Services) {
        if self.is_in_play() {
            self.start(self.lesson, Stage::Reading, services);
        }
    }
}
