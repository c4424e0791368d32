//! Stepping through a game in private, and posting a finished one as a GIF.

use crate::discord::button::Seek;
use crate::discord::call::Call;
use crate::discord::content::escape;
use crate::discord::halt::{Halt, Handled};
use crate::discord::rest::Fault;
use crate::discord::views;
use crate::game::{Game, GameId, Refusal};
use crate::i18n::{Language, say};
use crate::render::Scene;

pub(super) async fn open(call: &Call, game: &Game) -> Handled {
    show(call, game, game.line.len()).await
}

/// `shown` may be more moves than the game has, after an undo.
pub(super) async fn seek(call: &Call, id: GameId, shown: u32, seek: Seek) -> Handled {
    let game = call.visible_game(id).await?;
    let wanted = match seek {
        Seek::First => 0,
        Seek::Back => shown.saturating_sub(1),
        Seek::Forward => shown.saturating_add(1),
        Seek::Last => u32::MAX,
    };
    show(call, &game, wanted as usize).await
}

async fn show(call: &Call, game: &Game, moves: usize) -> Handled {
    if !game.has_begun() {
        let is_open = game.outcome().is_none();
        return Err(if is_open { Refusal::NotBegun } else { Refusal::ChallengeClosed }.into());
    }
    let then = game.rewound(moves);

    call.tell_in_place(&views::replay(game, &then, call.language)).await;
    Ok(())
}

pub(super) async fn post(call: &Call, id: GameId) -> Handled {
    let game = call.visible_game(id).await?;
    let told = |key: &str| Halt::Told(say!(call.language, key, game = id.to_string()));
    if let Some(key) = obstacle(call, &game) {
        return Err(told(key));
    }

    let (animator, replay) =
        (&call.app.painter.animator, call.pressed.ok_or(Refusal::Stale)?.message);
    let _turn = animator.turn_to_post(replay).await.ok_or_else(|| told("replay-already-posted"))?;
    let is_public = call.admit_post().await? && !call.is_forced_private;
    let bytes = animator.draw(scenes(&game)).await.ok_or_else(|| told("replay-not-posted"))?;
    let sent = if is_public {
        let language = Language::for_locale(&game.locale);
        let footer = say!(language, "replay-posted-by", player = escape(&call.person.name));
        call.responder.public(&views::animation(&game, language, footer, bytes)).await
    } else {
        let footer = if call.is_forced_private {
            say!(call.language, "replay-only-private")
        } else {
            call.kept_private()
        };
        call.responder.private(&views::animation(&game, call.language, footer, bytes)).await
    };

    match sent.map_err(|error| error.fault()) {
        Ok(_) if is_public || call.is_forced_private => animator.remember_posted(replay),
        Ok(_) => {}
        Err(Fault::MissingPermission) => return Err(told("replay-cannot-attach")),
        Err(_) => return Err(told("replay-not-posted")),
    }
    Ok(())
}

/// The key of the message that says why no GIF can be posted.
fn obstacle(call: &Call, game: &Game) -> Option<&'static str> {
    if game.outcome().is_none() {
        Some("replay-not-over")
    } else if game.line.is_empty() {
        Some("replay-no-moves")
    } else {
        (!call.access.attach).then_some("replay-cannot-attach")
    }
}

fn scenes(game: &Game) -> Vec<Scene> {
    let mut scenes = Scene::sequence(&game.line);
    // Only the game knows of a resignation, an agreement or a fallen flag.
    scenes.pop();
    let last = views::scene(game);
    scenes.push(last);
    scenes.into_iter().map(|scene| Scene { computer: last.computer, ..scene }).collect()
}
