//! Turns the commands that a text names into ones that can be tapped.

use std::collections::HashMap;

use parking_lot::RwLock;
use serde_json::Value;

use super::text::length;

const SUBCOMMAND: u64 = 1;

/// The id that Discord gave each subcommand's parent, by a name such as `/morris play`.
#[derive(Default)]
pub(crate) struct Commands(RwLock<HashMap<String, String>>);

impl Commands {
    /// From the list that Discord holds.
    pub(super) fn learn(&self, registered: &[Value]) {
        let mut ids = HashMap::new();
        for command in registered {
            let named = command["name"].as_str().zip(command["id"].as_str());
            let Some((parent, id)) = named else { continue };
            let options = command["options"].as_array().into_iter().flatten();
            let names =
                options.filter(|it| it["type"] == SUBCOMMAND).filter_map(|it| it["name"].as_str());
            ids.extend(names.map(|name| (format!("/{parent} {name}"), id.to_owned())));
        }
        *self.0.write() = ids;
    }

    /// Links each command that stands between backticks, for as long as the text stays within `most`.
    /// A link cannot hold options, so they follow it.
    pub(super) fn linked(&self, text: &str, most: usize) -> String {
        let (ids, mut room) = (self.0.read(), most.saturating_sub(length(text)));
        let (mut linked, mut rest) = (String::new(), text);
        while let Some((before, after)) = rest.split_once("`/")
            && let Some((code, after)) = after.split_once('`')
        {
            let words = Vec::from_iter(code.splitn(3, ' '));
            let name = format!("/{}", words[..words.len().min(2)].join(" "));
            let options = words.get(2).map(|options| format!(" `{options}`")).unwrap_or_default();
            // People's own backticks are escaped.
            let id = ids.get(&name).filter(|_| !before.ends_with('\\'));
            let plain = format!("`/{code}`");
            let link = id.map(|id| format!("<{name}:{id}>{options}"));
            let shown =
                link.filter(|it| length(it) <= length(&plain) + room).unwrap_or(plain.clone());
            room -= length(&shown) - length(&plain);
            linked.extend([before, &shown]);
            rest = after;
        }
        linked + rest
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::super::text::escape;
    use super::*;

    fn commands() -> Commands {
        let commands = Commands::default();
        commands.learn(&[
            json!({ "id": "7", "name": "morris", "options": [{ "type": 1, "name": "play" }] }),
        ]);
        commands
    }

    #[test]
    fn known_commands_become_links_and_keep_their_options() {
        assert_eq!(
            commands()
                .linked("`/morris play`, `d6`, `/morris play color:Black` or `/morris fly`", 99),
            "</morris play:7>, `d6`, </morris play:7> `color:Black` or `/morris fly`"
        );
    }

    #[test]
    fn a_name_is_never_linked_and_no_link_pushes_a_text_over_its_limit() {
        let name = escape("`/morris play now`");
        assert_eq!(commands().linked(&name, 99), name);
        let twice = "`/morris play` `/morris play`";
        assert_eq!(commands().linked(twice, 32), "</morris play:7> `/morris play`");
    }
}
