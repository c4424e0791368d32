//! The private message in which a puzzle is solved, and the public one that invites to it.

use crate::discord::board::{Key, keypad, picture, told};
use crate::discord::content::{Button, Content};
use crate::discord::interaction::buttons;
use crate::i18n::{Language, say};
use crate::morris::{Draft, Move, Variant};
use crate::puzzle::{Difficulty, Goal, Progress, Puzzle};
use crate::render::Scene;
use crate::store::Layout;

buttons! {
    pub(crate) enum PuzzleButton {
        /// The keypad, after `turn` of the solver's moves.
        Key { puzzle: u32, turn: u8, key: Key } = "puzzle",
        Solution { puzzle: u32 } = "puzzle-solution",
        /// The solution, with `shown` of its moves made.
        Played { puzzle: u32, shown: usize } = "puzzle-played",
        Another { after: u32, difficulty: Difficulty } = "puzzle-another",
    }
}

/// The number is how many right moves the solver had made before.
#[derive(Clone, Copy)]
pub(super) enum Stage {
    Solving(u8, Draft),
    Menu(u8),
    /// With the defence that meets it, unless it has ended the game.
    Wrong(u8, Move, Option<Move>),
    Solved(u8, Move),
    /// The number is how many of its moves, of both sides, are made.
    Solution(usize),
}

impl Stage {
    /// Whether the attempt succeeded, if it ends here.
    pub(super) fn outcome(self) -> Option<bool> {
        match self {
            Self::Solving(..) | Self::Menu(_) => None,
            Self::Wrong(..) | Self::Solution(_) => Some(false),
            Self::Solved(..) => Some(true),
        }
    }
}

pub(super) struct PuzzlePage {
    pub(super) puzzle: &'static Puzzle,
    pub(super) stage: Stage,
    pub(super) progress: Progress,
    /// An earlier attempt is the one that counts.
    pub(super) is_repeat: bool,
    pub(super) is_todays: bool,
    pub(super) language: Language,
    pub(super) layout: Layout,
}

impl PuzzlePage {
    fn scene(&self) -> Scene {
        let puzzle = self.puzzle;
        let moves = match self.stage {
            Stage::Solving(turn, _) | Stage::Menu(turn) => puzzle.moves_before(turn).to_vec(),
            Stage::Wrong(turn, mv, reply) => {
                [puzzle.moves_before(turn), &[mv], reply.as_slice()].concat()
            }
            Stage::Solved(turn, mv) => [puzzle.moves_before(turn), &[mv]].concat(),
            Stage::Solution(shown) => puzzle.line.moves()[..shown].to_vec(),
        };
        let position = puzzle.line.start().after(&moves);
        Scene::new(position, moves.last().copied())
    }

    pub(super) fn content(&self) -> Content {
        let &Self { puzzle, language, .. } = self;
        let mut lines = [self.heading(), self.story()].concat();
        let page = if let Stage::Solving(turn, draft) = self.stage {
            let prompt = |task: String| {
                say!(language, "puzzle-turn", turn = turn + 1, moves = puzzle.length(), task)
            };
            let id = |key: Key| PuzzleButton::Key { puzzle: puzzle.number, turn, key };
            keypad(lines, self.scene(), (draft, self.layout, language), prompt, id)
        } else {
            lines.extend([self.streak(), say!(language, "puzzle-more")]);
            Content { rows: self.rows(), ..Content::text(lines.join("\n")) }
                .with_picture(picture(self.scene(), language))
        };
        if self.is_repeat && !matches!(self.stage, Stage::Solution(_)) {
            page.with_line(&say!(language, "puzzle-tried"))
        } else {
            page
        }
    }

    fn heading(&self) -> Vec<String> {
        let &Self { puzzle, language, .. } = self;
        let (number, difficulty) = (puzzle.number.to_string(), name(puzzle.difficulty(), language));
        let title = match self.is_todays {
            true => say!(language, "puzzle-title-today", number, difficulty),
            false => say!(language, "puzzle-title", number, difficulty),
        };
        vec![title, goal(puzzle, language)]
    }

