//! Text that fits Discord's limits, and people's text that stays text.

use crate::bidi::{self, END_ISOLATE, ISOLATE};

/// As Discord's strictest check counts: in UTF-16 units.
pub(crate) fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// At most `most` characters, counted as by [`length`]. An isolate that is cut short is closed.
pub(crate) fn clip(text: &str, most: usize) -> String {
    let mut units = 0;
    let fits = |c: &char| {
        units += c.len_utf16();
        units <= most
    };
    let mut clipped: String = text.chars().take_while(fits).collect();
    let is_open = clipped.rfind(ISOLATE) > clipped.rfind(END_ISOLATE);
    if is_open && clipped.pop() != Some(ISOLATE) {
        clipped.push(END_ISOLATE);
    }
    clipped
}

/// Makes someone's text show as typed and in its place: no Markdown, link, mention or line break.
pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in unlink(&bidi::isolate(text)).chars() {
        match c {
            '\\' | '*' | '_' | '~' | '`' | '|' | '<' | '>' | '[' | ']' | '#' | ':' | '-' => {
                escaped.extend(['\\', c])
            }
            '@' => escaped.push_str("@\u{200b}"),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// Breaks links with an invisible space. Discord makes `discord.gg/x` an invitation even without a
/// scheme, so it is the dots before a slash that count.
pub(crate) fn unlink(text: &str) -> String {
    let unlink_word = |word: &str| {
        let is_link = word.contains(['/', '\\']) || word.to_lowercase().contains("www.");
        if is_link {
            word.replace('.', ".\u{200b}").replace("://", ":\u{200b}//")
        } else {
            word.to_owned()
        }
    };
    text.split_inclusive(' ').map(unlink_word).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hostile_name_stays_text() {
        assert_eq!(escape("@everyone <@&5> _x_\n"), "@\u{200b}everyone \\<@\u{200b}&5\\> \\_x\\_ ");
    }

    #[test]
    fn a_link_is_broken_with_or_without_a_scheme_and_a_dotted_name_is_left_alone() {
        for link in ["discord.gg/x", "join Discord.com/invite/x", "https://host/x", "www.a.org"] {
            let shown = escape(link).replace('\\', "");
            assert!(!shown.contains(link) && shown.replace('\u{200b}', "") == link, "{shown:?}");
        }
        assert_eq!(escape("john.doe 1/2"), "john.doe 1/2");
    }

    #[test]
    fn clipping_never_splits_a_character_or_leaves_an_isolate_open() {
        assert_eq!([2, 3, 9].map(|most| clip("a😀b", most)), ["a", "a😀", "a😀b"]);
        let name = format!("a{}", escape("שרה"));
        assert_eq!([2, 4, 6].map(|most| clip(&name, most)), ["a", "a\u{2068}ש\u{2069}", &name]);
    }
}
