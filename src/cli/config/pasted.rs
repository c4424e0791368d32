//! Checking pasted settings, and undoing what word processors, clipboards and Windows habits do.

use std::path::PathBuf;

const QUOTES: [char; 11] = ['"', '\'', '`', '“', '”', '„', '‘', '’', '‚', '«', '»'];
const INVISIBLE: [char; 7] =
    ['\u{ad}', '\u{200b}', '\u{200c}', '\u{200d}', '\u{200e}', '\u{2060}', '\u{feff}'];
const PATH_KEYS: [&str; 2] = ["path", "tables"];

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

/// Off Windows, `C:\bot\morris.db` would quietly become one oddly named file.
pub(super) fn path(written: &str) -> Result<PathBuf, String> {
    let written = written.trim();
    if written.is_empty() {
        Err("the path is empty".to_owned())
    } else if written.contains(char::is_control) {
        Err("the path holds a control character; write / between folders".to_owned())
    } else if !cfg!(windows) && written.contains('\\') {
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
    let url = reqwest::Url::parse(text.trim())
        .ok()
        .filter(is_origin)
        .ok_or("the address must be an origin such as http://127.0.0.1:3000, without /api/v10")?;
    Ok(url.origin().ascii_serialization())
}

/// Makes TOML of curly quotes, odd spaces and paths with single backslashes. Lines keep their numbers.
pub(super) fn straighten(text: &str) -> String {
    let lines = text.lines().map(|line| {
        let line = line.replace(INVISIBLE, "");
        let line = line.trim();
        straighten_setting(line).unwrap_or_else(|| line.to_owned())
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn straighten_setting(line: &str) -> Option<String> {
    let (key, value) = line.split_once('=').filter(|_| !line.starts_with('#'))?;
    let (key, value) = (key.trim(), value.trim());
    let is_path = key.rsplit('.').next().is_some_and(|name| PATH_KEYS.contains(&name));
    // "C:\temp\new.db" is valid TOML, but with a tab and a line break in it.
    let is_as_meant = |parsed: toml::Table| {
        !is_path || parsed["v"].as_str().is_none_or(|path| !path.contains(char::is_control))
    };
    if toml::from_str(&format!("v = {value}")).is_ok_and(is_as_meant) {
        return Some(format!("{key} = {value}"));
    }
    let inside = value.strip_prefix(QUOTES)?;
    let (end, _) = inside.match_indices(QUOTES).find(|&(at, quote)| {
        let after = inside[at + quote.len()..].trim_start();
        after.is_empty() || after.starts_with('#')
    })?;
    Some(format!("{key} = \"{}\"", inside[..end].replace('\\', "\\\\").replace('"', "\\\"")))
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
    fn curly_quotes_and_hard_spaces_are_read_as_meant() {
        for value in ["“@”", "‘@’ # Ada’s", "\"@”", "„@“", "\u{a0}\"Bot @ \"", "\"\"@\"\""]
        {
            let text = format!("[discord]\n\u{a0}token\u{a0}= {}", value.replace('@', TOKEN));

            let token = ConfigFile::parse(&text).unwrap().discord.token;

            assert_eq!(token.as_deref(), Some(TOKEN), "{value}");
        }
    }

    #[test]
    fn backslashes_in_a_path_are_never_taken_for_escapes() {
        for path in [r"C:\temp\new.db", r"C:\Users\ada\morris.db", r"\\nas\bot\morris.db"] {
            for written in [path.to_owned(), path.replace('\\', r"\\")] {
                let parsed = ConfigFile::parse(&format!("[database]\npath = \"{written}\""));

                match parsed.map(|file| file.database.path) {
                    Ok(read) => assert!(cfg!(windows) && read == Some(path.into())),
                    Err(problem) => {
                        assert!(problem.starts_with(&format!("line 2: {path} is a")), "{problem}");
                    }
                }
            }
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
