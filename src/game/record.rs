//! A match as a PGN-style record.

use std::fmt::Write;

use super::{Game, Player};
use crate::morris::Color;

const LINE_WIDTH: usize = 80;

impl Game {
    pub(crate) fn record(&self) -> String {
        let score = self.outcome().map_or("*", |outcome| outcome.score());
        let mut tags = vec![
            ("Game", self.id.to_string()),
            ("White", name(self.player(Color::White))),
            ("Black", name(self.player(Color::Black))),
            ("Result", score.to_owned()),
        ];
        if let Ok(created) = jiff::Timestamp::from_millisecond(self.created_at.0) {
            tags.push(("Date", created.strftime("%Y.%m.%d").to_string()));
        }
        tags.extend(self.terms.clock.map(|clock| ("TimeControl", clock.in_seconds())));
        tags.extend(self.outcome().map(|outcome| ("Termination", outcome.reason.key().to_owned())));

        let mut text = String::new();
        for (tag, value) in tags {
            let _ = writeln!(text, "[{tag} \"{}\"]", escape(&value));
        }
        let words = self.moves.iter().enumerate().map(|(ply, played)| match ply % 2 {
            0 => format!("{}. {}", ply / 2 + 1, played.mv),
            _ => played.mv.to_string(),
        });
        format!("{text}\n{}\n", wrap(words.chain([score.to_owned()])))
    }
}

fn name(player: &Player) -> String {
    match player {
        Player::Person(person) => person.name.clone(),
        Player::Computer(level) => format!("Computer ({level})"),
        Player::Former => "a former player".to_owned(),
        Player::Anyone => "?".to_owned(),
    }
}

/// Keeps a value inside its quotes and on its line.
fn escape(value: &str) -> String {
    let breaks_line = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    value.replace('\\', "\\\\").replace('"', "\\\"").replace(breaks_line, " ")
}

fn wrap(words: impl Iterator<Item = String>) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.len() + 1 + word.len() <= LINE_WIDTH => {
                line.push(' ');
                line.push_str(&word);
            }
            _ => lines.push(word),
        }
    }
    lines.join("\n")
}
