//! Solving a position, in a puzzle and in a lesson alike. An attempt's state is in its buttons.

use std::fmt::Display;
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(super) enum Step {
    #[strum(to_string = "{0}")]
    Key(Key),
    /// A wrong move, with so many moves of its refutation made.
    #[strum(to_string = "refutation:{0}:{1}")]
    Refutation(usize, Move),
    /// With so many of its moves made.
    #[strum(to_string = "solution:{0}")]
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
                let threat = |it: &Exercise| (it.goal == Goal::Draw).then(|| it.threat())?;
                let threat = adviser.look_into(exercise, threat).await?;
                Stage::Solved { mv, is_in_line: judgement == Judgement::Solved, threat }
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
            return Ok(page.with_buttons(self.buttons(|step| id(turn, step))));
        };
        let prompt = |task: String| {
            say!(language, "puzzle-turn", turn = turn + 1, moves = exercise.length(), task)
        };
        let id = |key: Key| id(turn, Step::Key(key));
        Ok(keypad(lines, self.scene(), call.input(draft).await?, prompt, id))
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
        let solution = || listed(exercise.line.moves());
        let mut lines = Vec::new();
        match &self.stage {
            Stage::Solving(_) => {
                if let Some(moves) = exercise.moves_before(turn).chunks(2).last() {
                    lines.push(format!("{} {}", say!(language, "puzzle-right"), told(moves)));
                }
            }
            Stage::Menu => {}
            &Stage::Wrong { mv, ref refutation, shown } => {
                lines.push(match exercise.goal == Goal::Win {
                    true => say!(language, "puzzle-wrong-win", mv),
                    false => say!(language, "puzzle-wrong-draw", mv),
                });
                lines.push(self.reason(mv, refutation));
                if refutation.moves.len() > 1 {
                    lines.extend(on_board(&[&[mv], &refutation.moves[..]].concat(), shown + 1));
                }
            }
            Stage::Solved { mv, is_in_line, threat } => {
                lines.push(format!("{} {}", say!(language, "puzzle-solved"), told(&[*mv])));
                if !is_in_line || !exercise.ends_like(*mv) && idea.is_some() {
                    lines.push(say!(language, "puzzle-also", moves = solution()));
                }
                lines.extend(idea);
                let threat =
                    threat.as_ref().map(|it| language.pattern(&start.with_turn(!solver), it));
                lines.extend(threat.map(|reason| say!(language, "puzzle-threat", reason)));
            }
            Stage::Solution(shown) => {
                lines.push(say!(language, "puzzle-solution", moves = solution()));
                lines.extend(idea);
                lines.extend(on_board(exercise.line.moves(), *shown));
            }
        }
        lines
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
        let analyse = AnalysisButton::Open { line: Packed::at(*self.exercise.line.start()) };
        let arrows =
            [say!(language, "button-replay-back"), say!(language, "button-replay-forward")];
        match &self.stage {
            Stage::Solving(_) | Stage::Menu => {
                vec![Button::blue(id(Step::BOARD), say!(language, "button-back")), solution]
            }
            Stage::Wrong { mv, refutation: Refutation { moves, .. }, shown } => {
                let again = Button::blue(id(Step::BOARD), say!(language, "button-try-again"));
                let steps = Button::stepper(*shown, moves.len(), arrows, |to| {
                    id(Step::Refutation(to, *mv))
                });
                if moves.len() > 1 {
                    [[again, solution], steps].concat()
                } else {
                    vec![again, solution]
                }
            }
            Stage::Solved { .. } => vec![analyse.button(language)],
            Stage::Solution(shown) => {
                let step = |to: usize| id(Step::Solution(to));
                let [back, forward] =
                    Button::stepper(*shown, self.exercise.line.len(), arrows, step);
                vec![back, forward, analyse.button(language)]
            }
        }
    }
}

pub(super) fn goal(exercise: &Exercise, language: Language) -> String {
    let (is_win, side) = (exercise.goal == Goal::Win, exercise.solver());
    say!(language, if is_win { "puzzle-goal-win" } else { "puzzle-goal-draw" }, side)
}

impl FromStr for Step {
    type Err = UnknownButton;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || match Vec::from_iter(text.split(':'))[..] {
            ["refutation", shown, mv] => {
                Some(Self::Refutation(shown.parse().ok()?, mv.parse().ok()?))
            }
            ["solution", shown] => shown.parse().ok().map(Self::Solution),
            _ => text.parse().ok().map(Self::Key),
        };
        read().ok_or(UnknownButton)
    }
}
