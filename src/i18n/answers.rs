//! Refusals and the coach's findings in words.

use super::{Language, say};
use crate::coach::{Explanation, Fault, Outlook, Reason};
use crate::game::Refusal;
use crate::morris::Color;

impl Language {
    pub(crate) fn outlook(self, outlook: Outlook) -> String {
        match outlook {
            Outlook::Won => say!(self, "outlook-won"),
            Outlook::Drawn => say!(self, "outlook-drawn"),
            Outlook::Lost => say!(self, "outlook-lost"),
            Outlook::Estimate(_) => {
                say!(self, "outlook-estimate", percent = 50 + outlook.expectation() / 2)
            }
        }
    }

    pub(crate) fn reason(self, reason: Reason) -> String {
        match reason {
            Reason::WinsIn(1) => say!(self, "hint-wins-now"),
            Reason::WinsIn(moves) => say!(self, "hint-wins-in", moves),
            Reason::TableWin => say!(self, "hint-table-win"),
            Reason::OnlyMove => say!(self, "hint-only-move"),
            Reason::ClosesMill { take } => say!(self, "hint-closes-mill", point = take),
            Reason::DoubleThreat(first, second) => {
                say!(self, "hint-double-threat", first, second)
            }
            Reason::Blocks(point) => say!(self, "hint-blocks", point),
            Reason::Threatens(point) => say!(self, "hint-threatens", point),
            Reason::HoldsDraw => say!(self, "hint-holds-draw"),
            Reason::AllLose => say!(self, "hint-all-lose"),
            Reason::Best => say!(self, "hint-best"),
        }
    }

    /// Why a move by `side` fails, as a sentence whose subject is that move.
    pub(crate) fn fault(
        self,
        Explanation { fault, refutation }: &Explanation,
        side: Color,
    ) -> String {
        let (own, side) = (self.color(side), self.color(!side));
        let reply = refutation.first().map(ToString::to_string).unwrap_or_default();
        match *fault {
            Fault::LeavesOpen(point) => {
                say!(self, "fault-leaves-open", point, side)
            }
            Fault::MissesMill(point) => say!(self, "fault-misses-mill", point),
            Fault::WrongPiece { taken, better } => {
                say!(self, "fault-wrong-piece", point = taken, better)
            }
            Fault::LosesIn(moves) => say!(self, "fault-loses", side, moves),
            Fault::MissesWinIn(moves) => say!(self, "fault-misses-win", moves),
            Fault::AllowsDoubleThreat(first, second) => {
                say!(self, "fault-double-threat", mv = reply, first, second)
            }
            Fault::LosesPieceIn(moves) => {
                say!(self, "fault-loses-piece", side, moves)
            }
            Fault::HemmedIn(moves) => say!(self, "fault-hemmed-in", side = own, moves),
            Fault::Yields(point) => say!(self, "fault-yields", side, point),
            Fault::Cramped { own: steps, theirs } => {
                say!(self, "fault-cramped", side = own, own = steps, theirs)
            }
            Fault::Deep if refutation.is_empty() => say!(self, "fault-ends-game"),
            Fault::Deep => say!(self, "fault-deep", mv = reply),
        }
    }

