//! Stepping through a game in private, and posting a finished one as a GIF. Neither tells how good a move was.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;

use super::analysis::AnalysisButton;
use super::play::offer_another_level;
use super::waiting::Updates;
use crate::discord::board::{FinalButton, alt_text, ending, name, picture, scene};
use crate::discord::content::{Button, Choice, Content, File, MOST_CHOICES, Select, escape};
use crate::discord::interaction::{Call, Context, GameKey, Halt, Handled, buttons, visible_games};
use crate::discord::rest::Fault;
use crate::game::{Game, Refusal};
use crate::i18n::{Language, say};
use crate::morris::Color;
use crate::render::{Animator, Gif, RenderError};
use crate::service::{Class, Progress, Wanted};

/// The bytes after which a GIF skips to the final position. Discord takes 10 MiB.
const GIF_BUDGET: usize = 3_000_000;
/// An interaction can be answered for 15 minutes.
const LONGEST_WAIT: Duration = Duration::from_secs(13 * 60);

buttons! {
    pub(super) enum ReplayButton {
        Open { game: GameKey } = "replay",
        /// `shown` counts the moves on the pressed board. After an undo the game may have fewer.
        Seek { game: GameKey, shown: usize, seek: Seek } = "seek",
        Jump { game: GameKey, shown: usize } = "jump",
        Post { game: GameKey } = "gif",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Seek {
    First,
    Back,
    Forward,
    Last,
}

#[poise::command(slash_command)]
pub(super) async fn replay(
    context: Context<'_>,
    #[autocomplete = "visible_games"] game: Option<String>,
    at: Option<u16>,
) -> Handled {
    let call = context.data();
    let shown =
        |game: &Game| at.map_or(usize::MAX, |number| game.line.played_through(number.into()));
    let button = |game: &Game| match at {
        Some(_) => ReplayButton::Jump { game: game.key(), shown: shown(game) },
        None => ReplayButton::Open { game: game.key() },
    };
    let game = call.choose_game(game, Wanted::LiveOrPast, button).await?;
    show(call, &game, shown(&game)).await
}

pub(super) async fn press_on_final_board(call: &Call, button: FinalButton) -> Handled {
    let (FinalButton::Replay { game } | FinalButton::AnotherLevel { game }) = button;
    let game = call.visible_game(game).await?;
    if let FinalButton::AnotherLevel { .. } = button {
        return offer_another_level(call, &game).await;
    }
    game.require_begun()?;
    call.tell(&view(&game, &game.rewound(0), call.language)).await
}

pub(super) async fn press(call: &Call, button: ReplayButton) -> Handled {
    let (game, moves) = match button {
        ReplayButton::Post { game } => return post(call, &call.visible_game(game).await?).await,
        ReplayButton::Open { game } | ReplayButton::Seek { game, seek: Seek::Last, .. } => {
            (game, usize::MAX)
        }
        ReplayButton::Jump { game, shown } => (game, shown),
        ReplayButton::Seek { game, seek: Seek::First, .. } => (game, 0),
        ReplayButton::Seek { game, shown, seek: Seek::Back } => (game, shown.saturating_sub(1)),
        ReplayButton::Seek { game, shown, seek: Seek::Forward } => (game, shown.saturating_add(1)),
    };
    show(call, &call.visible_game(game).await?, moves).await
}

async fn show(call: &Call, game: &Game, moves: usize) -> Handled {
    game.require_begun()?;
    call.tell_in_place(&view(game, &game.rewound(moves), call.language)).await
}

async fn post(call: &Call, game: &Game) -> Handled {
    let (language, replays) = (call.language, &call.app.replays);
    let cannot_attach = || Halt::Told(say!(language, "replay-cannot-attach"));
    if game.outcome().is_none() {
        return Err(Halt::Told(say!(language, "replay-not-over", game = game.id)));
    } else if game.line.is_empty() {
        return Err(Halt::Told(say!(language, "replay-no-moves", game = game.id)));
    } else if !call.access.attach {
        return Err(cannot_attach());
    }
    let replay = call.pressed.ok_or(Refusal::Stale)?.message;
    let _turn = replays.posting.lock(replay).await;
    if replays.posted.contains(&replay) {
        return Err(Halt::Told(say!(language, "replay-already-posted", game = game.id)));
    }
    let is_public = call.admit_post().await? && !call.is_forced_private;
    let (progress, updates) = Updates::channel();
    let (gif, is_covered) =
        tokio::join!(draw(call, game, progress), show_progress(call, game, updates));
    if is_covered {
        show(call, game, usize::MAX).await?;
    }
    let gif = gif?;
    let sent = if is_public {
        let language = Language::for_locale(&game.locale);
        let footer = say!(language, "replay-posted-by", player = escape(&call.person.name));
        call.responder.public(&animation(game, language, footer, &gif)).await
    } else {
        let footer = match call.is_forced_private {
            true => say!(language, "replay-only-private"),
            false => call.kept_private().await?,
        };
        call.responder.private(&animation(game, language, footer, &gif)).await
    };
    sent.map_err(|error| match error.fault() {
        Fault::MissingPermission => cannot_attach(),
        _ => not_posted(game, language),
    })?;
    if is_public || call.is_forced_private {
        replays.posted.insert(replay);
    }
    Ok(())
}

async fn draw(call: &Call, game: &Game, progress: watch::Sender<Progress>) -> Handled<Arc<Gif>> {
    let language = Language::for_locale(&game.locale);
    let names = Color::BOTH.map(|side| name(game, side, language));
    let (replayed, mut animator) = (game.clone(), None);
    let job = call.app.replays.gifs.job((game.id, game.revision, names), move |_| {
        crate::hooks::panic_if_planted("render");
        crate::hooks::stall_if_planted("gif");
        // A long game's scenes are work too, which must not hold up other people's answers.
        let animator = animator.get_or_insert_with(|| {
            let after = |played| scene(&replayed.rewound(played), language);
            let scenes = (0..=replayed.line.len()).map(after);
            Animator::new(scenes.collect(), replayed.theme, GIF_BUDGET)
        });
        let log = |error: &RenderError| tracing::error!(%error, "cannot draw a GIF");
        animator.step().map_break(|drawn| drawn.inspect_err(log).ok().map(Arc::new))
    });
    let class = Class::of_game(game.line.len());
    let drawing = job.finish(&call.service().scheduler, call.user(), class, progress);
    match tokio::time::timeout(LONGEST_WAIT, drawing).await {
        Ok(Ok(Some(gif))) => Ok(gif),
        Ok(Err(Refusal::QueueFull)) => Err(Refusal::QueueFull.into()),
        _ => Err(not_posted(game, call.language)),
    }
}

/// Shows progress in place of the private replay, so that no notice is left behind. True if it did.
async fn show_progress(call: &Call, game: &Game, mut updates: Updates) -> bool {
    let mut is_covered = false;
    while call.is_press_in_private()
        && let Some(frames) = updates.next().await
    {
        is_covered = true;
        call.responder.defer().await;
        if call.responder.update(&waiting(game, frames, call.language)).await.is_err() {
            break;
        }
    }
    is_covered
}

fn waiting(game: &Game, frames: Progress, language: Language) -> Content {
    let total = game.line.last_number();
    // The first frame shows the start.
    Content::text(match frames.map(|frames| game.line.number_after(frames.saturating_sub(1))) {
        None => say!(language, "replay-queued", game = game.id),
        Some(done) => say!(language, "replay-progress", game = game.id, done, total),
    })
}

fn not_posted(game: &Game, language: Language) -> Halt {
    Halt::Told(say!(language, "replay-not-posted", game = game.id))
}

/// `then` is `game`, rewound to the move that is shown.
fn view(game: &Game, then: &Game, language: Language) -> Content {
    let mut lines = vec![title(game, language)];
    let (shown, total) = (then.line.len(), game.line.last_number());
    lines.push(match then.line.last() {
        Some(last) => {
            let played = language.played(game.variant(), !then.position().turn(), last);
            say!(language, "replay-move", number = then.line.last_number(), total, played)
        }
        None => say!(language, "replay-start", total),
    });
    lines.extend(then.outcome().map(|outcome| ending(game, outcome, language)));
    lines.extend(past_draw(game, shown, language));
    lines.extend(game.is_live().then(|| say!(language, "replay-live")));
    let analyse = AnalysisButton::OfGame { game: game.key(), shown }.button(language);
    let post =
        Button::blue(ReplayButton::Post { game: game.key() }, say!(language, "button-replay-post"));
    let can_post = game.outcome().is_some() && !game.line.is_empty();
    Content::text(lines.join("\n"))
        .with_picture(picture(scene(then, language), language))
        .with_selects(jump_list(game, language))
        .with_buttons(seek_buttons(game, shown, language))
        .with_buttons([game.may_be_analysed().then_some(analyse), can_post.then_some(post)])
}

/// Every numbered move, or in a long game every so many.
fn jump_list(game: &Game, language: Language) -> Option<Select> {
    let numbered = game.line.numbered();
    let choice = |(number, label): (usize, &String)| {
        let id = ReplayButton::Jump { game: game.key(), shown: game.line.played_through(number) };
        Choice::new(id, label.clone(), None)
    };
    let stride = numbered.len().div_ceil(MOST_CHOICES).max(1);
    let choices = Vec::from_iter((1..).zip(&numbered).skip(stride - 1).step_by(stride).map(choice));
    (choices.len() > 1).then(|| Select { prompt: say!(language, "replay-jump"), choices })
}

fn animation(game: &Game, language: Language, footer: String, gif: &Gif) -> Content {
    let mut lines = vec![title(game, language)];
    lines.extend(game.outcome().map(|outcome| ending(game, outcome, language)));
    lines.extend(past_draw(game, game.line.len(), language));
    let skips_after = gif.skips_after.map(|played| game.line.number_after(played));
    let total = game.line.last_number();
    lines.extend(skips_after.map(|it| say!(language, "replay-skips", number = it, total)));
    lines.push(footer);
    let bytes = gif.bytes.as_slice().into();
    let alt_text =
        say!(language, "replay-alt", position = alt_text(&scene(game, language), language));
    let file = File { name: "game.gif", alt_text, bytes, substitute: None };
    Content::text(lines.join("\n")).with_file(file)
}

fn title(game: &Game, language: Language) -> String {
    let [white, black] = Color::BOTH.map(|color| name(game, color, language));
    let title = say!(language, "replay-title", game = game.id, white, black);
    language.in_variant(title, game.variant())
}

/// A game from elsewhere may go on where ours would be drawn.
fn past_draw(game: &Game, shown: usize, language: Language) -> Option<String> {
    let drawn_at = game.line.overrun_draw().filter(|&drawn_at| drawn_at <= shown)?;
    Some(say!(language, "replay-past-draw", number = game.line.number_after(drawn_at)))
}

fn seek_buttons(game: &Game, shown: usize, language: Language) -> [Button; 4] {
    // A live game may have moved on by the time of the press.
    let (has_earlier, has_later) = (shown > 0, shown < game.line.len() || game.is_live());
    let button =
        |seek, label| Button::grey(ReplayButton::Seek { game: game.key(), shown, seek }, label);
    [
        button(Seek::First, say!(language, "button-replay-first")).enabled_if(has_earlier),
        button(Seek::Back, say!(language, "button-replay-back")).enabled_if(has_earlier),
        button(Seek::Forward, say!(language, "button-replay-forward")).enabled_if(has_later),
        button(Seek::Last, say!(language, "button-replay-last")).enabled_if(has_later),
    ]
}
