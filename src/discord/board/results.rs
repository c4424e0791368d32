//! A tournament's results as a picture and as a spreadsheet.

use std::io;

use csv::{QuoteStyle, WriterBuilder};

use super::standing::entrant_name;
use crate::bidi;
use crate::discord::content::{LONGEST_ALT_TEXT, Picture, clip, escape, length};
use crate::i18n::{Language, say};
use crate::render::{Bracket, CROSSTABLE_ROWS, Figure, Heading, can_write};
use crate::tournament::{Entry, Format, Row, Tie, Tournament};

const LONGEST_SUBSTITUTE: usize = 250;
/// Without it, Excel does not read a file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// What spreadsheets in the bot's languages read as a truth value.
const TRUTHS: &str = "true false wahr falsch verdadero falso vrai faux igaz hamis verdadeiro \
    adevărat fals";
/// What they read, whole or shortened, as the start of a date or a sum when a number follows.
const BEFORE_NUMBERS: &str = "january february march april may june july august september \
    october november december jänner märz mrz mai juni juli oktober dezember enero febrero marzo \
    abril mayo junio julio agosto septiembre octubre noviembre diciembre janvier février mars \
    avril juin juillet août septembre octobre novembre décembre január február március április \
    május június július augusztus szeptember október janeiro fevereiro março maio junho julho \
    setembro outubro novembro dezembro ianuarie februarie martie aprilie iunie iulie septembrie \
    octombrie noiembrie decembrie usd eur chf";

/// The bracket of a knockout that has started, or else the crosstable.
pub(super) fn results_picture(tournament: &Tournament, language: Language) -> Picture {
    if tournament.plan.format.is_knockout() {
        return bracket_picture(tournament, language);
    }
    let table = tournament.crosstable(|seed| drawn_name(tournament, seed, language));
    let (total, count) = (table.rows.len(), table.rows.len().min(CROSSTABLE_ROWS));
    let alt_text = say!(language, "tournament-crosstable-alt", count, total);
    let caption = say!(language, if table.is_grid { "picture-grid" } else { "picture-crosstable" });
    let figure = Figure::Crosstable(heading(tournament, caption, language), table);
    Picture::new(figure, alt_text).in_theme(tournament.plan.theme)
}

fn heading(tournament: &Tournament, caption: String, language: Language) -> Heading {
    let name = Some(tournament.plan.name.clone()).filter(|name| can_write(name));
    let title = name.unwrap_or_else(|| say!(language, "tournament-number", number = tournament.id));
    Heading { title, caption }
}

/// Its texts tell the latest round that has games.
fn bracket_picture(tournament: &Tournament, language: Language) -> Picture {
    let (rounds, count) = (tournament.bracket(), tournament.entrants.len());
    let latest = rounds.iter().rposition(|ties| ties.iter().any(|tie| tie.games > 0)).unwrap_or(0);
    let told = |show: fn(&str) -> String| {
        let name = |seed: usize| show(&entrant_name(tournament, seed, language));
        let line = |&Tie { seeds: [upper, lower], points: [ours, theirs], .. }: &Tie| {
            Some(format!("{} {ours}–{theirs} {}", name(upper?), name(lower?)))
        };
        Vec::from_iter(rounds.get(latest).into_iter().flatten().filter_map(line)).join("\n")
    };
    let summary = say!(language, "tournament-bracket-alt", count, round = latest + 1);
    let alt_text = clip(&format!("{summary}\n{}", told(bidi::isolate)), LONGEST_ALT_TEXT);
    let substitute =
        Some(told(escape)).filter(|it| length(it) <= LONGEST_SUBSTITUTE).unwrap_or_default();
    let names = Vec::from_iter((0..count).map(|seed| drawn_name(tournament, seed, language)));
    let figure = Figure::Bracket(
        heading(tournament, say!(language, "picture-bracket"), language),
        Bracket { rounds, names, bye: say!(language, "results-bye") },
    );
    Picture { figure, alt_text, substitute, theme: Some(tournament.plan.theme) }
}

/// The first that a picture shows rightly: the name, the account's username, or the seed.
fn drawn_name(tournament: &Tournament, seed: usize, language: Language) -> String {
    let username = tournament.person(seed).map(|person| person.username.clone());
    let mut names = [entrant_name(tournament, seed, language)].into_iter().chain(username);
    let found = names.find(|name| can_write(name));
    found.unwrap_or_else(|| say!(language, "results-player", number = seed + 1))
}

/// The whole crosstable, under one header row.
pub(crate) fn crosstable_csv(tournament: &Tournament, language: Language) -> io::Result<Vec<u8>> {
    let table = tournament.crosstable(|seed| entrant_name(tournament, seed, language));
    let (format, bye) = (tournament.plan.format, say!(language, "results-bye"));
    // Quotes keep a name whole where a spreadsheet splits at semicolons too.
    let mut csv = WriterBuilder::new()
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer(Vec::from(BYTE_ORDER_MARK));

    let mut header = vec![
        say!(language, "results-row"),
        say!(language, "results-place"),
        say!(language, "results-name"),
        say!(language, "results-points"),
    ];
    header.extend(format.tie_breaks().iter().map(|it| it.label().to_owned()));
    header.extend((1..=table.columns()).map(|number| match format {
        Format::Swiss { .. } | Format::Knockout => say!(language, "results-round", number),
        Format::RoundRobin { .. } => say!(language, "results-against", number),
        Format::Arena { .. } => say!(language, "results-game", number),
    }));
    csv.write_record(header)?;

    // A sign on its own would start a formula.
    let written = |entry: &Entry| match entry.opponent {
        Some(_) => entry.to_string(),
        None => format!("{bye} {entry}"),
    };
    for (number, Row { name, tally, cells }) in (1_usize..).zip(&table.rows) {
        let tie_breaks = format.tie_breaks().iter().map(|&it| tally.tie_break(it));
        let scores = [tally.points].into_iter().chain(tie_breaks);
        let mut record = vec![number.to_string(), tally.rank.to_string(), as_text(name)];
        record.extend(scores.map(|score| score.decimal().to_string()));
        record.extend(cells.iter().map(|cell| Vec::from_iter(cell.iter().map(written)).join(" ")));
        csv.write_record(record)?;
    }
    csv.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// Puts an apostrophe before a name that a spreadsheet could take for a formula, a number, a date
/// or a truth value. Quotes do not prevent that.
fn as_text(name: &str) -> String {
    let name = bidi::plain(name);
    let lower = name.trim_end().to_lowercase();
    let (word, rest) =
        lower.split_at(lower.find(|c: char| !c.is_alphabetic()).unwrap_or(lower.len()));
    let starts_value = word.len() >= 3 && BEFORE_NUMBERS.split(' ').any(|it| it.starts_with(word));
    let is_value = word.is_empty()
        || TRUTHS.split(' ').any(|it| it == lower)
        || (starts_value || rest.starts_with('$')) && rest.contains(char::is_numeric);
    if is_value { format!("'{name}") } else { name }
}

#[cfg(test)]
mod tests;
