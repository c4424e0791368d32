//! Turns a typed line such as `/morris play difficulty:Easy` into what a client sends, by the registered commands.
//! What no client could send fails the test.

use serde_json::{Value, json};

use super::message::{id, list, text};
use super::person::Person;
use super::world::World;

pub(super) const USER_COMMAND: u64 = 2;
const SUBCOMMAND_GROUP: u64 = 2;
const STRING: u64 = 3;
const USER: u64 = 6;
const CHANNEL: u64 = 7;

/// The command's words, and each option's name and text. A value runs up to the next `name:`.
fn split(line: &str) -> (Vec<&str>, Vec<(&str, String)>) {
    let (mut path, mut options) = (Vec::new(), Vec::<(&str, String)>::new());
    for word in line.trim_start_matches('/').split(' ') {
        match (word.split_once(':'), options.last_mut()) {
            (Some((name, value)), _) => options.push((name, value.to_owned())),
            (None, Some((_, value))) => *value += &format!(" {word}"),
            (None, None) => path.push(word),
        }
    }
    (path, options)
}

fn named<'a>(nodes: &'a [Value], name: &str) -> &'a Value {
    nodes
        .iter()
        .find(|node| node["name"] == name)
        .unwrap_or_else(|| panic!("{name:?} is not registered"))
}

fn value(option: &Value, typed: &str) -> Value {
    match (list(&option["choices"]), option["type"].as_u64()) {
        ([], Some(STRING | CHANNEL)) => json!(typed),
        ([], Some(USER)) => json!(typed.trim_start_matches("<@").trim_end_matches('>')),
        ([], _) => typed.parse().unwrap_or_else(|_| panic!("{typed:?} does not suit {option}")),
        (choices, _) => named(choices, typed)["value"].clone(),
    }
}

impl World {
    /// When `completing`, the line's last option is the one being typed.
    pub(super) fn invocation(&self, person: &Person, line: &str, completing: bool) -> Value {
        let (path, typed) = split(line);
        let mut nodes = vec![named(&self.commands, path[0])];
        self.assert_offered(nodes[0], person);
        for name in &path[1..] {
            nodes.push(named(list(&nodes[nodes.len() - 1]["options"]), name));
        }
        let known = list(&nodes[nodes.len() - 1]["options"]);
        for option in known {
            assert!(option["type"].as_u64() > Some(SUBCOMMAND_GROUP), "{line} needs a subcommand");
            let given = typed.iter().any(|(name, _)| option["name"] == *name);
            assert!(
                given || completing || option["required"] != true,
                "{line} needs {}",
                option["name"]
            );
        }

        let mut options = Vec::new();
        let mut resolved = json!({});
        for (index, (name, text)) in typed.iter().enumerate() {
            let option = named(known, name);
            let focused = completing && index + 1 == typed.len();
            assert!(!focused || option["autocomplete"] == true, "{name} has no autocomplete");
            let value = if focused { json!(text) } else { value(option, text) };
            if option["type"] == USER {
                self.resolve(&mut resolved, &value, person);
            } else if option["type"] == CHANNEL {
                resolved["channels"][text] =
                    json!({ "id": text, "type": 0, "name": "channel", "permissions": "0" });
            }
            options.push(json!({ "name": name, "type": option["type"], "value": value }));
            if focused {
                options[index]["focused"] = json!(true);
            }
        }
        for node in nodes[1..].iter().rev() {
            options =
                vec![json!({ "name": node["name"], "type": node["type"], "options": options })];
        }
        json!({ "id": nodes[0]["id"], "name": path[0], "type": 1, "options": options, "resolved": resolved })
    }

    pub(super) fn menu_invocation(&self, person: &Person, entry: &str, member: &Person) -> Value {
        let (command, target) = (named(&self.commands, entry), json!(member.id.to_string()));
        assert_eq!(command["type"], USER_COMMAND, "{entry} is not on a member's menu");
        self.assert_offered(command, person);
        let mut resolved = json!({});
        self.resolve(&mut resolved, &target, person);
        json!({ "id": command["id"], "name": entry, "type": USER_COMMAND, "target_id": target, "resolved": resolved })
    }

    fn resolve(&self, resolved: &mut Value, user: &Value, asker: &Person) {
        let id = id(user).expect("a user option takes a mention");
        resolved["users"][text(user)] = self.user_json(id);
        if self.places[&asker.channel].server().is_some() {
            let mut member = self.member_json(id);
            member.as_object_mut().unwrap().remove("user");
            resolved["members"][text(user)] = member;
        }
    }

    fn assert_offered(&self, command: &Value, person: &Person) {
        let (place, profile) = (&self.places[&person.channel], &self.people[&person.id]);
        let allows = |key: &str, wanted: u8| {
            command[key].is_null() || list(&command[key]).contains(&json!(wanted))
        };
        let installed = (place.has_bot() && allows("integration_types", 0))
            || (profile.installed_app && allows("integration_types", 1));
        let in_context = allows("contexts", place.context());
        let permitted = command["default_member_permissions"].is_null() || profile.admin;
        assert!(
            installed && in_context && permitted,
            "{} is not offered to {} here",
            command["name"],
            profile.name
        );
    }
}
