//! The coach's findings in words.

use super::{Language, say};
use crate::coach::{Explanation, Fault, Outlook, Reason};
use crate::lessons::Lesson;
use crate::morris::{Ending, Move, Position};
use crate::tactics::{Idea, Pattern, Tactic};

impl Language {
    pub(crate) fn outlook(self, outlook: Outlook) -> String {
        match outlook {
            Outlook::Won => say!(self, "outlook-won"),
            Outlook::Drawn => say!(self, "outlook-drawn"),
            Outlook::Lost => say!(self, "outlook-lost"),
            Outlook::Estimate(_) => say!(self, "outlook-estimate", percent = outlook.percent()),
        }
    }

    pub(crate) fn reason(self, reason: Reason) -> String {
        match reason {
            Reason::WinsIn(1) => say!(self, "hint-wins-now"),
            Reason::WinsIn(moves) => say!(self, "hint-wins-in", moves),
            Reason::TableWin => say!(self, "hint-table-win"),
            Reason::OnlyMove => say!(self, "hint-only-move"),
            Reason::ClosesMill { take } => say!(self, "hint-closes-mill", point = take),
            Reason::DoubleThreat(first, second) => say!(self, "hint-double-threat", first, second),
            Reason::Blocks(point) => say!(self, "hint-blocks", point),
            Reason::Threatens(point) => say!(self, "hint-threatens", point),
            Reason::HoldsDraw => say!(self, "hint-holds-draw"),
            Reason::AllLose => say!(self, "hint-all-lose"),
            Reason::Best => say!(self, "hint-best"),
        }
    }

    pub(crate) fn lesson(self, lesson: Lesson) -> String {
        match lesson {
            Lesson::Rule(rule) => say!(self, "learn-name", lesson = rule),
            Lesson::Topic(topic) => say!(self, "course-name", lesson = topic),
        }
    }

    pub(crate) fn idea(self, idea: Idea) -> String {
        say!(self, "idea", name = idea.to_string())
    }

    /// Names the idea, as a sentence whose subject is the mistake.
    pub(crate) fn fault(self, Explanation { fault, tactic }: &Explanation) -> String {
        let name = tactic.idea.to_string();
        match fault {
            Fault::Allows => say!(self, "fault-allows", name),
            Fault::LeadsTo => say!(self, "fault-leads-to", name),
            Fault::Misses => say!(self, "fault-misses", name),
        }
    }

    /// What happens in a tactic that begins at `start`, and then its moves and what they gain.
    pub(crate) fn tactic(self, start: &Position, tactic: &Tactic) -> String {
        let (pattern, moves) = (self.pattern(start, tactic), listed(&tactic.moves));
        let (side, end) = (start.turn(), start.after(&tactic.moves));
        let gain = match end.lead(side) - start.lead(side) {
            _ if end.ending().is_some() => say!(self, "tactic-wins-game", moves, side),
            count @ 1.. => say!(self, "tactic-wins-pieces", moves, side, count),
            _ => say!(self, "tactic-line", moves),
        };
        format!("{pattern} {gain}")
    }

    pub(crate) fn pattern(self, start: &Position, tactic: &Tactic) -> String {
        let (side, loser) = (start.turn(), !start.turn());
        match tactic.pattern {
            Pattern::Mill(point) => say!(self, "pattern-mill", side, point),
            Pattern::Capture { taken, stops: None } => say!(self, "pattern-capture", point = taken),
            Pattern::Capture { taken, stops: Some(second) } => {
                say!(self, "pattern-capture-stops", loser, first = taken, second)
            }
            Pattern::Sacrifice { given, .. }
                if matches!(start.after(&tactic.moves).ending(), Some(Ending::Blocked { .. })) =>
            {
                let gift = say!(self, "pattern-gives-up", side, point = given);
                format!("{gift} {}", say!(self, "pattern-blocked", side, loser))
            }
            Pattern::DoubleThreat { mv, first, second } => {
                say!(self, "pattern-double-threat", side, mv, first, second)
            }
            Pattern::Unstoppable { mv, point } => {
                say!(self, "pattern-unstoppable", side, loser, mv, point)
            }
            Pattern::Zugzwang { mv, guarded } => {
                say!(self, "pattern-zugzwang", loser, mv, point = guarded)
            }
            Pattern::RunningMill(first, second) => {
                say!(self, "pattern-running-mill", side, first, second)
            }
            Pattern::Sacrifice { given, gain } => {
                say!(self, "pattern-sacrifice", side, first = given, second = gain)
            }
            Pattern::Blocked(_) => say!(self, "pattern-blocked", side, loser),
            Pattern::ShutIn(_) => say!(self, "pattern-shut-in", side, loser),
        }
    }
}

pub(crate) fn listed(moves: &[Move]) -> String {
    Vec::from_iter(moves.iter().map(Move::to_string)).join(" · ")
}
