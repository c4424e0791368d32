//! `/morris learn`: the tutorial and then the course, taken up where the person left off.

mod tutorial;

use super::exercise::{Solving, Step};
use super::newcomers::LearnButton;
use super::play::PlayButton;
use crate::discord::board::{Key, Packed};
use crate::discord::content::{Button, Choice, Content, Select, Style};
use crate::discord::interaction::{Call, Context, Halt, Handled};
use crate::game::Refusal;
use crate::i18n::{Language, say};
use crate::lessons::{Lesson, Topic};
use crate::morris::Level;

#[poise::command(slash_command)]
pub(super) async fn learn(context: Context<'_>) -> Handled {
    let call = context.data();
    let page = match call.service().read().learned(call.user()).await?.next() {
        Some(lesson) => opening(call, lesson).await?,
        None => with_contents(call, Content::text(say!(call.language, "course-finished"))).await?,
    };
    call.tell(&page).await
}

pub(super) async fn press(call: &Call, button: LearnButton) -> Handled {
    let page = match button {
        LearnButton::Beside { lesson } => return call.tell(&opening(call, lesson).await?).await,
        LearnButton::Open { lesson } => opening(call, lesson).await?,
        LearnButton::Key { rule, line, key } => tutorial::page(call, rule, &line, key).await?,
        LearnButton::Step { topic, part, turn, step } => {
            course_page(call, topic, part, turn, step).await?
        }
    };
    call.tell_in_place(&page).await
}

/// A lesson that is half done goes on, and any other begins.
async fn opening(call: &Call, lesson: Lesson) -> Handled<Content> {
    match lesson {
        Lesson::Rule(rule) => {
            tutorial::page(call, rule, &Packed::at(rule.start()), Key::BACK).await
        }
        Lesson::Topic(topic) => {
            let done = call.service().read().learned(call.user()).await?.parts_of(lesson);
            course_page(call, topic, if done < lesson.parts() { done } else { 0 }, 0, Step::BOARD)
                .await
        }
    }
}

async fn course_page(
    call: &Call,
    topic: Topic,
    part: u8,
    turn: u8,
    step: Step,
) -> Handled<Content> {
    let (language, lesson) = (call.language, Lesson::Topic(topic));
    let exercise = *topic.exercises().get(usize::from(part)).ok_or(Refusal::Stale)?;
    let solving = Solving::after(call, exercise, turn, step).await?;
    let (number, total, name) = (topic.number(), Topic::ALL.len(), language.lesson(lesson));
    let (count, most) = (part + 1, lesson.parts());
    let mut heading = vec![say!(language, "course-title", number, total, name, count, most)];
    heading
        .extend(solving.outcome().is_none().then(|| say!(language, "course-idea", lesson = topic)));
    let id = |turn, step| LearnButton::Step { topic, part, turn, step };
    let mut page = solving.page(call, heading, id).await?;
    if solving.has_keypad() {
        return Ok(page);
    } else if solving.outcome().is_some() {
        page = page.with_line(&format!("💡 {}", say!(language, "course-moral", lesson = topic)));
    }
    if solving.is_revealed() {
        record(call, lesson, part + 1).await?;
    }
    let buttons = if solving.is_revealed() && part + 1 < lesson.parts() {
        let next = LearnButton::Step { topic, part: part + 1, turn: 0, step: Step::BOARD };
        vec![Button::blue(next, say!(language, "button-next-position"))]
    } else {
        onwards(lesson, solving.is_revealed(), language)
    };
    with_contents(call, page.with_buttons(buttons)).await
}

async fn record(call: &Call, lesson: Lesson, parts: u8) -> Handled {
    call.service().record_lesson(call.user(), lesson, parts).await.map_err(Halt::NotSaved)
}

/// To the next lesson, and at the end of the tutorial or of the course to a game.
fn onwards(lesson: Lesson, is_done: bool, language: Language) -> Vec<Button> {
    let style = if is_done { Style::Blue } else { Style::Grey };
    let label = say!(language, if is_done { "button-next-lesson" } else { "button-skip-lesson" });
    let next = lesson.next().map(|lesson| Button::new(LearnButton::Open { lesson }, label, style));
    let game = match (lesson, lesson.next()) {
        (Lesson::Rule(_), Some(Lesson::Topic(_))) => {
            Some((Level::Beginner, say!(language, "button-play-beginner")))
        }
        (_, None) => Some((Level::ADAPTIVE, say!(language, "button-play"))),
        _ => None,
    };
    let game = game.map(|(level, label)| Button::new(PlayButton::in_private(level), label, style));
    game.into_iter().chain(next).collect()
}

/// Adds a list of every lesson, with a tick on those that the person has finished.
async fn with_contents(call: &Call, page: Content) -> Handled<Content> {
    let (language, learned) = (call.language, call.service().read().learned(call.user()).await?);
    let choice = |lesson: Lesson| {
        let tick = if learned.has_finished(lesson) { "✓ " } else { "" };
        let note = match lesson {
            Lesson::Rule(rule) => say!(language, "course-part-rules", number = rule.number()),
            Lesson::Topic(topic) => say!(language, "course-part-strategy", number = topic.number()),
        };
        let label = format!("{tick}{}", language.lesson(lesson));
        Choice::new(LearnButton::Open { lesson }, label, Some(note))
    };
    let contents = Select::new(say!(language, "course-contents"), Lesson::all().map(choice));
    Ok(page.with_selects([contents]))
}
