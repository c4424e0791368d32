//! Posts each day's puzzle in the servers that want it. A day that the bot slept through is skipped.

use std::sync::Arc;
use std::time::Duration;

use super::{day_of, view};
use crate::discord::app::App;
use crate::discord::painter::{Courier, Delivery, Subject};
use crate::game::GuildId;
use crate::i18n::Language;
use crate::service::now;
use crate::store::{Access, Post, Role, StoreError};

const TICK: Duration = Duration::from_secs(1);
/// Short enough for Discord to remember the nonce of a post that arrived after all.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(30);

/// Runs until dropped.
pub(crate) async fn keep_posting_puzzles(app: Arc<App>) {
    loop {
        tokio::time::sleep(TICK).await;
        let (day, mut is_done) = (day_of(now()), true);
        for guild in app.service.posts().servers_awaiting_puzzle(day).await {
            is_done &= post(&app, guild, day).await.unwrap_or(false);
        }
        if !is_done {
            tokio::time::sleep(PAUSE_AFTER_FAILURE).await;
        }
    }
}

/// False if it is worth another try. A channel that refuses is asked again the next day.
async fn post(app: &App, guild: GuildId, day: u32) -> Result<bool, StoreError> {
    let wish = app.service.read().server_settings(guild).await?.effective_puzzle();
    if let Some((wish, puzzle)) = wish.zip(crate::puzzle::of_day(day)) {
        let content = view::invitation(puzzle, Language::for_locale(&wish.locale));
        let mut post = Post::unsent(Role::Announcement, wish.channel, Access::HOPED_FOR);
        let courier = Courier { app, subject: Subject::DailyPuzzle(guild, day), board: None };
        if let Delivery::Limited(_) | Delivery::Failed = courier.deliver(&mut post, &content).await
        {
            return Ok(false);
        }
    }
    app.service.posts().record_puzzle(guild, day).await.map(|()| true)
}
