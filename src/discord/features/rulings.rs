//! `end`: giving a game a result, or correcting the one that it has. Admins rule on any game of their
//! server, and organisers on those of its tournaments.

use crate::discord::board::{challenge, one_line};
use crate::discord::content::Content;
use crate::discord::interaction::{
    Authority, Call, Context, GameKey, Handled, Suggestions, buttons, game_choices, game_number,
    named_game,
};
use crate::discord::painter::Placement;
use crate::game::{Action, Actor, Game, GuildId, Refusal, Ruling};
use crate::i18n::say;
use crate::morris::Color;
use crate::service::Caller;

buttons! {
    pub(super) enum RulingButton {
        /// `revision` is the game's when the question was asked.
        Correct { game: GameKey, revision: u32, verdict: Verdict, confirmed: bool } = "correct",
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, poise::ChoiceParameter, strum::Display, strum::EnumString,
)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Verdict {
    Void,
    #[name = "White wins"]
    White,
    #[name = "Black wins"]
    Black,
    Draw,
}

impl From<Verdict> for Ruling {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Void => Self::Void,
            Verdict::White => Self::Win(Color::White),
            Verdict::Black => Self::Win(Color::Black),
            Verdict::Draw => Self::Draw,
        }
    }
}

#[poise::command(slash_command)]
pub(super) async fn end(
    context: Context<'_>,
    #[autocomplete = "games_to_rule_on"] game: String,
    result: Option<Verdict>,
) -> Handled {
    let (call, verdict) = (context.data(), result.unwrap_or(Verdict::Void));
    require_arbiter(context)?;
    let game = call.game(named_game(call, &game)?).await?;
    let guild = authority_over(call, &game).await?;
    if game.outcome().is_none() {
        return carry_out(call, guild, &game, Action::Rule(verdict.into())).await;
    }
    game.require_correctable(verdict.into())?;
    let question = say!(call.language, "ruling-question", result = verdict.to_string());
    let question = summary(call, &game).with_line(&question);
    let (game, revision) = (game.key(), game.revision);
    let answer = |confirmed: bool| RulingButton::Correct { game, revision, verdict, confirmed };
    call.tell(&question.with_confirmation(call.language, answer)).await
}

pub(super) async fn press(call: &Call, button: RulingButton) -> Handled {
    let RulingButton::Correct { game, revision, verdict, confirmed } = button;
    let game = call.game(game).await?;
    let guild = authority_over(call, &game).await?;
    // A second tap, or a question that another ruling has overtaken, only shows how things stand.
    match confirmed && game.revision == revision {
        true => carry_out(call, guild, &game, Action::Correct(verdict.into())).await,
        false => call.tell_in_place(&summary(call, &game)).await,
    }
}

/// Someone with no authority at all is told of the one that the command they used is meant for.
fn require_arbiter(context: Context<'_>) -> Handled<GuildId> {
    let is_for_admins = context.parent_commands().iter().any(|it| it.name == "morris-admin");
    let call = context.data();
    call.server_as(Authority::Organiser).or_else(|halt| match is_for_admins {
        true => call.server_as(Authority::Admin),
        false => Err(halt),
    })
}

/// The game's server, if the person may rule on the game.
async fn authority_over(call: &Call, game: &Game) -> Handled<GuildId> {
    let guild = call.server_as(Authority::Organiser)?;
    if game.place.guild != Some(guild) {
        return Err(Refusal::NoSuchGame.into());
    }
    let Some(event) = game.event.as_ref().filter(|_| call.authority < Authority::Admin) else {
        return call.server_as(Authority::Admin);
    };
    let listed =
        call.service().read().tournaments_in(guild, call.viewpoint.place.channel, true).await?;
    let is_listed = listed.iter().any(|it| it.id == event.tournament);
    if is_listed { Ok(guild) } else { Err(Refusal::NoSuchGame.into()) }
}

async fn carry_out(call: &Call, guild: GuildId, game: &Game, action: Action) -> Handled {
    let caller = Caller { actor: Actor::Admin(guild), ..call.caller() };
    let game = call.service().act(game.id, caller, action).await?;
    call.tell_in_place(&summary(call, &game)).await?;
    call.show(game.id, Placement::WhereItIs).await
}

fn summary(call: &Call, game: &Game) -> Content {
    let language = call.language;
    if game.has_begun() { one_line(game, language, None) } else { challenge(game, language) }
}

async fn games_to_rule_on(context: Context<'_>, typed: &str) -> Suggestions {
    let (call, mut allowed) = (context.data(), Vec::new());
    if let Ok(guild) = call.server_as(Authority::Organiser) {
        let games = call.service().games_to_rule_on(guild, game_number(typed)).await;
        for game in games.unwrap_or_default() {
            if authority_over(call, &game).await.is_ok() {
                allowed.push(game);
            }
        }
    }
    game_choices(context, &allowed, typed)
}
