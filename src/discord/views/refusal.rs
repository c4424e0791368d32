//! Refusals in words.

use crate::game::Refusal;
use crate::i18n::{Language, say};

pub(in crate::discord) fn refusal(language: Language, refusal: Refusal) -> String {
    let key = match refusal {
        Refusal::Illegal(illegal) => return language.illegal(illegal),
        Refusal::AlreadyChallenged(game) => {
            return say!(language, "refused-already-challenged", game = game.to_string());
        }
        Refusal::TooManyGames(most) => {
            return say!(language, "refused-too-many-games", most = most);
        }
        Refusal::TooManyChallenges(most) => {
            return say!(language, "refused-too-many-challenges", most = most);
        }
        Refusal::RematchExists(game) => {
            return say!(language, "refused-rematch-exists", game = game.to_string());
        }
        Refusal::NoSuchGame => "refused-no-such-game",
        Refusal::NotAPlayer => "refused-not-a-player",
        Refusal::Banned => "refused-banned",
        Refusal::OpponentBanned => "refused-opponent-banned",
        Refusal::RatedNotAllowed => "refused-rated-not-allowed",
        Refusal::AlreadyVoid => "refused-already-void",
        Refusal::OnlyVoidable => "refused-only-voidable",
        Refusal::NotYourTurn => "refused-not-your-turn",
        Refusal::Stale => "refused-stale",
        Refusal::NotBegun => "refused-not-begun",
        Refusal::GameOver => "refused-game-over",
        Refusal::SelfChallenge => "refused-self-challenge",
        Refusal::OwnChallenge => "refused-own-challenge",
        Refusal::NotYourChallenge => "refused-not-your-challenge",
        Refusal::OpenToAll => "refused-open-to-all",
        Refusal::NotTheChallenger => "refused-not-the-challenger",
        Refusal::ChallengeClosed => "refused-challenge-closed",
        Refusal::OfferOpen => "refused-offer-open",
        Refusal::OneOfferPerMove => "refused-one-offer-per-move",
        Refusal::AnswerFirst => "refused-answer-first",
        Refusal::NothingToUndo => "refused-nothing-to-undo",
        Refusal::UndoInRatedGame => "refused-undo-in-rated-game",
        Refusal::NoRematch => "refused-no-rematch",
        Refusal::NoChallenges => "refused-no-challenges",
        Refusal::OwnOffer => "refused-own-offer",
        Refusal::OfferClosed => "refused-offer-closed",
    };
    say!(language, key)
}
