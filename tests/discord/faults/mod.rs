//! What `docs/hosts/guarantees.md` promises when the process, the network, a channel or the disk fails.

mod database;
mod kills;
mod ordering;
mod panics;
mod places;
mod random_kills;
mod requests;

use std::time::Duration;

use crate::loopback::{Bot, Discord, Fault, Message, Table, running};

const CALLBACK: &str = "POST /interactions";
/// Longer than any test waits.
const FOR_EVER: Duration = Duration::from_secs(600);
const LONG_LIMIT: Fault = Fault::RateLimit { retry_after: FOR_EVER, global: false };

/// A game between ada (White) and bob that has just begun.
fn game() -> (Discord, Bot, Table) {
    let (discord, bot) = running();
    let [ada, bob] = discord.people(["ada", "bob"]);
    let table = Table::between(&ada, &bob);
    (discord, bot, table)
}

/// Moves from a DM, so that the board has to follow by a stored token or the bot's.
fn move_from_afar(table: &mut Table, mv: &str) {
    table.mover().in_dm().run(&format!("/morris move move:{mv}")).reply();
    table.expect(mv);
}

/// The public messages in `general` that have this button.
fn offering(discord: &Discord, label: &str) -> Vec<Message> {
    let mut messages = discord.messages(discord.general);
    messages.retain(|message| !message.is_private() && message.offers(label));
    messages
}
