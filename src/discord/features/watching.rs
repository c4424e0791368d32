//! `/morris board` and `/morris games`: looking at games without changing them.

use serenity::all::User;

use super::history::{self, HistoryButton};
use crate::discord::board::{in_order, link, name, snapshot};
use crate::discord::content::{Content, LONGEST_TEXT, escape, length};
use crate::discord::interaction::{
    Call, Context, GameKey, Halt, Handled, buttons, named_person, visible_games,
};
use crate::discord::painter::Placement;
use crate::game::{Game, UserId};
use crate::i18n::{Language, say};
use crate::service::{Listed, Wanted};

/// Kept free for the line that counts what was left out.
const RESERVE: usize = 200;

buttons! {
    pub(super) enum BoardButton {
        Show { game: GameKey, share: bool } = "board",
    }
}

#[poise::command(slash_command)]
pub(super) async fn board(
    context: Context<'_>,
    #[autocomplete = "visible_games"] game: Option<String>,
    player: Option<User>,
    share: Option<bool>,
) -> Handled {
    let (call, share) = (context.data(), share.unwrap_or(false));
    let wanted = Wanted::Board(player.map(|user| UserId(user.id.get())));
    let button = |game: &Game| BoardButton::Show { game: game.key(), share };
    show(call, &call.choose_game(game, wanted, button).await?, share).await
}

pub(super) async fn press(call: &Call, BoardButton::Show { game, share }: BoardButton) -> Handled {
    show(call, &call.visible_game(game).await?, share).await
}

async fn show(call: &Call, game: &Game, share: bool) -> Handled {
    let copy = |language| snapshot(game, language, call.received_at.time);
    match game.side_of(call.user()) {
        Some(_) => call.show(game.id, Placement::Requested { share }).await,
        None if share => call.share(&game.locale, copy).await,
        None => call.tell(&copy(call.language)).await,
    }
}

#[poise::command(slash_command)]
pub(super) async fn games(
    context: Context<'_>,
    player: Option<User>,
    finished: Option<bool>,
) -> Handled {
    let (call, language) = (context.data(), context.data().language);
    if finished == Some(true) {
        let user = player.map_or(call.user().0, |user| user.id.get());
        return history::press(call, HistoryButton::Page { user, page: 0 }).await;
    }
    let other = player.map(|user| named_person(context, &user)).filter(|it| it.id != call.user());
    let [own, nearby] =
        call.service().listing(call.viewpoint, other.as_ref().map(|it| it.id)).await?;
    let has_games = !own.is_empty() || !nearby.is_empty();
    let heading = match other.map(|it| escape(&it.name)) {
        Some(player) => {
            say!(language, if has_games { "games-of" } else { "games-none-of" }, player)
        }
        None => say!(language, if has_games { "games-yours" } else { "games-none" }),
    };
    if !has_games {
        return Err(Halt::Told(heading));
    }
    let sections = [(heading, own), (say!(language, "games-here"), nearby)];
    call.tell(&game_list(&sections, call.user(), language)).await
}

/// Each section is a heading and its games. Empty ones are skipped.
fn game_list(sections: &[(String, Vec<Listed>)], reader: UserId, language: Language) -> Content {
    let (mut text, mut left_out) = (String::new(), 0_usize);
    for (heading, games) in sections {
        for (index, listed) in games.iter().enumerate() {
            let line = entry(listed, reader, language);
            let addition =
                if index == 0 { format!("**{heading}**\n{line}\n") } else { format!("{line}\n") };
            if left_out > 0 || length(&text) + length(&addition) > LONGEST_TEXT - RESERVE {
                left_out += 1;
            } else {
                text.push_str(&addition);
            }
        }
    }
    if left_out > 0 {
        text.push_str(&say!(language, "games-more", count = left_out));
    }
    Content::text(text)
}

fn entry((game, board): &Listed, reader: UserId, language: Language) -> String {
    let state = say!(
        language,
        match (game.is_live(), game.awaits(reader)) {
            (true, true) => "games-your-turn",
            (true, false) => "games-turn",
            (false, true) => "games-challenge-to-you",
            (false, false) => "games-challenge",
        },
        number = game.line.number(game.line.len()),
        side = language.color(game.position().turn())
    );
    let [first, second] = in_order(game).map(|color| name(game, color, language));
    let link = board.as_ref().and_then(|board| link(game, board));
    let title = link.map_or(format!("#{}", game.id), |link| format!("[#{}](<{link}>)", game.id));
    let players = language.in_variant(format!("{first} – {second}"), game.variant());
    format!("- {title} {players} · {state}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::MessageId;
    use crate::game::testing::{PLACE, game_after};
    use crate::store::{Access, Post, Role};

    #[test]
    fn a_long_list_is_cut_to_fit_and_counts_the_rest() {
        let board = Post::unsent(Role::Board, PLACE.channel, Access::default());
        let listed = || {
            (game_after("d6"), Some(Post { message: Some(MessageId(u64::MAX)), ..board.clone() }))
        };
        let sections = [("Games".to_owned(), std::iter::repeat_with(listed).take(40).collect())];

        let text = game_list(&sections, UserId(2), Language::ENGLISH).text;

        assert!(text.len() <= LONGEST_TEXT);
        assert!(text.contains(&format!("{} more", 40 - text.matches("- [#").count())), "{text}");
    }
}
