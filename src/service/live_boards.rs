//! The boards of all live games between people, for the rule of fair play.
//!
//! Every look compares revisions with the database and loads only the games that have changed, so
//! the boards are right after a restart and after a change by any route.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Instant;

use super::Service;
use crate::game::{FairPlay, Game, GameId, LiveBoard, Viewpoint};
use crate::store::{StoreError, Tx};

#[derive(Default)]
pub(super) struct LiveBoards {
    /// Each live game's revision, and its board unless the computer plays in it.
    games: HashMap<GameId, (u32, Option<LiveBoard>)>,
    boards: Arc<[LiveBoard]>,
    read_at: Option<Instant>,
}

impl Service {
    pub(super) async fn fair_play(&self, asker: Viewpoint) -> Result<FairPlay, StoreError> {
        let asked_at = Instant::now();
        let mut known = Arc::clone(&self.live_boards).lock_owned().await;
        // Those who have waited together share one look.
        let live = if known.read_at > Some(asked_at) {
            Arc::clone(&known.boards)
        } else {
            self.store.read(move |tx| known.refresh(tx)).await?
        };
        Ok(FairPlay { live, asker, also_seen: None })
    }
}

impl LiveBoards {
    fn refresh(&mut self, tx: &Tx<'_>) -> Result<Arc<[LiveBoard]>, StoreError> {
        let (read_at, live) = (Instant::now(), tx.live_revisions()?);
        let mut games = HashMap::with_capacity(live.len());
        for (id, revision) in live {
            let board = match self.games.get(&id) {
                Some(&(known, board)) if known == revision => board,
                _ => tx.readable(vec![id])?.first().and_then(Game::live_board),
            };
            games.insert(id, (revision, board));
        }
        let boards = games.values().filter_map(|&(_, board)| board).collect();
        *self = Self { games, boards, read_at: Some(read_at) };
        Ok(Arc::clone(&self.boards))
    }
}
