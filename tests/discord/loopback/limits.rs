//! Discord's limits on messages, choices, forms and commands.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

use super::errors::{ApiError, require};
use super::message::{Message, list, text};

pub(super) const UPLOAD_BYTES: usize = 10 << 20;

fn length(value: &str, allowed: RangeInclusive<usize>, what: &str) -> Result<(), ApiError> {
    require(
        allowed.contains(&value.chars().count()),
        &format!("{what} takes {allowed:?} characters: {value:?}"),
    )
}

pub(super) fn message(message: &Message) -> Result<(), ApiError> {
    if message.text().trim().is_empty() && message.attachments.is_empty() && message.rows.is_empty()
    {
        return Err(ApiError::EmptyMessage);
    }
    length(&message.content, 0..=2000, "content")?;
    require(message.embeds.len() <= 10, "at most 10 embeds")?;
    for embed in &message.embeds {
        length(text(&embed["title"]), 0..=256, "an embed's title")?;
        length(text(&embed["description"]), 0..=4096, "an embed's description")?;
    }
    require(message.attachments.len() <= 10, "at most 10 files")?;
    for file in &message.attachments {
        length(&file.description, 0..=1024, "alt text")?;
        if file.bytes.len() > UPLOAD_BYTES {
            return Err(ApiError::TooLarge);
        }
    }
    rows(&message.rows)
}

fn rows(rows: &[Value]) -> Result<(), ApiError> {
    require(rows.len() <= 5, "at most 5 rows")?;
    let mut ids = HashSet::new();
    for row in rows {
        let components = list(&row["components"]);
        let room = if components.iter().all(|component| component["type"] == 2) { 5 } else { 1 };
        require(
            (1..=room).contains(&components.len()),
            "a row holds 1 to 5 buttons, or one other component",
        )?;
        for component in components {
            length(text(&component["label"]), 0..=80, "a label")?;
            if component["type"] == 3 {
                require(
                    (1..=25).contains(&list(&component["options"]).len()),
                    "a select has 1 to 25 options",
                )?;
            }
            if component["url"].is_null() {
                length(text(&component["custom_id"]), 1..=100, "a custom_id")?;
                require(
                    ids.insert(text(&component["custom_id"])),
                    "a custom_id is unique in its message",
                )?;
            }
        }
    }
    Ok(())
}

pub(super) fn choices(choices: &[Value]) -> Result<(), ApiError> {
    require(choices.len() <= 25, "at most 25 choices")?;
    choices.iter().try_for_each(|choice| {
        length(text(&choice["name"]), 1..=100, "a choice's name")?;
        length(text(&choice["value"]), 0..=100, "a choice's value")
    })
}

pub(super) fn form(form: &Value) -> Result<(), ApiError> {
    length(text(&form["custom_id"]), 1..=100, "a form's custom_id")?;
    length(text(&form["title"]), 1..=45, "a form's title")?;
    require(!list(&form["components"]).is_empty(), "a form has a box")?;
    rows(list(&form["components"]))
}

/// An entry of a member's menu has a name in any case, and nothing else.
pub(super) fn user_command(command: &Value) -> Result<(), ApiError> {
    length(text(&command["name"]), 1..=32, "a name")?;
    require(text(&command["description"]).is_empty(), "a menu's entry has no description")?;
    require(list(&command["options"]).is_empty(), "a menu's entry has no options")
}

/// Checks a command, a subcommand or an option, and all below it.
pub(super) fn command(node: &Value) -> Result<(), ApiError> {
    let translations = |key: &str| node[key].as_object().into_iter().flat_map(|map| map.values());
    for name in translations("name_localizations").chain([&node["name"]]).map(text) {
        length(name, 1..=32, "a name")?;
        require(
            name == name.to_lowercase() && !name.contains(' '),
            &format!("{name:?} is not one lower-case word"),
        )?;
    }
    for description in translations("description_localizations").chain([&node["description"]]) {
        length(text(description), 1..=100, "a description")?;
    }
    choices(list(&node["choices"]))?;
    require(
        list(&node["choices"]).is_empty() || node["autocomplete"] != true,
        "choices or autocomplete, not both",
    )?;
    let options = list(&node["options"]);
    require(options.len() <= 25, "at most 25 options")?;
    require(
        options.is_sorted_by_key(|option| option["required"] != true),
        "required options come first",
    )?;
    options.iter().try_for_each(command)
}
