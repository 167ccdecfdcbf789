//! What a page or a test is told of a game.

use serde::Serialize;

use super::{Game, Phase, Run, Volley, hash};

/// A game at a glance.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    /// Its table's id.
    pub table: String,
    pub phase: Phase,
    /// Pinball cannot be won.
    pub won: bool,
    pub time_ms: u32,
    /// JavaScript has no 64-bit integer on every host.
    #[serde(serialize_with = "as_float")]
    pub score: u64,
    pub lives: u32,
    pub balls: Vec<BallSnapshot>,
    pub rescues: u32,
    pub hash: String,
    pub run: Option<RunSnapshot>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RunSnapshot {
    pub round: u32,
    #[serde(serialize_with = "as_float")]
    pub quota: u64,
    pub offers: Vec<String>,
    /// Those that are free, while a part waits for one.
    pub sockets: Vec<u32>,
    pub held: Vec<String>,
}

impl RunSnapshot {
    fn of(run: &Run) -> Self {
        let sockets = run.free_sockets().filter(|_| run.placing.is_some());
        Self {
            round: run.night,
            quota: run.quota,
            offers: run.offers.iter().map(|&pick| run.rules.picks[pick].id.clone()).collect(),
            sockets: sockets.map(|socket| socket as u32).collect(),
            held: run.held_picks().map(|pick| pick.id.clone()).collect(),
        }
    }

    fn of_volley(volley: &Volley) -> Self {
        Self {
            round: volley.turn,
            quota: 0,
            offers: volley.offers.iter().map(|&pick| volley.rules.picks[pick].id.clone()).collect(),
            sockets: Vec::new(),
            held: volley.held_picks().map(|pick| pick.id.clone()).collect(),
        }
    }
}

fn as_float<S: serde::Serializer>(number: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64(*number as f64)
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct BallSnapshot {
    pub x: f64,
    pub y: f64,
    pub vx: f64,
    pub vy: f64,
}

impl Game {
    pub fn snapshot(&self) -> Snapshot {
        let balls = self.world().balls.iter().map(|ball| BallSnapshot {
            x: ball.position.x,
            y: ball.position.y,
            vx: ball.velocity.x,
            vy: ball.velocity.y,
        });
        Snapshot {
            table: self.table().id.clone(),
            phase: self.phase(),
            won: self.play.is_won,
            time_ms: self.time_ms(),
            score: self.score(),
            lives: self.lives(),
            balls: balls.collect(),
            rescues: self.play.guard.rescues,
            hash: hash::hash(&self.play).hex(),
            run: self.run().map(RunSnapshot::of).or(self.volley().map(RunSnapshot::of_volley)),
        }
    }
}
