//! One player's line in a tournament's standings.

use crate::discord::content::escape;
use crate::i18n::{Language, say};
use crate::tournament::{Presence, Tally, TieBreak, Tournament};

/// Any text.
pub(super) fn entrant_name(tournament: &Tournament, seed: usize, language: Language) -> String {
    tournament.person(seed).map_or_else(|| say!(language, "player-former"), |it| it.name.clone())
}

/// As in `BH 4, SB 2½`. `None` where no tie-break decides anything.
pub(super) fn tie_breaks(tournament: &Tournament, tally: &Tally, all: &[Tally]) -> Option<String> {
    let told = |&kind: &TieBreak| format!("{} {}", kind.label(), tally.tie_break(kind));
    let deciding = tournament.deciding_tie_breaks(tally, all);
    (!deciding.is_empty()).then(|| Vec::from_iter(deciding.iter().map(told)).join(", "))
}

pub(super) fn row(
    tournament: &Tournament,
    tally: &Tally,
    all: &[Tally],
    language: Language,
) -> String {
    let Tally { seed, rank, points, forfeits, void_games, .. } = *tally;
    let (entrant, player) =
        (&tournament.entrants[seed], escape(&entrant_name(tournament, seed, language)));
    // Only in a Swiss is it worth a point.
    let bye_round = tally.bye_round.filter(|_| tournament.plan.format.is_swiss());
    let (has_left, reason) =
        (entrant.presence != Presence::Playing, <&str>::from(entrant.presence));
    let parts = [
        Some(match tournament.plan.format.is_knockout() {
            // Its places go by rounds, which points would seem to contradict.
            true => format!("`{rank}.` {player}"),
            false => say!(language, "tournament-row", rank, player, points),
        }),
        tie_breaks(tournament, tally, all),
        tally.is_busy.then(|| say!(language, "tournament-playing")),
        tally.out_in.map(|round| say!(language, "tournament-knocked-out", round)),
        entrant.is_late.then(|| say!(language, "tournament-late")),
        bye_round.map(|round| say!(language, "tournament-bye", round)),
        (forfeits > 0).then(|| say!(language, "tournament-forfeits", count = forfeits)),
        (void_games > 0).then(|| say!(language, "tournament-void", count = void_games)),
        has_left.then(|| say!(language, "tournament-withdrawn", reason)),
        tally.is_annulled.then(|| say!(language, "tournament-annulled")),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}
