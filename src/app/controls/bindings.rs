//! Which key or gamepad button does what.
//!
//! Keys go by `code`, so that they keep their places on every layout. A gamepad's buttons are `Pad0`
//! and on, in the standard order.

use crate::json::Object;
use crate::stored::{Binding, Control};
use crate::view::{KeyNames, Language, TextId};

/// Each control, its name, and its usual keys. The first key and the first button are the ones shown.
pub const CONTROLS: [(Control, TextId, &[&str]); 6] = [
    (
        Control::Left,
        TextId::Left,
        &["ArrowLeft", "KeyZ", "KeyA", "ShiftLeft", "Pad4", "Pad6", "Pad14"],
    ),
    (
        Control::Right,
        TextId::Right,
        &["ArrowRight", "Slash", "KeyD", "ShiftRight", "Pad5", "Pad7", "Pad15"],
    ),
    (Control::Launch, TextId::Launch, &["Space", "Enter", "ArrowDown", "Pad0"]),
    (Control::NudgeLeft, TextId::NudgeLeft, &["KeyX", "Pad2"]),
    (Control::NudgeUp, TextId::NudgeUp, &["ArrowUp", "Pad3"]),
    (Control::NudgeRight, TextId::NudgeRight, &["Period", "Pad1"]),
];

#[derive(Clone, Copy, Debug)]
pub struct KeyEvent<'a> {
    pub code: &'a str,
    pub is_down: bool,
    /// Since the last frame.
    pub after_ms: f64,
    pub command: Option<Command>,
}

/// What a key does in the menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move(i8, i8),
    Press,
    Back,
    /// Pauses, or resumes. These two keys cannot be bound to anything else.
    Escape,
    Pause,
    Mute,
}

pub fn command(code: &str) -> Option<Command> {
    Some(match code {
        "ArrowLeft" | "Pad14" => Command::Move(-1, 0),
        "ArrowRight" | "Pad15" => Command::Move(1, 0),
        "ArrowUp" | "Pad12" => Command::Move(0, -1),
        "ArrowDown" | "Pad13" => Command::Move(0, 1),
        "Enter" | "Space" | "Pad0" => Command::Press,
        "Pad1" => Command::Back,
        "Escape" | "Pad9" => Command::Escape,
        "KeyP" => Command::Pause,
        "KeyM" => Command::Mute,
        _ => return None,
    })
}

pub fn is_pad(code: &str) -> bool {
    code.starts_with("Pad")
}

/// What a key does in a game: what the player chose, or else what is usual.
pub fn control(chosen: &[Binding], code: &str) -> Option<Control> {
    if let Some(binding) = chosen.iter().find(|binding| binding.code == code) {
        return Some(binding.control);
    }
    CONTROLS.iter().find(|(.., codes)| codes.contains(&code)).map(|&(control, ..)| control)
}

/// Gives a control a key, in place of the last that the player gave it on that device.
pub fn bind(chosen: &mut Vec<Binding>, control: Control, code: &str) {
    let is_replaced = |old: &Binding| {
        old.code == code || (old.control == control && is_pad(&old.code) == is_pad(code))
    };
    chosen.retain(|old| !is_replaced(old));
    chosen.push(Binding { code: code.to_owned(), control, unknown_keys: Object::new() });
}

pub fn names(chosen: &[Binding], of_pad: bool, language: &Language) -> KeyNames {
    let names = CONTROLS.map(|(wanted, _, usual)| {
        let mut codes =
            chosen.iter().map(|binding| binding.code.as_str()).chain(usual.iter().copied());
        let code =
            codes.find(|code| is_pad(code) == of_pad && control(chosen, code) == Some(wanted));
        code.map_or("—", |code| name_of(code, language)).to_owned()
    });
    KeyNames { names, is_pad: of_pad }
}

pub fn name_of<'a>(code: &'a str, language: &'a Language) -> &'a str {
    match code {
        "Space" => language.say(TextId::Space),
        "ArrowLeft" | "Pad14" => "←",
        "ArrowRight" | "Pad15" => "→",
        "ArrowUp" | "Pad12" => "↑",
        "ArrowDown" | "Pad13" => "↓",
        "Slash" => "/",
        "Period" => ".",
        "Comma" => ",",
        "Pad0" => "A",
        "Pad1" => "B",
        "Pad2" => "X",
        "Pad3" => "Y",
        "Pad4" => "LB",
        "Pad5" => "RB",
        "Pad6" => "LT",
        "Pad7" => "RT",
        _ => code.strip_prefix("Key").or(code.strip_prefix("Digit")).unwrap_or(code),
    }
}