    /// What has just happened.
    fn story(&self) -> Vec<String> {
        let &Self { puzzle, language, .. } = self;
        let told = |moves: &[Move]| told(Variant::Standard, puzzle.solver(), moves, language);
        match self.stage {
            Stage::Solving(turn, _) => {
                let right =
                    |moves: &[Move]| format!("{} {}", say!(language, "puzzle-right"), told(moves));
                Vec::from_iter(puzzle.moves_before(turn).chunks(2).last().map(right))
            }
            Stage::Menu(_) => Vec::new(),
            Stage::Wrong(_, mv, reply) => {
                vec![say!(language, "puzzle-wrong", mv), told(&[&[mv], reply.as_slice()].concat())]
            }
            Stage::Solved(_, mv) => {
                vec![format!("{} {}", say!(language, "puzzle-solved"), told(&[mv]))]
            }
            Stage::Solution(shown) => {
                let step = |ply: usize| {
                    let (mover, mv) = (puzzle.line.mover(ply), puzzle.line.moves()[ply]);
                    let (played, total) =
                        (language.played(Variant::Standard, mover, mv), puzzle.line.len());
                    say!(language, "review-step", number = shown, total, played)
                };
                let moves =
                    Vec::from_iter(puzzle.line.moves().iter().map(Move::to_string)).join(" · ");
                [say!(language, "puzzle-solution", moves)]
                    .into_iter()
                    .chain(shown.checked_sub(1).map(step))
                    .collect()
            }
        }
    }

    fn streak(&self) -> String {
        let (streak, best) = (self.progress.streak(), self.progress.best_streak());
        say!(self.language, "puzzle-streak", streak, best, solved = self.progress.solved())
    }

    fn rows(&self) -> Vec<Vec<Button>> {
        let &Self { puzzle, language, .. } = self;
        let resume = |turn, label: String| {
            let back = PuzzleButton::Key { puzzle: puzzle.number, turn, key: Key::BACK };
            let solution = say!(language, "puzzle-button-solution");
            vec![
                Button::blue(back, label),
                Button::grey(PuzzleButton::Solution { puzzle: puzzle.number }, solution),
            ]
        };
        let more = Vec::from(Difficulty::ALL.map(|difficulty| {
            Button::green(
                PuzzleButton::Another { after: puzzle.number, difficulty },
                name(difficulty, language),
            )
        }));
        match self.stage {
            Stage::Menu(turn) => vec![resume(turn, say!(language, "puzzle-button-back")), more],
            Stage::Wrong(turn, ..) => vec![resume(turn, say!(language, "button-try-again")), more],
            Stage::Solution(shown) => {
                let to = |shown: usize, label: String| {
                    Button::grey(PuzzleButton::Played { puzzle: puzzle.number, shown }, label)
                };
                let back = to(shown.saturating_sub(1), say!(language, "button-replay-back"));
                let forward = to(shown + 1, say!(language, "button-replay-forward"));
                vec![
                    vec![back.enabled_if(shown > 0), forward.enabled_if(shown < puzzle.line.len())],
                    more,
                ]
            }
            Stage::Solving(..) | Stage::Solved(..) => vec![more],
        }
    }
}

fn name(difficulty: Difficulty, language: Language) -> String {
    say!(language, "puzzle-difficulty", difficulty = <&str>::from(difficulty))
}

fn goal(puzzle: &Puzzle, language: Language) -> String {
    let (side, moves) = (puzzle.solver(), puzzle.length());
    match puzzle.goal {
        Goal::Win => say!(language, "puzzle-goal-win", side, moves),
        Goal::Capture => say!(language, "puzzle-goal-capture", side, moves),
    }
}

pub(super) fn invitation(puzzle: &Puzzle, language: Language) -> Content {
    let (number, difficulty) = (puzzle.number.to_string(), name(puzzle.difficulty(), language));
    let title = say!(language, "puzzle-title-daily", number, difficulty);
    let solve = PuzzleButton::Key { puzzle: puzzle.number, turn: 0, key: Key::BACK };
    let scene = Scene::new(*puzzle.line.start(), None);
    Content::text(title)
        .with_line(&goal(puzzle, language))
        .with_picture(picture(scene, language))
        .with_buttons(&[Button::blue(solve, say!(language, "puzzle-button-solve"))])
}
