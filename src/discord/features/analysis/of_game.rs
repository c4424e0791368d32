//! Analysing a stored game: `◀` and `▶` step through it, and any other move begins a side line.

use super::findings::{scene, told};
use super::{AnalysisButton, keyed, play_on};
use crate::coach::Survey;
use crate::discord::board::{self, Key, Packed, picture, task, usable_keys};
use crate::discord::content::{BUTTONS_PER_ROW, Button, Content, MOST_BUTTONS};
use crate::discord::interaction::{Call, Handled};
use crate::game::{Game, Refusal};
use crate::i18n::{Language, listed, say};
use crate::morris::{Draft, Point, Position};
use crate::render::Scene;
use crate::service::ActError;
use crate::store::Layout;

/// With no move named, at the last position in which there was something to choose.
pub(super) async fn open(call: &Call, game: &Game, shown: Option<usize>) -> Handled {
    game.require_begun()?;
    let last = game.line.len().saturating_sub(game.position().ending().is_some().into());
    let shown = shown.unwrap_or(last).min(game.line.len());
    call.tell(&page(call, game, shown, &Packed::at(position_at(game, shown)), Key::BACK).await?)
        .await
}

/// Here the 50-move rule holds, so a game that went on past it is taken up with a fresh count.
fn position_at(game: &Game, shown: usize) -> Position {
    game.line.positions_as_played().get(shown).copied().unwrap_or(*game.position())
}

pub(super) async fn page(
    call: &Call,
    game: &Game,
    shown: usize,
    side_line: &Packed,
    key: Key,
) -> Handled<Content> {
    if !game.may_be_analysed() {
        return Err(Refusal::AnalysisWithheld.into());
    }
    let (language, (side_line, draft)) = (call.language, keyed(side_line, key)?);
    let place = Place { game, shown: shown.min(game.line.len()), side_line }.back_on_game();
    let (line, then) = (place.side_line.line(), game.rewound(place.shown));
    let (position, last) = (line.position(), line.last().or(then.line.last()));
    let mut lines = vec![place.title(language)];
    // A board that fair play withholds must not bar the way to the rest of the game.
    let survey = match call.service().adviser(call.viewpoint).analyse(line, call.caller()).await {
        Err(ActError::Refused(refusal @ Refusal::AnalysisWithheld)) => {
            lines.push(language.refusal(refusal));
            Survey::default()
        }
        survey => survey?,
    };
    lines.extend(told(position, last, &survey, language));
    let next = game.line.moves().get(place.shown).filter(|_| line.is_empty());
    lines.extend(next.map(|&mv| say!(language, "analysis-next", mv)));
    let Scene { players, caption, .. } = board::scene(&then, language);
    let caption = if line.is_empty() { caption } else { String::new() };
    let scene = Scene { players, caption, ..scene(position, last, &survey) }.with_draft(draft);
    let layout = call.preferences().await?.layout;
    // A key for each of so many slides would crowd out the steps.
    let is_crowded = position.landings().len() > MOST_BUTTONS - BUTTONS_PER_ROW;
    let layout = if is_crowded { Layout::Keypad } else { layout };
    let mut steps = place.steps(language);
    let keys = if key == Key::Menu || position.ending().is_some() {
        lines.push(format!("`{position}`"));
        let keys = Button::blue(place.id(Key::BACK), say!(language, "button-keypad"));
        let goes_on = position.ending().is_none();
        if goes_on { vec![keys, play_on(*position, language)] } else { Vec::new() }
    } else {
        let task = task(position, draft, layout, language);
        lines.push(say!(language, "analysis-turn", side = position.turn(), task));
        steps.extend((draft == Draft::Blank).then(|| Button::grey(place.id(Key::Menu), "⋯")));
        usable_keys(position, draft, layout, |key| place.id(key))
    };
    let page = Content::text(lines.join("\n")).with_picture(picture(scene, language));
    if keys.len() <= MOST_BUTTONS - BUTTONS_PER_ROW {
        return Ok(page.with_buttons(steps).with_buttons(keys));
    }
    // On a nearly empty board the points need the steps' row too, and at first most of it.
    let room = MOST_BUTTONS - keys.len();
    steps.retain(|step| step.enabled || room > 1);
    steps.truncate(room);
    Ok(page.with_buttons([steps, keys].concat()))
}

