//! What people ask of a tournament. Each request is one transaction.

mod repair;
mod rounds;

use std::time::Duration;

use super::change::Change;
use super::{ActError, Caller, Service, admission, ending, now};
use crate::game::{Game, Person, Refusal, Ruling, TournamentId, UserId, Viewpoint};
use crate::store::{Access, Post, Posts, StoreError, Topic};
use crate::tournament::{Amendment, Ending, Presence, Stage, Tournament};

/// In sight from any one channel, so that its list and its autocomplete show them all.
const MOST_OPEN: u32 = 15;
/// Whoever creates a tournament posts its card. The painter steps in only if they have not by then.
const HANDLER_HEAD_START: Duration = Duration::from_secs(2);

/// A change to a tournament that someone asks for.
#[derive(Clone, Debug)]
pub(crate) enum Request {
    Join(Person),
    /// A game that is under way goes on.
    Leave(UserId),
    /// A game that is under way is forfeited. After the end this disqualifies.
    Remove(UserId),
    Start,
    Amend(Amendment),
    Pause,
    /// Also tries again what could not be posted. A tournament whose channel is gone moves here.
    Resume,
    Cancel,
}

/// Where a request comes from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Origin {
    pub(crate) viewpoint: Viewpoint,
    /// What the bot may do there.
    pub(crate) access: Access,
    pub(crate) is_private_thread: bool,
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
            admission::admit_channel(tx, &from)?;
            let mut open = tx.tournaments_in(new.guild, new.channel, true)?;
            open.retain(|listing| !matches!(listing.stage, Stage::Over(_)));
            if new.plan.terms.rated && !tx.server_settings(new.guild)?.allows_rated {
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

    /// The tournament afterwards. The caller has checked that the person may see it and ask this.
    pub(crate) async fn change_tournament(
        &self,
        id: TournamentId,
        caller: Caller,
        origin: Origin,
        request: Request,
    ) -> Result<Tournament, ActError> {
        let carry_out = move |tx: &Change<'_>| {
            let (before, mut after) = load(tx, id)?;
            repair::learn_from(tx, &mut after, origin)?;
            match &request {
                Request::Join(person) => join(tx, &mut after, person)?,
                &Request::Leave(user) => after.withdraw(user, Presence::Left)?,
                &Request::Remove(user) => after.withdraw(user, Presence::Removed)?,
                Request::Start => after.start(tx.now.time)?,
                Request::Amend(amendment) => after.amend(amendment.clone())?,
                Request::Pause => after.pause()?,
                Request::Resume => {
                    after.resume()?;
                    repair::move_if_homeless(tx, &mut after, origin)?;
                }
                Request::Cancel => {
                    after.require_open()?;
                    after.stage = Stage::Over(Ending::Cancelled);
                }
            }
            save(tx, &before, &mut after)?;
            match request {
                Request::Remove(user) => forfeit_game_of(tx, &after, user)?,
                Request::Resume => repair::try_again(tx, &after, origin)?,
                // Games that both players have begun are played out.
                Request::Cancel => rule_on_games(tx, &after, |game| {
                    (!game.have_both_moved()).then_some(Ruling::Abort)
                })?,
                _ => {}
            }
            Ok(after)
        };
        self.change_for(caller, carry_out).await
    }

    /// Has the card painted again, which is the only way to find out that it has been deleted.
    pub(crate) async fn check_card(&self, id: TournamentId) -> Result<(), ActError> {
        let now = now();
        Ok(self.store.write(move |tx| tx.wake_tournament(id, now)).await?)
    }
}

/// As it is stored, and with the conclusions drawn that the sweep has yet to store.
fn load(tx: &Change<'_>, id: TournamentId) -> Result<(Tournament, Tournament), ActError> {
    let stored = tx.tournament(id)?.ok_or(Refusal::NoSuchTournament)?;
    let mut settled = stored.clone();
    settled.settle(tx.now);
    Ok((stored, settled))
}

fn save(tx: &Change<'_>, before: &Tournament, after: &mut Tournament) -> Result<(), StoreError> {
    after.settle(tx.now);
    tx.save_tournament(before, after, tx.now.time)?;
    tx.record_uptime(tx.now.uptime)?;
    tx.rest_tournament(after, tx.policy.round_break)
}

fn join(tx: &Change<'_>, tournament: &mut Tournament, person: &Person) -> Result<(), ActError> {
    admission::admit_person(tx, tournament.place(), person.id)??;
    if tx.has_hashed_removal(tournament.id, person.id)? {
        return Err(Refusal::RemovedByOrganiser.into());
    }
    let pool = tx.current_pool(tournament.guild, tournament.plan.variant)?;
    Ok(tournament.join(person.clone(), tx.rating_of(pool, person.id)?.points())?)
}

/// Withdraws an entrant, unless they are out already. Someone who is banned forfeits their game too.
pub(super) fn withdraw(
    tx: &Change<'_>,
    id: TournamentId,
    user: UserId,
    why: Presence,
) -> Result<(), ActError> {
    let (before, mut after) = load(tx, id)?;
    let _ = after.withdraw(user, why);
    save(tx, &before, &mut after)?;
    if why == Presence::Banned {
        forfeit_game_of(tx, &after, user)?;
    }
    Ok(())
}

pub(super) fn lift_ban(tx: &Change<'_>, id: TournamentId, user: UserId) -> Result<(), ActError> {
    let (before, mut after) = load(tx, id)?;
    after.lift_ban(user);
    Ok(save(tx, &before, &mut after)?)
}

fn forfeit_game_of(
    tx: &Change<'_>,
    tournament: &Tournament,
    user: UserId,
) -> Result<(), StoreError> {
    rule_on_games(tx, tournament, |game| game.side_of(user).map(Ruling::Forfeit))
}

fn rule_on_games(
    tx: &Change<'_>,
    tournament: &Tournament,
    ruling: impl Fn(&Game) -> Option<Ruling>,
) -> Result<(), StoreError> {
    for game in unfinished_games(tx, tournament)? {
        if let Some(ruling) = ruling(&game) {
            ending::rule(tx, &game, tournament.guild, ruling)?;
        }
    }
    Ok(())
}

fn unfinished_games(tx: &Change<'_>, tournament: &Tournament) -> Result<Vec<Game>, StoreError> {
    tx.readable(tournament.unfinished().filter_map(|it| it.game).collect())
}
