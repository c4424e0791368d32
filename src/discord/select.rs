//! Select menus. A choice's value is a button id, so picking it is handled like a press.

use serde_json::{Value, json};
use serenity::all::{ComponentInteractionData, ComponentInteractionDataKind};

use super::button::ButtonId;
use super::content::clip;

pub(super) const MOST_CHOICES: usize = 25;
const LONGEST_TEXT: usize = 100;

#[derive(Clone, Debug)]
pub(super) struct Select {
    pub(super) prompt: String,
    pub(super) choices: Vec<Choice>,
}

#[derive(Clone, Debug)]
pub(super) struct Choice {
    pub(super) id: ButtonId,
    pub(super) label: String,
    pub(super) note: Option<String>,
}

impl Select {
    /// The row that it fills, as the message's select of this `number`.
    pub(super) fn row(&self, number: usize) -> Value {
        let select = json!({
            "type": 3,
            "custom_id": format!("list:{number}"),
            "placeholder": clip(&self.prompt, LONGEST_TEXT),
            "options": Value::from_iter(self.choices.iter().map(Choice::json)),
        });
        json!({ "type": 1, "components": [select] })
    }
}

impl Choice {
    fn json(&self) -> Value {
        let mut json =
            json!({ "value": self.id.to_string(), "label": clip(&self.label, LONGEST_TEXT) });
        if let Some(note) = &self.note {
            json["description"] = clip(note, LONGEST_TEXT).into();
        }
        json
    }
}

/// The id of the button that was pressed, or of the choice that was picked.
pub(super) fn chosen_id(data: &ComponentInteractionData) -> &str {
    match &data.kind {
        ComponentInteractionDataKind::StringSelect { values } => {
            values.first().unwrap_or(&data.custom_id)
        }
        _ => &data.custom_id,
    }
}
