//! Refusals in words.

use super::{Language, say};

use crate::game::Refusal;

impl Language {
    pub(crate) fn refusal(self, refusal: Refusal) -> String {
        match refusal {
            Refusal::Illegal(illegal) => self.illegal(illegal),
            Refusal::AlreadyChallenged(id) => say!(self, "refused-already-challenged", game = id),
            Refusal::RematchExists(id) => say!(self, "refused-rematch-exists", game = id),
            Refusal::NoMovesToReview(id) => say!(self, "review-no-moves", game = id),
            Refusal::TooManyGames(most) => say!(self, "refused-too-many-games", most),
            Refusal::TooManyChallenges(most) => say!(self, "refused-too-many-challenges", most),
            Refusal::Elsewhere(only) => {
                say!(self, "refused-elsewhere", channel = format!("<#{only}>"))
            }
            Refusal::TooManyTournaments(most) => say!(self, "refused-too-many-tournaments", most),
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
