//! Which sound answers each event, how loud, how high and from which side.

use super::host::Cue;
use crate::event::{Event, EventKind, PegPower, Side};
use crate::game::Game;
use crate::parts::{Kind, MaterialName, Piece};
use crate::physics::BallState;
use crate::table::{DisplayKind, Mode, Table};
use crate::view::Moment;

pub const TAP: Cue = Cue { volume: 0.6, ..plain("tap_mp3") };

pub const REWIND: Cue = plain("rewind_mp3");

const fn plain(name: &'static str) -> Cue {
    Cue { name, stand_in: None, volume: 1.0, rate: 1.0, pan: 0.0, vibrates: false }
}

/// One sound is not started twice within this time, in ms: the two would only add up.
const SPACING_MS: u32 = 30;
/// A run or a volley has far more going on.
const RUN_SPACING_MS: u32 = 70;
/// Vibrations are at least this far apart, in ms: some phones make the shortest one 400 ms long.
const BUZZ_MS: u32 = 900;
/// A hit at this speed, in px/s, is at full volume.
const HARD: f64 = 1300.0;
/// A knock softer than this, in px/s, is silent.
const SOFT: f64 = 70.0;
/// An octave of the pentatonic scale, as playback rates, and the highest step that is played.
const SCALE: [f64; 5] = [1.0, 1.1225, 1.2599, 1.4983, 1.6818];
const TOP_STEP: u32 = 15;

#[derive(Debug, Default)]
pub struct SoundCues {
    /// When each sound last started.
    started: Vec<(&'static str, u32)>,
    vibrated_at: Option<u32>,
}

impl SoundCues {
    pub fn cue(&mut self, event: &Event, table: &Table) -> Option<Cue> {
        let (name, volume, rate) = choose(event, table)?;
        let is_busy = matches!(table.mode, Mode::Run | Mode::Volley);
        let spacing_ms = if is_busy { RUN_SPACING_MS } else { SPACING_MS };
        self.started.retain(|&(_, time)| event.time_ms.abs_diff(time) < spacing_ms);
        if self.started.iter().any(|&(started, _)| started == name) {
            return None;
        }
        self.started.push((name, event.time_ms));
        let pan = match event.kind {
            EventKind::Flip { side: Side::Left, .. } => -0.3,
            EventKind::Flip { side: Side::Right, .. } => 0.3,
            _ => event.at.map_or(0.0, |at| (at.x / table.size.x - 0.5).clamp(-0.5, 0.5) * 1.4),
        };
        let vibrates = is_important(event.kind)
            && table.mode != Mode::Volley
            && self.may_vibrate(event.time_ms);
        Some(Cue { volume, rate, pan, vibrates, ..plain(name) })
    }

    /// No two moments share a sound.
    pub fn cue_moment(&mut self, moment: Moment, time_ms: u32) -> Cue {
        let (name, stand_in) = match moment {
            Moment::SkillShot => ("skill_shot_mp3", Some("complete_mp3")),
            Moment::Lock => ("lock_mp3", Some("saved_mp3")),
            Moment::Multiball => ("multiball_mp3", Some("jackpot_mp3")),
            Moment::Jackpot => ("jackpot_mp3", None),
            Moment::MissionStart => ("mission_mp3", None),
            Moment::MissionDone => ("complete_mp3", None),
            Moment::LastSeconds => ("last_seconds_mp3", None),
            Moment::Failure => ("failure_mp3", None),
            Moment::ExtraBall => ("extra_ball_mp3", Some("saved_mp3")),
            Moment::Tilt => ("tilt_mp3", None),
            Moment::NearLastPeg => ("drum_roll_mp3", None),
            Moment::LastPeg => ("last_peg_mp3", Some("jackpot_mp3")),
            Moment::LastBrick => ("last_brick_mp3", Some("jackpot_mp3")),
            Moment::NewBest => ("new_best_mp3", None),
            Moment::NightEnd => ("gong_mp3", Some("complete_mp3")),
            Moment::Boss => ("roar_mp3", Some("mission_mp3")),
            Moment::SuperJackpot => ("super_jackpot_mp3", Some("jackpot_mp3")),
            Moment::Beaten => ("beaten_mp3", Some("jackpot_mp3")),
            Moment::Star => ("star_mp3", Some("complete_mp3")),
        };
        let vibrates = moment.staging().shake > 0.0 && self.may_vibrate(time_ms);
        Cue { stand_in, vibrates, ..plain(name) }
    }

