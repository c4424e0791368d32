//! `/morris learn`: the private tutorial. Its state is in its buttons, so nothing is stored.

use super::newcomers::LearnButton;
use super::play::PlayButton;
use crate::discord::board::{Key, Packed, keypad, picture, told};
use crate::discord::content::{Button, Content, Style};
use crate::discord::interaction::{Call, Context, Handled};
use crate::game::Refusal;
use crate::i18n::{Language, say};
use crate::morris::{Color, Draft, Line, Move, Tap, Variant};
use crate::render::Scene;
use crate::tutorial::{Lesson, Verdict};

#[poise::command(slash_command)]
pub(super) async fn learn(context: Context<'_>) -> Handled {
    press(context.data(), LearnButton::Open { lesson: Lesson::Place }).await
}

pub(super) async fn press(call: &Call, button: LearnButton) -> Handled {
    let (lesson, line, key) = match button {
        LearnButton::Open { lesson } => (lesson, Packed::at(lesson.start()), Key::BACK),
        LearnButton::Key { lesson, line, key } => (lesson, line, key),
    };
    let (page, position) =
        (Page { lesson, line: &line, language: call.language }, line.line().position());
    let content = match key {
        Key::Tap(Tap::Draft(draft)) if draft.is_possible(position) => {
            page.task(call, draft).await?
        }
        Key::Tap(Tap::Play(mv)) if position.play(mv).is_ok() => match lesson.judge(line.line(), mv)
        {
            Verdict::Wrong(reply) => page.wrong(mv, reply),
            Verdict::Right(reply) => {
                let line = &line.after(mv).and_then(|it| it.after(reply)).ok_or(Refusal::Stale)?;
                Page { line, ..page }.task(call, Draft::Blank).await?
            }
            Verdict::Solved => page.solved(mv),
        },
        Key::Menu => page.menu(),
        _ => return Err(Refusal::Stale.into()),
    };
    call.tell_in_place(&content).await
}

#[derive(Clone, Copy)]
struct Page<'a> {
    lesson: Lesson,
    line: &'a Packed,
    language: Language,
}

impl Page<'_> {
    fn title(self) -> String {
        let Self { lesson, language, .. } = self;
        let name = say!(language, "learn-name", lesson);
        say!(language, "learn-title", number = lesson.number(), total = Lesson::ALL.len(), name)
    }

    fn id(self, key: Key) -> LearnButton {
        LearnButton::Key { lesson: self.lesson, line: self.line.clone(), key }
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
            .with_buttons(&[again, self.onwards(say!(language, "button-skip-lesson"), Style::Grey)])
    }

    fn solved(self, mv: Move) -> Content {
        let language = self.language;
        let moral = say!(language, "learn-solved", lesson = self.lesson);
        let played = language.played(Variant::Standard, Color::White, mv);
        self.showing(&[mv], &format!("✅ {played}\n{moral}"))
            .with_buttons(&[self.onwards(say!(language, "button-next-lesson"), Style::Blue)])
    }

    fn menu(self) -> Content {
        let language = self.language;
        let back = Button::blue(self.id(Key::BACK), say!(language, "button-back"));
        self.showing(&[], &say!(language, "learn-task", lesson = self.lesson))
            .with_buttons(&[back, self.onwards(say!(language, "button-skip-lesson"), Style::Grey)])
    }

    fn showing(self, moves: &[Move], words: &str) -> Content {
        Content::text(self.title())
            .with_line(words)
            .with_picture(picture(self.scene(moves), self.language))
    }

    /// To the next lesson under this label, or after the last one to a game.
    fn onwards(self, label: String, style: Style) -> Button {
        let game = say!(self.language, "button-play-beginner");
        match self.lesson.next() {
            Some(lesson) => Button::new(LearnButton::Open { lesson }, label, style),
            None => Button::new(PlayButton::beginner(true), game, style),
        }
    }
}
