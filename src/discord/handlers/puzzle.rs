//! Solving a puzzle. Its state is in the buttons; only the outcome of a first attempt is stored.

use crate::discord::button::{Draft, Key};
use crate::discord::call::Call;

use crate::discord::halt::{Halt, Handled};
use crate::discord::puzzle_button::PuzzleTap;
use crate::discord::views::{self, PuzzlePage, Stage};
use crate::game::{Refusal, Time};
use crate::i18n::say;
use crate::morris::Move;
use crate::puzzle::{self, Attempt, Judgement, Progress, Puzzle};

use crate::store::{StoreError, Tx};

const SECONDS_PER_DAY: u64 = 24 * 60 * 60;
const OPENING: Stage = Stage::Solving(0, Draft::Blank);

pub(in crate::discord) async fn show_daily_puzzle(call: &Call) -> Handled {
    show(call, todays(call).ok_or_else(|| unknown(call))?, OPENING).await
}

pub(super) async fn press(call: &Call, number: u32, tap: PuzzleTap) -> Handled {
    let puzzle = puzzle::numbered(number).ok_or_else(|| unknown(call))?;
    let stage = match tap {
        PuzzleTap::Another(difficulty) => {
            let next = puzzle::another(puzzle, difficulty, &progress(call).await?);
            return show(call, next.ok_or_else(|| unknown(call))?, OPENING).await;
        }
        PuzzleTap::Solution => Stage::Solution,
        PuzzleTap::Key(turn, key) => keyed(puzzle, turn, key).ok_or(Refusal::Stale)?,
    };
    show(call, puzzle, stage).await
}

/// Where a key leads, if that turn's keypad has it.
fn keyed(puzzle: &Puzzle, turn: u8, key: Key) -> Option<Stage> {
    match key {
        _ if usize::from(turn) >= puzzle.length() => None,
        Key::Play(mv) => played(puzzle, turn, mv),
        Key::Draft(draft) => {
            views::is_possible(&puzzle.position(turn), draft).then_some(Stage::Solving(turn, draft))
        }
        Key::Menu => Some(Stage::Menu(turn)),
        Key::Idle(_) => None,
    }
}

fn played(puzzle: &Puzzle, turn: u8, mv: Move) -> Option<Stage> {
    Some(match puzzle.judge(turn, mv)? {
        Judgement::Wrong => Stage::Wrong(turn, mv),
        Judgement::Right => Stage::Solving(turn + 1, Draft::Blank),
        Judgement::Solved => Stage::Solved(turn, mv),
    })
}

async fn show(call: &Call, puzzle: &'static Puzzle, stage: Stage) -> Handled {
    let (progress, is_repeat) = match stage.outcome() {
        Some(solved) => record(call, Attempt { puzzle: puzzle.number, solved }).await?,
        None => {
            let progress = progress(call).await?;
            let is_repeat = progress.has_tried(puzzle);
            (progress, is_repeat)
        }
    };
    let is_todays = todays(call) == Some(puzzle);
    let page = PuzzlePage {
        puzzle,
        stage,
        progress,
        is_repeat,
        is_todays,
        language: call.language,
        layout: call.layout().await?,
    };
    call.tell_in_place(&page.content()).await;
    Ok(())
}

/// The progress afterwards, and whether the puzzle had been tried before.
async fn record(call: &Call, attempt: Attempt) -> Handled<(Progress, bool)> {
    let user = call.user();
    let write = move |tx: &Tx<'_>| -> Result<_, StoreError> {
        let is_first = tx.record_attempt(user, attempt)?;
        Ok((tx.puzzle_progress(user)?, !is_first))
    };
    call.app.service.store.write(write).await.map_err(Halt::NotSaved)
}

async fn progress(call: &Call) -> Handled<Progress> {
    let user = call.user();
    call.read(move |tx| tx.puzzle_progress(user)).await
}

fn todays(call: &Call) -> Option<&'static Puzzle> {
    puzzle::of_day(call.received_at.time.since(Time::default()).as_secs() / SECONDS_PER_DAY)
}

fn unknown(call: &Call) -> Halt {
    Halt::Told(say!(call.language, "puzzle-unknown"))
}
