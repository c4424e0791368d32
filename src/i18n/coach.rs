//! The coach's findings in words, for the bot and the terminal alike.

use super::{Language, say};
use crate::coach::{Outlook, Reason};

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
}
