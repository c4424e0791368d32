//! Reading a board as it was sent, and checking that chat has caught up with the database.

use serde_json::Value;

use super::Verdict;
use super::stored::{Game, Games};
use crate::loopback::{Discord, Message};

#[derive(Debug, PartialEq)]
pub(super) struct Board {
    pub(super) game: u64,
    /// The step that its keypad plays at. A final board has none.
    pub(super) step: Option<u32>,
    alt_text: String,
}

/// The game, step, verb and argument in a button's id. A key's verb is what the key does.
pub(super) fn slots(id: &str) -> Option<(u64, u32, &str, &str)> {
    fn split(text: &str) -> (&str, &str) {
        text.split_once(':').unwrap_or((text, ""))
    }
    let (verb, fields) = split(id);
    let (name, argument) = split(fields);
    let (verb, argument) = if verb == "key" { split(argument) } else { (verb, argument) };
    let step = name.split('/').nth(1).and_then(|step| step.parse().ok()).unwrap_or(0);
    Some((name.split_once('@')?.0.parse().ok()?, step, verb, argument))
}

impl Board {
    /// Snapshots, replays and puzzles are not boards.
    fn read(text: &str, alt_text: &str, ids: &[&str]) -> Option<Self> {
        let game = text.strip_prefix("**Game #")?.split_once('*')?.0.parse().ok()?;
        let buttons = Vec::from_iter(ids.iter().filter_map(|id| slots(id)));
        let key = buttons.iter().find(|(_, _, verb, _)| ["menu", "back"].contains(verb));
        let is_final = buttons.len() == ids.len()
            && buttons.iter().all(|(_, _, verb, _)| {
                ["rematch", "review", "final-replay", "final-level"].contains(verb)
            })
            && !alt_text.ends_with("to move.");
        let (step, alt_text) = (key.map(|key| key.1), alt_text.to_owned());
        (alt_text.starts_with("White: ") && (step.is_some() || is_final)).then_some(Self {
            game,
            step,
            alt_text,
        })
    }

    pub(super) fn in_message(message: &Message) -> Option<Self> {
        let ids = Vec::from_iter(message.controls().into_iter().map(|(_, id)| id));
        Self::read(&message.content, message.alt_text(), &ids)
    }

    pub(super) fn in_request(body: &Value) -> Option<Self> {
        let rows = body["components"].as_array()?.iter();
        let buttons = rows.filter_map(|row| row["components"].as_array()).flatten();
        let ids = Vec::from_iter(buttons.filter_map(|button| button["custom_id"].as_str()));
        Self::read(body["content"].as_str()?, body["attachments"][0]["description"].as_str()?, &ids)
    }

    /// While a capture is being chosen, the picture is half a move ahead.
    pub(super) fn shows(&self, game: &Game, plies: usize) -> bool {
        self.alt_text.starts_with(&game.pieces(plies)) || self.alt_text.contains("may take")
    }
}

/// Each live game has one keypad, which is up to date, and each finished one a final board instead.
pub(super) fn check(discord: &Discord, games: &Games) -> Verdict {
    let public =
        discord.gather(|message| Board::in_message(message).filter(|_| !message.is_private()));
    for (number, game) in games {
        let boards = Vec::from_iter(public.iter().filter(|board| board.game == *number));
        let (step, plies) = ((!game.is_over).then_some(game.step), game.moves.len());
        let is_current = |board: &&Board| board.step == step && board.shows(game, plies);
        let mut keypads = boards.clone();
        keypads.retain(|board| board.step.is_some());
        // A tournament posts no board for a game that ended before its turn came.
        let is_called_off = game.is_in_tournament && game.is_over && plies == 0;
        let is_shown = (game.is_private || is_called_off || boards.iter().any(is_current))
            && keypads.len() <= 1
            && keypads.iter().all(is_current);
        if !is_shown {
            return Err(format!("a board is behind: #{number} is {game:?}, chat has {boards:?}"));
        }
        if !game.is_over && game.computer == Some(plies % 2) {
            return Err(format!("the computer has not moved in #{number}"));
        }
    }
    Ok(())
}
