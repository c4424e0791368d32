//! One mistake: the idea that it overlooks, that idea move by move, and a keypad to find a better move on.

use super::super::analysis::AnalysisButton;
use super::super::newcomers::LearnButton;
use super::Reading;
use crate::coach::{Explanation, Fault, Mistake, Retry};
use crate::discord::board::{Key, ReviewButton, advice, keypad, picture, scene, step_of_line};
use crate::discord::content::{Button, Content, Picture};
use crate::discord::interaction::{Call, Handled};
use crate::game::Refusal;
use crate::i18n::say;
use crate::lessons::Lesson;
use crate::morris::{Move, Points, Position, Tap};
use crate::render::Scene;

pub(super) struct Page<'a> {
    reading: &'a Reading<'a>,
    mistake: &'a Mistake,
    why: &'a Explanation,
    /// Before the mistake.
    position: Position,
}

impl<'a> Page<'a> {
    /// Only a mistake with a reason has a page.
    pub(super) fn new(reading: &'a Reading<'a>, ply: usize) -> Option<Self> {
        let mistake = reading.review.mistakes.iter().find(|mistake| mistake.ply == ply)?;
        let position = *reading.game.line.positions_as_played().get(ply)?;
        Some(Self { reading, mistake, why: mistake.why.as_ref()?, position })
    }

    /// With `shown` moves made on the board. The better move stays hidden until it is asked for.
    pub(super) fn show(&self, shown: usize, tells_better: bool) -> Content {
        let &Self { reading, mistake, why, position } = self;
        let &Mistake { ply, played, better, left, kept, .. } = mistake;
        let (language, side) = (reading.language, position.turn());
        let line = match (why.fault, why.refutation(&position, played)) {
            (Fault::Misses, _) if tells_better => why.tactic.moves.clone(),
            (_, []) => Vec::new(),
            (_, refutation) => [&[played], refutation].concat(),
        };
        let shown = shown.min(line.len());
        let mut lines = self.heading();
        lines.push(language.played(position.variant(), side, played));
        lines.extend(self.reason("❓", &reading.marked(self.mistake), played, why, tells_better));
        if self.mistake.outlooks_show_loss() {
            lines.push(say!(language, "review-left", side, kept, outlook = left));
        }
        if tells_better {
            let mv = format!("{} {better}", reading.game.line.label(ply));
            lines.push(say!(language, "review-better", mv, outlook = kept));
        }
        lines.extend(step_of_line(position.variant(), side, &line, shown, language));
        let marks = self.marks(why, tells_better);
        lines.extend((!marks.is_empty()).then(|| say!(language, "review-marks")));
        let picture = match line[..shown].last() {
            None => self.advice(tells_better.then_some(better), played, marks),
            Some(&last) => {
                picture(self.scene(position.after(&line[..shown]), Some(last), marks), language)
            }
        };
        let forward =
            say!(language, if shown == 0 { "review-button-why" } else { "button-replay-forward" });
        let labels = [say!(language, "button-replay-back"), forward];
        let steps = Button::stepper(shown, line.len(), labels, |to| self.id(to, tells_better));
        Content::text(lines.join("\n"))
            .with_picture(picture)
            .with_buttons(self.offers(!tells_better))
            .with_buttons(steps.into_iter().filter(|_| !line.is_empty()))
            .with_buttons(self.others())
    }

    pub(super) async fn retry(&self, call: &Call, key: Key) -> Handled<Content> {
        let &Self { reading, mistake: mistake @ &Mistake { ply, played, .. }, position, .. } = self;
        let (language, side, mut lines) = (reading.language, position.turn(), self.heading());
        let mv = match key {
            Key::Tap(Tap::Play(mv)) if position.play(mv).is_ok() => mv,
            Key::Tap(Tap::Draft(draft)) if draft.is_possible(&position) => {
                lines.push(say!(language, "review-find", mv = played));
                let last = ply.checked_sub(1).map(|earlier| reading.game.line.moves()[earlier]);
                let prompt = |task: String| say!(language, "analysis-turn", side, task);
                let id = |key: Key| ReviewButton::Retry { review: reading.key(), ply, key };
                let scene = self.scene(position, last, Points::NONE);
                return Ok(keypad(lines, scene, call.input(draft).await?, prompt, id));
            }
            Key::Menu => return Ok(self.show(0, false)),
            _ => return Err(Refusal::Stale.into()),
        };
        let adviser = call.service().adviser(call.viewpoint);
        let retry = adviser.retry(reading.game, position, mistake.clone(), mv).await?;
        let picture = match &retry {
            &Retry::Good(outlook) => {
                lines.push(say!(language, "review-found", mv, outlook));
                self.advice(Some(mv), played, Points::NONE)
            }
            Retry::Bad(_, Some(why)) => {
                lines.extend(self.reason("❌", &mv.to_string(), mv, why, false));
                self.advice(None, mv, self.marks(why, false))
            }
            &Retry::Bad(outlook, None) => {
                lines.push(say!(language, "review-no-better", mv, side, outlook));
                self.advice(None, mv, Points::NONE)
            }
        };
        let mut others = self.others();
        if reading.own == Some(side) {
            let practise = ReviewButton::Practise { game: reading.game.key(), ply };
            others.push(Some(Button::green(practise, say!(language, "review-button-practise"))));
        }
        let page = Content::text(lines.join("\n")).with_picture(picture);
        let page = if mv == mistake.better { page } else { page.with_buttons(self.offers(true)) };
        Ok(page.with_buttons(others))
    }

