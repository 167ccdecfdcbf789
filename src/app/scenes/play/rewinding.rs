//! After a drain that can be wound back: the fan of threads, the choice of one, and the try at it.

use super::view::Action;
use crate::app::services::Services;
use crate::app::session::Session;
use crate::app::ui::builder::{Corner, PageBuilder};
use crate::app::ui::page::Ink;
use crate::event::{Event, EventKind, Side};
use crate::game::{Game, Input, Nudge};
use crate::physics::{Vec2, vec2};
use crate::practice::{Outcome, Thread, Threads};
use crate::view::{Bounds, ButtonStyle, Icon, Language, Layout, PressCue, TextId, shot_name};

/// The search goes on in slices of this many steps, for no more slices and no more ms of a frame than these.
const SLICE_STEPS: u32 = 100;
const MAX_SLICES: u32 = 32;
const BUDGET_MS: u64 = 3;
const MAX_OFFERS: usize = 3;
const OFFER_SIZE: Vec2 = vec2(310.0, 64.0);
const ROW_PITCH: f64 = 70.0;
/// A try is played at this share of the usual speed, until this long after its moment, in ms.
pub const TRY_PACE: f64 = 0.6;
const LATEST_MS: u32 = 500;
/// A press this near the moment, in ms, is on time.
const ON_TIME_MS: u32 = 15;

#[derive(Default)]
pub struct Rewinding {
    search: Threads,
    /// The game as it was, which is shown in place of the one that has drained.
    pub ghost: Option<Session>,
    /// How many of the threads are in the ghost's guide.
    threads_drawn: usize,
}

fn input_name(input: Input) -> TextId {
    match input {
        Input::Flipper(Side::Left, _) => TextId::LeftFlip,
        Input::Nudge(Nudge::Left) => TextId::NudgeLeft,
        Input::Nudge(Nudge::Up) => TextId::NudgeUp,
        Input::Nudge(Nudge::Right) => TextId::NudgeRight,
        _ => TextId::RightFlip,
    }
}

fn describe(thread: &Thread, game: &Game, language: &Language) -> String {
    let input = language.say(input_name(thread.input));
    match (thread.input, thread.outcome) {
        (Input::Flipper(..), Outcome::Scores(part)) => {
            language.fill(TextId::ThreadScores, &[input, &shot_name(&game.parts()[part], language)])
        }
        _ => language.fill(TextId::ThreadSaves, &[input]),
    }
}

/// A free place for a thread's button, clear of the lower half, which has the fan and the thumbs.
fn over_peak(thread: &Thread, game: &Game, layout: &Layout, taken: &[Bounds]) -> Bounds {
    let room = layout.table_room();
    let peak = thread.path.iter().min_by(|a, b| a.y.total_cmp(&b.y));
    let peak = peak.map_or(room.centre(), |&peak| layout.camera(game.table()).to_screen(peak));
    let margin = OFFER_SIZE.x / 2.0 + 8.0;
    let x = peak.x.min(room.max.x - margin).max(room.min.x + margin);
    let mut bounds = Bounds::around(vec2(x, peak.y.min(room.centre().y) - 70.0), OFFER_SIZE);
    while taken.iter().any(|other| other.grown(4.0).overlap(bounds).is_some()) {
        bounds = bounds.moved(vec2(0.0, 8.0));
    }
    bounds
}

impl Rewinding {
    pub fn is_finished(&self) -> bool {
        self.search.is_finished
    }

    fn offers(&self) -> Vec<&Thread> {
        if self.is_finished() { self.search.best(MAX_OFFERS) } else { Vec::new() }
    }

    /// Does a frame's share of the search.
    pub fn advance(&mut self, session: &mut Session, services: &Services) {
        let began = services.host.now();
        for _ in 0..MAX_SLICES {
            self.search.advance(&mut session.game, SLICE_STEPS);
            if services.host.now().abs_diff(began) >= BUDGET_MS {
                break;
            }
        }
        if let Some(start) = self.search.start.take() {
            self.ghost = Some(Session::new(session.info.clone(), start));
            self.threads_drawn = 0;
        }
        let Self { search, ghost: Some(ghost), threads_drawn } = self else { return };
        ghost.view.dim();
        let guide = &mut ghost.view.guide;
        for thread in &search.threads[*threads_drawn..] {
            guide.add_thread(thread, false);
        }
        *threads_drawn = search.threads.len();
        guide.set_lead(&search.lead);
        if search.is_finished {
            search.best(MAX_OFFERS).into_iter().for_each(|thread| guide.add_thread(thread, true));
        }
    }

