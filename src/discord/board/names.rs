//! How players, games and their endings are put into words.

use crate::bidi::isolate;
use crate::discord::content::{Content, escape, mention};
use crate::game::{Event, Game, Outcome, Player, Reason, UserId};
use crate::i18n::{Language, say};
use crate::morris::Color;
use crate::store::Post;

/// For labels and suggestions, where Discord reads no Markdown.
fn plain_name(player: &Player, language: Language) -> String {
    match player {
        Player::Person(person) => isolate(&person.name),
        Player::Computer(level) => {
            say!(language, "player-computer", level = language.level(*level))
        }
        Player::Named(name) => isolate(name),
        Player::Former => say!(language, "player-former"),
        Player::Anyone => say!(language, "player-anyone"),
    }
}

pub(crate) fn name(game: &Game, color: Color, language: Language) -> String {
    escape(&plain_name(game.player(color), language))
}

/// A message that notifies one side. `text` is given their mention.
pub(crate) fn pinging(
    game: &Game,
    side: Color,
    language: Language,
    text: impl FnOnce(String) -> String,
) -> Content {
    match game.player(side) {
        Player::Person(person) => {
            Content { pings: vec![person.clone()], ..Content::text(text(mention(person))) }
        }
        _ => Content::text(text(name(game, side, language))),
    }
}

/// `#12 ada – bob`, as plain text.
pub(crate) fn caption(game: &Game, language: Language) -> String {
    let [first, second] = in_order(game).map(|color| plain_name(game.player(color), language));
    language.in_variant(format!("#{} {first} – {second}", game.id), game.variant())
}

/// For a finished game also its day, in UTC, and how it went for `reader`.
pub(crate) fn dated_caption(game: &Game, reader: UserId, language: Language) -> String {
    let day = jiff::Timestamp::from_millisecond(game.created_at.0).ok();
    match day.zip(result(game, game.side_of(reader), language)) {
        Some((day, result)) => {
            format!("{} · {} · {result}", caption(game, language), day.strftime("%F"))
        }
        None => caption(game, language),
    }
}

/// In a word for `side`, or else as a score. `None` while the game goes on.
pub(crate) fn result(game: &Game, side: Option<Color>, language: Language) -> Option<String> {
    let outcome = game.outcome()?;
    Some(match (outcome.winner, side) {
        _ if !outcome.has_result() => say!(language, "result-none"),
        (None, _) => say!(language, "result-drawn"),
        (Some(_), None) => outcome.score().to_owned(),
        (winner, _) if winner == side => say!(language, "result-won"),
        _ => say!(language, "result-lost"),
    })
}

/// White first, unless that would give away colours that are still secret.
pub(crate) fn in_order(game: &Game) -> [Color; 2] {
    if game.has_begun() { Color::BOTH } else { [game.host, !game.host] }
}

pub(crate) fn link(game: &Game, post: &Post) -> Option<String> {
    let guild = game.place.guild.map_or("@me".to_owned(), |guild| guild.to_string());
    Some(format!("https://discord.com/channels/{guild}/{}/{}", post.channel, post.message?))
}

pub(crate) fn title(game: &Game, language: Language) -> String {
    let [white, black] = Color::BOTH.map(|color| name(game, color, language));
    let title = say!(language, "board-title", game = game.id, white, black);
    let title = language.in_variant(title, game.variant());
    match &game.event {
        Some(event) => format!("{title} · {}", round(event, language)),
        None => title,
    }
}

pub(super) fn round(event: &Event, language: Language) -> String {
    say!(language, "tournament-game", name = escape(&event.name), round = event.round)
}

/// How a game or a challenge ended.
pub(crate) fn ending(
    game: &Game,
    Outcome { winner, reason }: Outcome,
    language: Language,
) -> String {
    let is_unattended = winner.is_none();
    let winner = winner.unwrap_or(Color::White);
    say!(
        language,
        match reason {
            Reason::TwoPieces => "end-two-pieces",
            Reason::Blocked => "end-blocked",
            Reason::FiftyMoves => "end-fifty-moves",
            Reason::FullBoard => "end-full-board",
            Reason::Resignation => "end-resignation",
            Reason::Agreement => "end-agreement",
            Reason::Awarded if game.event.is_some() => "end-awarded-by-organiser",
            Reason::RuledDraw if game.event.is_some() => "end-drawn-by-organiser",
            Reason::Voided if game.event.is_some() => "end-voided-by-organiser",
            Reason::Awarded => "end-awarded",
            Reason::RuledDraw => "end-ruled-draw",
            Reason::Time => "end-time",
            Reason::Abandoned => "end-abandoned",
            Reason::Aborted => "end-aborted",
            Reason::NoShow if is_unattended => "end-both-absent",
            Reason::NoShow => "end-no-show",
            Reason::Forfeit => "end-forfeit",
            Reason::Voided => "end-voided",
            Reason::RecordedWin => "end-recorded-win",
            Reason::RecordedDraw => "end-recorded-draw",
            Reason::Unrecorded => "end-unrecorded",
            Reason::Cancelled => "challenge-cancelled",
            Reason::Declined => "challenge-declined",
            Reason::Withdrawn => "challenge-withdrawn",
            Reason::Expired => "challenge-expired",
        },
        winner = name(game, winner, language),
        side = winner,
        loser = !winner,
        game = game.id,
        host = name(game, game.host, language),
        guest = name(game, !game.host, language)
    )
}
