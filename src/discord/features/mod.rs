//! One home for each feature: its commands, buttons, handling and views. This file lists them.

mod admin;
mod analysis;
mod challenge;
mod check_in;
mod confirm;
mod exercise;
mod help;
mod hint;
mod history;
mod leaderboard;
mod learn;
mod menu;
mod moving;
mod newcomers;
mod offers;
mod play;
mod preferences;
mod privacy;
mod puzzle;
mod records;
mod replay;
mod review;
mod rules;
mod rulings;
mod settings;
mod stats;
mod tournaments;
mod waiting;
mod watching;

use std::borrow::Cow;

use futures_util::future::BoxFuture;
use poise::Command;

use super::board::{
    AnswerButton, ChallengeButton, CheckInButton, FinalButton, KeyButton, MenuButton, ReviewButton,
    TournamentButton,
};
use super::content::Content;
use super::interaction::{Call, Context, Halt, Handled};
use super::painter::Placement;
use crate::i18n::{Language, say};
use crate::store::Topic;
pub(super) use puzzle::keep_posting_puzzles;

#[poise::command(
    slash_command,
    install_context = "Guild|User",
    interaction_context = "Guild|BotDm|PrivateChannel",
    subcommands(
        "play::play",
        "challenge::challenge",
        "moving::make_move",
        "watching::board",
        "watching::games",
        "stats::stats",
        "leaderboard::leaderboard",
        "offers::resign",
        "hint::hint",
        "review::review",
        "analysis::analyse",
        "offers::draw",
        "offers::undo",
        "replay::replay",
        "records::export",
        "records::import",
        "preferences::preferences",
        "puzzle::puzzle",
        "privacy::forget",
        "learn::learn",
        "rules::rules",
        "help::help"
    )
)]
async fn morris(context: Context<'_>) -> Handled {
    // Discord never runs a command that has subcommands, unless its list is out of date.
    Err(Halt::Told(say!(context.data().language, "unknown-command")))
}

macro_rules! routes {
    ($($button:ty => $handler:path,)+) => {
        async fn press(call: &Call, id: &str) -> Handled {
            let verb = id.split(':').next().unwrap_or_default();
            $(if <$button>::VERBS.contains(&verb) {
                return Box::pin($handler(call, id.parse().map_err(|_| Halt::Outdated)?)).await;
            })+
            Err(Halt::Outdated)
        }

        #[cfg(test)]
        const VERBS: &[&[&str]] = &[$(<$button>::VERBS),+];

        /// The id as each type that reads it would write it.
        #[cfg(any(fuzzing, test))]
        pub(crate) fn respell(id: &str) -> Vec<String> {
            [$(id.parse::<$button>().ok().map(|it| it.to_string())),+].into_iter().flatten().collect()
        }
    };
}

pub(super) fn route<'a>(call: &'a Call, id: &'a str) -> BoxFuture<'a, Handled> {
    Box::pin(async move {
        match press(call, id).await {
            Err(Halt::Outdated) => press_outdated(call).await,
            outcome => outcome,
        }
    })
}

/// The one path for a button whose id does not parse or no longer fits, as after an upgrade or a
/// restore: a private word, and fresh buttons if its message is a known one.
async fn press_outdated(call: &Call) -> Handled {
    let message = call.pressed.ok_or(Halt::Outdated)?.message;
    let word = Content::text(say!(call.language, "outdated-renewed"));
    match call.service().read().topic_of(message).await?.ok_or(Halt::Outdated)? {
        Topic::Game(id) => call.show(id, Placement::Renewed(word)).await,
        Topic::Tournament(id) => {
            call.service().check_card(id).await?;
            call.tell(&word).await
        }
    }
}

routes! {
    KeyButton => moving::press_key,
    play::PlayButton => play::press,
    moving::TypedButton => moving::press,
    MenuButton => menu::press,
    confirm::ConfirmButton => confirm::press,
    ChallengeButton => challenge::press,
    offers::OfferButton => offers::press,
    AnswerButton => offers::answer,
    watching::BoardButton => watching::press,
    hint::HintButton => hint::press,
    ReviewButton => review::press,
    replay::ReplayButton => replay::press,
    records::RecordButton => records::press,
    puzzle::PuzzleButton => puzzle::press,
    leaderboard::LeaderboardButton => leaderboard::press,
    preferences::PreferenceButton => preferences::press,
    privacy::ForgetButton => privacy::press,
    FinalButton => replay::press_on_final_board,
    newcomers::LearnButton => learn::press,
    rules::RulesButton => rules::press,
    help::HelpButton => help::press,
    analysis::AnalysisButton => analysis::press,
    history::HistoryButton => history::press,
    stats::StatsButton => stats::press,
    TournamentButton => tournaments::press,
    CheckInButton => check_in::press,
    rulings::RulingButton => rulings::press,
    admin::SeasonButton => admin::press,
}

pub(super) fn commands() -> Vec<Command<Call, Halt>> {
    let mut commands = vec![morris(), admin::morris_admin(), tournaments::morris_tournament()];
    for command in &mut commands {
        describe(command, "command");
    }
    commands.push(challenge::challenge_member());
    commands
}

/// A command's key is its path, as in `command-morris-play`. An option's is `option-<name>`,
/// or `option-admin-<name>` and `option-tournament-<name>`, as the same names mean other things there.
fn describe(command: &mut Command<Call, Halt>, parent_key: &str) {
    let key = format!("{parent_key}-{}", command.name);
    command.description = Some(Language::ENGLISH.format(&key, []).into());
    command.description_localizations = translations(&key);
    let scope = match parent_key {
        "command-morris-admin" => "option-admin",
        "command-morris-tournament" => "option-tournament",
        _ => "option",
    };
    for option in &mut command.parameters {
        let key = format!("{scope}-{}", option.name);
        option.description = Some(Language::ENGLISH.format(&key, []).into());
        option.description_localizations = translations(&key);
    }
    for subcommand in &mut command.subcommands {
        describe(subcommand, &key);
    }
}

/// The message under `key` for each of Discord's locales, English aside.
fn translations(key: &str) -> Cow<'static, [(Cow<'static, str>, Cow<'static, str>)]> {
    let translate = |language: Language| {
        let text = language.format(key, []);
        language.locales().iter().map(move |&locale| (locale.into(), text.clone().into()))
    };
    Language::all().filter(|&language| language != Language::ENGLISH).flat_map(translate).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{VERBS, respell};
    use crate::morris::testing::seeded;

    #[test]
    fn no_two_buttons_share_a_verb() {
        let verbs = VERBS.concat();

        assert_eq!(std::collections::HashSet::<_>::from_iter(&verbs).len(), verbs.len());
    }

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn any_text_is_unknown_or_an_id_that_round_trips(
            text in r"\PC{0,30}|(key|pick|typed|menu|x):-?[0-9]{1,21}@[0-9a-f]{1,17}(/[0-9]{1,11}/[0-9a-f]{1,9})?:(play:|from:)?(\PC{0,4}|[a-g][1-7])",
        ) {
            for id in respell(&text) {
                prop_assert_eq!(respell(&id), [id]);
            }
        }
    }
}
