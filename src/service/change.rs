//! One change to the database, with what every step of it needs to know.

use std::ops::Deref;

use super::Service;
use super::caller::{ActError, Caller};
use super::limits::Policy;
use crate::game::Moment;
use crate::store::{StoreError, Tx};

pub(super) struct Change<'a> {
    pub(super) tx: &'a Tx<'a>,
    pub(super) policy: Policy,
    pub(super) now: Moment,
}

impl<'a> Deref for Change<'a> {
    type Target = Tx<'a>;

    fn deref(&self) -> &Tx<'a> {
        self.tx
    }
}

impl Service {
    /// A change that nobody has asked for, as of now.
    pub(super) async fn change<T: Send + 'static, E: From<StoreError> + Send + 'static>(
        &self,
        change: impl FnOnce(&Change<'_>) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E> {
        let (policy, now) = (self.policy, self.uptime.moment());
        self.store.write(move |tx| change(&Change { tx, policy, now })).await
    }

    /// As of when the request arrived, and once only, however often Discord delivers it.
    pub(super) async fn change_for<T: Send + 'static>(
        &self,
        caller: Caller,
        change: impl FnOnce(&Change<'_>) -> Result<T, ActError> + Send + 'static,
    ) -> Result<T, ActError> {
        let (policy, now) = (self.policy, caller.at);
        self.store
            .write(move |tx| caller.claim(tx).and_then(|()| change(&Change { tx, policy, now })))
            .await
    }
}
