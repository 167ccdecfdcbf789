//! The order of the rest of a format-1 save: waiting events, queued inputs and the recording.

use super::play::DROPS;
use super::stream::{Reader, Stream};
use crate::event::{EventKind, PegPower, Side};
use crate::stored::game_state::{GameState, SavedEvent, SavedInput, SavedRecordingEnd};

const POWERS: [PegPower; 5] = [
    PegPower::Multiball,
    PegPower::BulletTime,
    PegPower::Boost,
    PegPower::Blast,
    PegPower::Critical,
];

pub fn read(state: &mut GameState, reader: &mut Reader) -> Option<()> {
    let mut events = Vec::new();
    for _ in 0..read_length(reader)? {
        let kind = read_event_kind(reader)?;
        events.push(SavedEvent {
            kind,
            time_ms: reader.take(),
            part: reader.take(),
            at: reader.take(),
            ball: None,
        });
    }
    let unread = events.len().checked_sub(reader.take())?;
    state.pending_events = events.split_off(unread);
    state.unread_events = events;

    state.step_fraction = reader.take();
    for _ in 0..read_length(reader)? {
        state.queued_inputs.push(read_input(reader)?);
    }

    state.recording.physics = reader.take();
    state.recording.last_time_ms = reader.take();
    state.recording.last_value = reader.take();
    let end: Option<(u32, (u64, u64))> = reader.take();
    state.recording.end = end.map(|(time_ms, (score, hash))| SavedRecordingEnd {
        time_ms,
        score,
        hash,
        hash_format: 1,
    });
    Some(())
}

fn read_length(reader: &mut Reader) -> Option<usize> {
    let length = reader.take();
    (length <= reader.longest_list()).then_some(length)
}

fn read_choice<T: Copy>(reader: &mut Reader, choices: &[T]) -> Option<T> {
    choices.get(reader.take::<usize>()).copied()
}

/// Gives it the code that it has in recordings.
fn read_input(reader: &mut Reader) -> Option<SavedInput> {
    let step = reader.take();
    let (code, value) = match reader.take::<u32>() {
        // A flipper: which side, and then whether it is pressed.
        0 => (read_choice(reader, &[0, 2])? + read_choice(reader, &[0, 1])?, 0),
        // Pull, release, cancel the pull, and cancel.
        variant @ 1..=4 => (variant + 3, 0),
        // A nudge: left, up or right.
        5 => (read_choice(reader, &[8, 9, 10])?, 0),
        // Aim, and paddle.
        6 => (11, reader.take()),
        7 => (12, reader.take()),
        _ => return None,
    };
    Some(SavedInput(step, code, value))
}

fn read_event_kind(reader: &mut Reader) -> Option<EventKind> {
    Some(match reader.take::<u32>() {
        0 => EventKind::Charge,
        1 => EventKind::Launch { speed: reader.take() },
        2 => EventKind::Return,
        3 => EventKind::Flip { side: read_choice(reader, &Side::BOTH)?, pressed: reader.take() },
        4 => EventKind::Impact { speed: reader.take() },
        5 => EventKind::Hit { speed: reader.take() },
        6 => EventKind::BankDown,
        7 => EventKind::BankReset,
        8 => EventKind::Climb { speed: reader.take() },
        9 => EventKind::Eject,
        10 => EventKind::Drain,
        11 => EventKind::Escape,
        12 => EventKind::Rescue,
        13 => EventKind::Nudge { direction: reader.take() },
        14 => EventKind::TiltWarning { count: reader.take() },
        15 => EventKind::Tilt,
        16 => EventKind::Score { points: reader.take::<u32>().into() },
        17 => EventKind::Combo { length: reader.take() },
        18 => EventKind::Multiplier { times: reader.take() },
        19 => EventKind::TaskStart { task: reader.take() },
        20 => EventKind::Progress { task: reader.take(), remaining: reader.take() },
        21 => EventKind::TaskDone { task: reader.take(), points: reader.take() },
        22 => EventKind::Locked,
        23 => EventKind::Multiball,
        24 => EventKind::Jackpot { points: reader.take() },
        25 => EventKind::BallSaved,
        26 => EventKind::ExtraBall,
        27 => EventKind::Bonus { points: reader.take(), times: reader.take() },
        28 => EventKind::Break,
        29 => EventKind::Power { power: read_choice(reader, &POWERS)? },
        30 => EventKind::Catch,
        31 => EventKind::Pickup { drop: read_choice(reader, &DROPS)? },
        32 => EventKind::Lightning,
        33 => EventKind::Cleared,
        34 => EventKind::BallEnd,
        35 => EventKind::GameOver { won: reader.take() },
        _ => return None,
    })
}
