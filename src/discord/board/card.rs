//! A tournament's card: its sign-up, and then its standings.

use std::time::Duration;

use super::buttons::TournamentButton;
use super::clock::{countdown, time_control};
use super::position::difference;
use super::results::results_picture;
use super::standing::{entrant_name, row};
use crate::discord::content::{Button, Content, LONGEST_TEXT, escape, length, paginate};
use crate::game::{Time, UserId};
use crate::i18n::{Language, say};
use crate::tournament::{Plan, Stage, Tally, Tournament};

/// A round robin's whole field, unless its names and remarks are long.
const ROWS_PER_PAGE: usize = 16;
/// Kept free for the lines below the players.
const RESERVE: usize = 750;

/// The public message, which shows the first page.
pub(crate) fn card(tournament: &Tournament, round_break: Duration) -> Content {
    let language = Language::for_locale(&tournament.locale);
    let Sheet { content, left_out, .. } = sheet(tournament, round_break, 0, language);
    let all = TournamentButton::Standings { tournament: tournament.key(), page: 0 };
    let mut buttons = entry_buttons(tournament, language);
    if left_out > 0 || !tournament.pairings.is_empty() {
        buttons.push(Button::grey(all, say!(language, "button-standings")));
    }
    let more = (left_out > 0).then(|| say!(language, "tournament-more", count = left_out));
    content.with_lines([more, legend(tournament, language)]).with_buttons(buttons)
}

/// One person's copy. Pages count from 0, and one that no longer exists shows as the last.
pub(crate) fn standings(
    tournament: &Tournament,
    round_break: Duration,
    page: usize,
    reader: UserId,
    language: Language,
) -> Content {
    let Sheet { content, pages, .. } = sheet(tournament, round_break, page, language);
    let (key, page, all) =
        (tournament.key(), page.min(pages.saturating_sub(1)), tournament.standings());
    let own = all.iter().find(|it| Some(it.seed) == tournament.seed_of(reader));
    let lines = [
        (pages > 1).then(|| say!(language, "leaderboard-page", page = page + 1, pages)),
        own.filter(|_| !tournament.pairings.is_empty()).map(|&Tally { rank, points, .. }| {
            say!(language, "tournament-own", rank, players = all.len(), points)
        }),
        legend(tournament, language),
    ];
    let turn_to = |page| TournamentButton::Standings { tournament: key, page };
    content
        .with_lines(lines)
        .with_buttons(entry_buttons(tournament, language))
        .with_buttons(Button::pager(page, pages, language, turn_to))
}

/// The heading and one page of players.
struct Sheet {
    content: Content,
    pages: usize,
    left_out: usize,
}

fn sheet(tournament: &Tournament, round_break: Duration, page: usize, language: Language) -> Sheet {
    let heading = [
        format!("## {}", escape(&tournament.plan.name)),
        terms(tournament, language),
        state(tournament, round_break, language),
    ];
    let differs =
        difference(tournament.plan.variant, language).filter(|_| tournament.stage == Stage::SignUp);
    let content = Content::text(heading.join("\n")).with_lines(differs);
    let name = |seed: usize| escape(&entrant_name(tournament, seed, language));
    let is_ranked = !tournament.pairings.is_empty();
    let (entries, most) = match is_ranked {
        true => {
            let standings = tournament.standings();
            let row = |tally: &Tally| row(tournament, tally, &standings, language);
            (Vec::from_iter(standings.iter().map(row)), ROWS_PER_PAGE)
        }
        false => (tournament.playing().map(name).collect(), usize::MAX),
    };
    let room = (LONGEST_TEXT - RESERVE).saturating_sub(length(&content.text));
    let (count, pages) = (entries.len(), paginate(&entries, most, room));
    let shown = pages.get(page).or(pages.last()).copied().unwrap_or_default();
    let players = match is_ranked {
        true => shown.join("\n"),
        false => say!(language, "tournament-players", count, players = shown.join(", ")),
    };
    let has_bracket = is_ranked && tournament.plan.format.is_knockout();
    let bracket = has_bracket.then(|| results_picture(tournament, language));
    let content = content.with_line(&players).with_picture(bracket);
    Sheet { content, pages: pages.len(), left_out: count - shown.len() }
}

