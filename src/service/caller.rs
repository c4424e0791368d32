//! Who asks the service for a change, and why it may come to nothing.

use crate::game::{Actor, InteractionId, Moment, Refusal};
use crate::store::{StoreError, Tx};

/// Who asks, and when the request arrived.
#[derive(Clone, Debug)]
pub(crate) struct Caller {
    pub(crate) actor: Actor,
    pub(crate) at: Moment,
    /// Set for commands. A button needs none, as it carries the version that it belongs to.
    pub(crate) command: Option<InteractionId>,
}

#[derive(Debug)]
pub(crate) enum ActError {
    Refused(Refusal),
    /// Discord delivered this command before, and it took effect then.
    Repeated,
    NotSaved(StoreError),
}

impl From<Refusal> for ActError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<StoreError> for ActError {
    fn from(error: StoreError) -> Self {
        Self::NotSaved(error)
    }
}

impl Caller {
    pub(super) fn claim(&self, tx: &Tx<'_>) -> Result<(), ActError> {
        match self.command {
            Some(interaction) if !tx.claim(interaction, self.at.time)? => Err(ActError::Repeated),
            _ => Ok(()),
        }
    }
}
