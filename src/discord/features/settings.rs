//! `/morris-admin settings`.

use poise::{SlashArgError, SlashArgument};
use serenity::all::{
    ChannelType, CommandInteraction, CommandOptionType, CreateCommandOption, ResolvedValue,
    Unresolved,
};

use crate::discord::content::Content;
use crate::discord::interaction::{
    Authority, BoardLanguage, Context, Halt, Handled, lacking_for_threads,
};
use crate::game::ChannelId;
use crate::i18n::{Language, say};
use crate::store::{DailyPuzzle, ServerSettings};

#[poise::command(slash_command)]
pub(super) async fn settings(
    context: Context<'_>,
    threads: Option<bool>,
    rated: Option<bool>,
    language: Option<BoardLanguage>,
    channel: Option<TextChannel>,
    #[rename = "any-channel"] any_channel: Option<bool>,
    #[rename = "daily-puzzle"] daily_puzzle: Option<bool>,
) -> Handled {
    let call = context.data();
    let guild = call.server_as(Authority::Admin)?;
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
    let granted = match context {
        poise::Context::Application(context) => context.interaction.app_permissions,
        _ => None,
    };
    call.tell(&settings_view(&settings, &lacking_for_threads(granted), call.language)).await
}

/// `lacking` names the permissions without which this channel gets no threads.
fn settings_view(settings: &ServerSettings, lacking: &[&str], language: Language) -> Content {
    let mut lines = vec![
        say!(language, "settings-title"),
        say!(
            language,
            if settings.threads { "settings-threads-on" } else { "settings-threads-off" }
        ),
        say!(
            language,
            if settings.allows_rated { "settings-rated-on" } else { "settings-rated-off" }
        ),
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