/// After `shown` of the game's moves, and then those of the side line.
struct Place<'a> {
    game: &'a Game,
    shown: usize,
    side_line: Packed,
}

impl Place<'_> {
    fn at(&self, shown: usize) -> Self {
        Self { game: self.game, shown, side_line: Packed::at(position_at(self.game, shown)) }
    }

    /// Playing the game's own next move leaves it no more than `▶` does.
    fn back_on_game(self) -> Self {
        let (next, own) = (self.at(self.shown + 1), self.game.line.moves().get(self.shown));
        match self.side_line.line().moves() {
            [] => self.at(self.shown),
            [mv] if own == Some(mv) && next.position() == self.position() => next,
            _ => self,
        }
    }

    fn position(&self) -> &Position {
        self.side_line.line().position()
    }

    fn id(&self, key: Key) -> AnalysisButton {
        let (game, side_line) = (self.game.key(), self.side_line.clone());
        AnalysisButton::Explore { game, shown: self.shown, side_line, key }
    }

    fn title(&self, language: Language) -> String {
        let (game, number) = (self.game.id, self.game.line.number_after(self.shown));
        let total = self.game.line.last_number();
        let title = match self.side_line.line().moves() {
            [] => say!(language, "analysis-of-game", game, number, total),
            moves => {
                // An id holds only the end of a very long side line.
                let is_cut = *self.side_line.line().start() != position_at(self.game, self.shown);
                let moves = format!("{}{}", if is_cut { "… " } else { "" }, listed(moves));
                say!(language, "analysis-side-line", game, number, moves)
            }
        };
        language.in_variant(title, self.game.variant())
    }

    /// An id may stand only once in a message, so each step's has a key that no move has.
    fn steps(&self, language: Language) -> Vec<Button> {
        let mut idle = Point::all().map(Key::Idle);
        let mut step =
            |to: Self, label: &str| Button::grey(to.id(idle.next().unwrap_or(Key::BACK)), label);
        match self.side_line.before_last() {
            Some(side_line) => vec![
                step(Self { side_line, ..self.at(self.shown) }, "◀"),
                step(self.at(self.shown), &say!(language, "button-back-to-game")),
            ],
            None => vec![
                step(self.at(self.shown.saturating_sub(1)), "◀").enabled_if(self.shown > 0),
                step(self.at(self.shown + 1), "▶").enabled_if(self.shown < self.game.line.len()),
            ],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::GameId;
    use crate::game::testing::game_after;
    use crate::morris::testing::{line, rows};
    use crate::morris::{Move, Tap};

    #[test]
    fn a_side_line_of_any_length_fits_an_id_and_says_when_its_start_is_left_out() {
        let games = rows(include_str!("../../../../tests/data/games.tsv"));
        let longest = line(games.map(|row| row[1]).max_by_key(|moves| moves.len()).unwrap());
        let game = Game { id: GameId(999_999_999_999), ..game_after("") };
        let place = Place { game: &game, shown: 9999, side_line: Packed::new(&longest) };
        let mv: Move = "d6-d5xb4".parse().unwrap();

        for tap in [Tap::Play(mv), Tap::Draft(Draft::Capturing(Move { take: None, ..mv }))] {
            let id = place.id(Key::Tap(tap)).to_string();
            assert!(id.len() <= 100, "{id}");
        }
        assert!(Place { shown: 0, ..place }.title(Language::for_locale("en-US")).contains(": … "));
    }
}
