//! How hard each shot is: every ms at which a flipper could be pressed is tried, and followed.

use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use crate::bots::cradle;
use crate::error::printable;
use crate::event::{EventKind, PartId};
use crate::game::{Game, Input};
use crate::parts::{Flipper, Kind};
use crate::physics::{Ball, UP, Vec2, direction};
use crate::table::{Table, Tuning};

/// A rollover this near a flipper, in px, may be its inlane's.
const INLANE_REACH: f64 = 320.0;
/// With no inlane, a ball is let go this far behind the pivot, in px.
const RUN_UP: f64 = 70.0;
/// The longest that a ball may take to reach a flipper, or to roll off it, in ms.
const LONGEST_ROLL_MS: u32 = 2000;
/// A flip counts if the ball is rising this fast, in px/s, this long after it, in ms.
const THROWN_SPEED: f64 = 300.0;
const STROKE_MS: f64 = 80.0;
/// A flip is followed for this long, in ms.
const FLIGHT_MS: u32 = 1500;
/// A flight's path has a point this often, and a fan has a flight for flips this far apart, in ms.
const PATH_STEP_MS: u32 = 10;
const FAN_STEP_MS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Feed {
    Rolling,
    Cradle,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ShotWindow {
    pub part: String,
    pub flipper: String,
    pub feed: Feed,
    /// The longest unbroken run of flip times that make the shot. 0 if none does.
    pub window_ms: u32,
}

#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ShotReport {
    pub shots: Vec<ShotWindow>,
    /// The share of flips at a rolling ball that reach no shot and no bumper.
    pub wasted_flips: Option<f64>,
}

/// Where one flipper can send the ball, for the editor to draw.
#[derive(Clone, Debug, Default, Serialize)]
pub struct ShotFan {
    /// Of flips at a rolling ball, each until it starts to fall.
    pub flights: Vec<Vec<Vec2>>,
    pub shots: Vec<FanShot>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct FanShot {
    pub part: String,
    pub rolling_ms: u32,
    pub cradled_ms: u32,
    /// Of the flip in the middle of its window. Empty if it has none.
    pub path: Vec<Vec2>,
}

/// Where one flip sent the ball.
#[derive(Default)]
struct Flight {
    /// Each that it made, and how much of the path led to it.
    shots: Vec<(PartId, usize)>,
    has_hit_bumper: bool,
    path: Vec<Vec2>,
}

fn ball_of(game: &Game) -> Option<Ball> {
    game.player_balls().last().copied()
}

/// A game at the moment that a ball from the flipper's inlane comes within its reach.
fn roll_up_to(flipper: &Flipper, game: &Game) -> Option<Game> {
    let shape = flipper.shape();
    let clearance = shape.base_radius + game.table().ball_radius + 2.0;
    let level = game.world().flippers()[flipper.index].level;
    let inlanes = game.parts().iter().filter_map(|part| match &part.kind {
        _ if part.level != level => None,
        Kind::Rollover(lane) if lane.at.distance(flipper.at) < INLANE_REACH => Some(lane.at),
        _ => None,
    });
    let behind = flipper.at - direction(shape.rest_angle) * RUN_UP + UP * clearance;
    inlanes.chain([behind]).find_map(|start| {
        let mut game = game.clone();
        game.press_now(Input::Pull);
        game.press_now(Input::Release);
        game.tick(1.0);
        game.place_ball_on(level, start, Vec2::ZERO);
        let mut arrival = None;
        for _ in 0..LONGEST_ROLL_MS {
            game.tick(1.0);
            let ball = ball_of(&game)?;
            if arrival.is_none() && ball.position.distance(flipper.at) < flipper.length {
                arrival = Some(game.clone());
            }
            if ball.riding == Some(flipper.index) {
                return arrival;
            }
        }
        None
    })
}

/// `None` if the flip does not throw the ball.
fn flip(mut game: Game, flipper: &Flipper) -> Option<Flight> {
    while game.next_event().is_some() {}
    let start = ball_of(&game)?.position;
    game.press_now(Input::Flipper(flipper.side, true));
    game.tick(STROKE_MS);
    ball_of(&game).filter(|ball| ball.velocity.y < -THROWN_SPEED)?;
    game.press_now(Input::Flipper(flipper.side, false));

    let mut flight = Flight { path: vec![start], ..Flight::default() };
    for _ in 0..FLIGHT_MS / PATH_STEP_MS {
        game.tick(PATH_STEP_MS.into());
        flight.path.extend(ball_of(&game).map(|ball| ball.position));
        while let Some(event) = game.next_event() {
            let (EventKind::Hit { .. }, Some(part)) = (event.kind, event.part) else { continue };
            if game.table().shots().iter().any(|shot| shot.part.index == part) {
                flight.shots.push((part, flight.path.len()));
            }
            // Where it goes from a kicker is luck.
            flight.has_hit_bumper = matches!(game.parts()[part].kind, Kind::Bumper(_));
            if flight.has_hit_bumper || matches!(game.parts()[part].kind, Kind::Slingshot(_)) {
                return Some(flight);
            }
        }
    }
    Some(flight)
}

/// A flip at each ms until the ball has rolled off the flipper.
fn sweep(mut game: Game, flipper: &Flipper) -> Vec<Option<Flight>> {
    let reach = flipper.length + 2.0 * game.table().ball_radius;
    let mut flights = Vec::new();
    game.press_now(Input::Flipper(flipper.side, false));
    while flights.len() < LONGEST_ROLL_MS as usize
        && ball_of(&game).is_some_and(|ball| ball.position.distance(flipper.at) < reach)
    {
        flights.push(flip(game.clone(), flipper));
        game.tick(1.0);
    }
    flights
}

/// With a rolling ball, and with a cradled one.
fn sweep_both_feeds(game: &Game, flipper: &Flipper) -> [Vec<Option<Flight>>; 2] {
    let rolling = roll_up_to(flipper, game).map_or(Vec::new(), |game| sweep(game, flipper));
    [rolling, sweep(cradle(game.clone(), flipper), flipper)]
}

impl Flight {
    fn path_to(&self, shot: PartId) -> Option<&[Vec2]> {
        self.shots.iter().find(|(part, _)| *part == shot).map(|&(_, length)| &self.path[..length])
    }

