//! The rule of fair play: the engine says nothing about a board within two moves of a live game.
//!
//! Only the pieces count, however they are turned or coloured. Hands, the side to move, the 50-move
//! count and the variant are the asker's to choose, so they change nothing.

use std::sync::Arc;

use super::{ChannelId, Game, GameId, Notice, NoticeKind, Permitted, Refusal, UserId, Viewpoint};
use crate::morris::topology::{ALL, SYMMETRIES, image};
use crate::morris::{Color, Position};

/// Unrelated games share boards of up to this many pieces.
const COMMON_PIECES: u8 = 4;

/// White's pieces and Black's.
type Board = [u32; 2];

/// What the rule needs to know of a live game between people.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LiveBoard {
    game: GameId,
    position: Position,
    is_casual: bool,
    players: [Option<UserId>; 2],
    channel: ChannelId,
}

/// The rule as it binds one person at one moment.
#[derive(Clone)]
pub(crate) struct FairPlay {
    pub(crate) live: Arc<[LiveBoard]>,
    pub(crate) asker: Viewpoint,
    /// A game that the asker has evidently seen, though not from here.
    pub(crate) also_seen: Option<GameId>,
}

impl FairPlay {
    pub(crate) fn forbids(&self, position: &Position) -> bool {
        let (images, pieces) = (images(position), position.on_board());
        let binds =
            |live: &&LiveBoard| !live.is_casual && pieces > COMMON_PIECES || self.sees(live);
        pieces > 0 && self.live.iter().filter(binds).any(|live| is_near(&live.position, &images))
    }

    pub(crate) fn require(&self, position: &Position) -> Permitted {
        if self.forbids(position) { Err(Refusal::AnalysisWithheld) } else { Ok(()) }
    }

    fn sees(&self, live: &LiveBoard) -> bool {
        live.players.contains(&Some(self.asker.user))
            || self.asker.is_in(live.channel)
            || self.also_seen == Some(live.game)
    }
}

impl Game {
    /// `None` unless this is a live game between people.
    pub(crate) fn live_board(&self) -> Option<LiveBoard> {
        (!self.may_be_analysed()).then(|| LiveBoard {
            game: self.id,
            position: *self.position(),
            is_casual: !self.terms.rated && self.event.is_none(),
            players: Color::BOTH.map(|side| self.player(side).user()),
            channel: self.place.channel,
        })
    }

    /// Even an earlier position of a game between people tells about the present one.
    pub(crate) fn may_be_analysed(&self) -> bool {
        !self.is_live() || self.computer().is_some()
    }

    pub(crate) fn is_set_up(&self) -> bool {
        !self.line.start().is_start()
    }

    /// Whether analysing `position` is as good as a hint in this game.
    pub(crate) fn is_helped_by(&self, position: &Position) -> bool {
        match position.on_board() {
            0 => false,
            1..=COMMON_PIECES => images(position).contains(&board(self.position())),
            _ => is_near(self.position(), &images(position)),
        }
    }

    /// Has the board say that the computer waits for fair play. The next move or undo ends that.
    pub(crate) fn withhold_move(&mut self) {
        self.mark_for_redrawing();
        self.notice = Some(Notice { kind: NoticeKind::MoveWithheld, revision: self.revision });
    }

    pub(crate) fn is_move_withheld(&self) -> bool {
        self.notice.is_some_and(|notice| notice.kind == NoticeKind::MoveWithheld)
    }
}

fn board(position: &Position) -> Board {
    Color::BOTH.map(|side| position.pieces(side).bits())
}

/// The board under every symmetry, with its own colours and with the other's.
fn images(position: &Position) -> Vec<Board> {
    let turned = (0..SYMMETRIES).map(|symmetry| board(position).map(|it| image(it, symmetry)));
    turned.flat_map(|[white, black]| [[white, black], [black, white]]).collect()
}

fn is_near(live: &Position, images: &[Board]) -> bool {
    let here = board(live);
    // In two moves a side leaves one point, enters one and loses one piece. This rules most out at once.
    let may_be_near = |it: &&Board| (0..2).all(|side| (it[side] ^ here[side]).count_ones() <= 3);
    let mut candidates = images.iter().filter(may_be_near);
    candidates.any(|&there| leads_to(here, there, live) || leads_to(there, here, live))
}

