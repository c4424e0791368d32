//! `/morris games finished:True`: a player's past games, a page at a time.

use super::replay::ReplayButton;
use crate::discord::board::{dated_caption, name, result};
use crate::discord::content::{Button, Choice, Content, Select, escape};
use crate::discord::interaction::{Call, Halt, Handled, buttons};
use crate::game::{Game, UserId};
use crate::i18n::{Language, say};
use crate::morris::Color;

const PER_PAGE: u32 = 10;

buttons! {
    pub(super) enum HistoryButton {
        /// Page 0 has the newest games.
        Page { user: u64, page: u16 } = "finished",
    }
}

pub(super) async fn press(call: &Call, button: HistoryButton) -> Handled {
    let HistoryButton::Page { user, page } = button;
    let (player, language) = (UserId(user), call.language);
    let skipped = u32::from(page) * PER_PAGE;
    let mut games =
        call.service().past_games(player, call.viewpoint, skipped, PER_PAGE + 1).await?;
    let has_older = games.len() > PER_PAGE as usize;
    games.truncate(PER_PAGE as usize);
    let first = games.first().ok_or_else(|| Halt::Told(say!(language, "history-none")))?;
    let whose = match first.side_of(player) {
        Some(side) => name(first, side, language),
        None => escape(&call.person.name),
    };

    let title = say!(language, "history-title", player = whose, page = u32::from(page) + 1);
    let choice = |game: &Game| {
        let label = dated_caption(game, player, language);
        Choice::new(ReplayButton::Open { game: game.key() }, label, None)
    };
    let turn_to =
        |page: u16, label: String| Button::grey(HistoryButton::Page { user, page }, label);
    let buttons = [
        turn_to(page.saturating_sub(1), say!(language, "button-newer")).enabled_if(page > 0),
        turn_to(page.saturating_add(1), say!(language, "button-older")).enabled_if(has_older),
    ];
    let content = Content::text(title)
        .with_lines(games.iter().map(|game| entry(game, player, language)))
        .with_selects([Select::new(say!(language, "history-replay"), games.iter().map(choice))]);
    call.tell_in_place(&if page > 0 || has_older { content.with_buttons(buttons) } else { content })
        .await
}

/// Discord writes the date in the reader's own way.
fn entry(game: &Game, player: UserId, language: Language) -> Option<String> {
    let (when, side) = (format!("<t:{}:d>", game.created_at.0 / 1000), game.side_of(player));
    let result = result(game, side, language)?;
    let entry = if let Some(side) = side {
        let opponent = name(game, !side, language);
        say!(language, "history-entry", game = game.id, when, opponent, side, result)
    } else {
        let [white, black] = Color::BOTH.map(|side| name(game, side, language));
        say!(language, "history-import", game = game.id, when, white, black, result)
    };
    Some(language.in_variant(entry, game.variant()))
}