    fn rise(&self) -> Vec<Vec2> {
        self.path.chunk_by(|from, to| to.y <= from.y).next().unwrap_or_default().to_vec()
    }
}

fn widest_window(flights: &[Option<Flight>], shot: PartId) -> &[Option<Flight>] {
    let misses =
        |flight: &Option<Flight>| flight.as_ref().and_then(|it| it.path_to(shot)).is_none();
    flights.split(misses).max_by_key(|run| run.len()).unwrap_or_default()
}

impl ShotFan {
    /// `None` if the part is no flipper.
    pub fn measure(game: &Game, part: PartId) -> Option<Self> {
        let Kind::Flipper(flipper) = &game.parts()[part].kind else { return None };
        let [rolling, cradled] = sweep_both_feeds(game, flipper);
        let describe = |shot: PartId| {
            let windows = [&rolling, &cradled].map(|flights| widest_window(flights, shot));
            let middle = windows.iter().find_map(|window| window.get(window.len() / 2)?.as_ref());
            FanShot {
                part: game.parts()[shot].id.clone(),
                rolling_ms: windows[0].len() as u32,
                cradled_ms: windows[1].len() as u32,
                path: middle.and_then(|it| it.path_to(shot)).unwrap_or_default().to_vec(),
            }
        };
        let thrown = if rolling.iter().any(Option::is_some) { &rolling } else { &cradled };
        Some(Self {
            flights: thrown.iter().step_by(FAN_STEP_MS).flatten().map(Flight::rise).collect(),
            shots: game.table().shots().iter().map(|shot| describe(shot.part.index)).collect(),
        })
    }
}

impl ShotReport {
    pub fn measure(table: &Arc<Table>, tuning: Tuning) -> Self {
        let mut report = Self::default();
        if table.shots().is_empty() {
            return report;
        }
        let game = Game::new(table.clone(), tuning, 0);
        let (mut rolling_flips, mut wasted) = (0, 0);
        for part in game.parts() {
            let Kind::Flipper(flipper) = &part.kind else { continue };
            let [rolling, cradled] = sweep_both_feeds(&game, flipper);
            for flight in rolling.iter().flatten() {
                rolling_flips += 1;
                wasted += u32::from(flight.shots.is_empty() && !flight.has_hit_bumper);
            }
            for (feed, flights) in [(Feed::Rolling, rolling), (Feed::Cradle, cradled)] {
                report.shots.extend(table.shots().iter().map(|shot| ShotWindow {
                    part: table.parts[shot.part.index].id.clone(),
                    flipper: part.id.clone(),
                    feed,
                    window_ms: widest_window(&flights, shot.part.index).len() as u32,
                }));
            }
        }
        report.wasted_flips =
            (rolling_flips > 0).then(|| f64::from(wasted) / f64::from(rolling_flips));
        report
    }
}

impl fmt::Display for ShotReport {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.shots.is_empty() {
            return Ok(());
        }
        write!(out, "\n\nshot               flipper            window, ms: rolling  cradled")?;
        let fed = |feed| self.shots.iter().filter(move |window| window.feed == feed);
        for (rolling, cradled) in fed(Feed::Rolling).zip(fed(Feed::Cradle)) {
            let [part, flipper] = [&rolling.part, &rolling.flipper].map(|id| printable(id));
            let [rolling, cradled] = [rolling.window_ms, cradled.window_ms];
            write!(out, "\n{part:<18} {flipper:<18} {rolling:>19} {cradled:>8}")?;
        }
        self.wasted_flips.map_or(Ok(()), |share| {
            write!(out, "\nrolling flips that reach no shot or bumper: {:.0}%", 100.0 * share)
        })
    }
}
