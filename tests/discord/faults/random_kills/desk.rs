//! What the organiser has ordered since the last kill, and checking that what was confirmed is stored.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::Verdict;
use crate::loopback::{Bot, Interaction, Message, Person};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Column {
    Paused,
    Name,
}

struct Order {
    command: Interaction,
    /// Words of the reply that confirms it.
    confirmation: Option<&'static str>,
    /// In SQL.
    value: String,
}

#[derive(Default)]
pub(super) struct Desk {
    /// By tournament.
    orders: BTreeMap<(u64, Column), Vec<Order>>,
    /// The games that may have been given a result, or another one.
    pub(super) rulings: BTreeSet<u64>,
}

impl Desk {
    pub(super) fn set_paused(&mut self, by: &Person, id: u64, is_paused: bool) -> &Interaction {
        let (verb, confirmation) =
            if is_paused { ("pause", "** is paused.") } else { ("resume", "** goes on.") };
        let command = by.run(&format!("/morris-tournament {verb} tournament:{id}"));
        self.note(
            id,
            Column::Paused,
            Order { command, confirmation: Some(confirmation), value: is_paused.to_string() },
        )
    }

    pub(super) fn edit(&mut self, by: &Person, id: u64, name: &str, more: &str) -> &Interaction {
        let command = by.run(&format!("/morris-tournament edit tournament:{id} name:{name}{more}"));
        let value = format!("'{name}'");
        self.note(id, Column::Name, Order { command, confirmation: Some("Changed."), value })
    }

    /// Starting lifts a pause.
    pub(super) fn start(&mut self, by: &Person, id: u64, card: &Message) -> &Interaction {
        let (command, value) = (by.click(card, "Start"), false.to_string());
        self.note(id, Column::Paused, Order { command, confirmation: None, value })
    }

    fn note(&mut self, id: u64, column: Column, order: Order) -> &Interaction {
        let orders = self.orders.entry((id, column)).or_default();
        orders.push(order);
        &orders.last().unwrap().command
    }

    pub(super) fn may_have_resumed(&self, id: u64) -> bool {
        self.orders.get(&(id, Column::Paused)).into_iter().flatten().any(|it| it.value == "false")
    }

    /// Call it with the bot dead. Returns how many orders it could check.
    pub(super) fn check(&self, bot: &Bot) -> Result<usize, String> {
        let mut checked = 0;
        for (&(id, column), orders) in &self.orders {
            // Several may have overtaken each other.
            let [order] = &orders[..] else { continue };
            if order
                .command
                .reply_within(Duration::ZERO)
                .is_some_and(|it| order.confirmation.is_some_and(|words| it.says(words)))
            {
                is_stored(bot, &format!("id = {id} AND {column:?} = {}", order.value))?;
                checked += 1;
            }
        }
        Ok(checked)
    }
}

fn is_stored(bot: &Bot, condition: &str) -> Verdict {
    match bot.number(&format!("SELECT count(*) FROM tournaments WHERE {condition}")) {
        0 => Err(format!("a confirmed order is lost: no tournament has {condition}")),
        _ => Ok(()),
    }
}
