//! A small playable table of each mode, to start from.

use super::Mode;

impl Mode {
    pub fn template(self) -> &'static str {
        match self {
            Self::Pinball => include_str!("templates/pinball.json"),
            Self::Pegs => include_str!("templates/pegs.json"),
            Self::Bricks => include_str!("templates/bricks.json"),
            Self::Run => include_str!("templates/run.json"),
            Self::Volley => include_str!("templates/volley.json"),
        }
    }
}
