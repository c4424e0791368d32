//! Forms with one box, which Discord calls modals.

use serde_json::{Value, json};
use serenity::all::{ActionRowComponent, ModalInteractionData};

use super::content::clip;

/// Like a button's id, it starts with its format's version and outlives the process.
pub(super) const IMPORT: &str = "1:import";

const LONGEST_HEADING: usize = 45;
const LONGEST_EXAMPLE: usize = 100;
const LONGEST_ENTRY: usize = 4000;

pub(super) struct Form {
    pub(super) id: &'static str,
    pub(super) title: String,
    pub(super) label: String,
    pub(super) example: String,
}

impl Form {
    pub(super) fn json(&self) -> Value {
        let paragraph = json!({
            "type": 4,
            "style": 2,
            "custom_id": "text",
            "label": clip(&self.label, LONGEST_HEADING),
            "placeholder": clip(&self.example, LONGEST_EXAMPLE),
            "max_length": LONGEST_ENTRY,
            "required": true,
        });
        json!({
            "custom_id": self.id,
            "title": clip(&self.title, LONGEST_HEADING),
            "components": [{ "type": 1, "components": [paragraph] }],
        })
    }
}

/// What was written in the box.
pub(super) fn entry(data: &ModalInteractionData) -> &str {
    let mut components = data.components.iter().flat_map(|row| &row.components);
    let text = components.find_map(|component| match component {
        ActionRowComponent::InputText(input) => input.value.as_deref(),
        _ => None,
    });
    text.unwrap_or_default()
}
