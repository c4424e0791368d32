//! `/morris puzzle`. An attempt's state is in its buttons; only how the first one ended is stored.

mod daily;
mod view;

use crate::discord::board::Key;
use crate::discord::interaction::{Call, Context, Halt, Handled};
use crate::game::{Refusal, Time};
use crate::i18n::say;
use crate::morris::{Draft, Move, Tap};
use crate::puzzle::{Attempt, Judgement, Puzzle};
use view::{PuzzlePage, Stage};

pub(crate) use daily::keep_posting_puzzles;
pub(super) use view::PuzzleButton;

const SECONDS_PER_DAY: u64 = 24 * 60 * 60;
const OPENING: Stage = Stage::Solving(0, Draft::Blank);

#[poise::command(slash_command)]
pub(super) async fn puzzle(context: Context<'_>, number: Option<u32>) -> Handled {
    let call = context.data();
    let puzzle = number.map_or_else(|| todays(call), crate::puzzle::numbered);
    show(call, puzzle.ok_or_else(|| unknown(call))?, OPENING).await
}

pub(super) async fn press(call: &Call, button: PuzzleButton) -> Handled {
    let numbered = |number| crate::puzzle::numbered(number).ok_or_else(|| unknown(call));
    match button {
        PuzzleButton::Another { after, difficulty } => {
            let progress = call.service().read().puzzle_progress(call.user()).await?;
            let next = crate::puzzle::another(numbered(after)?, difficulty, &progress);
            show(call, next.ok_or_else(|| unknown(call))?, OPENING).await
        }
        PuzzleButton::Solution { puzzle } => {
            show(call, numbered(puzzle)?, Stage::Solution(1)).await
        }
        PuzzleButton::Played { puzzle, shown } => {
            let puzzle = numbered(puzzle)?;
            show(call, puzzle, Stage::Solution(shown.min(puzzle.line.len()))).await
        }
        PuzzleButton::Key { puzzle, turn, key } => {
            let puzzle = numbered(puzzle)?;
            let mut stage = keyed(puzzle, turn, key).ok_or(Refusal::Stale)?;
            if let Stage::Wrong(_, mv, _) = stage {
                let adviser = call.service().adviser(call.viewpoint);
                stage = Stage::Wrong(turn, mv, adviser.refute(puzzle, turn, mv).await?);
            }
            show(call, puzzle, stage).await
        }
    }
}

/// Where a key leads, if that turn's keypad has it.
fn keyed(puzzle: &Puzzle, turn: u8, key: Key) -> Option<Stage> {
    match key {
        _ if usize::from(turn) >= puzzle.length() => None,
        Key::Tap(Tap::Play(mv)) => played(puzzle, turn, mv),
        Key::Tap(Tap::Draft(draft)) => {
            draft.is_possible(&puzzle.position(turn)).then_some(Stage::Solving(turn, draft))
        }
        Key::Menu => Some(Stage::Menu(turn)),
        Key::Idle(_) => None,
    }
}

fn played(puzzle: &Puzzle, turn: u8, mv: Move) -> Option<Stage> {
    Some(match puzzle.judge(turn, mv)? {
        Judgement::Wrong => Stage::Wrong(turn, mv, None),
        Judgement::Right => Stage::Solving(turn + 1, Draft::Blank),
        Judgement::Solved => Stage::Solved(turn, mv),
    })
}

async fn show(call: &Call, puzzle: &'static Puzzle, stage: Stage) -> Handled {
    let (service, user) = (call.service(), call.user());
    let (progress, is_repeat) = match stage.outcome() {
        Some(solved) => {
            let attempt = Attempt { puzzle: puzzle.number, solved };
            service.record_attempt(user, attempt).await.map_err(Halt::NotSaved)?
        }
        None => {
            let progress = service.read().puzzle_progress(user).await?;
            let is_repeat = progress.has_tried(puzzle);
            (progress, is_repeat)
        }
    };
    let (is_todays, language) = (todays(call) == Some(puzzle), call.language);
    let layout = service.read().preferences(user).await?.layout;
    let page = PuzzlePage { puzzle, stage, progress, is_repeat, is_todays, language, layout };
    call.tell_in_place(&page.content()).await
}

fn todays(call: &Call) -> Option<&'static Puzzle> {
    crate::puzzle::of_day(day_of(call.received_at.time).into())
}

/// Days since 1970, in UTC.
fn day_of(time: Time) -> u32 {
    (time.since(Time::default()).as_secs() / SECONDS_PER_DAY) as u32
}

fn unknown(call: &Call) -> Halt {
    Halt::Told(say!(call.language, "puzzle-unknown", most = crate::puzzle::count()))
}
