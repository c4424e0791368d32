//! Checking settings that are pasted: the token, paths and addresses.

use std::path::PathBuf;

const QUOTES: [char; 11] = ['"', '\'', '`', '“', '”', '„', '‘', '’', '‚', '«', '»'];
const INVISIBLE: [char; 7] =
    ['\u{ad}', '\u{200b}', '\u{200c}', '\u{200d}', '\u{200e}', '\u{2060}', '\u{feff}'];

/// The token without the spaces, quotes and `Bot ` around it. A problem never quotes it.
pub(super) fn token(pasted: &str) -> Result<String, String> {
    let pasted = pasted.replace(INVISIBLE, "").replace(QUOTES, " ");
    let mut words = pasted.split_whitespace().peekable();
    while words.next_if(|word| word.eq_ignore_ascii_case("bot")).is_some() {}
    let token: String = words.collect();
    match token.chars().find(|&c| !c.is_ascii_alphanumeric() && !"._-+/=".contains(c)) {
        Some(stray) => Err(format!(
            "a token cannot contain {stray:?}; copy it again from the Bot page of the Developer Portal"
        )),
        None => Ok(token),
    }
}

/// A path is used as written or refused, since one that was tidied would name another file.
pub(super) fn path(written: &str) -> Result<PathBuf, String> {
    if written.is_empty() {
        Err("the path is empty".to_owned())
    } else if written.trim() != written {
        Err(format!(
            "the path {written:?} begins or ends with a space or a line break; remove that"
        ))
    } else if written.contains(char::REPLACEMENT_CHARACTER) {
        Err("the path is not UTF-8".to_owned())
    } else if written.contains(char::is_control) {
        Err("the path holds a control character; write / between folders".to_owned())
    } else if !cfg!(windows) && written.contains('\\') {
        // It would quietly become one oddly named file.
        Err(format!("{written} is a Windows path; on this system, write / between folders"))
    } else {
        Ok(written.into())
    }
}

/// A mistyped address must stop the bot, and not send it to Discord itself.
pub(super) fn origin(text: &str) -> Result<String, String> {
    let is_origin = |url: &reqwest::Url| {
        matches!(url.scheme(), "http" | "https")
            && url.path() == "/"
            && url.query().is_none()
            && url.username().is_empty()
    };
    let problem = "the address must be an origin such as http://127.0.0.1:3000, without /api/v10";
    let url = reqwest::Url::parse(text.trim()).ok().filter(is_origin).ok_or(problem)?;
    Ok(url.origin().ascii_serialization())
}

/// The remedy for a line that is not TOML.
pub(super) fn advice(line: &str) -> &'static str {
    if line.contains(|c: char| !c.is_ascii() && QUOTES.contains(&c)) {
        "; write straight quotes (\") in place of curly ones"
    } else if line.contains('\\') {
        "; write / between folders"
    } else if line.contains(|c: char| INVISIBLE.contains(&c) || !c.is_ascii() && c.is_whitespace())
    {
        "; the line holds an invisible character, so type it again"
    } else {
        "; write each setting once, as key = value under its [section], with text in quotes, and true or false without"
    }
}

/// Hides whatever is long and unbroken enough to be part of a token.
pub(super) fn without_secrets(message: &str) -> String {
    const SHORTEST_SECRET: usize = 24;
    let words = message.split(|c: char| !c.is_ascii_alphanumeric() && !"._-".contains(c));
    let secrets =
        words.filter(|word| word.len() >= SHORTEST_SECRET && word.contains(char::is_uppercase));
    secrets.fold(message.to_owned(), |message, secret| message.replace(secret, "…"))
}

#[cfg(test)]
mod tests {
    use super::super::file::ConfigFile;
    use super::*;

    const TOKEN: &str = "MTIzNDU2Nzg5MDEyMzQ1Njc4.made-up.for_a_test";

    #[test]
    fn a_token_survives_the_clipboard() {
        for form in [" @\r\n", "\"@\"", "'Bot @'", "bot  “@”", "\u{200b}@\u{a0}", "`@`"] {
            assert_eq!(token(&form.replace('@', TOKEN)).as_deref(), Ok(TOKEN), "{form}");
        }
        assert_eq!(token("Bottle.a\n b").as_deref(), Ok("Bottle.ab"));
    }

    #[test]
    fn what_a_word_processor_did_to_a_line_is_refused_with_the_remedy() {
        for (line, remedy) in
            [("token = “@”", "straight quotes"), ("token =\u{a0}'@'", "invisible")]
        {
            let text = format!("[discord]\n{}", line.replace('@', TOKEN));

            let problem = ConfigFile::parse(&text).err().unwrap();

            assert!(problem.starts_with("line 2: ") && problem.contains(remedy), "{problem}");
        }
    }

    #[test]
    fn a_path_is_used_as_written_or_refused() {
        let read = |path: &str| {
            ConfigFile::parse(&format!("[database]\npath = \"{path}\""))
                .map(|file| file.database.path)
        };
        for invisible in INVISIBLE {
            let path = format!("بازی{invisible}ها/morris.db");
            assert_eq!(read(&path), Ok(Some(path.into())));
        }
        for path in [r"C:\temp\new.db", r"C:\Users\ada\morris.db"] {
            assert!(read(path).unwrap_err().contains("write / between folders"), "{path}");
        }
        for path in ["", " morris.db", "morris.db\u{a0}", "caf\u{fffd}.db"] {
            assert!(read(path).unwrap_err().starts_with("line 2: the path"), "{path}");
        }
    }

    #[test]
    fn a_misplaced_token_is_reported_by_line_and_never_repeated() {
        for text in
            ["\ndiscord = '@'", "[discord]\ntoken = @", "\n@", "\n@ = 1", "[discord]\ntoken = '@…'"]
        {
            let problem = ConfigFile::parse(&text.replace('@', TOKEN)).err().unwrap();

            assert!(problem.starts_with("line 2: ") && !problem.contains("MTIz"), "{problem}");
        }
    }
}
