//! `/morris challenge`, its twin on a member's menu, the answers to a challenge, and rematches.

use serenity::all::User;

use super::newcomers::offer_to_newcomer;
use super::play::{Side, begin, begin_once, setup};
use crate::discord::board::ChallengeButton;
use crate::discord::interaction::{
    Call, Context, Halt, Handled, clocks, named_clock, named_person, named_position,
};
use crate::discord::painter::Placement;
use crate::game::{Action, Game, Person, Player, Refusal, Setup, Status, Terms};
use crate::i18n::say;
use crate::morris::Variant;

#[poise::command(slash_command)]
pub(super) async fn challenge(
    context: Context<'_>,
    opponent: Option<User>,
    color: Option<Side>,
    #[autocomplete = "clocks"] clock: Option<String>,
    rated: Option<bool>,
    position: Option<String>,
    variant: Option<Variant>,
) -> Handled {
    let call = context.data();
    let guest = guest(call, opponent.map(|user| (named_person(context, &user), user.bot)))?;
    let clock = clock.map(|typed| named_clock(call, &typed)).transpose()?;
    let setup = setup(call, guest, color.and_then(Side::color)).await;
    let terms = Terms { clock, rated: rated.unwrap_or(false) };
    begin(call, Setup { terms, start: named_position(call, variant, position)?, ..setup }).await
}

#[poise::command(
    context_menu_command = "Challenge at morris",
    install_context = "Guild|User",
    interaction_context = "Guild|PrivateChannel"
)]
pub(super) async fn challenge_member(context: Context<'_>, member: User) -> Handled {
    let call = context.data();
    let guest = guest(call, Some((named_person(context, &member), member.bot)))?;
    begin(call, setup(call, guest, None).await).await
}

/// A casual game for whoever accepts first.
pub(super) async fn challenge_anyone(call: &Call) -> Handled {
    begin_once(call, setup(call, guest(call, None)?, None).await).await
}

/// The person who was named, with whether they are a bot, or else anyone.
fn guest(call: &Call, named: Option<(Person, bool)>) -> Handled<Player> {
    let language = call.language;
    Err(Halt::Told(match named {
        Some((person, _)) if person.id == call.app.bot_user => say!(language, "refused-this-bot"),
        Some((_, true)) => say!(language, "refused-bot"),
        _ if call.is_alone_with_bot() => say!(language, "refused-alone-in-dm"),
        _ => return Ok(named.map_or(Player::Anyone, |(person, _)| Player::Person(person))),
    }))
}

pub(super) async fn press(call: &Call, button: ChallengeButton) -> Handled {
    let (game, action) = match button {
        ChallengeButton::Accept { game } => (game, Action::Accept),
        ChallengeButton::Decline { game } => (game, Action::Decline),
        ChallengeButton::Withdraw { game } => (game, Action::Withdraw),
        ChallengeButton::Rematch { game } => return rematch(call, &call.game(game).await?).await,
    };
    let game = call.game(game).await?.id;
    let answer = async {
        let after = call.act(game, action).await?;
        call.show(game, Placement::OnPressed).await?;
        if action == Action::Accept { offer_to_newcomer(call, &after).await } else { Ok(()) }
    };
    call.on_board(game, answer).await
}

async fn rematch(call: &Call, game: &Game) -> Handled {
    let mut setup = game.rematch(&call.person)?;
    // Asked for in a thread of the game's channel, it is played there and still belongs to the channel.
    let in_thread = call.viewpoint.parent == Some(game.place.channel);
    if game.computer().is_some() && !in_thread {
        setup.place = call.viewpoint.place;
    } else if !in_thread && call.viewpoint.place.channel != game.place.channel {
        // The opponent might never see an offer that is made here.
        let channel = format!("<#{}>", game.place.channel);
        return Err(Halt::Told(say!(call.language, "rematch-elsewhere", channel)));
    }
    if setup.place.guild == call.viewpoint.place.guild {
        setup.locale = call.place_locale().await;
    }
    match begin(call, setup).await {
        Err(Halt::Refused(Refusal::RematchExists(next))) => {
            join(call, &call.game(next).await?).await
        }
        begun => begun,
    }
}

/// When both players ask for a rematch, the second has accepted it.
async fn join(call: &Call, next: &Game) -> Handled {
    if next.status != Status::Challenge || !next.awaits(call.user()) {
        return Err(Refusal::RematchExists(next.id).into());
    }
    call.act(next.id, Action::Accept).await?;
    call.say(say!(call.language, "rematch-accepted", game = next.id)).await?;
    call.show(next.id, Placement::RepostIfLost).await
}
