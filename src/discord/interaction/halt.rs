//! Why a handler stopped short. The dispatcher turns each into a private message.

use crate::discord::content::Content;
use crate::game::Refusal;
use crate::service::ActError;
use crate::store::StoreError;

#[derive(Debug)]
pub(crate) enum Halt {
    Refused(Refusal),
    /// A refusal that is already in the reader's language.
    Told(String),
    /// A question whose buttons take the command up again.
    Asked(Box<Content>),
    /// The button's id does not parse, or names something that is gone.
    Outdated,
    /// The interaction was delivered before.
    Repeated,
    NotSaved(StoreError),
    NotRead(StoreError),
    /// A bug of ours, in words for the log.
    Broken(String),
}

pub(crate) type Handled<T = ()> = Result<T, Halt>;

impl From<Refusal> for Halt {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<StoreError> for Halt {
    fn from(error: StoreError) -> Self {
        Self::NotRead(error)
    }
}

impl From<ActError> for Halt {
    fn from(error: ActError) -> Self {
        match error {
            ActError::Refused(refusal) => Self::Refused(refusal),
            ActError::Repeated => Self::Repeated,
            ActError::NotSaved(error @ StoreError::Unreadable(..)) => Self::NotRead(error),
            ActError::NotSaved(error) => Self::NotSaved(error),
        }
    }
}

/// poise asks this of an error type, though its own handler never runs.
impl From<Halt> for Box<dyn std::error::Error + Send + Sync> {
    fn from(halt: Halt) -> Self {
        format!("{halt:?}").into()
    }
}
