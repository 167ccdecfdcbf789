//! The player's place in a menu: the focus, the button under a finger, and the scroll.

use super::page::{Page, Role};
use super::scroll::Scroll;
use crate::app::controls::touch::{Touch, TouchEvent};
use crate::physics::Vec2;
use crate::view::Bounds;

#[derive(Debug, Default)]
pub struct Cursor {
    /// The button that Enter would press, once an arrow has been used.
    pub focus: Option<usize>,
    pub scroll: Scroll,
    /// The finger that landed last, while it is down.
    finger: Option<i32>,
    /// The button that it landed on.
    pressed: Option<usize>,
}

impl Cursor {
    pub fn is_following(&self, finger: i32) -> bool {
        self.finger == Some(finger)
    }

    pub fn pressed(&self) -> Option<usize> {
        self.pressed
    }

    pub fn is_lit(&self, button: usize) -> bool {
        self.focus == Some(button) || self.pressed == Some(button)
    }

    /// All of it that shows on the screen.
    pub fn appearance(&self, page: &Page) -> impl PartialEq + use<> {
        (self.focus, self.pressed, self.scroll.offset(page))
    }

    /// Returns a button when a finger that landed on it lifts from it, without having scrolled.
    pub fn touch(&mut self, touch: TouchEvent, page: &Page) -> Option<usize> {
        let under = page.button_at(touch.point, self.scroll.offset(page));
        match touch.phase {
            Touch::Down => {
                // A touch that stops a moving page presses nothing.
                self.pressed = under.filter(|_| !self.scroll.is_coasting());
                self.finger = Some(touch.finger);
                self.focus = None;
                if under.is_none_or(|button| page.buttons[button].role != Role::Slider) {
                    self.scroll.grab(touch.point.y, page);
                }
                None
            }
            Touch::Move => {
                if self.scroll.drag(touch.point.y, page) {
                    self.pressed = None;
                }
                None
            }
            Touch::Up | Touch::Cancel => {
                self.finger = None;
                self.scroll.release();
                self.pressed
                    .take()
                    .filter(|&pressed| touch.phase == Touch::Up && under == Some(pressed))
            }
        }
    }

    /// Another scene has covered the menu, and will get the finger's release.
    pub fn let_go(&mut self) {
        self.finger = None;
        self.pressed = None;
        self.scroll.stop();
    }

    pub fn set_focus(&mut self, button: usize, page: &Page) {
        self.focus = Some(button);
        match page.buttons.get(button) {
            Some(button) if button.is_fixed => {}
            Some(button) => self.scroll.show(button.bounds, page),
            None => self.focus = None,
        }
    }

    /// To the next button in some direction. With none there, it scrolls to that end of the page.
    /// The first move only shows the focus.
    pub fn move_focus(&mut self, way: Vec2, page: &Page) {
        let Some(from) = self.focus else { return self.set_focus(page.first_focus(), page) };
        let Some(start) = page.buttons.get(from).map(|button| button.bounds) else { return };
        let costs = page.buttons.iter().enumerate();
        let nearest =
            costs.filter_map(|(index, to)| Some((cost(start, to.bounds, way)?, index))).min();
        match nearest {
            Some((_, index)) => self.set_focus(index, page),
            None => self.scroll.jump_by(way.y * page.scroll_range(), page),
        }
    }
}

/// How far one button is from another, for the focus. `None` if it does not lie that way.
fn cost(from: Bounds, to: Bounds, way: Vec2) -> Option<u32> {
    let offset = to.centre() - from.centre();
    let ahead = offset.dot(way);
    let aside = offset.perp_dot(way).abs();
    // Being to one side counts most beyond where the two overlap.
    let gap = (aside - (from.size() + to.size()).perp_dot(way).abs() / 2.0).max(0.0);
    // One that is mostly above or below does not lie to the side, and the other way round.
    let is_clear = ahead > 0.8 * (from.size() + to.size()).dot(way.abs()) / 2.0;
    is_clear.then_some((ahead + 3.0 * gap + 0.1 * aside) as u32)
}
