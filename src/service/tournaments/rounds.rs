//! Starts, pairs and ends the tournaments whose stored `wake_at` has passed. A round's pairings and all
//! its games are one transaction, so a crash leaves the whole round or none of it.

use std::sync::Arc;

use crate::game::{Event, Game, GameId, Player, Setup, TournamentId};
use crate::morris::{Color, Position};
use crate::service::change::Change;
use crate::service::sweep::{PAUSE_AFTER_FAILURE, TICK};
use crate::service::{Service, now};
use crate::store::{Access, Post, Posts, Role, StoreError, Topic, Tx};
use crate::tournament::{Pairing, Tournament};

impl Service {
    /// Runs until dropped.
    pub(in crate::service) async fn run_tournaments(self: &Arc<Self>) {
        loop {
            tokio::time::sleep(TICK).await;
            // The sweep of games reports a database that cannot be read.
            let due = self.store.read(|tx| tx.tournaments_to_wake(now())).await;
            let due = due.unwrap_or_default();
            // Nobody could join or move during an outage, so what falls due then waits for its end.
            if due.is_empty() || !self.uptime.confirm().await {
                continue;
            }
            for id in due {
                let Some(claim) = self.pairing.claim(id) else { continue };
                let service = Arc::clone(self);
                tokio::spawn(async move {
                    let _claim = claim;
                    if let Err(error) = service.advance(id).await {
                        tracing::error!(tournament = %id, %error, "cannot attend to a tournament");
                        tokio::time::sleep(PAUSE_AFTER_FAILURE).await;
                    }
                });
            }
        }
    }

    async fn advance(&self, id: TournamentId) -> Result<(), StoreError> {
        let (policy, now) = (self.policy, self.uptime.moment());
        // Pairing a large field would hold up every move, so it is done on a reader's thread.
        let ahead = move |tx: &Tx<'_>| {
            let Some(before) = tx.tournament(id)? else { return Ok(None) };
            let mut after = before.clone();
            after.advance(policy.round_break, now);
            Ok(Some((after != before, before, after)))
        };
        let Some((has_changed, before, mut after)) = self.store.read(ahead).await? else {
            return Ok(());
        };
        let change = move |tx: &Change<'_>| -> Result<Vec<GameId>, StoreError> {
            if !tx.is_current(&before)? {
                // It is still due, so the next tick takes it up with the news.
                return Ok(Vec::new());
            }
            let begun = begin_games(tx, &mut after, before.pairings.len())?;
            if has_changed {
                tx.save_tournament(&before, &mut after, now.time)?;
                tx.record_uptime(now.uptime)?;
            }
            tx.rest_tournament(&after, policy.round_break).map(|()| begun)
        };
        self.change_at(now, change).await?.into_iter().for_each(|game| self.announce(game));
        Ok(())
    }
}

/// For the pairings after the first `known`.
fn begin_games(
    tx: &Change<'_>,
    tournament: &mut Tournament,
    known: usize,
) -> Result<Vec<GameId>, StoreError> {
    if known == 0 && !tournament.pairings.is_empty() {
        tournament.plan.terms.rated &= tx.server_settings(tournament.guild)?.allows_rated;
    }
    let card = tx.posts(Topic::Tournament(tournament.id))?.card().cloned();
    let (access, mut begun) = (card.map(|card| card.access).unwrap_or_default(), Vec::new());
    for number in known..tournament.pairings.len() {
        let game = begin_game(tx, tournament, &tournament.pairings[number], access)?;
        tournament.pairings[number].game = game;
        begun.extend(game);
    }
    Ok(begun)
}

/// `None` for a pairing that needs no game. No personal limit applies: both players signed up.
fn begin_game(
    tx: &Change<'_>,
    tournament: &Tournament,
    pairing: &Pairing,
    access: Access,
) -> Result<Option<GameId>, StoreError> {
    let players = Color::BOTH.map(|side| tournament.person(pairing.seed(side)?).cloned());
    let (None, [Some(white), Some(black)]) = (pairing.outcome, players) else { return Ok(None) };
    let [white, black] = [white, black].map(Player::Person);
    let setup = Setup::new(tournament.place(), tournament.locale.clone(), white, black);
    let (terms, start) = (tournament.terms_for(pairing), Position::start(tournament.plan.variant));
    let (name, round) = (tournament.plan.name.clone(), pairing.round);
    let event = Event { tournament: tournament.id, name, round };
    let setup = Setup { terms, start, theme: tournament.plan.theme, ..setup };
    let mut game = Game::paired(setup, event, rand::random(), tx.now);
    tx.insert(&mut game, &tx.policy.timers, tx.now)?;
    tx.replace_posts(Topic::Game(game.id), &first_posts(tournament, access))?;
    Ok(Some(game.id))
}

/// A game's board and, where the bot can open one, a mark that a thread is to come.
pub(super) fn first_posts(tournament: &Tournament, access: Access) -> Posts {
    let roles = [Role::Board].into_iter().chain(access.open_thread.then_some(Role::PendingThread));
    roles.map(|role| Post::unsent(role, tournament.channel, access)).collect()
}