    fn heading(&self) -> Vec<String> {
        let (reading, side) = (self.reading, self.position.turn());
        let made = reading.review.explained(&reading.game.line, side);
        let number = made.iter().take_while(|it| it.ply != self.mistake.ply).count() + 1;
        let heading = match reading.own == Some(side) {
            true => say!(reading.language, "review-own-mistake", number, count = made.len()),
            false => say!(reading.language, "review-mistake", number, count = made.len(), side),
        };
        let decided = reading.decided(self.mistake);
        let gap = if decided.is_empty() { "" } else { " ·" };
        vec![reading.title(), format!("{heading}{gap}{decided}")]
    }

    /// The idea by its name, and then how it works, unless that would tell the better move.
    fn reason(
        &self,
        sign: &str,
        label: &str,
        mv: Move,
        why: &Explanation,
        tells_better: bool,
    ) -> [String; 2] {
        let (language, start) = (self.reading.language, why.start(&self.position, mv));
        let how = match why.fault {
            Fault::Misses if !tells_better => {
                let wins_game = start.after(&why.tactic.moves).ending().is_some();
                let (side, moves) = (start.turn(), why.tactic.length());
                match wins_game {
                    true => say!(language, "review-could-win", side, moves),
                    false => say!(language, "review-could-gain", side, moves),
                }
            }
            _ => language.tactic(&start, &why.tactic),
        };
        [format!("{sign} **{label}** {}", language.fault(why)), how]
    }

    /// The idea's points, less any that would tell a missed move.
    fn marks(&self, why: &Explanation, tells_better: bool) -> Points {
        let hidden =
            why.tactic.moves.first().filter(|_| why.fault == Fault::Misses && !tells_better);
        let points = why.tactic.pattern.points();
        points.filter(|&point| hidden.is_none_or(|mv| mv.to != point)).collect()
    }

    fn scene(&self, position: Position, last: Option<Move>, marks: Points) -> Scene {
        let (Reading { game, language, .. }, ply) = (self.reading, self.mistake.ply);
        let players = scene(&game.rewound(ply), *language).players;
        let caption = language.move_number(game.line.number(ply));
        Scene { players, caption, marks, ..Scene::new(position, last) }
    }

    fn advice(&self, good: Option<Move>, bad: Move, marks: Points) -> Picture {
        let language = self.reading.language;
        let marked = match good {
            Some(better) => say!(language, "review-board-alt", mv = bad, better),
            None => say!(language, "review-played-alt", mv = bad),
        };
        advice(self.scene(self.position, None, marks), good, Some(bad), &marked, language)
    }

    fn id(&self, shown: usize, tells_better: bool) -> ReviewButton {
        let (review, ply) = (self.reading.key(), self.mistake.ply);
        ReviewButton::Mistake { review, ply, shown, tells_better }
    }

    fn offers(&self, hides_better: bool) -> [Option<Button>; 4] {
        let (reading, ply, language) = (self.reading, self.mistake.ply, self.reading.language);
        let again = ReviewButton::Retry { review: reading.key(), ply, key: Key::BACK };
        let lesson = Lesson::mending(&self.position, self.mistake).map(|lesson| {
            let label = say!(language, "review-button-lesson", name = language.lesson(lesson));
            Button::grey(LearnButton::Beside { lesson }, label)
        });
        let better = self.id(0, true);
        [
            Some(Button::blue(again, say!(language, "button-try-again"))),
            hides_better.then(|| Button::grey(better, say!(language, "review-button-better"))),
            Some(AnalysisButton::OfGame { game: reading.game.key(), shown: ply }.button(language)),
            lesson,
        ]
    }

    /// To the overview, and to the mistakes before and after this one.
    fn others(&self) -> Vec<Option<Button>> {
        let (reading, language, all) =
            (self.reading, self.reading.language, self.reading.mistakes());
        let place = all.iter().take_while(|it| it.ply != self.mistake.ply).count();
        let to = |place: Option<usize>, label: String| {
            Some(Button::grey(reading.open(all.get(place?)?), label))
        };
        let overview = ReviewButton::Overview { review: reading.key() };
        vec![
            Some(Button::grey(overview, say!(language, "review-button-overview"))),
            to(place.checked_sub(1), say!(language, "button-previous")),
            to(Some(place + 1), say!(language, "review-button-next")),
        ]
    }
}
