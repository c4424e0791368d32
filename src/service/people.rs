//! What belongs to one person: preferences, imported games, puzzles, lessons and statistics.

use super::Service;
use super::change::{ActError, Caller, Change};
use super::moderation::Leaderboard;
use super::uptime::now;
use crate::game::{AdaptiveRating, GameId, GuildId, Person, Record, UserId, Viewpoint};
use crate::lessons::Lesson;
use crate::morris::Variant;
use crate::puzzle::{Attempt, Progress};
use crate::store::{Honours, Preferences, Results, Standing, StoreError, Tx};

/// Per person. The oldest makes room, since its owner still has the text that they pasted.
pub(crate) const MOST_IMPORTS: u32 = 20;

pub(crate) struct Imported {
    pub(crate) game: GameId,
    pub(crate) dropped: Option<GameId>,
}

pub(crate) struct Rank {
    pub(crate) variant: Variant,
    pub(crate) standing: Standing,
    /// From 1.
    pub(crate) place: usize,
    pub(crate) players: usize,
}

pub(crate) struct Stats {
    pub(crate) person: Person,
    /// In each variant in which the person is on this server's leaderboard.
    pub(crate) ranks: Vec<Rank>,
    pub(crate) results: Vec<Results>,
    pub(crate) honours: Option<Honours>,
    /// For the first of the ranks, the rating before the first game and after each.
    pub(crate) history: Vec<i32>,
    /// Adaptive's rung before the first game and after each. This and the rest are in one's own statistics alone.
    pub(crate) rungs: Vec<i32>,
    pub(crate) puzzles: Progress,
    /// In each game that has been reviewed.
    pub(crate) accuracies: Vec<i32>,
}

impl Service {
    /// Keeps a stored name up to date. It writes only if the name has changed.
    pub(crate) async fn note_name(
        &self,
        guild: Option<GuildId>,
        person: Person,
    ) -> Result<(), StoreError> {
        let known = person.clone();
        if self.store.read(move |tx| tx.has_outdated_name(guild, &known)).await? {
            self.store.write_unsynced(move |tx| tx.rename(guild, &person)).await?;
        }
        Ok(())
    }

    /// The preferences after `edit`. Boards that show the person's keys follow a change of layout.
    pub(crate) async fn set_preferences(
        &self,
        user: UserId,
        edit: impl FnOnce(&mut Preferences) + Send + 'static,
    ) -> Result<Preferences, StoreError> {
        let change = move |tx: &Change<'_>| -> Result<_, StoreError> {
            let before = tx.preferences(user)?;
            let mut after = before;
            edit(&mut after);
            tx.save_preferences(user, after)?;
            let mut redrawn = tx.open_games_of(user)?;
            redrawn.retain(|game| {
                after.layout != before.layout && game.is_live() && game.awaits(user)
            });
            redrawn.iter_mut().try_for_each(|game| tx.redraw(game))?;
            Ok((after, redrawn))
        };
        let (preferences, redrawn) = self.change_at(self.uptime.moment(), change).await?;
        redrawn.iter().for_each(|game| self.announce(game.id));
        Ok(preferences)
    }

    pub(crate) async fn import(
        &self,
        caller: Caller,
        user: UserId,
        record: Record,
        locale: String,
    ) -> Result<Imported, ActError> {
        let change = move |tx: &Change<'_>| {
            let game = tx.insert_import(user, &record, &locale, tx.now.time)?;
            Ok(Imported { game, dropped: tx.trim_imports(user, MOST_IMPORTS)?.pop() })
        };
        self.change_for(caller, change).await
    }

    pub(crate) async fn is_first_game(&self, user: UserId, game: GameId) -> bool {
        let has_played = self.store.read(move |tx| tx.has_played_before(user, game));
        !crate::hooks::all_are_veterans() && has_played.await.is_ok_and(|has| !has)
    }

    /// The progress afterwards, and whether the puzzle had been tried before.
    pub(crate) async fn record_attempt(
        &self,
        user: UserId,
        attempt: Attempt,
    ) -> Result<(Progress, bool), StoreError> {
        let change = move |tx: &Tx<'_>| {
            let is_first = tx.record_attempt(user, attempt)?;
            Ok((tx.puzzle_progress(user)?, !is_first))
        };
        self.store.write(change).await
    }

    pub(crate) async fn record_lesson(
        &self,
        user: UserId,
        lesson: Lesson,
        parts: u8,
    ) -> Result<(), StoreError> {
        self.store.write(move |tx| tx.record_lesson(user, lesson, parts)).await
    }

    pub(crate) async fn stats(
        &self,
        person: Person,
        asker: Viewpoint,
    ) -> Result<Stats, StoreError> {
        let (user, guild) = (person.id, asker.place.guild);
        let (mut ranks, mut first_pool) = (Vec::new(), None);
        for variant in Variant::ALL {
            let Some(guild) = guild else { break };
            let Leaderboard { standings, pool, .. } =
                self.leaderboard(guild, None, variant, now()).await?;
            let players = standings.len();
            if let Some((place, standing)) =
                (1..).zip(standings).find(|(_, it)| it.person.id == user)
            {
                ranks.push(Rank { variant, standing, place, players });
                first_pool.get_or_insert(pool);
            }
        }
        let load = move |tx: &Tx<'_>| {
            let history =
                first_pool.map_or(Ok(Vec::new()), |pool| tx.rating_history(pool, user))?;
            let results = tx.results(user, asker.user, guild)?;
            let honours = match guild {
                _ if user == asker.user => tx.honours(user, None)?,
                Some(_) => tx.honours(user, guild)?,
                None => None,
            };
            let (adaptive, puzzles, accuracies) = match user == asker.user {
                true => {
                    (tx.adaptive_ratings(user)?, tx.puzzle_progress(user)?, tx.accuracies(user)?)
                }
                false => Default::default(),
            };
            let adaptive = [AdaptiveRating::default()].into_iter().chain(adaptive);
            let rungs = adaptive.map(|it| it.rung().number().into()).collect();
            Ok(Stats { person, ranks, results, honours, history, rungs, puzzles, accuracies })
        };
        self.store.read(load).await
    }
}
