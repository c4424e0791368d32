//! Changing a game: the check and the write share one transaction.

use super::caller::{ActError, Caller};
use super::limits::{Policy, require_wanted};
use super::{Service, ending, moderation};
use crate::game::{Action, Actor, Game, GameId, Moment, Player, Refusal, Setup, UserId, Viewpoint};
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
        let Policy { timers, limits, .. } = self.policy;
        let change = move |tx: &Tx<'_>| {
            caller.claim(tx)?;
            let seed = crate::hooks::game_seed().unwrap_or_else(rand::random);
            if let (Player::Computer(Level::Rung(rung)), Some(user)) =
                (&mut setup.guest, setup.host.user())
            {
                *rung = tx.adaptive_rating(user)?.rung();
            }
            let mut game = Game::new(setup, seed, caller.at);
            game.parent = from.parent.filter(|_| from.place == game.place);
            require_wanted(tx, &game)?;
            moderation::admit_game(tx, &game, &caller.actor)?;
            limits.admit_new(tx, &mut game, &from, &timers, caller.at)?;
            tx.insert(&mut game, &timers, caller.at)?;
            tx.replace_posts(Topic::Game(game.id), &moderation::first_posts(tx, &game, board)?)?;
            Ok(game)
        };
        self.store.write(change).await
    }

    /// The game after `action`, which is on disk by then.
    pub(crate) async fn act(
        &self,
        id: GameId,
        caller: Caller,
        action: Action,
    ) -> Result<Game, ActError> {
        let (policy, confirmed) = (self.policy, self.uptime.confirmed(caller.at));
        let change = move |tx: &Tx<'_>| {
            let (before, mut after) = apply(tx, &policy, id, &caller, confirmed, action)?;
            ending::save(tx, &before, &mut after, &policy, caller.at)?;
            Ok(after)
        };
        self.store.write(change).await
    }

    /// Like [`Self::act`], but `None` for a good move by someone who confirms their moves first.
    pub(crate) async fn play_unless_confirming(
        &self,
        id: GameId,
        caller: Caller,
        version: u32,
        mv: Move,
    ) -> Result<Option<Game>, ActError> {
        let (policy, confirmed) = (self.policy, self.uptime.confirmed(caller.at));
        let change = move |tx: &Tx<'_>| {
            let (before, mut after) =
                apply(tx, &policy, id, &caller, confirmed, Action::Play { version, mv })?;
            if let Actor::Person(person) = &caller.actor
                && tx.preferences(person.id)?.confirms_moves
            {
                return Ok(None);
            }
            ending::save(tx, &before, &mut after, &policy, caller.at)?;
            Ok(Some(after))
        };
        self.store.write(change).await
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
            Ok(game
                .require_turn(user, version)
                .and(moderation::admit_person(tx, game.place, user)?)
                .map(|()| game))
        };
        self.store.read(check).await
    }
}

/// The game before and after an action that is allowed.
fn apply(
    tx: &Tx<'_>,
    policy: &Policy,
    id: GameId,
    caller: &Caller,
    confirmed: Moment,
    action: Action,
) -> Result<(Game, Game), ActError> {
    caller.claim(tx)?;
    let before = tx.game(id)?.ok_or(Refusal::NoSuchGame)?;
    let mut settled = before.clone();
    // Time is up once Discord has answered since the deadline, even if the sweep has yet to store that.
    settled.settle(&policy.timers, confirmed);
    let after = settled.apply(&caller.actor, action, caller.at)?;
    moderation::admit_action(tx, before.place, &caller.actor, action, &after)?;
    if action == Action::Accept {
        policy.limits.admit_taker(tx, &after, caller.at.time)?;
    }
    Ok((before, after))
}
