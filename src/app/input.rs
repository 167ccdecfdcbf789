//! Where a touch or a key goes: to a menu's button, or to the scene itself.
//!
//! Each function gives `None` if the input changed nothing on the screen.

use super::controls::bindings::{self, Command, KeyEvent};
use super::controls::pressed::Press;
use super::controls::touch::{Touch, TouchEvent};
use super::host::Capability;
use super::scene::Transition;
use super::scene_stack::{SceneStack, Screen};
use super::services::{Device, Services};
use super::sound_cues::TAP;
use super::ui::page::Role;
use crate::physics::vec2;
use crate::view::ButtonStyle;

pub fn touch(
    scenes: &mut SceneStack,
    services: &mut Services,
    touch: TouchEvent,
) -> Option<Transition> {
    services.pressed.note_touch(touch);
    if touch.phase == Touch::Down {
        let has_touch = services.host.is(Capability::HasTouch);
        services.device = if has_touch { Device::Touch } else { Device::Keyboard };
        if scenes.top().scene.is_screensaver() {
            services.pressed.note_menu_press(Press::Finger(touch.point));
            return Some(scenes.top_mut().scene.choose(0, services));
        }
    }
    let top = scenes.top_mut();
    if top.scene.is_in_play() {
        touch_in_play(top, services, touch)
    } else {
        touch_menu(top, services, touch)
    }
}

fn touch_in_play(
    top: &mut Screen,
    services: &mut Services,
    touch: TouchEvent,
) -> Option<Transition> {
    if touch.phase == Touch::Down {
        if let Some(button) = top.page(services).button_at(touch.point, 0.0) {
            return Some(press(top, services, button));
        }
        if services.pressed.is_double_tap(&Press::Finger(touch.point), &services.layout) {
            return None;
        }
    }
    top.scene.touch(touch, services);
    None
}

fn touch_menu(top: &mut Screen, services: &mut Services, touch: TouchEvent) -> Option<Transition> {
    if touch.phase != Touch::Down && !top.cursor.is_following(touch.finger) {
        return None;
    }
    let page = top.page(services);
    // The second half of a double tap would open whichever card the first had brought up.
    let under = page.button_at(touch.point, top.cursor.scroll.offset(&page));
    if touch.phase == Touch::Down
        && under.is_some_and(|button| page.buttons[button].style == ButtonStyle::Card)
        && services.pressed.is_double_tap(&Press::Finger(touch.point), &services.layout)
    {
        return None;
    }
    let before = top.cursor.appearance(&page);
    if let Some(button) = top.cursor.touch(touch, &page) {
        services.pressed.note_menu_press(Press::Finger(touch.point));
        return Some(press(top, services, button));
    }
    let pressed = top.cursor.pressed().and_then(|button| page.buttons.get(button));
    if let Some(slider) = pressed.filter(|button| button.role == Role::Slider) {
        top.scene.slide((touch.point.x - slider.bounds.min.x) / slider.bounds.size().x);
    }
    (top.cursor.appearance(&page) != before).then_some(Transition::Stay)
}

pub fn key(
    scenes: &mut SceneStack,
    services: &mut Services,
    code: &str,
    is_down: bool,
    after_ms: f64,
) -> Option<Transition> {
    services.pressed.note_key(code, is_down);
    let key = KeyEvent { code, is_down, after_ms, command: bindings::command(code) };
    if is_down && key.command == Some(Command::Press) {
        let press = Press::Key(code.to_owned());
        if !scenes.top().scene.is_in_play() {
            services.pressed.note_menu_press(press);
        } else if services.pressed.is_double_tap(&press, &services.layout) {
            return Some(Transition::Stay);
        }
    } else if is_down && scenes.end_screensaver(services) {
        return Some(Transition::Stay);
    }
    let transition = match scenes.top_mut().scene.key(key, services) {
        Some(transition) => transition,
        None if is_down => run_command(key.command?, scenes, services),
        None => return key.command.map(|_| Transition::Stay),
    };
    services.device = if bindings::is_pad(code) { Device::Gamepad } else { Device::Keyboard };
    Some(transition)
}

fn run_command(command: Command, scenes: &mut SceneStack, services: &mut Services) -> Transition {
    let has_way_back = scenes.has_way_back();
    let top = scenes.top_mut();
    match command {
        Command::Mute => perform(Role::Mute, top, services),
        _ if top.scene.is_in_play() => Transition::Stay,
        Command::Escape | Command::Back if has_way_back => perform(Role::Back, top, services),
        Command::Escape | Command::Back | Command::Pause => Transition::Stay,
        Command::Press => {
            let button = top.cursor.focus.unwrap_or_else(|| top.page(services).first_focus());
            press(top, services, button)
        }
        Command::Move(x, y) => {
            let page = top.page(services);
            top.cursor.move_focus(vec2(x.into(), y.into()), &page);
            Transition::Stay
        }
    }
}

/// The system's own Back: it pauses a game, and leaves any other screen.
pub fn back(scenes: &mut SceneStack, services: &mut Services) -> Transition {
    if scenes.top().scene.is_in_play() {
        scenes.suspend(services);
        return Transition::Stay;
    }
    run_command(Command::Back, scenes, services)
}

/// Presses a button by its place on the page.
pub fn press(top: &mut Screen, services: &mut Services, button: usize) -> Transition {
    match top.page(services).buttons.get(button) {
        Some(button) => perform(button.role, top, services),
        None => Transition::Stay,
    }
}

fn perform(role: Role, top: &mut Screen, services: &mut Services) -> Transition {
    let transition = match role {
        Role::Action(index) => top.scene.choose(index, services),
        Role::Back => top.scene.back(services),
        Role::Mute => {
            services.change_settings(|settings| settings.muted = !settings.muted);
            Transition::Stay
        }
        Role::Slider => Transition::Stay,
    };
    services.play(TAP);
    transition
}