    pub(crate) fn refusal(self, refusal: Refusal) -> String {
        match refusal {
            Refusal::Illegal(illegal) => self.illegal(illegal),
            Refusal::AlreadyChallenged(id) => {
                say!(self, "refused-already-challenged", game = id)
            }
            Refusal::RematchExists(id) => {
                say!(self, "refused-rematch-exists", game = id)
            }
            Refusal::NoMovesToReview(id) => say!(self, "review-no-moves", game = id),
            Refusal::TooManyGames(most) => say!(self, "refused-too-many-games", most),
            Refusal::TooManyChallenges(most) => {
                say!(self, "refused-too-many-challenges", most)
            }
            Refusal::Elsewhere(only) => {
                say!(self, "refused-elsewhere", channel = format!("<#{only}>"))
            }
            Refusal::TooManyTournaments(most) => {
                say!(self, "refused-too-many-tournaments", most)
            }
            Refusal::TournamentFull(most) => say!(self, "refused-tournament-full", most),
            Refusal::NoSuchTournament => say!(self, "refused-no-such-tournament"),
            Refusal::TournamentBegun => say!(self, "refused-tournament-begun"),
            Refusal::TournamentOver => say!(self, "refused-tournament-over"),
            Refusal::TooFewPlayers => say!(self, "refused-too-few-players"),
            Refusal::AlreadyJoined => say!(self, "refused-already-joined"),
            Refusal::NotJoined => say!(self, "refused-not-joined"),
            Refusal::RemovedByOrganiser => say!(self, "refused-removed-by-organiser"),
            Refusal::NoMorePairings => say!(self, "refused-no-more-pairings"),
            Refusal::ScheduleFixed => say!(self, "refused-schedule-fixed"),
            Refusal::EntriesClosed => say!(self, "refused-entries-closed"),
            Refusal::RoundsPaired(count) => say!(self, "refused-rounds-paired", count),
            Refusal::AlreadyPaused => say!(self, "refused-already-paused"),
            Refusal::NotPaused => say!(self, "refused-not-paused"),
            Refusal::CannotPost => say!(self, "refused-cannot-post"),
            Refusal::SameResult => say!(self, "refused-same-result"),
            Refusal::UndoInTournament => say!(self, "refused-undo-in-tournament"),
            Refusal::EarlyDraw => say!(self, "refused-early-draw"),
            Refusal::NoSuchGame => say!(self, "refused-no-such-game"),
            Refusal::NotAPlayer => say!(self, "refused-not-a-player"),
            Refusal::Banned => say!(self, "refused-banned"),
            Refusal::OpponentBanned => say!(self, "refused-opponent-banned"),
            Refusal::RatedNotAllowed => say!(self, "refused-rated-not-allowed"),
            Refusal::AlreadyVoid => say!(self, "refused-already-void"),
            Refusal::OnlyVoidable => say!(self, "refused-only-voidable"),
            Refusal::NotYourTurn => say!(self, "refused-not-your-turn"),
            Refusal::Stale => say!(self, "refused-stale"),
            Refusal::NotBegun => say!(self, "refused-not-begun"),
            Refusal::GameOver => say!(self, "refused-game-over"),
            Refusal::SelfChallenge => say!(self, "refused-self-challenge"),
            Refusal::OwnChallenge => say!(self, "refused-own-challenge"),
            Refusal::NotYourChallenge => say!(self, "refused-not-your-challenge"),
            Refusal::OpenToAll => say!(self, "refused-open-to-all"),
            Refusal::NotTheChallenger => say!(self, "refused-not-the-challenger"),
            Refusal::ChallengeClosed => say!(self, "refused-challenge-closed"),
            Refusal::OfferOpen => say!(self, "refused-offer-open"),
            Refusal::OneOfferPerMove => say!(self, "refused-one-offer-per-move"),
            Refusal::AnswerFirst => say!(self, "refused-answer-first"),
            Refusal::NothingToUndo => say!(self, "refused-nothing-to-undo"),
            Refusal::UndoInRatedGame => say!(self, "refused-undo-in-rated-game"),
            Refusal::NoRematch => say!(self, "refused-no-rematch"),
            Refusal::NoChallenges => say!(self, "refused-no-challenges"),
            Refusal::OwnOffer => say!(self, "refused-own-offer"),
            Refusal::OfferClosed => say!(self, "refused-offer-closed"),
            Refusal::HintBetweenPeople => say!(self, "hint-not-between-people"),
            Refusal::QueueFull => say!(self, "queue-full"),
            Refusal::AnalysisWithheld => say!(self, "analysis-withheld"),
            Refusal::RatedFromPosition => say!(self, "position-not-rated"),
            Refusal::PositionOver => say!(self, "position-over"),
            Refusal::ReviewUnfinished => say!(self, "review-unfinished"),
            Refusal::Interrupted => say!(self, "coach-interrupted"),
        }
    }
}