    /// A button for each thread that is on offer: beside the table on a wide screen, and otherwise
    /// at the top of its path.
    #[inline(never)]
    pub fn lay_out(&self, page: &mut PageBuilder<Action>, session: &Session, services: &Services) {
        let (layout, language, game) = (&services.layout, services.language(), &session.game);
        let is_wide = layout.is_wide();
        let room = if is_wide { layout.side_panel(1.0) } else { layout.table_room() };
        let top = room.min.y + 24.0;
        (page.x, page.y) = (room.centre().x, top);
        page.room = (room.size().x - 40.0).min(470.0);
        let offers = self.offers();
        let heading = match (self.is_finished(), offers.is_empty()) {
            (false, _) => TextId::ThreadsSearching,
            (true, false) => TextId::ThreadsPick,
            (true, true) => TextId::ThreadsNone,
        };
        page.paragraph(language.say(heading), 28, Ink::Gold);
        page.paragraph(language.say(TextId::ThreadsKey), 21, Ink::Plain);
        if !session.info.practice && game.rewinds() == 0 {
            page.paragraph(language.say(TextId::ThreadsWarning), 21, Ink::Bright);
        }
        let size = OFFER_SIZE.with_x(OFFER_SIZE.x.min(page.room + 24.0));
        let (x, first_y) = (page.x, page.y + size.y / 2.0 + 6.0);
        let row = |index: usize| Bounds::around(vec2(x, first_y + ROW_PITCH * index as f64), size);
        let let_go = row(if is_wide { MAX_OFFERS } else { 0 });
        page.y = if is_wide { let_go.max.y.max(room.max.y - 24.0) } else { let_go.max.y - 10.0 };
        page.panel(top);

        let mut taken = page.page.panels.clone();
        for (index, thread) in offers.into_iter().enumerate() {
            let bounds = if is_wide { row(index) } else { over_peak(thread, game, layout, &taken) };
            taken.push(bounds);
            let label = describe(thread, game, language);
            page.button(bounds, ButtonStyle::Primary, &label, Action::TryThread(index));
        }
        page.button(let_go, ButtonStyle::Plain, language.say(TextId::LetItGo), Action::LetItGo);
        page.corner_button(Corner::Left(0), Icon::Pause, TextId::Pause, Action::Pause);
    }

    /// Winds the game back, for a try at one of the offers.
    pub fn begin_try(
        &self,
        offer: usize,
        session: &mut Session,
        language: &Language,
    ) -> Option<Try> {
        let thread = *self.offers().get(offer)?;
        session.game.press_now(Input::Rewind(self.search.back_ms as i32));
        session.reset_view();
        let guide = &mut session.view.guide;
        let words = language.say(input_name(thread.input)).to_owned();
        guide.add_thread(thread, true);
        guide.cue = Some(PressCue { time_ms: thread.time_ms, at: thread.path[0], words });
        let game = &session.game;
        let time_ms = game.time_ms() + thread.time_ms.saturating_sub(game.table_time_ms());
        Some(Try { input: thread.input, time_ms, is_judged: false })
    }
}

/// The press that the player is waiting to make.
pub struct Try {
    input: Input,
    /// By the game's time.
    time_ms: u32,
    pub is_judged: bool,
}

impl Try {
    pub fn is_over(&self, game: &Game) -> bool {
        game.time_ms() > self.time_ms + LATEST_MS
    }

    /// If this is the press, what to say of its timing, and by how many ms it was out.
    pub fn judge(&mut self, event: &Event) -> Option<(TextId, u32)> {
        let is_press = match (event.kind, self.input) {
            (EventKind::Flip { side, pressed }, input) => Input::Flipper(side, pressed) == input,
            (EventKind::Nudge { direction }, Input::Nudge(way)) => direction == way as i32,
            _ => false,
        };
        let out_ms = event.time_ms.abs_diff(self.time_ms);
        if !is_press || self.is_judged {
            return None;
        }
        // One that is far too early may have missed the ball, and then the thread still holds.
        self.is_judged = out_ms <= LATEST_MS;
        let text = match out_ms {
            ..=ON_TIME_MS => TextId::OnTime,
            _ if event.time_ms < self.time_ms => TextId::TooEarly,
            _ => TextId::TooLate,
        };
        Some((text, out_ms))
    }
}