    fn may_vibrate(&mut self, time_ms: u32) -> bool {
        let is_due = self.vibrated_at.is_none_or(|time| time_ms.abs_diff(time) >= BUZZ_MS);
        if is_due {
            self.vibrated_at = Some(time_ms);
        }
        is_due
    }
}

/// The loop for a pinball table's fastest ball, by its speed and by what it is rolling on.
pub fn rolling(game: &Game) -> Option<Cue> {
    let balls = game.player_balls().filter(|_| game.table().mode.has_flippers());
    let ball = balls.max_by(|one, other| one.speed().total_cmp(&other.speed()))?;
    let name = match (ball.state, game.track_under(ball.id)) {
        (BallState::Rolling, _) => "roll_mp3",
        (_, Some((track, distance))) if distance < track.wire_from * track.length() => {
            "roll_ramp_mp3"
        }
        (_, Some(_)) => "roll_wire_mp3",
        (_, None) => return None,
    };
    // In steps, so that the host is not told of every small change.
    let speed = (strength(ball.speed()) * 16.0).floor() / 16.0;
    let volume = if ball.state == BallState::Rolling { speed * speed } else { speed };
    Some(Cue { volume, rate: 0.65 + 0.75 * speed, ..plain(name) })
}

fn is_important(kind: EventKind) -> bool {
    use EventKind::*;
    matches!(kind, Launch { .. } | Nudge { .. } | BankDown | Power { .. } | Pickup { .. } | BallEnd)
}

/// The name, the volume and the rate.
fn choose(event: &Event, table: &Table) -> Option<(&'static str, f64, f64)> {
    let kind = event.part.map(|part| &table.parts[part].kind);
    // No two knocks are quite alike.
    let wobble = 0.95 + 0.1 * f64::from(event.time_ms % 13) / 12.0;
    let height = event.at.map_or(0.0, |at| 1.0 - at.y / table.size.y);
    Some(match event.kind {
        EventKind::Impact { .. } | EventKind::Charge if table.mode == Mode::Volley => return None,
        EventKind::Launch { .. } if table.mode == Mode::Volley => ("pop_mp3", 0.35, 1.4 * wobble),
        EventKind::NewBall if table.mode == Mode::Volley => ("coin_mp3", 0.8, wobble),
        EventKind::Turn { .. } => ("nudge_mp3", 0.5, 0.9),
        EventKind::Beam { .. } => ("zap_mp3", 0.6, 1.4 * wobble),
        EventKind::Style { .. } => ("combo_mp3", 1.0, note(3)),
        EventKind::Pickup { drop } if drop.is_harmful() => ("warning_mp3", 0.8, 0.8),
        EventKind::Impact { speed } if speed >= SOFT => (knock(kind)?, strength(speed), wobble),
        EventKind::Hit { speed } => {
            let volume = 0.55 + 0.45 * strength(speed);
            let own_note = note(event.part? as u32 % 4);
            match kind? {
                Kind::Bumper(_) => ("bumper_mp3", volume, own_note),
                Kind::Slingshot(_) => ("slingshot_mp3", volume, wobble),
                Kind::Ramp(_) | Kind::Diverter(_) => ("chime_mp3", 0.7, note(2)),
                Kind::Magnet(_) => ("magnet_mp3", 1.0, 1.0),
                Kind::Toy(_) | Kind::Character(_) => ("toy_mp3", volume, wobble),
                Kind::Kickback(_) => ("launch_mp3", 1.0, 0.85),
                Kind::DropTargets(_) | Kind::Standup(_) => ("target_mp3", volume, wobble),
                Kind::Spinner(_) => ("spinner_mp3", volume, 0.85 + 0.4 * strength(speed)),
                Kind::Gate(_) => ("spinner_mp3", volume, 0.7),
                Kind::Peg(peg) if peg.permanent => ("peg_mp3", volume, own_note),
                // The combo that follows has its note.
                Kind::Peg(_) => return None,
                // The higher the shape has risen, the higher the note.
                Kind::Numbered(_) => ("peg_mp3", 0.5, 0.5 * note((14.0 * height) as u32)),
                Kind::Piece(_) => ("brick_mp3", 0.35, wobble),
                Kind::Brick(_) => ("brick_mp3", 0.8, wobble),
                Kind::Paddle(_) => ("paddle_mp3", 0.9, wobble),
                Kind::Saucer(_) | Kind::Lock(_) | Kind::UpKicker(_) | Kind::Cannon(_) => {
                    ("saucer_mp3", 1.0, 1.0)
                }
                Kind::Subway(_) => ("subway_mp3", 1.0, 1.0),
                Kind::Deck(_) => ("knock_mp3", 1.0, 0.7),
                _ => ("rollover_mp3", volume, own_note),
            }
        }
        EventKind::Flip { pressed: true, .. } => ("flipper_mp3", 0.9, wobble),
        EventKind::Flip { pressed: false, .. } => ("flipper_mp3", 0.25, 0.75 * wobble),
        EventKind::Charge if table.mode == Mode::Bricks => return None,
        EventKind::Charge => ("charge_mp3", 0.7, 1.0),
        EventKind::Launch { speed } => ("launch_mp3", strength(speed / 1.5), 1.0),
        EventKind::Eject if matches!(kind, Some(Kind::Cannon(_))) => ("cannon_mp3", 1.0, 1.0),
        EventKind::Divert => ("diverter_mp3", 0.9, 1.0),
        EventKind::Score { points } if table.theme.display == DisplayKind::Reels => match points {
            ..100 => ("chime_10_mp3", 0.8, 1.0),
            100..1000 => ("chime_100_mp3", 0.8, 1.0),
            _ => ("chime_1000_mp3", 0.9, 1.0),
        },
        EventKind::Eject => ("launch_mp3", 0.7, 1.3),
        EventKind::BankDown => ("chime_mp3", 0.9, 1.0),
        EventKind::BankReset => ("target_mp3", 0.6, 0.7),
        EventKind::Nudge { .. } | EventKind::Rescue => ("nudge_mp3", 0.9, wobble),
        EventKind::TiltWarning { count } => ("warning_mp3", 0.8, note(count)),
        EventKind::Combo { length } if table.mode != Mode::Pinball => {
            ("peg_mp3", 0.9, 0.5 * note(length.saturating_sub(1)))
        }
        EventKind::Break => match kind? {
            Kind::Brick(brick) if brick.explosive => ("blast_mp3", 1.0, wobble),
            Kind::Numbered(_) => ("brick_mp3", 1.0, 0.8 * wobble),
            // The higher on the table, the higher the note.
            Kind::Piece(Piece { size: None, .. }) => {
                ("peg_mp3", 0.7, 0.5 * note((14.0 - 22.0 * event.at?.y / table.size.y) as u32))
            }
            _ => ("pop_mp3", 0.7, wobble),
        },
        EventKind::Power { power: PegPower::Blast } => ("blast_mp3", 1.0, 1.0),
        EventKind::Power { power: PegPower::BulletTime } => ("slow_mp3", 1.0, 1.0),
        EventKind::Power { .. } | EventKind::Pickup { .. } => ("power_mp3", 0.9, 1.0),
        EventKind::Lightning => ("blast_mp3", 0.7, 1.6),
        EventKind::Combo { length } => ("combo_mp3", 0.9, note(length.saturating_sub(2))),
        EventKind::Multiplier { times } => ("chime_mp3", 0.9, note(times.saturating_sub(1))),
        EventKind::Climb { speed } => ("ramp_mp3", strength(speed), 0.8 + 0.3 * strength(speed)),
        EventKind::Progress { remaining, .. } => {
            ("peg_mp3", 0.6, 0.5 * note(8_u32.saturating_sub(remaining)))
        }
        EventKind::Bonus { .. } => ("charge_mp3", 1.0, 1.2),
        EventKind::Coins { coins } => ("coin_mp3", 0.8, if coins > 0 { wobble } else { 0.6 }),
        EventKind::Arc { .. } => ("zap_mp3", 0.6, wobble),
        EventKind::Ignite => ("ignite_mp3", 0.6, wobble),
        EventKind::Sprout | EventKind::Regrow => ("sprout_mp3", 0.6, wobble),
        EventKind::Blast { .. } => ("blast_mp3", 0.6, wobble),
        EventKind::Rocket { .. } => ("launch_mp3", 0.7, 1.5),
        EventKind::BossHit { damage } => ("toy_mp3", if damage > 1 { 1.0 } else { 0.5 }, wobble),
        EventKind::BossActs => ("roar_mp3", 0.5, 1.3),
        EventKind::Picked { .. } | EventKind::Wave => ("power_mp3", 0.8, 1.0),
        EventKind::BallSaved | EventKind::Catch => ("saved_mp3", 0.9, 1.0),
        EventKind::BallEnd if table.mode == Mode::Pegs => ("nudge_mp3", 0.4, 1.2),
        EventKind::BallEnd => ("drain_mp3", 0.9, 1.0),
        EventKind::GameOver { won: false } => ("game_over_mp3", 0.9, 1.0),
        _ => return None,
    })
}

fn note(step: u32) -> f64 {
    let step = step.min(TOP_STEP);
    SCALE[step as usize % SCALE.len()] * f64::from(1 << (step as usize / SCALE.len()))
}

/// Loudness for a speed. The root keeps soft hits audible.
fn strength(speed: f64) -> f64 {
    (speed / HARD).min(1.0).sqrt()
}

/// The sound of a ball against a part, unless the part has a voice of its own.
fn knock(kind: Option<&Kind>) -> Option<&'static str> {
    let material = match kind {
        Some(Kind::Bumper(_) | Kind::DropTargets(_) | Kind::Peg(_) | Kind::Piece(_)) => {
            return None;
        }
        Some(Kind::Flipper(_) | Kind::Slingshot(_)) => MaterialName::Rubber,
        Some(Kind::Wall(wall)) => wall.material,
        Some(Kind::Post(post)) => post.material,
        Some(Kind::Block(block)) => block.material,
        _ => MaterialName::Metal,
    };
    Some(if material == MaterialName::Rubber { "rubber_mp3" } else { "knock_mp3" })
}
