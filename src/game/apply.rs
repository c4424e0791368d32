//! Carrying out an action on a match, or refusing it.

use std::time::Duration;

use super::numbers::DAY;
use super::{Action, Actor, Alert, Game, Moment, Offer, OfferKind, Outcome, Player, Reason};
use super::{Permitted, Refusal, Stamp, Status, Wait};
use crate::morris::{Color, Level, Move};

/// A challenger who has waited longer has probably looked away.
const ATTENTION: Duration = Duration::from_secs(120);

impl Game {
    pub(crate) fn apply(
        mut self,
        actor: &Actor,
        action: Action,
        now: Moment,
    ) -> Result<Self, Refusal> {
        let was_live = self.is_live();
        self.revision += 1;
        match action {
            Action::Accept => self.accept(actor, now)?,
            Action::Decline | Action::Withdraw => self.call_off(actor, action, now)?,
            Action::Play { version, mv } => self.play(self.live_side(actor)?, version, mv, now)?,
            Action::Abort if self.is_live() && !self.can_be_aborted() => {
                return Err(Refusal::Stale);
            }
            Action::Resign | Action::Abort => {
                let winner = Some(!self.live_side(actor)?);
                self.end_early(Outcome { winner, reason: Reason::Resignation }, now);
            }
            Action::TakeHint { version } => {
                let side = self.live_side(actor)?;
                self.require_turn_of(side, version)?;
                self.seats[side].assisted = true;
            }
            Action::OfferDraw => self.offer_draw(self.live_side(actor)?, now)?,
            Action::AskComputerForDraw { version, agreed } => {
                let side = self.live_side(actor)?;
                self.require_version(version)?;
                self.spend_offer(side)?;
                if agreed {
                    self.agree_draw(now);
                }
            }
            Action::Undo { version } => self.undo(self.live_side(actor)?, version, now)?,
            Action::AnswerOffer { revision, accepted } => {
                let offer = self.take_offer(self.live_side(actor)?, revision)?;
                match offer.kind {
                    OfferKind::Draw if accepted => self.agree_draw(now),
                    OfferKind::Undo if accepted => self.take_back(offer.by, now)?,
                    OfferKind::Draw | OfferKind::Undo => {}
                }
            }
            Action::Demote => {
                let side = self.live_side(actor)?;
                let seat = &mut self.seats[side];
                seat.player.level().ok_or(Refusal::NotAPlayer)?;
                (seat.player, seat.demoted) = (Player::Computer(Level::Expert), true);
                self.mark_board_changed(now);
            }
            Action::Rule(ruling) => self.rule(actor, ruling, now)?,
            Action::Correct(ruling) => self.correct(actor, ruling, now)?,
            Action::CheckIn => {
                let side = self.live_side(actor)?;
                self.seats[side].has_checked_in = true;
                self.board_revision = self.revision;
            }
            Action::Relocate(place) => {
                self.side(actor).ok_or(Refusal::NotAPlayer)?;
                self.place = place;
            }
        }
        if was_live && !self.is_live() {
            self.alert_to_the_end(self.side(actor), now);
        }
        Ok(self)
    }

    /// Nobody watches a game that lasts for days, so all but the side that `ended_it` are told.
    pub(super) fn alert_to_the_end(&mut self, ended_it: Option<Color>, now: Moment) {
        let is_long = match self.terms.clock {
            Some(_) => !self.terms.is_quick(),
            None => now.time.since(self.created_at) >= DAY,
        };
        let is_news = is_long && self.has_begun() && self.computer().is_none();
        for side in Color::BOTH {
            self.seats[side].alert = (is_news && Some(side) != ended_it).then_some(Alert::Ended);
        }
    }

    fn side(&self, actor: &Actor) -> Option<Color> {
        match actor {
            Actor::Person(person) => self.side_of(person.id),
            Actor::Computer => self.computer().map(|(color, _)| color),
            Actor::Admin(_) => None,
        }
    }

    fn live_side(&self, actor: &Actor) -> Result<Color, Refusal> {
        self.require_live()?;
        self.side(actor).ok_or(Refusal::NotAPlayer)
    }

    fn require_challenge(&self) -> Permitted {
        if self.status == Status::Challenge { Ok(()) } else { Err(Refusal::ChallengeClosed) }
    }

