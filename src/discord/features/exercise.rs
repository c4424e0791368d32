//! Solving a position, in a puzzle and in a lesson alike. An attempt's state is in its buttons.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::analysis::AnalysisButton;
use crate::discord::board::{Key, Packed, keypad, picture, step_of_line, told};
use crate::discord::content::{Button, Content};
use crate::discord::interaction::{Call, Handled, UnknownButton};
use crate::game::Refusal;
use crate::i18n::{Language, listed, say};
use crate::morris::{Draft, Move, Points, Tap, Variant};
use crate::puzzle::{Exercise, Goal, Judgement, Reason, Refutation};
use crate::render::Scene;
use crate::tactics::Tactic;

/// What a button asks for, after some of the solver's turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Key(Key),
    /// A wrong move, with so many moves of its refutation made.
    Refutation(usize, Move),
    /// With so many of its moves made.
    Solution(usize),
}

impl Step {
    pub(super) const BOARD: Self = Self::Key(Key::BACK);
}

enum Stage {
    Solving(Draft),
    Menu,
    Wrong {
        mv: Move,
        refutation: Refutation,
        shown: usize,
    },
    /// With the opponent's threat, if the task was to meet that.
    Solved {
        mv: Move,
        is_in_line: bool,
        threat: Option<Tactic>,
    },
    Solution(usize),
}

pub(super) struct Solving {
    exercise: &'static Exercise,
    /// How many right moves the solver has made.
    turn: u8,
    stage: Stage,
    language: Language,
}

impl Solving {
    /// Where a step leads, if that turn has it.
    pub(super) async fn after(
        call: &Call,
        exercise: &'static Exercise,
        mut turn: u8,
        step: Step,
    ) -> Handled<Self> {
        let adviser = call.service().adviser(call.viewpoint);
        let (mv, shown) = match step {
            Step::Key(Key::Tap(Tap::Play(mv))) => (Some(mv), 1),
            Step::Refutation(shown, mv) => (Some(mv), shown),
            _ => (None, 0),
        };
        let stage = match (step, mv.and_then(|mv| Some((mv, exercise.judge(turn, mv)?)))) {
            _ if usize::from(turn) >= exercise.length() => return Err(Refusal::Stale.into()),
            (_, Some((mv, Judgement::Wrong(reply)))) => {
                let refutation =
                    adviser.look_into(exercise, move |it| it.refute(turn, mv, reply)).await?;
                Stage::Wrong { mv, shown: shown.min(refutation.moves.len()), refutation }
            }
            (_, Some((_, Judgement::Right))) => {
                turn += 1;
                Stage::Solving(Draft::Blank)
            }
            (_, Some((mv, judgement))) => {
                let threat = adviser
                    .look_into(exercise, |it| (it.goal == Goal::Draw).then(|| it.threat())?);
                Stage::Solved {
                    mv,
                    is_in_line: judgement == Judgement::Solved,
                    threat: threat.await?,
                }
            }
            (Step::Key(Key::Tap(Tap::Draft(draft))), _)
                if draft.is_possible(&exercise.position(turn)) =>
            {
                Stage::Solving(draft)
            }
            (Step::Key(Key::Menu), _) => Stage::Menu,
            (Step::Solution(shown), _) => Stage::Solution(shown.min(exercise.line.len())),
            _ => return Err(Refusal::Stale.into()),
        };
        Ok(Self { exercise, turn, stage, language: call.language })
    }

    /// Whether the attempt succeeded, if it ends here.
    pub(super) fn outcome(&self) -> Option<bool> {
        match self.stage {
            Stage::Solving(_) | Stage::Menu => None,
            Stage::Wrong { .. } | Stage::Solution(_) => Some(false),
            Stage::Solved { .. } => Some(true),
        }
    }

    /// Whether the answer is out.
    pub(super) fn is_revealed(&self) -> bool {
        matches!(self.stage, Stage::Solved { .. } | Stage::Solution(_))
    }

    /// The keys fill the message, so no button can be added.
    pub(super) fn has_keypad(&self) -> bool {
        matches!(self.stage, Stage::Solving(_))
    }

    /// Below the `lines` of its heading.
    pub(super) async fn page<B: Display>(
        &self,
        call: &Call,
        mut lines: Vec<String>,
        id: impl Fn(u8, Step) -> B,
    ) -> Handled<Content> {
        let &Self { exercise, turn, language, .. } = self;
        lines.push(goal(exercise, language));
        lines.extend(self.story());
        let Stage::Solving(draft) = self.stage else {
            let page =
                Content::text(lines.join("\n")).with_picture(picture(self.scene(), language));
            return Ok(page.with_buttons(&self.buttons(|step| id(turn, step))));
        };
        let prompt = |task: String| {
            say!(language, "puzzle-turn", turn = turn + 1, moves = exercise.length(), task)
        };
        Ok(keypad(lines, self.scene(), call.input(draft).await?, prompt, |key| {
            id(turn, Step::Key(key))
        }))
    }

    fn scene(&self) -> Scene {
        let (exercise, before) = (self.exercise, self.exercise.moves_before(self.turn));
        let points =
            |tactic: Option<&Tactic>| tactic.map_or(Points::NONE, |it| it.pattern.points());
        let (moves, marks) = match &self.stage {
            Stage::Solving(_) | Stage::Menu => (before.to_vec(), Points::NONE),
            Stage::Wrong { mv, refutation: Refutation { reason, moves }, shown } => {
                let tactic =
                    if let Reason::Punished(tactic) = reason { Some(tactic) } else { None };
                ([before, &[*mv], &moves[..*shown]].concat(), points(tactic))
            }
            Stage::Solved { mv, threat, .. } => {
                let own = exercise.tactic().filter(|_| exercise.ends_like(*mv));
                ([before, &[*mv]].concat(), points(threat.as_ref().or(own.as_ref())))
            }
            Stage::Solution(shown) => {
                (exercise.line.moves()[..*shown].to_vec(), points(exercise.tactic().as_ref()))
            }
        };
        Scene { marks, ..Scene::new(exercise.line.start().after(&moves), moves.last().copied()) }
    }

