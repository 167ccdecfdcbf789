//! Which key or gamepad button does what.
//!
//! Keys go by `code`, so that they keep their places on every layout. A gamepad's buttons are `Pad0`
//! and on, in the standard order.

use crate::data::{Read, Write};
use crate::view::{KeyNames, Language, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Read, Write)]
pub enum Control {
    Left,
    Right,
    Launch,
    NudgeLeft,
    NudgeUp,
    NudgeRight,
}

/// Each control, its name, and its usual keys. The first key and the first button are the ones shown.
pub const CONTROLS: [(Control, Word, &str); 6] = [
    (Control::Left, Word::Left, "ArrowLeft KeyZ KeyA ShiftLeft Pad4 Pad6 Pad14"),
    (Control::Right, Word::Right, "ArrowRight Slash KeyD ShiftRight Pad5 Pad7 Pad15"),
    (Control::Launch, Word::Launch, "Space Enter ArrowDown Pad0"),
    (Control::NudgeLeft, Word::NudgeLeft, "KeyX Pad2"),
    (Control::NudgeUp, Word::NudgeUp, "ArrowUp Pad3"),
    (Control::NudgeRight, Word::NudgeRight, "Period Pad1"),
];

/// Codes and what to call them, in pairs.
const NAMES: &str = "ArrowLeft ← ArrowRight → ArrowUp ↑ ArrowDown ↓ Slash / Period . Comma , \
    Pad0 A Pad1 B Pad2 X Pad3 Y Pad4 LB Pad5 RB Pad6 LT Pad7 RT Pad12 ↑ Pad13 ↓ Pad14 ← Pad15 →";

#[derive(Clone, Debug, Read, Write)]
pub struct Binding {
    pub code: String,
    pub control: Control,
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

pub fn control(own: &[Binding], code: &str) -> Option<Control> {
    let usual =
        || CONTROLS.iter().find(|(.., codes)| codes.split_ascii_whitespace().any(|it| it == code));
    own.iter().find(|it| it.code == code).map(|it| it.control).or_else(|| Some(usual()?.0))
}

/// Gives a control a key, in place of the last that the player gave it on that device.
pub fn bind(own: &mut Vec<Binding>, control: Control, code: &str) {
    own.retain(|it| it.code != code && (it.control, is_pad(&it.code)) != (control, is_pad(code)));
    own.push(Binding { code: code.to_owned(), control });
}

pub fn names(own: &[Binding], of_pad: bool, language: &Language) -> KeyNames {
    CONTROLS.map(|(wanted, _, usual)| {
        let mut codes = own.iter().map(|it| it.code.as_str()).chain(usual.split_ascii_whitespace());
        match codes.find(|code| is_pad(code) == of_pad && control(own, code) == Some(wanted)) {
            None => "—",
            Some("Space") => language.say(Word::Space),
            Some(code) => name_of(code),
        }
        .to_owned()
    })
}

fn name_of(code: &str) -> &str {
    let named = NAMES.split_ascii_whitespace().skip_while(|&word| word != code).nth(1);
    named.or(code.strip_prefix("Key")).or(code.strip_prefix("Digit")).unwrap_or(code)
}
