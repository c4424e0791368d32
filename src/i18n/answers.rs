//! Refusals and the coach's findings in words.

use super::{Language, say};
use crate::coach::{Outlook, Reason};
use crate::game::Refusal;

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
            Reason::WinsIn(moves) => say!(self, "hint-wins-in", moves = moves),
            Reason::TableWin => say!(self, "hint-table-win"),
            Reason::OnlyMove => say!(self, "hint-only-move"),
            Reason::ClosesMill { take } => say!(self, "hint-closes-mill", point = take.name()),
            Reason::DoubleThreat(first, second) => {
                say!(self, "hint-double-threat", first = first.name(), second = second.name())
            }
            Reason::Blocks(point) => say!(self, "hint-blocks", point = point.name()),
            Reason::Threatens(point) => say!(self, "hint-threatens", point = point.name()),
            Reason::HoldsDraw => say!(self, "hint-holds-draw"),
            Reason::Best => say!(self, "hint-best"),
        }
    }

    pub(crate) fn refusal(self, refusal: Refusal) -> String {
        match refusal {
            Refusal::Illegal(illegal) => self.illegal(illegal),
            Refusal::AlreadyChallenged(id) => {
                say!(self, "refused-already-challenged", game = id.to_string())
            }
            Refusal::RematchExists(id) => {
                say!(self, "refused-rematch-exists", game = id.to_string())
            }
            Refusal::NoMovesToReview(id) => say!(self, "review-no-moves", game = id.to_string()),
            Refusal::MirrorsLiveGame(id) => {
                say!(self, "review-mirrors-live-game", game = id.to_string())
            }
            Refusal::TooManyGames(most) => say!(self, "refused-too-many-games", most = most),
            Refusal::TooManyChallenges(most) => {
                say!(self, "refused-too-many-challenges", most = most)
            }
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
            Refusal::HintWithheld => say!(self, "hint-withheld"),
            Refusal::ReviewUnfinished => say!(self, "review-unfinished"),
            Refusal::Interrupted => say!(self, "coach-interrupted"),
        }
    }
}
