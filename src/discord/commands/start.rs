//! `/morris play` and `/morris challenge`.

use serenity::all::User;

use super::{Context, suggest};
use crate::discord::call::person;
use crate::discord::halt::{Halt, Handled};
use crate::discord::handlers;
use crate::game::{Person, Player, Terms};
use crate::i18n::say;
use crate::morris::{Color, Level};

// A choice travels as its index, so these lists are only ever appended to.
#[derive(Clone, Copy, poise::ChoiceParameter)]
pub(super) enum Difficulty {
    Easy,
    Medium,
    Hard,
    Expert,
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub(super) enum Side {
    White,
    Black,
    Random,
}

impl Side {
    fn color(self) -> Option<Color> {
        match self {
            Self::White => Some(Color::White),
            Self::Black => Some(Color::Black),
            Self::Random => None,
        }
    }
}

/// Someone named in an option, under their name in this server.
pub(super) fn named_person(context: Context<'_>, user: &User) -> Person {
    let poise::Context::Application(context) = context else { return person(user, None) };
    let member = context.interaction.data.resolved.members.get(&user.id);
    person(user, member.and_then(|member| member.nick.as_deref()))
}

#[poise::command(slash_command)]
pub(super) async fn play(
    context: Context<'_>,
    difficulty: Option<Difficulty>,
    color: Option<Side>,
    private: Option<bool>,
) -> Handled {
    let level = match difficulty.unwrap_or(Difficulty::Medium) {
        Difficulty::Easy => Level::Easy,
        Difficulty::Medium => Level::Medium,
        Difficulty::Hard => Level::Hard,
        Difficulty::Expert => Level::Expert,
    };
    handlers::start(
        context.data(),
        Player::Computer(level),
        color.unwrap_or(Side::White).color(),
        Terms::default(),
        private.unwrap_or(false),
    )
    .await
}

#[poise::command(slash_command)]
pub(super) async fn challenge(
    context: Context<'_>,
    opponent: Option<User>,
    color: Option<Side>,
    #[autocomplete = "suggest::clocks"] clock: Option<String>,
    rated: Option<bool>,
) -> Handled {
    let call = context.data();
    let guest = match opponent {
        Some(user) if user.id.get() == call.app.bot_user.0 => {
            return Err(Halt::Told(say!(call.language, "refused-this-bot")));
        }
        Some(user) if user.bot => return Err(Halt::Told(say!(call.language, "refused-bot"))),
        _ if call.viewpoint.place.guild.is_none() && call.access.see => {
            return Err(Halt::Told(say!(call.language, "refused-alone-in-dm")));
        }
        Some(user) => Player::Person(named_person(context, &user)),
        None => Player::Anyone,
    };
    let clock = clock.map(|clock| clock.parse()).transpose();
    let clock = clock.map_err(|_| Halt::Told(say!(call.language, "refused-clock")))?;
    handlers::start(
        call,
        guest,
        color.and_then(Side::color),
        Terms { clock, rated: rated.unwrap_or(false) },
        false,
    )
    .await
}
