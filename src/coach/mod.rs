//! Hints and reviews, on top of the engine. Effort is counted in nodes, so results repeat.

mod analyst;
mod course;
mod explanation;
mod hint;
mod review;

#[cfg(test)]
mod tests;

pub(crate) use analyst::{Analyst, Outlook, knowledge};
pub(crate) use explanation::{Explanation, Fault, Retry, explain};
pub(crate) use hint::{Hint, Reason};
pub(crate) use review::{Mistake, Review, Reviewer, review};
