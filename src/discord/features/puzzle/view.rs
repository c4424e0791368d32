//! The private message in which a puzzle is solved, and the public ones that invite to it.

use super::super::exercise::{Solving, goal};
use super::{PuzzleButton, opening};
use crate::discord::board::{marked_rating, picture};
use crate::discord::content::{Button, Choice, Content, Select, escape};
use crate::discord::interaction::{Call, Handled};
use crate::game::Person;
use crate::i18n::{Language, say};
use crate::puzzle::{Attempt, Difficulty, Progress, Puzzle, Wish};
use crate::render::Scene;
use crate::tactics::Idea;

pub(super) struct Page {
    pub(super) puzzle: &'static Puzzle,
    pub(super) wish: Wish,
    pub(super) solving: Solving,
    pub(super) progress: Progress,
    /// An earlier attempt is the one that counts.
    pub(super) is_repeat: bool,
    pub(super) is_todays: bool,
}

impl Page {
    pub(super) async fn content(&self, call: &Call) -> Handled<Content> {
        let (&Self { puzzle: &Puzzle { number: puzzle, .. }, wish, .. }, language) =
            (self, call.language);
        let id = |turn, step| PuzzleButton::Step { puzzle, wish, turn, step };
        let page = self.solving.page(call, vec![self.title(language)], id).await?;
        // Stepping through a refutation or the solution repeats the attempt that has just counted.
        let is_for_nothing = self.is_repeat && self.solving.outcome() != Some(false);
        let page = page.with_lines(is_for_nothing.then(|| say!(language, "puzzle-tried")));
        if self.solving.has_keypad() {
            return Ok(page);
        }
        let another = |wish: Wish| PuzzleButton::Another { after: puzzle, wish };
        let mut onwards = vec![Button::green(another(wish), say!(language, "puzzle-button-next"))];
        let others = Difficulty::ALL.into_iter().filter(|&it| wish != Wish::Difficulty(it));
        for other in others {
            onwards.push(Button::grey(another(Wish::Difficulty(other)), name(other, language)));
        }
        if self.is_todays && self.progress.attempt_at(puzzle).is_some() {
            let share = PuzzleButton::Share { puzzle };
            onwards.push(Button::blue(share, say!(language, "puzzle-button-share")));
        }
        let own = PuzzleButton::OwnMistakes { after: puzzle };
        let own = Choice::new(own, say!(language, "puzzle-own-mistakes"), None);
        let themes =
            Idea::THEMES.map(|it| Choice::new(another(Wish::Theme(it)), language.idea(it), None));
        let list = Select::new(say!(language, "puzzle-by-theme"), [own].into_iter().chain(themes));
        Ok(page.with_line(&self.standing(language)).with_selects([list]).with_buttons(onwards))
    }

    /// The theme would give half the answer away, so it waits unless it was asked for.
    fn title(&self, language: Language) -> String {
        let Puzzle { number, theme, rating, .. } = *self.puzzle;
        let number = number.to_string();
        let difficulty = format!("{} ({rating})", name(self.puzzle.difficulty(), language));
        let title = match self.is_todays {
            true => say!(language, "puzzle-title-today", number, difficulty),
            false => say!(language, "puzzle-title", number, difficulty),
        };
        match self.solving.is_revealed() || self.wish == Wish::Theme(theme) {
            true => format!("{title} · {}", language.idea(theme)),
            false => title,
        }
    }

    fn standing(&self, language: Language) -> String {
        let (progress, now) = (&self.progress, self.progress.rating());
        let mut rating =
            format!("**{}**", marked_rating(now.points(), now.is_provisional(), language));
        if let ([.., before, _], false, Some(_)) =
            (&progress.ratings()[..], self.is_repeat, self.solving.outcome())
        {
            rating += &format!(" ({:+})", now.points() - before.points());
        }
        let (streak, best, solved) = (progress.streak(), progress.best_streak(), progress.solved());
        say!(language, "puzzle-streak", rating, streak, best, solved)
    }
}

fn name(difficulty: Difficulty, language: Language) -> String {
    say!(language, "puzzle-difficulty", difficulty = difficulty.to_string())
}

pub(super) fn invitation(puzzle: &Puzzle, language: Language) -> Content {
    let (number, difficulty) = (puzzle.number.to_string(), name(puzzle.difficulty(), language));
    public(say!(language, "puzzle-title-daily", number, difficulty), puzzle, language)
}

pub(super) fn result(
    puzzle: &Puzzle,
    person: &Person,
    attempt: Attempt,
    progress: &Progress,
    language: Language,
) -> Content {
    let (player, number) = (escape(&person.name), puzzle.number.to_string());
    let title = match attempt.solved {
        true => say!(language, "puzzle-shared-solved", player, number, streak = progress.streak()),
        false => say!(language, "puzzle-shared-missed", player, number),
    };
    public(title, puzzle, language)
}

fn public(title: String, puzzle: &Puzzle, language: Language) -> Content {
    let solve =
        Button::blue(opening(puzzle.number, Wish::Any), say!(language, "puzzle-button-solve"));
    Content::text(title)
        .with_line(&goal(&puzzle.exercise, language))
        .with_picture(picture(Scene::new(*puzzle.exercise.line.start(), None), language))
        .with_buttons([solve])
}
