//! What people ask of a tournament, and how a game's result reaches it. Each is one transaction.

mod rounds;

use std::time::Duration;

use super::change::Change;
use super::{ActError, Caller, Service, admission, ending};
use crate::game::{Game, Person, Refusal, Ruling, TournamentId};
use crate::game::{UserId, Viewpoint};
use crate::store::{Access, Post, Posts, StoreError, Topic};
use crate::tournament::{Ending, Presence, Stage, Tournament};

/// For each server, so that its list and its autocomplete show them all.
const MOST_OPEN: u32 = 15;
/// Whoever creates a tournament posts its card. The painter steps in only if they have not by then.
const HANDLER_HEAD_START: Duration = Duration::from_secs(2);

/// A change to a tournament that someone asks for.
#[derive(Clone, Debug)]
pub(crate) enum Request {
    Join(Person),
    /// A game that is under way goes on.
    Leave(UserId),
    /// A game that is under way is forfeited.
    Remove(UserId),
    Start,
    Cancel,
}

impl Service {
    /// `card` is where its first message is about to appear.
    pub(crate) async fn create_tournament(
        &self,
        caller: Caller,
        from: Viewpoint,
        mut new: Tournament,
        card: Post,
    ) -> Result<TournamentId, ActError> {
        let change = move |tx: &Change<'_>| {
            admission::admit_person(tx, from.place, from.user)??;
            let mut open = tx.tournaments_in(new.guild)?;
            open.retain(|listing| !matches!(listing.stage, Stage::Over(_)));
            if let Some(channel) = tx.channel_elsewhere(&from)? {
                return Err(Refusal::Elsewhere(channel).into());
            } else if new.plan.terms.rated && !tx.server_settings(new.guild)?.allows_rated {
                return Err(Refusal::RatedNotAllowed.into());
            } else if open.len() >= MOST_OPEN as usize {
                return Err(Refusal::TooManyTournaments(MOST_OPEN).into());
            }
            new.created_at = tx.now.time;
            tx.insert_tournament(&mut new, tx.now.time + HANDLER_HEAD_START)?;
            tx.replace_posts(Topic::Tournament(new.id), &Posts::from_iter([card]))?;
            Ok(new.id)
        };
        self.change_for(caller, change).await
    }

    /// The tournament afterwards. `access` is what the bot may do where the person is.
    pub(crate) async fn change_tournament(
        &self,
        id: TournamentId,
        caller: Caller,
        (from, access): (Viewpoint, Access),
        request: Request,
    ) -> Result<Tournament, ActError> {
        let carry_out = move |tx: &Change<'_>| {
            let here = tx.tournament(id)?.filter(|it| Some(it.guild) == from.place.guild);
            let here = here.ok_or(Refusal::NoSuchTournament)?;
            here.require_open()?;
            let mut posts = tx.posts(Topic::Tournament(id))?;
            for post in posts.iter_mut().filter(|post| post.channel == from.place.channel) {
                post.access = access;
            }
            tx.replace_posts(Topic::Tournament(id), &posts)?;
            match request {
                Request::Join(person) => {
                    admission::admit_person(tx, from.place, person.id)??;
                    let pool = tx.current_pool(here.guild, here.plan.variant)?;
                    let rating = tx.rating_of(pool, person.id)?.points();
                    change(tx, id, |it| it.join(person, rating))
                }
                Request::Leave(user) => change(tx, id, |it| it.withdraw(user, Presence::Left)),
                Request::Remove(user) if here.seed_of(user).is_none() => {
                    Err(Refusal::NotJoined.into())
                }
                Request::Remove(user) => expel(tx, id, user, Presence::Removed),
                Request::Start => change(tx, id, |it| it.start(tx.now.time)),
                Request::Cancel => stop(tx, id, Ending::Cancelled),
            }
        };
        self.change_for(caller, carry_out).await
    }

    /// Stops a tournament whose channel takes no more boards, before anyone forfeits for it.
    pub(super) async fn stop_for_lack_of_channel(
        &self,
        id: TournamentId,
    ) -> Result<(), StoreError> {
        match self.change(move |tx| stop(tx, id, Ending::NoChannel)).await {
            Err(ActError::NotSaved(error)) => Err(error),
            _ => Ok(()),
        }
    }

    /// Nobody may forfeit a tournament's game that they cannot see. A channel that is shut or gone stops
    /// the tournament, and a message that Discord refuses stops only its game.
    pub(super) async fn give_up_if_unseen(
        &self,
        game: &Game,
        posts: &Posts,
    ) -> Result<(), StoreError> {
        let (Some(event), Some(guild), true) = (&game.event, game.place.guild, game.is_live())
        else {
            return Ok(());
        };
        let may_send = posts.board().is_some_and(|board| board.access.send);
        if posts.has_lost_its_channel() || posts.is_unposted() && !may_send {
            return self.stop_for_lack_of_channel(event.tournament).await;
        } else if !posts.is_unposted() {
            return Ok(());
        }
        let id = game.id;
        let abort = move |tx: &Change<'_>| match tx.game(id)? {
            Some(game) => ending::rule(tx, &game, guild, Ruling::Abort),
            None => Ok(()),
        };
        self.change(abort).await
    }

    /// Has the card painted again, which is the only way to find out that it has been deleted.
    pub(crate) async fn check_card(&self, id: TournamentId) -> Result<(), ActError> {
        self.change(move |tx| change(tx, id, |_| Ok(())).map(drop)).await
    }
}

/// Loads a tournament, edits it and saves it.
pub(super) fn change(
    tx: &Change<'_>,
    id: TournamentId,
    edit: impl FnOnce(&mut Tournament) -> Result<(), Refusal>,
) -> Result<Tournament, ActError> {
    let before = tx.tournament(id)?.ok_or(Refusal::NoSuchTournament)?;
    let mut after = before.clone();
    edit(&mut after)?;
    tx.save_tournament(&before, &mut after, tx.policy.round_break, tx.now.time)?;
    Ok(after)
}

/// Withdraws an entrant, who forfeits the game that they are playing.
pub(super) fn expel(
    tx: &Change<'_>,
    id: TournamentId,
    user: UserId,
    why: Presence,
) -> Result<Tournament, ActError> {
    // Someone who has left may still be playing their last game.
    let after = change(tx, id, |it| it.withdraw(user, why).or(Ok(())))?;
    rule_on_games(tx, &after, |game| game.side_of(user).map(Ruling::Forfeit))?;
    Ok(after)
}

/// Ends a tournament early. Games that both players have begun are played out.
fn stop(tx: &Change<'_>, id: TournamentId, ending: Ending) -> Result<Tournament, ActError> {
    let after = change(tx, id, |it| it.require_open().map(|()| it.stage = Stage::Over(ending)))?;
    let unbegun = |game: &Game| (!game.have_both_moved()).then_some(Ruling::Abort);
    rule_on_games(tx, &after, unbegun)?;
    Ok(after)
}

fn rule_on_games(
    tx: &Change<'_>,
    tournament: &Tournament,
    ruling: impl Fn(&Game) -> Option<Ruling>,
) -> Result<(), StoreError> {
    for game in tx.readable(tournament.unfinished().filter_map(|it| it.game).collect())? {
        if let Some(ruling) = ruling(&game) {
            ending::rule(tx, &game, tournament.guild, ruling)?;
        }
    }
    Ok(())
}
