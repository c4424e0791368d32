//! One mistake: why it fails, its refutation move by move, and a keypad to find a better move on.

use super::super::analysis::AnalysisButton;
use super::Reading;
use crate::coach::{Explanation, Mistake, Retry};
use crate::discord::board::{Key, ReviewButton, advice, keypad, picture, told};
use crate::discord::content::{Button, Content, Picture};
use crate::discord::interaction::{Call, Handled};
use crate::game::Refusal;
use crate::i18n::say;
use crate::morris::{Move, Position, Tap};
use crate::render::Scene;

pub(super) struct Page<'a> {
    reading: &'a Reading<'a>,
    mistake: Mistake,
    /// Before the mistake.
    position: Position,
}

impl<'a> Page<'a> {
    pub(super) fn new(reading: &'a Reading<'a>, mistake: Mistake) -> Option<Self> {
        let position = *reading.game.line.positions_as_played().get(mistake.ply)?;
        Some(Self { reading, mistake, position })
    }

    /// With `shown` moves made on the board. The better move stays hidden until it is asked for.
    pub(super) async fn show(
        &self,
        call: &Call,
        shown: usize,
        tells_better: bool,
    ) -> Handled<Content> {
        let &Self { mistake: mistake @ Mistake { ply, played, better, .. }, position, .. } = self;
        let (language, adviser) = (self.reading.language, call.service().adviser(call.viewpoint));
        let explanation = adviser.explain(self.reading.game, position, mistake).await?;
        let line = [&[played][..], &explanation.refutation].concat();
        let shown = shown.min(line.len());

        let mut lines = self.heading();
        lines.push(language.played(position.variant(), position.turn(), played));
        lines.push(self.fault("❓", &self.reading.marked(&mistake), &explanation));
        lines.push(say!(language, "review-left", side = position.turn(), outlook = mistake.left));
        if tells_better {
            let mv = format!("{} {better}", self.reading.game.line.label(ply));
            lines.push(say!(language, "review-better", mv, outlook = mistake.kept));
        }
        let picture = match line[..shown].last() {
            None => self.marks(tells_better.then_some(better), played),
            Some(&last) => {
                let now = position.after(&line[..shown]);
                let played = told(now.variant(), !now.turn(), &[last], language);
                lines.push(say!(
                    language,
                    "review-step",
                    number = shown,
                    total = line.len(),
                    played
                ));
                picture(self.with_players(Scene::new(now, Some(last))), language)
            }
        };
        let step =
            |shown: usize, label: String| Button::grey(self.id(ply, shown, tells_better), label);
        let forward =
            say!(language, if shown == 0 { "review-button-why" } else { "button-replay-forward" });
        let steps = [
            step(shown.saturating_sub(1), say!(language, "button-replay-back"))
                .enabled_if(shown > 0),
            step(shown + 1, forward).enabled_if(shown < line.len()),
        ];
        let page = Content::text(lines.join("\n")).with_picture(picture);
        Ok(page
            .with_buttons(&self.offers(!tells_better))
            .with_buttons(&steps)
            .with_buttons(&self.others(tells_better)))
    }