    /// What has just happened.
    fn story(&self) -> Vec<String> {
        let &Self { exercise, turn, language, .. } = self;
        let (start, solver) = (exercise.line.start(), exercise.solver());
        let told = |moves: &[Move]| told(Variant::Standard, solver, moves, language);
        let idea = exercise.tactic().map(|tactic| language.pattern(start, &tactic));
        let on_board = |moves: &[Move], shown: usize| {
            step_of_line(start.variant(), solver, moves, shown, language)
        };
        let lines = match &self.stage {
            Stage::Solving(_) => {
                let right =
                    |moves: &[Move]| format!("{} {}", say!(language, "puzzle-right"), told(moves));
                vec![exercise.moves_before(turn).chunks(2).last().map(right)]
            }
            Stage::Menu => Vec::new(),
            Stage::Wrong { mv, refutation, shown } => vec![
                Some(say!(
                    language,
                    if exercise.goal == Goal::Win {
                        "puzzle-wrong-win"
                    } else {
                        "puzzle-wrong-draw"
                    },
                    mv = *mv
                )),
                Some(self.reason(*mv, refutation)),
                (refutation.moves.len() > 1)
                    .then(|| on_board(&[&[*mv], &refutation.moves[..]].concat(), shown + 1))
                    .flatten(),
            ],
            Stage::Solved { mv, is_in_line, threat } => vec![
                Some(format!("{} {}", say!(language, "puzzle-solved"), told(&[*mv]))),
                (!is_in_line || !exercise.ends_like(*mv) && idea.is_some())
                    .then(|| say!(language, "puzzle-also", moves = listed(exercise.line.moves()))),
                idea,
                threat.as_ref().map(|it| {
                    say!(
                        language,
                        "puzzle-threat",
                        reason = language.pattern(&start.with_turn(!solver), it)
                    )
                }),
            ],
            Stage::Solution(shown) => vec![
                Some(say!(language, "puzzle-solution", moves = listed(exercise.line.moves()))),
                idea,
                on_board(exercise.line.moves(), *shown),
            ],
        };
        lines.into_iter().flatten().collect()
    }

    fn reason(&self, mv: Move, Refutation { reason, moves }: &Refutation) -> String {
        let (language, side, reply) = (self.language, !self.exercise.solver(), listed(moves));
        match reason {
            Reason::Punished(tactic) => {
                language.tactic(&self.exercise.position(self.turn).play_unchecked(mv), tactic)
            }
            Reason::Blocked(point) => say!(language, "puzzle-blocked", side, point = *point),
            Reason::Parried => say!(language, "puzzle-parried", side, mv = reply),
            Reason::Deep => say!(language, "puzzle-deep", side, mv = reply),
        }
    }

    fn buttons<B: Display>(&self, id: impl Fn(Step) -> B) -> Vec<Button> {
        let language = self.language;
        let solution =
            Button::grey(id(Step::Solution(1)), say!(language, "puzzle-button-solution"));
        let start = Packed::at(*self.exercise.line.start());
        let analyse =
            Button::grey(AnalysisButton::Open { line: start }, say!(language, "button-analyse"));
        let stepper = |shown: usize, most: usize, step: &dyn Fn(usize) -> Step| {
            [
                Button::grey(
                    id(step(shown.saturating_sub(1))),
                    say!(language, "button-replay-back"),
                )
                .enabled_if(shown > 0),
                Button::grey(id(step(shown + 1)), say!(language, "button-replay-forward"))
                    .enabled_if(shown < most),
            ]
        };
        match &self.stage {
            Stage::Solving(_) | Stage::Menu => {
                vec![Button::blue(id(Step::BOARD), say!(language, "button-back")), solution]
            }
            Stage::Wrong { mv, refutation, shown } => {
                let steps =
                    stepper(*shown, refutation.moves.len(), &|shown| Step::Refutation(shown, *mv));
                let again = Button::blue(id(Step::BOARD), say!(language, "button-try-again"));
                [again, solution]
                    .into_iter()
                    .chain(steps.into_iter().filter(|_| refutation.moves.len() > 1))
                    .collect()
            }
            Stage::Solved { .. } => vec![analyse],
            Stage::Solution(shown) => stepper(*shown, self.exercise.line.len(), &Step::Solution)
                .into_iter()
                .chain([analyse])
                .collect(),
        }
    }
}

pub(super) fn goal(exercise: &Exercise, language: Language) -> String {
    say!(
        language,
        if exercise.goal == Goal::Win { "puzzle-goal-win" } else { "puzzle-goal-draw" },
        side = exercise.solver()
    )
}

impl Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(key) => key.fmt(f),
            Self::Refutation(shown, mv) => write!(f, "refutation:{shown}:{mv}"),
            Self::Solution(shown) => write!(f, "solution:{shown}"),
        }
    }
}

impl FromStr for Step {
    type Err = UnknownButton;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let step = match Vec::from_iter(text.split(':'))[..] {
            ["refutation", shown, mv] => shown
                .parse()
                .ok()
                .zip(mv.parse().ok())
                .map(|(shown, mv)| Self::Refutation(shown, mv)),
            ["solution", shown] => shown.parse().ok().map(Self::Solution),
            _ => text.parse().ok().map(Self::Key),
        };
        step.ok_or(UnknownButton)
    }
}