    fn accept(&mut self, actor: &Actor, now: Moment) -> Permitted {
        self.require_challenge()?;
        let (side, guest) = (self.side(actor), !self.host);
        match actor {
            _ if side == Some(self.host) => return Err(Refusal::OwnChallenge),
            Actor::Person(person) if side.is_some() || *self.player(guest) == Player::Anyone => {
                self.seats[guest].player = Player::Person(person.clone());
            }
            _ => return Err(Refusal::NotYourChallenge),
        }
        self.status = Status::Live;
        if now.time.since(self.created_at) > ATTENTION {
            self.seats[self.host].alert = Some(Alert::Begun);
        }
        self.mark_board_changed(now);
        Ok(())
    }

    fn call_off(&mut self, actor: &Actor, action: Action, now: Moment) -> Permitted {
        self.require_challenge()?;
        let reason = match self.side(actor) {
            Some(side) if side == self.host => Reason::Withdrawn,
            _ if action == Action::Withdraw => return Err(Refusal::NotTheChallenger),
            Some(_) => Reason::Declined,
            None if *self.player(!self.host) == Player::Anyone => return Err(Refusal::OpenToAll),
            None => return Err(Refusal::NotYourChallenge),
        };
        self.end(Outcome { winner: None, reason }, now);
        Ok(())
    }

    fn play(&mut self, side: Color, version: u32, mv: Move, now: Moment) -> Permitted {
        self.require_turn_of(side, version)?;
        let clock_left = self.time_left_after_moving(now);
        self.line.play(mv).map_err(Refusal::Illegal)?;
        self.stamps.push(Stamp { version, at: now.time, clock_left });
        self.version += 1;
        self.offer = self.offer.filter(|offer| offer.by == side && offer.kind == OfferKind::Draw);
        match self.position().ending() {
            Some(ending) => self.end(ending.into(), now),
            None => self.mark_board_changed(now),
        }
        Ok(())
    }

    pub(super) fn make_offer(&mut self, kind: OfferKind, by: Color, now: Moment) -> Permitted {
        self.spend_offer(by)?;
        self.offer = Some(Offer { kind, by, revision: self.revision, made_at: now.time });
        Ok(())
    }

    /// Each side has one offer for each version of the position.
    fn spend_offer(&mut self, side: Color) -> Permitted {
        match self.seats[side].draw_offered_at.replace(self.version) {
            Some(version) if version == self.version => Err(Refusal::OneOfferPerMove),
            _ => Ok(()),
        }
    }

    fn offer_draw(&mut self, side: Color, now: Moment) -> Permitted {
        match self.offer {
            _ if self.event.is_some() && !self.have_both_moved() => return Err(Refusal::EarlyDraw),
            Some(offer) if offer.by == side => return Err(Refusal::OfferOpen),
            Some(Offer { kind: OfferKind::Undo, .. }) => return Err(Refusal::AnswerFirst),
            Some(_) => self.agree_draw(now),
            None => self.make_offer(OfferKind::Draw, side, now)?,
        }
        Ok(())
    }

    /// The offer that `side` answers, which is then no longer open.
    fn take_offer(&mut self, side: Color, revision: u32) -> Result<Offer, Refusal> {
        let offer = self.offer.take().filter(|offer| offer.revision == revision);
        let offer = offer.ok_or(Refusal::OfferClosed)?;
        if offer.by == side { Err(Refusal::OwnOffer) } else { Ok(offer) }
    }

    fn agree_draw(&mut self, now: Moment) {
        self.end_early(Outcome { winner: None, reason: Reason::Agreement }, now);
    }

    /// Until both sides have moved, no game has been played that could have a result.
    fn end_early(&mut self, outcome: Outcome, now: Moment) {
        let outcome = match self.event {
            _ if self.have_both_moved() => outcome,
            Some(_) => Outcome { reason: Reason::Forfeit, ..outcome },
            None => Outcome { winner: None, reason: Reason::Aborted },
        };
        self.end(outcome, now);
    }

    pub(super) fn end(&mut self, outcome: Outcome, now: Moment) {
        self.status = Status::Over(outcome);
        self.rating.is_waived |= self.terms.rated && outcome.is_forfeit();
        self.offer = None;
        self.mark_board_changed(now);
    }

    pub(super) fn mark_board_changed(&mut self, now: Moment) {
        self.board_revision = self.revision;
        self.notice = None;
        let is_held =
            self.terms.clock.is_some() && self.is_live() && self.computer_turn().is_none();
        self.wait = Wait { began_at: now.time, since: now.uptime, is_held };
    }
}
