//! `/morris puzzle`. Only how the first attempt at each one ended is stored.

mod daily;
mod view;

use super::exercise::{Solving, Step};
use super::review;
use crate::discord::interaction::{Call, Context, Halt, Handled, buttons, choice_parameter};
use crate::game::{Refusal, Time};
use crate::i18n::say;
use crate::puzzle::{self as collection, Attempt, Puzzle, Wish};
use crate::tactics::Idea;

pub(crate) use daily::keep_posting_puzzles;

const SECONDS_PER_DAY: u64 = 24 * 60 * 60;

buttons! {
    pub(super) enum PuzzleButton {
        /// After `turn` of the solver's moves. `wish` is what the next puzzle is to be like.
        Step { puzzle: u32, wish: Wish, turn: u8, step: Step } = "puzzle",
        Another { after: u32, wish: Wish } = "puzzle-another",
        OwnMistakes { after: u32 } = "puzzle-own",
        Share { puzzle: u32 } = "puzzle-share",
    }
}

/// A choice's label and its wish. One's own mistakes have none, as they are not in the collection.
#[derive(Clone, Copy)]
struct Kind(&'static str, Option<Wish>);

const KINDS: [Kind; 10] = [
    Kind("Any, near my rating", Some(Wish::Any)),
    Kind("My own mistakes", None),
    Kind("Double threat", Some(Wish::Theme(Idea::DoubleThreat))),
    Kind("Unstoppable mill", Some(Wish::Theme(Idea::UnstoppableMill))),
    Kind("Running mill", Some(Wish::Theme(Idea::RunningMill))),
    Kind("Blockade", Some(Wish::Theme(Idea::Blockade))),
    Kind("Sacrifice", Some(Wish::Theme(Idea::Sacrifice))),
    Kind("The right capture", Some(Wish::Theme(Idea::RightCapture))),
    Kind("The only defence", Some(Wish::Theme(Idea::OnlyDefence))),
    Kind("Flying", Some(Wish::Theme(Idea::Flying))),
];

choice_parameter!(Kind, KINDS, |Kind(label, _)| label);

#[poise::command(slash_command)]
pub(super) async fn puzzle(
    context: Context<'_>,
    number: Option<u32>,
    theme: Option<Kind>,
) -> Handled {
    let call = context.data();
    let today = todays(call).map_or(0, |puzzle| puzzle.number);
    let button = match (number, theme) {
        (Some(_), Some(_)) => {
            return Err(Halt::Told(say!(call.language, "puzzle-number-or-theme")));
        }
        (_, Some(Kind(_, Some(wish)))) => PuzzleButton::Another { after: today, wish },
        (_, Some(Kind(_, None))) => PuzzleButton::OwnMistakes { after: today },
        (number, None) => opening(number.unwrap_or(today), Wish::Any),
    };
    press(call, button).await
}

fn opening(puzzle: u32, wish: Wish) -> PuzzleButton {
    PuzzleButton::Step { puzzle, wish, turn: 0, step: Step::BOARD }
}

pub(super) async fn press(call: &Call, button: PuzzleButton) -> Handled {
    match button {
        PuzzleButton::Step { puzzle, wish, turn, step } => {
            show(call, numbered(call, puzzle)?, wish, turn, step).await
        }
        PuzzleButton::Another { after, wish } => {
            let progress = call.service().read().puzzle_progress(call.user()).await?;
            let puzzle = collection::pick(wish, &progress, after).ok_or(Refusal::Stale)?;
            show(call, puzzle, wish, 0, Step::BOARD).await
        }
        PuzzleButton::OwnMistakes { .. } => review::practise(call, None).await,
        PuzzleButton::Share { puzzle } => share(call, numbered(call, puzzle)?).await,
    }
}

async fn show(call: &Call, puzzle: &'static Puzzle, wish: Wish, turn: u8, step: Step) -> Handled {
    let (service, user) = (call.service(), call.user());
    let solving = Solving::after(call, &puzzle.exercise, turn, step).await?;
    let (progress, is_repeat) = match solving.outcome() {
        Some(solved) => {
            let attempt = Attempt { puzzle: puzzle.number, solved };
            service.record_attempt(user, attempt).await.map_err(Halt::NotSaved)?
        }
        None => {
            let progress = service.read().puzzle_progress(user).await?;
            let is_repeat = progress.attempt_at(puzzle.number).is_some();
            (progress, is_repeat)
        }
    };
    let is_todays = todays(call) == Some(puzzle);
    let page = view::Page { puzzle, wish, solving, progress, is_repeat, is_todays };
    call.tell_in_place(&page.content(call).await?).await
}

/// Tells how the first attempt went, and nothing of the answer.
async fn share(call: &Call, puzzle: &Puzzle) -> Handled {
    let progress = call.service().read().puzzle_progress(call.user()).await?;
    let attempt = progress.attempt_at(puzzle.number).ok_or(Refusal::Stale)?;
    let result = |language| view::result(puzzle, &call.person, attempt, &progress, language);
    call.share(&call.server_locale().await?, result).await
}

fn numbered(call: &Call, number: u32) -> Handled<&'static Puzzle> {
    let most = collection::highest_number();
    collection::numbered(number).ok_or_else(|| {
        Halt::Told(match (1..most).contains(&number) {
            true => say!(call.language, "puzzle-withdrawn", number = number.to_string()),
            false => say!(call.language, "puzzle-unknown", most = most.to_string()),
        })
    })
}

fn todays(call: &Call) -> Option<&'static Puzzle> {
    collection::of_day(day_of(call.received_at.time))
}

/// Days since 1970, in UTC.
fn day_of(time: Time) -> u32 {
    (time.since(Time::default()).as_secs() / SECONDS_PER_DAY) as u32
}
