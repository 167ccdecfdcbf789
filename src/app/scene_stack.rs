//! The scenes, from the home screen up. Only the top one is shown, and gets time and input.

use std::any::Any;

use super::scene::{Listener, Scene, Transition};
use super::services::{Device, Services};
use super::session::Session;
use super::ui::cursor::Cursor;
use super::ui::page::Page;

/// A scene on the stack, with the player's place in its menu.
pub struct Screen {
    /// No two ever have the same.
    pub id: u32,
    pub scene: Box<dyn Scene>,
    pub cursor: Cursor,
    /// Which of the scene's views the cursor is on.
    view: &'static str,
}

impl Screen {
    fn new(id: u32, scene: Box<dyn Scene>) -> Self {
        Self { id, view: scene.view(), scene, cursor: Cursor::default() }
    }

    pub fn page(&self, services: &Services) -> Page {
        self.scene.page(services)
    }

    pub fn advance(
        &mut self,
        dt_ms: f64,
        services: &mut Services,
        listen: Listener,
    ) -> Option<Transition> {
        let is_scrolling = self.cursor.scroll.is_active();
        if is_scrolling {
            let page = self.page(services);
            self.cursor.scroll.advance(dt_ms, &page);
        }
        match self.scene.advance(dt_ms, services, listen) {
            // The player is using the menu, however slowly.
            Some(Transition::Push(scene))
                if scene.is_screensaver() && (is_scrolling || self.cursor.focus.is_some()) =>
            {
                None
            }
            None if is_scrolling => Some(Transition::Stay),
            transition => transition,
        }
    }

    /// Starts the cursor afresh if the scene has gone to another view.
    pub fn follow_view(&mut self) {
        if self.view != self.scene.view() {
            self.view = self.scene.view();
            self.cursor = Cursor::default();
        }
    }

    /// A gamepad has no pointer, so its player is always shown what A would press.
    pub fn show_focus(&mut self, services: &Services) {
        let has_menu = !self.scene.is_in_play() && !self.scene.is_screensaver();
        if services.device == Device::Gamepad && has_menu && self.cursor.focus.is_none() {
            let page = self.page(services);
            self.cursor.set_focus(page.first_focus(), &page);
        }
    }

    /// Asks for the tables whose pictures are in sight, and for a ticket to each.
    pub fn fetch_pictures(&self, services: &mut Services) {
        let page = self.page(services);
        let scroll = self.cursor.scroll.offset(&page);
        for (id, bounds) in &page.tables_shown {
            if page.is_in_sight(*bounds, scroll) {
                services.fetch_table(id);
                services.want_tickets(services.board(id, None), 1);
            }
        }
    }

    fn holds<S: Scene>(&self) -> bool {
        (self.scene.as_ref() as &dyn Any).is::<S>()
    }
}

pub struct SceneStack {
    /// It never leaves.
    first: Screen,
    others: Vec<Screen>,
    last_id: u32,
}

impl SceneStack {
    pub fn new(first: Box<dyn Scene>) -> Self {
        Self { first: Screen::new(0, first), others: Vec::new(), last_id: 0 }
    }

    pub fn top(&self) -> &Screen {
        self.others.last().unwrap_or(&self.first)
    }

    pub fn top_mut(&mut self) -> &mut Screen {
        self.others.last_mut().unwrap_or(&mut self.first)
    }

    pub fn has_way_back(&self) -> bool {
        !self.others.is_empty()
    }

    pub fn push(&mut self, scene: Box<dyn Scene>, services: &mut Services) {
        self.top_mut().follow_view();
        self.top_mut().cursor.let_go();
        self.last_id += 1;
        self.others.push(Screen::new(self.last_id, scene));
        self.top_mut().scene.on_enter(services);
    }

    pub fn pop(&mut self, services: &mut Services) {
        self.others.pop();
        self.top_mut().scene.on_enter(services);
    }

    pub fn pop_to_first(&mut self, services: &mut Services) {
        self.others.clear();
        self.first.cursor.focus = None;
        self.first.scene.on_enter(services);
    }

    /// Takes out any scene of a type, from wherever it is above the first.
    pub fn remove<S: Scene>(&mut self) {
        self.others.retain(|screen| !screen.holds::<S>());
    }

    pub fn find<S: Scene>(&self) -> Option<&S> {
        self.others.iter().find_map(|screen| (screen.scene.as_ref() as &dyn Any).downcast_ref())
    }

    pub fn find_mut<S: Scene>(&mut self) -> Option<&mut S> {
        self.others
            .iter_mut()
            .find_map(|screen| (screen.scene.as_mut() as &mut dyn Any).downcast_mut())
    }

    /// The uppermost game that the player is playing or watching.
    pub fn session(&self) -> Option<&Session> {
        let scenes = self.others.iter().rev().map(|screen| &screen.scene);
        scenes.filter(|scene| !scene.is_screensaver()).find_map(|scene| scene.session())
    }

    /// Returns whether there was one.
    pub fn end_screensaver(&mut self, services: &mut Services) -> bool {
        let is_on = self.top().scene.is_screensaver();
        if is_on {
            self.pop(services);
        }
        is_on
    }

    /// Stops whatever is moving.
    pub fn suspend(&mut self, services: &mut Services) {
        self.end_screensaver(services);
        self.top_mut().scene.suspend(services);
    }
}
