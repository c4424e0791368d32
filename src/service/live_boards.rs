//! The boards of all live games between people, for the rule of fair play.
//!
//! Every look compares revisions with the database and loads only the games that have changed, so
//! the boards are right after a restart and after a change by any route.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Instant;

use tokio::sync::Mutex;

use crate::game::{FairPlay, Game, GameId, LiveBoard, Viewpoint};
use crate::store::{Store, StoreError, Tx};

#[derive(Default)]
pub(super) struct LiveBoards(Arc<Mutex<Known>>);

#[derive(Default)]
struct Known {
    /// Each live game's revision, and its board unless the computer plays in it.
    games: HashMap<GameId, (u32, Option<LiveBoard>)>,
    boards: Arc<[LiveBoard]>,
    read_at: Option<Instant>,
}

impl LiveBoards {
    pub(super) async fn rule_for(
        &self,
        asker: Viewpoint,
        store: &Store,
    ) -> Result<FairPlay, StoreError> {
        let asked_at = Instant::now();
        let mut known = Arc::clone(&self.0).lock_owned().await;
        // Those who have waited together share one look.
        let live = if known.read_at > Some(asked_at) {
            Arc::clone(&known.boards)
        } else {
            store.read(move |tx| known.refresh(tx)).await?
        };
        Ok(FairPlay { live, asker, also_seen: None })
    }
}

impl Known {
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

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::game::Timers;
    use crate::game::testing::{NOON, game_after, viewpoint, with_moves};

    fn random_game(moves: usize, random: &mut StdRng) -> Game {
        (0..moves).fold(game_after(""), |game, _| {
            let mv = game.position().moves().choose(random).copied();
            with_moves(game, mv.as_slice())
        })
    }

    #[tokio::test]
    #[ignore = "a benchmark"]
    async fn a_check_among_5000_live_games() {
        let (folder, mut random) = (tempfile::tempdir().unwrap(), StdRng::seed_from_u64(1));
        let store = Store::open(&folder.path().join("morris.db")).unwrap();
        let games = (0..).map(|n| random_game(n % 60, &mut random));
        let mut games = Vec::from_iter(games.filter(Game::is_live).take(5000));
        let fill = move |tx: &Tx<'_>| {
            games.iter_mut().try_for_each(|game| tx.insert(game, &Timers::default(), NOON))
        };
        store.write(fill).await.unwrap();

        let (boards, mut times) = (LiveBoards::default(), Vec::new());
        for position in random_game(100, &mut random).line.positions() {
            let began = Instant::now();
            let rule = boards.rule_for(viewpoint(1), &store).await.unwrap();
            std::hint::black_box(rule.forbids(&position));
            times.push(began.elapsed());
            assert_eq!(rule.live.len(), 5000);
        }
        let first = times[0];
        times.sort();
        println!("the first check: {first:.1?}, the median: {:.1?}", times[times.len() / 2]);
    }
}
