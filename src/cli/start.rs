//! The flags that say where a game starts.

use super::Failure;
use crate::morris::{Position, Variant, read_position};

#[derive(clap::Args)]
pub(super) struct Start {
    /// The rules: standard, no-flying, lasker or twelve
    #[arg(long, value_name = "V", default_value_t)]
    variant: Variant,
    /// Where the game starts: ".../.../.../....../.../.../... w 9 9 0", or Sanmill's FEN [default: the empty board]
    #[arg(long, value_name = "P")]
    position: Option<String>,
}

impl Start {
    pub(super) fn position(&self) -> Result<Position, Failure> {
        let Some(text) = &self.position else { return Ok(Position::start(self.variant)) };
        read_position(self.variant, text)
            .map_err(|error| Failure::usage(format!("Cannot use --position: {error}.")))
    }
}