/// Whether at most one move of each side, in either order, can turn `from` into `to` on the board of `live`.
fn leads_to(from: Board, to: Board, live: &Position) -> bool {
    let topology = live.rules().topology;
    let entered = [0, 1].map(|side| to[side] & !from[side]);
    // A move leaves no trace if its piece is taken, or if it replaces a piece that was taken.
    let may_close_mill = [0, 1].map(|side| {
        topology.closers(from[side]) & if entered[side] == 0 { ALL } else { entered[side] } != 0
    });
    [(0, 1), (1, 0)].into_iter().all(|(own, other)| {
        let left = from[own] & !to[own];
        let taken =
            u32::from(may_close_mill[other] && (entered[other] != 0 || may_close_mill[own]));
        let flies = live.hand(Color::BOTH[own]) == 0 && from[own].count_ones() <= 3 + taken;
        let has_moved =
            entered[own] != 0 && (flies || topology.neighbours(entered[own]) & left != 0);
        entered[own].count_ones() <= 1 && left.count_ones() <= u32::from(has_moved) + taken
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rand::SeedableRng;
    use rand::rngs::StdRng;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::game::testing::{PLACE, game_after, viewpoint};
    use crate::game::{Event, Place, Terms, TournamentId};
    use crate::morris::testing::{play_all, seeded};
    use crate::morris::{ByColor, Points, Variant};

    const OPENING: &str = "d6 f4 d2 b4 d7 a1 g1 e4";
    const ELSEWHERE: Place = Place { guild: None, channel: ChannelId(99) };
    const STRANGER: Viewpoint = Viewpoint { user: UserId(9), place: ELSEWHERE, parent: None };

    fn rated(moves: &str) -> Game {
        Game { terms: Terms { rated: true, clock: None }, ..game_after(moves) }
    }

    fn rule(game: &Game, asker: Viewpoint) -> FairPlay {
        FairPlay { live: game.live_board().into_iter().collect(), asker, also_seen: None }
    }

    fn after(moves: &str) -> Position {
        play_all(Position::START, moves)
    }

    #[test]
    fn two_moves_ahead_and_behind_are_forbidden_and_three_are_not() {
        let (rule, whole) = (rule(&rated(OPENING), STRANGER), format!("{OPENING} a4 g7 c3 f2"));
        let moves = Vec::from_iter(whole.split(' '));

        let forbidden = (0..=moves.len()).filter(|&n| rule.forbids(&after(&moves[..n].join(" "))));

        assert_eq!(Vec::from_iter(forbidden), [6, 7, 8, 9, 10]);
    }

    #[test]
    fn no_turn_colour_hand_or_variant_disguises_a_board() {
        let rule = rule(&rated(OPENING), STRANGER);
        let images = images(&after(&format!("{OPENING} d5xe4 g4")));
        assert_eq!(images.len(), 32);
        for ([white, black], variant) in images.into_iter().zip(Variant::ALL.into_iter().cycle()) {
            let pieces = ByColor::new(Points::from_bits(white), Points::from_bits(black));
            let disguised = Position::new(variant, pieces, ByColor::new(0, 0), Color::Black, 7);
            assert!(rule.forbids(&disguised.unwrap()));
        }
    }

    #[test]
    fn casual_games_and_small_boards_bind_only_those_who_play_or_see_them() {
        let player = Viewpoint { user: UserId(1), ..STRANGER };
        let in_thread = Viewpoint { parent: Some(PLACE.channel), ..STRANGER };
        let bound = |game: Game, moves| {
            let askers = [player, viewpoint(9), in_thread, STRANGER];
            askers.map(|asker| rule(&game, asker).forbids(&after(moves)))
        };
        let event = Some(Event { tournament: TournamentId(1), name: String::new(), round: 1 });

        assert_eq!(bound(rated(OPENING), OPENING), [true; 4]);
        assert_eq!(bound(Game { event, ..game_after(OPENING) }, OPENING), [true; 4]);
        assert_eq!(bound(game_after(OPENING), OPENING), [true, true, true, false]);
        assert_eq!(bound(rated("d6 f4 d2 b4"), "d6 f4 d2 b4"), [true, true, true, false]);
        assert_eq!(bound(rated("d6 f4 d2 b4"), "d6 f4 d2 b4 d7"), [true; 4]);
        assert_eq!(bound(rated("d6"), ""), [false; 4]);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn any_two_legal_moves_are_near_in_both_directions(seed: u64, variant in 0..4_usize) {
            let (random, start) = (&mut StdRng::seed_from_u64(seed), Variant::ALL[variant]);
            let next = |it: &Position| Some(it.play_unchecked(*it.moves().choose(random)?));
            let game = Vec::from_iter(std::iter::successors(Some(Position::start(start)), next));
            for (early, late) in game.windows(3).flat_map(|it| [(it[0], it[1]), (it[0], it[2])]) {
                prop_assert!(is_near(&early, &[board(&late)]), "{early} before {late}");
                prop_assert!(is_near(&late, &[board(&early)]), "{late} after {early}");
            }
        }
    }
}
