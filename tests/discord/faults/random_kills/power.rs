//! A power cut: the database and its log go back to what each held at its last sync.

use std::fs;

use crate::loopback::Bot;

/// Has the bot keep a copy of each file at every sync.
pub(super) fn record_syncs(bot: Bot) -> Bot {
    bot.preload(include_str!("synced_copies.c"))
}

/// Call it with the bot dead. Returns whether there was anything to drop.
pub(super) fn drop_unsynced(bot: &Bot) -> bool {
    fs::remove_file(bot.path("morris.db-shm")).unwrap();
    let dropped = ["morris.db", "morris.db-wal"].map(|name| {
        let written = fs::read(bot.path(name)).unwrap();
        let synced = fs::read(bot.path(&format!("{name}.synced"))).expect("syncs are recorded");
        fs::write(bot.path(name), &synced).unwrap();
        written != synced
    });
    dropped.contains(&true)
}
