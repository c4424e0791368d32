//! Keeps right-to-left text from reordering the words around it.

pub(crate) const ISOLATE: char = '\u{2068}';
pub(crate) const END_ISOLATE: char = '\u{2069}';

/// Someone's text on one line, without the invisible characters that set a direction.
pub(crate) fn plain(text: &str) -> String {
    let sets_direction = |c: &char| matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let breaks_line = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    text.chars()
        .filter(|c| !sets_direction(c))
        .map(|c| if breaks_line(c) { ' ' } else { c })
        .collect()
}

/// [`plain`] text that stays in its place in a sentence. Left-to-right text needs no marks for that.
pub(crate) fn isolate(text: &str) -> String {
    let text = plain(text);
    if text.contains(is_right_to_left) { format!("{ISOLATE}{text}{END_ISOLATE}") } else { text }
}

/// The blocks that Unicode reserves for right-to-left scripts.
fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_right_to_left_text_is_isolated_and_nothing_in_it_can_break_out() {
        assert_eq!(isolate("Zoë \u{202e}ada\u{2067}"), "Zoë ada");
        assert_eq!(isolate("\u{2069}שרה\u{2029}x"), "\u{2068}שרה x\u{2069}");
        assert_eq!(isolate(&isolate("محمد")), "\u{2068}محمد\u{2069}");
    }
}
