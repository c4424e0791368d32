//! `/morris-admin settings`.

use poise::{SlashArgError, SlashArgument};
use serenity::all::{
    AutocompleteChoice, ChannelType, CommandInteraction, CommandOptionType, CreateCommandOption,
    ResolvedValue, Unresolved,
};

use crate::discord::content::Content;
use crate::discord::interaction::{
    Authority, Context, Halt, Handled, Suggestions, choice_parameter, choices,
};
use crate::game::ChannelId;
use crate::i18n::{Language, say};
use crate::morris::fold;
use crate::store::{DailyPuzzle, ServerSettings};
use crate::tournament::start_time::{StartError, zone};

/// Each of these clears the time zone.
const NO_ZONE: [&str; 5] = ["none", "off", "clear", "reset", "-"];

/// `None` follows the language that the server has in Discord.
#[derive(Clone, Copy)]
struct BoardLanguage(Option<Language>);

choice_parameter!(
    BoardLanguage,
    std::iter::once(None).chain(Language::all().map(Some)).map(BoardLanguage),
    |choice: BoardLanguage| choice.0.map_or("Automatic", Language::name)
);

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "each is an option of the command")]
pub(super) async fn settings(
    context: Context<'_>,
    threads: Option<bool>,
    rated: Option<bool>,
    language: Option<BoardLanguage>,
    channel: Option<TextChannel>,
    #[rename = "any-channel"] any_channel: Option<bool>,
    #[rename = "daily-puzzle"] daily_puzzle: Option<bool>,
    #[autocomplete = "time_zones"] timezone: Option<String>,
) -> Handled {
    let call = context.data();
    let guild = call.server_as(Authority::Admin)?;
    let time_zone = timezone.map(|typed| named_zone(&typed, call.language)).transpose()?;
    let here =
        DailyPuzzle { channel: call.viewpoint.place.channel, locale: call.place_locale().await };
    let edit = move |settings: &mut ServerSettings| {
        settings.threads = threads.unwrap_or(settings.threads);
        settings.allows_rated = rated.unwrap_or(settings.allows_rated);
        if let Some(BoardLanguage(chosen)) = language {
            settings.language = chosen.map(|chosen| chosen.code().to_owned());
        }
        let kept = settings.channel.filter(|_| any_channel != Some(true));
        settings.channel = channel.map(|TextChannel(chosen)| chosen).or(kept);
        if let Some(is_wanted) = daily_puzzle {
            settings.daily_puzzle = is_wanted.then(|| here.clone());
        }
        if let Some(chosen) = &time_zone {
            settings.time_zone.clone_from(chosen);
        }
    };
    let before = call.service().read().server_settings(guild).await?;
    let mut settings = before.clone();
    edit(&mut settings);
    let posts_here =
        settings.effective_puzzle().is_some_and(|it| it.channel == call.viewpoint.place.channel);
    if daily_puzzle == Some(true) && posts_here && !call.access.send {
        return Err(Halt::Told(say!(call.language, "refused-cannot-post")));
    } else if settings != before {
        settings = call.service().configure_server(call.caller(), guild, edit).await?;
    }
    call.tell(&settings_view(&settings, &call.lacks_for_threads, call.language)).await
}

/// `None` clears the setting.
fn named_zone(typed: &str, language: Language) -> Handled<Option<String>> {
    let is_cleared = NO_ZONE.contains(&fold(typed).trim()) || typed == say!(language, "zone-none");
    match zone::read_lasting(typed) {
        _ if is_cleared => Ok(None),
        Ok(found) => Ok(Some(zone::name(&found))),
        Err(StartError::SeveralZones) => Err(Halt::Told(say!(language, "zone-several"))),
        Err(_) => Err(Halt::Told(say!(language, "zone-unknown"))),
    }
}

async fn time_zones(context: Context<'_>, typed: &str) -> Suggestions {
    let part = fold(typed).trim().replace(' ', "_");
    let none = AutocompleteChoice::new(say!(context.data().language, "zone-none"), NO_ZONE[0]);
    let exact = zone::read_lasting(typed).ok().map(|found| zone::name(&found));
    let fits = |name: &String| fold(name).contains(&part) && Some(name) != exact.as_ref();
    let mut names = Vec::from_iter(zone::names().filter(fits));
    names.sort();
    let zones =
        exact.into_iter().chain(names).map(|name| AutocompleteChoice::new(name.clone(), name));
    choices(NO_ZONE[0].starts_with(&part).then_some(none).into_iter().chain(zones))
}

/// `lacking` names the permissions without which this channel gets no threads.
fn settings_view(settings: &ServerSettings, lacking: &[&str], language: Language) -> Content {
    let ServerSettings { threads, allows_rated, .. } = *settings;
    let mut lines = vec![
        say!(language, "settings-title"),
        say!(language, if threads { "settings-threads-on" } else { "settings-threads-off" }),
        say!(language, if allows_rated { "settings-rated-on" } else { "settings-rated-off" }),
    ];
    lines.push(match settings.language.as_deref().map(Language::for_locale) {
        Some(chosen) => say!(language, "settings-language", language = chosen.name()),
        None => say!(language, "settings-language-automatic"),
    });
    lines.push(match settings.channel {
        Some(only) => say!(language, "settings-channel", channel = format!("<#{only}>")),
        None => say!(language, "settings-any-channel"),
    });
    lines.push(match settings.effective_puzzle() {
        Some(it) => say!(language, "settings-puzzle", channel = format!("<#{}>", it.channel)),
        None => say!(language, "settings-no-puzzle"),
    });
    lines.push(match &settings.time_zone {
        Some(name) => say!(language, "settings-zone", name = name.as_str()),
        None => say!(language, "settings-no-zone"),
    });
    lines.extend(settings.channel.map(|_| say!(language, "settings-channel-needs")));
    if settings.threads && !lacking.is_empty() {
        lines.push(say!(language, "settings-threads-lack", permissions = lacking.join(", ")));
    }
    Content::text(lines.join("\n"))
}

/// poise's own channel arguments would ask Discord for the channel, past our rate limits.
#[derive(Clone, Copy)]
struct TextChannel(ChannelId);

#[poise::async_trait]
impl SlashArgument for TextChannel {
    async fn extract(
        _: &serenity::all::Context,
        _: &CommandInteraction,
        value: &ResolvedValue<'_>,
    ) -> Result<Self, SlashArgError> {
        match value {
            ResolvedValue::Channel(channel) => Ok(Self(ChannelId(channel.id.get()))),
            ResolvedValue::Unresolved(Unresolved::Channel(id)) => Ok(Self(ChannelId(id.get()))),
            _ => Err(SlashArgError::new_command_structure_mismatch("expected a channel")),
        }
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        option
            .kind(CommandOptionType::Channel)
            .channel_types(vec![ChannelType::Text, ChannelType::News])
    }
}