    pub(super) async fn retry(&self, call: &Call, key: Key) -> Handled<Content> {
        let &Self { reading, mistake: mistake @ Mistake { ply, .. }, position } = self;
        let (language, mut lines) = (reading.language, self.heading());
        let mv = match key {
            Key::Tap(Tap::Play(mv)) if position.play(mv).is_ok() => mv,
            Key::Tap(Tap::Draft(draft)) if draft.is_possible(&position) => {
                lines.push(say!(language, "review-find", mv = mistake.played));
                let last = ply.checked_sub(1).map(|earlier| reading.game.line.moves()[earlier]);
                let prompt =
                    |task: String| say!(language, "analysis-turn", side = position.turn(), task);
                let id = |key: Key| ReviewButton::Retry { game: reading.game.key(), ply, key };
                let scene = self.with_players(Scene::new(position, last));
                return Ok(keypad(lines, scene, call.input(draft).await?, prompt, id));
            }
            Key::Menu => return self.show(call, 0, false).await,
            _ => return Err(Refusal::Stale.into()),
        };
        let adviser = call.service().adviser(call.viewpoint);
        let retry = adviser.retry(reading.game, position, mistake, mv).await?;
        let (verdict, picture, offers) = match retry {
            Retry::Good(outlook) => (
                say!(language, "review-found", mv, outlook),
                self.marks(Some(mv), mistake.played),
                if mv == mistake.better { Vec::new() } else { self.offers(true) },
            ),
            Retry::Bad(why) => {
                (self.fault("❌", &mv.to_string(), &why), self.marks(None, mv), self.offers(true))
            }
        };
        lines.push(verdict);
        Ok(Content::text(lines.join("\n"))
            .with_picture(picture)
            .with_buttons(&offers)
            .with_buttons(&self.others(false)))
    }

    fn heading(&self) -> Vec<String> {
        let (reading, side) = (self.reading, self.position.turn());
        let made = reading.review.mistakes_of(&reading.game.line, side);
        let heading = say!(
            reading.language,
            if reading.own == Some(side) { "review-own-mistake" } else { "review-mistake" },
            number = made.iter().take_while(|it| it.ply <= self.mistake.ply).count(),
            count = made.len(),
            side
        );
        vec![reading.title(), heading]
    }

    fn fault(&self, sign: &str, mv: &str, why: &Explanation) -> String {
        format!("{sign} **{mv}** {}", self.reading.language.fault(why, self.position.turn()))
    }

    fn with_players(&self, scene: Scene) -> Scene {
        let Reading { game, language, .. } = *self.reading;
        let players =
            crate::discord::board::scene(&game.rewound(self.mistake.ply), language).players;
        Scene {
            players,
            caption: language.move_number(game.line.number(self.mistake.ply)),
            ..scene
        }
    }

    fn marks(&self, good: Option<Move>, bad: Move) -> Picture {
        let language = self.reading.language;
        let marked = match good {
            Some(better) => say!(language, "review-board-alt", mv = bad, better),
            None => say!(language, "review-played-alt", mv = bad),
        };
        let scene = self.with_players(Scene::unfinished(self.position, None));
        advice(scene, good, Some(bad), &marked, language)
    }

    fn id(&self, ply: usize, shown: usize, tells_better: bool) -> ReviewButton {
        ReviewButton::Mistake { game: self.reading.game.key(), ply, shown, tells_better }
    }

    fn offers(&self, hides_better: bool) -> Vec<Button> {
        let (game, ply, language) =
            (self.reading.game.key(), self.mistake.ply, self.reading.language);
        let again = Button::blue(
            ReviewButton::Retry { game, ply, key: Key::BACK },
            say!(language, "button-try-again"),
        );
        let better = Button::grey(self.id(ply, 0, true), say!(language, "review-button-better"));
        let analyse = Button::grey(
            AnalysisButton::OfGame { game, shown: ply },
            say!(language, "button-analyse"),
        );
        [Some(again), hides_better.then_some(better), Some(analyse)].into_iter().flatten().collect()
    }

    /// To the overview, and to the mistakes before and after this one.
    fn others(&self, tells_better: bool) -> Vec<Button> {
        let (game, language, all) =
            (self.reading.game.key(), self.reading.language, self.reading.mistakes());
        let place = all.iter().take_while(|it| it.ply != self.mistake.ply).count();
        let to = |place: Option<usize>, label: String| {
            Some(Button::grey(self.id(all.get(place?)?.ply, 0, tells_better), label))
        };
        let overview = Button::grey(
            ReviewButton::Page { game, page: 0 },
            say!(language, "review-button-overview"),
        );
        let buttons = [
            Some(overview),
            to(place.checked_sub(1), say!(language, "button-previous")),
            to(Some(place + 1), say!(language, "review-button-next")),
        ];
        buttons.into_iter().flatten().collect()
    }
}
