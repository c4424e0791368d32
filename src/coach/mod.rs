//! Hints, analysis and reviews, on top of the engine. Effort is counted in nodes, so results repeat.

mod analyst;
mod course;
mod explanation;
mod hint;
mod review;
mod reviewer;
mod survey;

#[cfg(test)]
mod tests;

pub(crate) use analyst::{Analyst, Outlook, knowledge};
pub(crate) use explanation::{Explanation, Fault, Retry};
pub(crate) use hint::{Hint, Reason};
pub(crate) use review::{Mistake, Review};
pub(crate) use reviewer::{Reviewer, review};
pub(crate) use survey::{Pitfalls, Rated, Survey};
