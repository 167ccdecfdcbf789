//! What is under an ad. It has no sound, and holds all input.

use crate::app::controls::bindings::{Command, KeyEvent};
use crate::app::host::{Request, Reward};
use crate::app::open_request::OpenRequest;
use crate::app::requests::RequestId;
use crate::app::scene::{Listener, Menu, Scene, Transition};
use crate::app::services::Services;
use crate::app::ui::builder::PageBuilder;
use crate::app::ui::page::Ink;
use crate::json::Value;
use crate::view::TextId;

/// After this long, in ms, there is a way out. An ad that is really playing covers it.
const WAY_OUT_MS: f64 = 6000.0;

enum Purpose {
    Reward(Reward),
    /// With the game that comes after it.
    Interlude(Box<OpenRequest>),
}

pub struct AdScene {
    request: RequestId,
    purpose: Purpose,
    age_ms: f64,
}

impl AdScene {
    pub fn rewarded(kind: Reward, services: &mut Services) -> Self {
        // They may be about the last try.
        services.toasts.clear();
        let request = services.requests.ask(&Request::Reward { kind });
        Self { request, purpose: Purpose::Reward(kind), age_ms: 0.0 }
    }

    pub fn interlude(next: OpenRequest, services: &mut Services) -> Self {
        let request = services.requests.ask(&Request::Interlude);
        Self { request, purpose: Purpose::Interlude(next.into()), age_ms: 0.0 }
    }

    fn has_way_out(&self) -> bool {
        self.age_ms >= WAY_OUT_MS
    }

    fn finish(&self, reply: &Value, services: &mut Services) -> Transition {
        match &self.purpose {
            Purpose::Interlude(next) => Transition::Replace(*next.clone()),
            Purpose::Reward(kind) if *reply == true => Transition::Reward(*kind),
            Purpose::Reward(_) => {
                services
                    .toast(if reply.is_null() { TextId::NoAd } else { TextId::AdNotWatched }, &[]);
                Transition::Pop
            }
        }
    }
}

impl Menu for AdScene {
    type Action = ();

    fn lay_out(&self, page: &mut PageBuilder<()>, _: &Services) {
        page.hide_mute_button();
        page.say(TextId::WaitingForAd, 30, Ink::Faint);
        if self.has_way_out() {
            page.y += 30.0;
            page.row([(TextId::StopWaiting, ())]);
        }
        page.centre();
    }

    fn act(&mut self, (): (), services: &mut Services) -> Transition {
        self.finish(&Value::Null, services)
    }
}

impl Scene for AdScene {
    fn name(&self) -> &'static str {
        "ad"
    }

    fn advance(&mut self, dt_ms: f64, services: &mut Services, _: Listener) -> Option<Transition> {
        let had_way_out = self.has_way_out();
        self.age_ms += dt_ms;
        match services.requests.take(self.request) {
            Some(reply) => Some(self.finish(&reply, services)),
            None => (self.has_way_out() != had_way_out).then_some(Transition::Stay),
        }
    }

    fn back(&mut self, services: &mut Services) -> Transition {
        if self.has_way_out() { self.act((), services) } else { Transition::Stay }
    }

    /// Keys reach the game even while an ad covers it, so only those that go back are let through.
    fn key(&mut self, key: KeyEvent, _: &mut Services) -> Option<Transition> {
        let goes_back = matches!(key.command, Some(Command::Escape | Command::Back));
        key.command.filter(|_| !(goes_back && self.has_way_out())).map(|_| Transition::Stay)
    }
}
