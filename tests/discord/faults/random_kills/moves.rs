//! Checking the stored moves against what people asked for and what the bot told Discord.

use super::Verdict;
use super::boards::Board;
use super::stored::{Game, Games};
use crate::loopback::Discord;

/// The white player of every imported game. Those are not played on.
pub(super) const IMPORTED: &str = "Imported";

/// One request for a move.
pub(super) struct Ask {
    pub(super) game: u64,
    /// A typed move names no step.
    pub(super) step: Option<u32>,
    pub(super) mv: String,
    pub(super) token: String,
}

/// What people have asked for since the last check.
#[derive(Default)]
pub(super) struct Asked {
    pub(super) moves: Vec<Ask>,
    /// A game's number for each action that may have undone a move in it.
    pub(super) undos: Vec<u64>,
}

#[derive(Default)]
pub(super) struct Ledger {
    /// As of the last check.
    pub(super) games: Games,
    requests_read: usize,
    pub(super) moves: usize,
    pub(super) undone: usize,
    pub(super) acknowledgements: usize,
}

impl Ledger {
    /// Takes the games so far on trust.
    pub(super) fn new(discord: &Discord, games: Games) -> Self {
        Self { games, requests_read: discord.requests("").len(), ..Self::default() }
    }

    /// Call it with the bot dead.
    pub(super) fn check(&mut self, discord: &Discord, games: Games, mut asked: Asked) -> Verdict {
        self.check_acknowledged(discord, &games, &asked)?;
        if let Some(number) = self.games.keys().find(|number| !games.contains_key(number)) {
            return Err(format!("game #{number} is lost"));
        }
        for (&number, game) in &games {
            self.check_change(number, game, &mut asked)?;
        }
        self.games = games;
        Ok(())
    }

    /// A request counts even if Discord refused it or a later one replaced it.
    fn check_acknowledged(&mut self, discord: &Discord, games: &Games, asked: &Asked) -> Verdict {
        let requests = discord.requests("");
        for request in &requests[self.requests_read..] {
            let body = request.json.get("data").unwrap_or(&request.json);
            let text = body["content"].as_str().unwrap_or_default();
            let (number, is_kept) = if let Some(board) = Board::in_request(body) {
                let may_undo = asked.undos.contains(&board.game);
                match games.get(&board.game) {
                    Some(game) => (board.game, stood_at(game, &board, may_undo)),
                    None if text.contains(IMPORTED) => continue,
                    None => (board.game, false),
                }
            } else if let Some(ask) = confirmed(&asked.moves, &request.route, text) {
                let is_kept = games.get(&ask.game).is_some_and(|game| {
                    game.moves.iter().any(|(step, mv)| Some(*step) == ask.step && *mv == ask.mv)
                        || (asked.undos.contains(&ask.game) && Some(game.step) > ask.step)
                });
                (ask.game, is_kept)
            } else {
                continue;
            };
            if !is_kept {
                let game = games.get(&number);
                return Err(format!("an acknowledged move is lost: {game:?} after {body}"));
            }
            self.acknowledgements += 1;
        }
        self.requests_read = requests.len();
        Ok(())
    }

    /// Only an undo takes moves away, and each move by a person uses up a request for it.
    fn check_change(&mut self, number: u64, game: &Game, asked: &mut Asked) -> Verdict {
        let before = self.games.get(&number).cloned().unwrap_or_default();
        let kept = before.moves.iter().zip(&game.moves).take_while(|(was, is)| was == is).count();
        let undone = before.moves.len() - kept;
        let undos = asked.undos.iter().filter(|&&game| game == number).count();
        if undone > 2 * undos || game.step < before.step || (before.is_over && !game.is_over) {
            return Err(format!("a stored move is lost: #{number} was {before:?}, is {game:?}"));
        }
        for (ply, (step, mv)) in game.moves.iter().enumerate().skip(kept) {
            if game.computer == Some(ply % 2) {
                continue;
            }
            // The bot completes a typed move if there is only one way to.
            let fitting = asked.moves.iter().enumerate().filter(|(_, ask)| {
                ask.game == number && ask.step.is_none_or(|at| at == *step) && mv.contains(&ask.mv)
            });
            // A lone `d7` is a move to d7, so one away from there must not use it up.
            let slide = mv.split('x').next().unwrap();
            match fitting.max_by_key(|(_, ask)| (ask.step, ask.mv.len(), slide.ends_with(&ask.mv)))
            {
                Some((index, _)) => drop(asked.moves.swap_remove(index)),
                None => return Err(format!("nobody asked for {mv} in #{number}: {game:?}")),
            }
        }
        self.moves += game.moves.len() - kept;
        self.undone += undone;
        Ok(())
    }
}

/// Whether the game once stood as `board` shows it. An undo since then leaves only its step to go by.
fn stood_at(game: &Game, board: &Board, may_undo: bool) -> bool {
    let Some(step) = board.step else { return game.is_over && board.shows(game, game.moves.len()) };
    let plies = game.moves.iter().filter(|(chosen_at, _)| *chosen_at < step).count();
    let moves_since = (game.moves.len() - plies) as u32;
    match game.step.checked_sub(step) {
        Some(steps_since) if steps_since == moves_since => board.shows(game, plies),
        Some(_) => may_undo,
        None => false,
    }
}

/// The press that `text` answers with "played", as after `Confirm` or a pick from a list.
fn confirmed<'a>(asks: &'a [Ask], route: &str, text: &str) -> Option<&'a Ask> {
    let tells_move =
        [" placed on ", " slid from ", " flew from "].iter().any(|verb| text.contains(verb));
    let mut pressed = asks.iter().filter(|ask| ask.step.is_some());
    pressed.find(|ask| tells_move && !text.contains('\n') && route.contains(&ask.token))
}
