//! One interaction, from the gateway's event to its answer.

pub(crate) mod button_id;
pub(crate) mod call;
pub(crate) mod dispatch;
pub(crate) mod halt;
pub(crate) mod options;
pub(crate) mod responder;
