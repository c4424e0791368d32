//! The private message in which a puzzle is solved.

use crate::discord::board::{Key, keys, notes, picture, task, with_draft};
use crate::discord::content::{Button, Content, Style};
use crate::discord::interaction::buttons;
use crate::i18n::{Language, say};
use crate::morris::{Draft, Move};
use crate::puzzle::Puzzle;
use crate::puzzle::{Difficulty, Goal, Progress};
use crate::render::Scene;
use crate::store::Layout;

buttons! {
    pub(crate) enum PuzzleButton {
        /// The keypad, after `turn` of the solver's moves.
        Key { puzzle: u32, turn: u8, key: Key } = [_, puzzle, "puzzle", turn, key],
        Solution { puzzle: u32 } = [_, puzzle, "puzzle", "solution"],
        Another { after: u32, difficulty: Difficulty } = [_, after, "puzzle", "another", difficulty],
    }
}

/// The number is how many right moves the solver had made before.
#[derive(Clone, Copy)]
pub(super) enum Stage {
    Solving(u8, Draft),
    Menu(u8),
    Wrong(u8, Move),
    Solved(u8, Move),
    Solution,
}

impl Stage {
    /// Whether the attempt succeeded, if it ends here.
    pub(super) fn outcome(self) -> Option<bool> {
        match self {
            Self::Solving(..) | Self::Menu(_) => None,
            Self::Wrong(..) | Self::Solution => Some(false),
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
        match self.stage {
            Stage::Solving(turn, _) | Stage::Menu(turn) | Stage::Wrong(turn, _) => {
                Scene::new(puzzle.position(turn), puzzle.moves_before(turn).last().copied())
            }
            Stage::Solved(turn, mv) => {
                Scene::new(puzzle.position(turn).play_unchecked(mv), Some(mv))
            }
            Stage::Solution => Scene::new(*puzzle.line.start(), None),
        }
    }

    pub(super) fn content(&self) -> Content {
        let mut lines = self.heading();
        let draft = if let Stage::Solving(_, draft) = self.stage { draft } else { Draft::Blank };
        let scene =
            Scene { computer: Some(!self.puzzle.solver()), ..with_draft(self.scene(), draft) };

        lines.extend(self.story());
        if !matches!(self.stage, Stage::Solving(..)) {
            lines.extend([self.streak(), say!(self.language, "puzzle-more")]);
        }
        lines.extend(self.is_repeat.then(|| say!(self.language, "puzzle-tried")));
        Content { rows: self.rows(), ..Content::text(lines.join("\n")) }
            .with_picture(picture(scene, self.language))
    }

    fn heading(&self) -> Vec<String> {
        let &Self { puzzle, language, .. } = self;

        let (number, difficulty) = (puzzle.number.to_string(), self.name(puzzle.difficulty()));

        let side = language.color(puzzle.solver());
        vec![
            say!(
                language,
                match self.is_todays {
                    true => "puzzle-title-today",
                    false => "puzzle-title",
                },
                number = number,
                difficulty = difficulty
            ),
            say!(
                language,
                match puzzle.goal {
                    Goal::Win => "puzzle-goal-win",
                    Goal::Capture => "puzzle-goal-capture",
                },
                side = side,
                moves = puzzle.length()
            ),
        ]
    }

    /// What has just happened, and what to do next.
    fn story(&self) -> Vec<String> {
        let &Self { puzzle, language, .. } = self;
        match self.stage {
            Stage::Solving(turn, draft) => self.prompt(turn, draft),
            Stage::Menu(_) => Vec::new(),
            Stage::Wrong(_, mv) => {
                vec![say!(language, "puzzle-wrong", mv = mv.to_string())]
            }
            Stage::Solved(_, mv) => {
                vec![format!("{} {}", say!(language, "puzzle-solved"), self.told(&[mv]))]
            }
            Stage::Solution => {
                let turns = puzzle.line.moves().chunks(2).zip(1..);
                let turns = turns.map(|(moves, turn)| format!("{turn}. {}", self.told(moves)));
                std::iter::once(say!(language, "puzzle-solution")).chain(turns).collect()
            }
        }
    }

    fn prompt(&self, turn: u8, draft: Draft) -> Vec<String> {
        let &Self { puzzle, language, .. } = self;
        let position = puzzle.position(turn);
        let right = |moves| format!("{} {}", say!(language, "puzzle-right"), self.told(moves));
        let mut lines = Vec::from_iter(puzzle.moves_before(turn).chunks(2).last().map(right));
        lines.extend(notes(&position, language));
        let (moves, task) = (puzzle.length(), task(&position, draft, self.layout, language));
        lines.push(say!(language, "puzzle-turn", turn = turn + 1, moves = moves, task = task));
        lines
    }

    /// A move of the solver's, and the reply if there is one.
    fn told(&self, moves: &[Move]) -> String {
        let solver = self.puzzle.solver();
        let sentences = [solver, !solver].into_iter().zip(moves);
        sentences.map(|(side, &mv)| self.language.played(side, mv)).collect::<Vec<_>>().join(" ")
    }

    fn streak(&self) -> String {
        say!(
            self.language,
            "puzzle-streak",
            streak = self.progress.streak(),
            best = self.progress.best_streak(),
            solved = self.progress.solved(),
        )
    }

    fn rows(&self) -> Vec<Vec<Button>> {
        let &Self { puzzle, language, .. } = self;
        let resume = |turn, label: String| {
            let back = PuzzleButton::Key { puzzle: puzzle.number, turn, key: Key::BACK };
            let solution = say!(language, "puzzle-button-solution");
            vec![
                Button::new(back, label, Style::Blue),
                Button::new(
                    PuzzleButton::Solution { puzzle: puzzle.number },
                    solution,
                    Style::Grey,
                ),
            ]
        };
        let more = Vec::from(Difficulty::ALL.map(|difficulty| {
            Button::new(
                PuzzleButton::Another { after: puzzle.number, difficulty },
                self.name(difficulty),
                Style::Green,
            )
        }));
        match self.stage {
            Stage::Solving(turn, draft) => {
                keys(Some(&puzzle.position(turn)), draft, self.layout, |key| PuzzleButton::Key {
                    puzzle: puzzle.number,
                    turn,
                    key,
                })
            }
            Stage::Menu(turn) => vec![resume(turn, say!(language, "puzzle-button-back")), more],
            Stage::Wrong(turn, _) => {
                vec![resume(turn, say!(language, "puzzle-button-retry")), more]
            }
            Stage::Solved(..) | Stage::Solution => vec![more],
        }
    }

    fn name(&self, difficulty: Difficulty) -> String {
        say!(self.language, "puzzle-difficulty", difficulty = <&str>::from(difficulty))
    }
}
