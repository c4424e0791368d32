//! The pages of the tutorial, which has one position for each rule.

use super::super::newcomers::LearnButton;
use super::{onwards, record, with_contents};
use crate::discord::board::{Key, Packed, keypad, picture, told};
use crate::discord::content::{Button, Content};
use crate::discord::interaction::{Call, Handled};
use crate::game::Refusal;
use crate::i18n::{Language, say};
use crate::lessons::{Lesson, Rule, Verdict};
use crate::morris::{Color, Draft, Line, Move, Tap, Variant};
use crate::render::Scene;

pub(super) async fn page(call: &Call, rule: Rule, line: &Packed, key: Key) -> Handled<Content> {
    let (language, lesson) = (call.language, Lesson::Rule(rule));
    let (page, position) = (Page { lesson: rule, line, language }, line.line().position());
    let content = match key {
        Key::Tap(Tap::Draft(draft)) if draft.is_possible(position) => {
            return page.task(call, draft).await;
        }
        Key::Tap(Tap::Play(mv)) if position.play(mv).is_ok() => match rule.judge(line.line(), mv) {
            Verdict::Wrong(reply) => page.wrong(mv, reply),
            Verdict::Right(reply) => {
                let line = &line.after(mv).and_then(|it| it.after(reply)).ok_or(Refusal::Stale)?;
                return Page { line, ..page }.task(call, Draft::Blank).await;
            }
            Verdict::Solved => {
                record(call, lesson, 1).await?;
                page.solved(mv)
            }
        },
        Key::Menu => page.menu(),
        _ => return Err(Refusal::Stale.into()),
    };
    with_contents(call, content).await
}

#[derive(Clone, Copy)]
struct Page<'a> {
    lesson: Rule,
    line: &'a Packed,
    language: Language,
}

impl Page<'_> {
    fn title(self) -> String {
        let Self { lesson, language, .. } = self;
        let name = say!(language, "learn-name", lesson);
        say!(language, "learn-title", number = lesson.number(), total = Rule::ALL.len(), name)
    }

    fn id(self, key: Key) -> LearnButton {
        LearnButton::Key { rule: self.lesson, line: self.line.clone(), key }
    }

    /// The board after these further moves.
    fn scene(self, moves: &[Move]) -> Scene {
        let line: &Line = self.line.line();
        let position = line.position().after(moves);
        let last = moves.last().copied().or(line.last());
        Scene::new(position, last)
    }

    async fn task(self, call: &Call, draft: Draft) -> Handled<Content> {
        let (language, so_far) = (self.language, self.line.line().moves());
        let task = match told(Variant::Standard, Color::White, so_far, language) {
            _ if so_far.is_empty() => say!(language, "learn-task", lesson = self.lesson),
            played => say!(language, "learn-again", played),
        };
        let prompt = |task: String| say!(language, "learn-turn", task);
        let input = call.input(draft).await?;
        Ok(keypad(vec![self.title(), task], self.scene(&[]), input, prompt, |key| self.id(key)))
    }

    fn wrong(self, mv: Move, reply: Option<Move>) -> Content {
        let (language, moves) = (self.language, Vec::from_iter([mv].into_iter().chain(reply)));
        let why = say!(language, "learn-wrong", lesson = self.lesson);
        let again = Button::blue(self.id(Key::BACK), say!(language, "button-try-again"));
        let played = told(Variant::Standard, Color::White, &moves, language);
        self.showing(&moves, &format!("❌ {played}\n{why}"))
            .with_buttons([vec![again], self.onwards(false)].concat())
    }

    fn solved(self, mv: Move) -> Content {
        let language = self.language;
        let moral = say!(language, "learn-solved", lesson = self.lesson);
        let played = language.played(Variant::Standard, Color::White, mv);
        self.showing(&[mv], &format!("✅ {played}\n{moral}")).with_buttons(self.onwards(true))
    }

    fn menu(self) -> Content {
        let language = self.language;
        let back = Button::blue(self.id(Key::BACK), say!(language, "button-back"));
        self.showing(&[], &say!(language, "learn-task", lesson = self.lesson))
            .with_buttons([vec![back], self.onwards(false)].concat())
    }

    fn showing(self, moves: &[Move], words: &str) -> Content {
        Content::text(self.title())
            .with_line(words)
            .with_picture(picture(self.scene(moves), self.language))
    }

    fn onwards(self, is_done: bool) -> Vec<Button> {
        onwards(Lesson::Rule(self.lesson), is_done, self.language)
    }
}