fn terms(tournament: &Tournament, language: Language) -> String {
    let Plan { format, variant, terms, .. } = tournament.plan;
    let parts = [
        Some(say!(language, "tournament-number", number = tournament.id)),
        Some(say!(language, "tournament-format", format = format.wording())),
        (!variant.is_standard()).then(|| language.variant(variant)),
        tournament.rounds().map(|count| say!(language, "tournament-rounds", count)),
        format.minutes().map(|minutes| say!(language, "tournament-minutes", minutes)),
        terms.clock.map(|clock| format!("⏱️ {}", time_control(clock, language))),
        terms.rated.then(|| say!(language, "board-rated")),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}

/// What is happening, and what comes next.
fn state(tournament: &Tournament, round_break: Duration, language: Language) -> String {
    let (round, total) = (tournament.round(), tournament.rounds().unwrap_or(0));
    let (games, format) = (tournament.unfinished().count(), tournament.plan.format);
    let date = |at: Time| format!("<t:{}:F> ({})", at.0 / 1000, countdown(at));
    let state = match (tournament.stage, tournament.due(round_break), tournament.closes_at()) {
        (Stage::Over(ending), ..) => {
            return say!(language, "tournament-over", ending = <&str>::from(ending));
        }
        (Stage::SignUp, ..) => match tournament.plan.starts_at {
            Some(at) => say!(language, "tournament-sign-up-until", when = date(at)),
            None => say!(language, "tournament-sign-up"),
        },
        (Stage::Closing, ..) => say!(language, "tournament-closing", games),
        (Stage::Running, _, Some(end)) => {
            say!(language, "tournament-arena", when = countdown(end), games)
        }
        _ if format.is_arena() || !format.is_swiss() && !tournament.plan.terms.is_quick() => {
            say!(language, "tournament-games", games)
        }
        (Stage::Running, Some(at), None) if games == 0 && format.is_knockout() => {
            say!(language, "tournament-next-games", when = countdown(at))
        }
        (Stage::Running, Some(at), None) if games == 0 => {
            say!(language, "tournament-next-round", round = round + 1, total, when = countdown(at))
        }
        (Stage::Running, ..) => {
            say!(language, "tournament-round", round = round.max(1), total, games)
        }
    };
    let bye = tournament.byes().next().filter(|_| !format.is_knockout());
    let bye = bye.map(|bye| escape(&entrant_name(tournament, bye.white, language)));
    let lines = [
        Some(state),
        bye.map(|player| say!(language, "tournament-sits-out", player)),
        tournament.is_paused.then(|| say!(language, "tournament-paused")),
        needs(tournament, language),
    ];
    Vec::from_iter(lines.into_iter().flatten()).join("\n")
}

/// What holds the tournament up, and how to mend that.
pub(crate) fn needs(tournament: &Tournament, language: Language) -> Option<String> {
    let obstacle = tournament.obstacle()?;
    let held_up = tournament.unfinished().find(|it| it.obstacle == Some(obstacle));
    let game = held_up.and_then(|it| it.game).unwrap_or_default();
    let (reason, channel) = (<&str>::from(obstacle), format!("<#{}>", tournament.channel));
    Some(say!(language, "tournament-needs", reason, channel, game))
}

fn legend(tournament: &Tournament, language: Language) -> Option<String> {
    let format = tournament.plan.format;
    match tournament.pairings.is_empty() {
        true if tournament.is_over() => None,
        true => Some(say!(language, "tournament-explained", format = format.wording())),
        false => Some(say!(language, "tournament-scoring", format = format.key())),
    }
}

/// `Join` and `Leave` keep their places, so that an edit puts no other button under a finger.
fn entry_buttons(tournament: &Tournament, language: Language) -> Vec<Button> {
    if tournament.is_over() {
        return Vec::new();
    }
    let is_open = tournament.pairs_again();
    let is_signing_up = tournament.stage == Stage::SignUp;
    let is_drawn = tournament.plan.format.is_knockout() && !is_signing_up;
    let tournament = tournament.key();
    let join = Button::green(TournamentButton::Join { tournament }, say!(language, "button-join"));
    let leave =
        Button::grey(TournamentButton::Leave { tournament }, say!(language, "button-leave"));
    let start =
        Button::blue(TournamentButton::Start { tournament }, say!(language, "button-start"));
    let mut buttons = vec![join.enabled_if(is_open && !is_drawn), leave.enabled_if(is_open)];
    buttons.extend(is_signing_up.then_some(start));
    buttons
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::discord::board::podium;
    use crate::game::testing::NOON;
    use crate::game::{Outcome, Reason};
    use crate::morris::Color;
    use crate::tournament::testing::{SWISS, finish_round, signed_up};

    #[test]
    fn every_player_of_the_largest_field_is_on_a_page_that_fits_in_every_language() {
        let mut tournament = signed_up(SWISS, 256);
        tournament.plan.name = "*".repeat(60);
        for (number, entrant) in tournament.entrants.iter_mut().enumerate() {
            entrant.person.as_mut().unwrap().name = format!("{}p{number}q", "😀".repeat(27));
        }
        let mut begun = tournament.clone();
        begun.start(NOON.time).unwrap();
        begun.advance(Duration::ZERO, NOON);
        let no_show = Outcome { winner: Some(Color::White), reason: Reason::NoShow };
        finish_round(&mut begun, |_| no_show);
        for (tournament, language) in
            Language::all().flat_map(|it| [(&tournament, it), (&begun, it)])
        {
            let pages = sheet(tournament, Duration::ZERO, 0, language).pages;
            let page = |page| standings(tournament, Duration::ZERO, page, UserId(1), language).text;
            let texts = Vec::from_iter((0..pages).map(page));
            assert!(texts.iter().all(|text| length(text) <= LONGEST_TEXT - 200));
            assert!(length(&podium(tournament, language).text) <= LONGEST_TEXT);
            let all = texts.concat();
            assert!((0..256).all(|number| all.matches(&format!("p{number}q")).count() == 1));
        }
    }
}
