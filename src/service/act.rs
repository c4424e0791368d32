//! Changing a game: the check and the write share one transaction.

use super::change::{ActError, Caller, Change};
use super::{Service, admission, ending, limits};
use crate::game::{Action, Actor, Game, GameId, Player, Refusal, Setup, UserId, Viewpoint};
use crate::morris::{Level, Move};
use crate::store::{Post, StoreError, Topic, Tx};

impl Service {
    /// Starts a game or a challenge. `board` is where its first message is about to appear.
    /// Adaptive picks its rung here.
    pub(crate) async fn create(
        &self,
        caller: Caller,
        from: Viewpoint,
        mut setup: Setup,
        board: Post,
    ) -> Result<Game, ActError> {
        if setup.start.ending().is_some() {
            return Err(Refusal::PositionOver.into());
        } else if setup.terms.rated && !setup.start.is_start() {
            return Err(Refusal::RatedFromPosition.into());
        }
        let actor = caller.actor.clone();
        let change = move |tx: &Change<'_>| {
            let seed = crate::hooks::game_seed().unwrap_or_else(rand::random);
            if let (Player::Computer(Level::Rung(rung)), Some(user)) =
                (&mut setup.guest, setup.host.user())
            {
                *rung = tx.adaptive_rating(user)?.rung();
            }
            setup.theme = tx.preferences(from.user)?.theme;
            let mut game = Game::new(setup, seed, tx.now);
            game.parent = from.parent.filter(|_| from.place == game.place);
            limits::require_wanted(tx, &game)?;
            admission::admit_game(tx, &game, &actor)?;
            limits::admit_new(tx, &mut game, &from)?;
            tx.insert(&mut game, &tx.policy.timers, tx.now)?;
            tx.replace_posts(Topic::Game(game.id), &admission::first_posts(tx, &game, board)?)?;
            Ok(game)
        };
        self.change_for(caller, change).await
    }

    /// The game after `action`, which is on disk by then.
    pub(crate) async fn act(
        &self,
        id: GameId,
        caller: Caller,
        action: Action,
    ) -> Result<Game, ActError> {
        let actor = caller.actor.clone();
        let change = move |tx: &Change<'_>| {
            let (before, mut after) = apply(tx, id, &actor, action)?;
            ending::save(tx, &before, &mut after)?;
            Ok(after)
        };
        self.change_for(caller, change).await
    }

    /// Like [`Self::act`], but `None` for a good move by someone who confirms their moves first.
    pub(crate) async fn play_unless_confirming(
        &self,
        id: GameId,
        caller: Caller,
        version: u32,
        mv: Move,
    ) -> Result<Option<Game>, ActError> {
        let actor = caller.actor.clone();
        let change = move |tx: &Change<'_>| {
            let (before, mut after) = apply(tx, id, &actor, Action::Play { version, mv })?;
            if let Actor::Person(person) = &actor
                && tx.preferences(person.id)?.confirms_moves
            {
                return Ok(None);
            }
            ending::save(tx, &before, &mut after)?;
            Ok(Some(after))
        };
        self.change_for(caller, change).await
    }

    /// The game, if `user` may begin a move on its board at `version`.
    pub(crate) async fn require_turn(
        &self,
        id: GameId,
        user: UserId,
        version: u32,
    ) -> Result<Result<Game, Refusal>, StoreError> {
        let check = move |tx: &Tx<'_>| {
            let Some(game) = tx.game(id)? else { return Ok(Err(Refusal::NoSuchGame)) };
            let admitted = admission::admit_person(tx, game.place, user)?;
            Ok(game.require_turn(user, version).and(admitted).map(|()| game))
        };
        self.store.read(check).await
    }
}

/// The game before and after an action that is allowed.
fn apply(
    tx: &Change<'_>,
    id: GameId,
    actor: &Actor,
    action: Action,
) -> Result<(Game, Game), ActError> {
    let before = tx.game(id)?.ok_or(Refusal::NoSuchGame)?;
    let mut settled = before.clone();
    // Time is up once Discord has answered since the deadline, even if the sweep has yet to store that.
    settled.settle(&tx.policy.timers, tx.confirmed);
    let after = settled.apply(actor, action, tx.now)?;
    admission::admit_action(tx, before.place, actor, action, &after)?;
    if action == Action::Accept {
        limits::admit_taker(tx, &after)?;
    }
    Ok((before, after))
}
