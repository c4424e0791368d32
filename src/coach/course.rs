//! The likeliest true values along a game, given what the searches make of its positions.
//!
//! Nobody improves their true value by moving, and few moves change it. So single estimates that stray
//! are outvoted by their neighbours, and a game that is lost in the end has a move that lost it.

use super::analyst::Outlook;
use crate::endgame::Truth;

const TRUTHS: [Truth; 3] = [Truth::Loss, Truth::Draw, Truth::Win];
/// What Expert typically makes of a won position.
const WON: i32 = 80;
/// Chosen only where proofs contradict each other, as in a game played on past the 50-move draw.
pub(super) const IMPOSSIBLE: u64 = 1 << 32;

/// The truth for the side to move in each position. `doubts` says for each move how unlikely it is
/// to have given up the value, on the scale of an estimate's squared error.
pub(super) fn likeliest(outlooks: &[Outlook], doubts: &[u64]) -> Vec<Truth> {
    let Some((&first, later)) = outlooks.split_first() else { return Vec::new() };
    let mut costs = TRUTHS.map(|truth| misfit(first, truth));
    let mut origins: Vec<[Truth; 3]> = Vec::new();
    for (&outlook, &doubt) in later.iter().zip(doubts) {
        let cheapest = TRUTHS.map(|after| {
            let arriving = |before: Truth| match (-after).cmp(&before) {
                std::cmp::Ordering::Less => (costs[before as usize] + doubt, before),
                std::cmp::Ordering::Equal => (costs[before as usize], before),
                std::cmp::Ordering::Greater => (costs[before as usize] + 2 * IMPOSSIBLE, before),
            };
            TRUTHS.map(arriving).into_iter().fold((u64::MAX, Truth::Draw), Ord::min)
        });
        costs = TRUTHS.map(|after| cheapest[after as usize].0 + misfit(outlook, after));
        origins.push(cheapest.map(|(_, before)| before));
    }
    let mut course = Vec::from_iter(TRUTHS.into_iter().min_by_key(|&last| costs[last as usize]));
    for origin in origins.iter().rev() {
        course.extend(course.last().map(|&after| origin[after as usize]));
    }
    course.reverse();
    course
}

fn misfit(outlook: Outlook, truth: Truth) -> u64 {
    match outlook {
        Outlook::Estimate(expected) => {
            let typical = WON * (truth as i32 - Truth::Draw as i32);
            u64::from(i32::from(expected).clamp(-WON, WON).abs_diff(typical)).pow(2)
        }
        proven if proven == truth.into() => 0,
        _ => 4 * IMPOSSIBLE,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Outlook::{Drawn, Estimate, Lost};
    use Truth::{Draw, Loss, Win};

    #[test]
    fn one_stray_estimate_is_outvoted_and_a_lasting_change_is_found() {
        let outlooks = [0, -60, 5, 0, 80, -85, 90].map(Estimate);

        assert_eq!(likeliest(&outlooks, &[3000; 6]), [Draw, Draw, Draw, Draw, Win, Loss, Win]);
    }

    #[test]
    fn a_drawn_game_that_ends_lost_has_a_losing_move_however_level_it_looked() {
        let outlooks = [Drawn, Estimate(0), Estimate(0), Estimate(10), Lost];

        assert_eq!(likeliest(&outlooks, &[3000; 4]), [Draw, Draw, Draw, Win, Loss]);
    }
}
