//! Writing a game as text, and loading it again.

use serde::Serialize;

use super::game_file::{GameFile, damaged};
use super::game_state::GameState;
use super::packed::{pack, unpack};
use super::{FORMAT, GameInfo, format1};
use crate::error::Error;
use crate::game::{Game, PHYSICS};
use crate::json::{self, Limit, Value};

const KIND: &str = "savedGame";

/// The keys that a saved game has and a replay does not.
#[derive(Serialize)]
struct SavedKeys<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    session: Option<&'a GameInfo>,
    state: String,
}

impl Game {
    pub fn save(&self) -> String {
        self.save_as(None)
    }

    /// The app's own saves also say what the game is being played as.
    pub fn save_as(&self, session: Option<&GameInfo>) -> String {
        let file = GameFile {
            format: FORMAT,
            physics: PHYSICS,
            seed: self.seed(),
            tuning: self.recording.tuning,
            inputs: self.recording.inputs.clone(),
            table: self.table().clone(),
        };
        let state = pack(&GameState::capture(self).into_bytes(self.table()), file.context());
        file.write(KIND, SavedKeys { session, state })
    }

    pub fn load(text: &str) -> Result<Self, Error> {
        Self::from_json(&json::parse(text, Limit::WITH_TABLE)?)
    }

    pub fn from_json(json: &Value) -> Result<Self, Error> {
        let file = GameFile::read(json, KIND)?;
        let packed: String = json::read(&json["state"]).map_err(|error| error.in_key("state"))?;
        let bytes = unpack(&packed, file.context()).ok_or_else(|| damaged("state"))?;

        let mut game = Self::new(file.table, file.tuning, file.seed);
        let state = match file.format {
            1 => format1::read_state(&bytes, &game),
            _ => GameState::from_bytes(&bytes),
        };
        state.and_then(|state| state.restore(&mut game)).ok_or_else(|| damaged("state"))?;
        game.recording.inputs = file.inputs;
        game.history.read(&game.recording.inputs);
        game.recording.make_room(game.clock.queued());
        // The game goes on under these physics, and its past cannot be played again under them.
        if file.physics != PHYSICS && game.recording.end.is_none() {
            game.recording.physics = file.physics;
            game.stop_recording();
        }
        Ok(game)
    }
}
