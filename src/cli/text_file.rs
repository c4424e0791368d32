//! Text files as editors and shells save them: with a byte-order mark, in UTF-16, with any line ending.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

const LARGEST_MEBIBYTES: u64 = 1;
const LARGEST_BYTES: u64 = LARGEST_MEBIBYTES << 20;

/// `Display` completes "Cannot read FILE: …".
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum NotText {
    #[error("line {0} is not text in UTF-8 or UTF-16; save the file as UTF-8")]
    Garbled(usize),
    #[error("it is rich text (RTF); save it as plain text")]
    RichText,
}

pub(super) fn read(path: &Path) -> io::Result<String> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    // A device or a pipe tells no length, so the reading has its own bound.
    if file.metadata()?.len() > LARGEST_BYTES
        || file.take(LARGEST_BYTES + 1).read_to_end(&mut bytes)? as u64 > LARGEST_BYTES
    {
        let cause = format!("it is larger than the limit of {LARGEST_MEBIBYTES} MiB");
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
    }
    decode_as_written(&bytes).map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))
}

/// The next line, without the mark that a Windows shell or a saved script begins with.
/// `None` at the end of input.
pub(super) fn read_line(input: impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if input.take(LARGEST_BYTES + 1).read_until(b'\n', &mut bytes)? as u64 > LARGEST_BYTES {
        let cause = format!("a line is longer than the limit of {LARGEST_MEBIBYTES} MiB");
        return Err(io::Error::new(io::ErrorKind::InvalidData, cause));
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok((!line.is_empty()).then(|| line.trim_start_matches('\u{feff}').to_owned()))
}

/// The text, without its mark and with `\n` between lines.
pub(super) fn decode(bytes: &[u8]) -> Result<String, NotText> {
    // A second mark comes from joining files.
    Ok(decode_as_written(bytes)?.replace('\u{feff}', ""))
}

/// Keeps a mark inside the text, where it may be part of a path.
fn decode_as_written(bytes: &[u8]) -> Result<String, NotText> {
    let encoding = Encoding::for_bom(bytes).map_or_else(|| guess(bytes), |(marked, _)| marked);
    let (text, is_malformed) = encoding.decode_with_bom_removal(bytes);
    // Ctrl-Z comes from DOS's `copy`.
    let text = text.trim_end_matches('\x1a');
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    let is_bad = |c| c == '\0' || is_malformed && c == char::REPLACEMENT_CHARACTER;
    match text.lines().position(|line| line.contains(is_bad)) {
        Some(index) => Err(NotText::Garbled(index + 1)),
        None if text.starts_with("{\\rtf") => Err(NotText::RichText),
        None => Ok(text),
    }
}

/// Mostly-ASCII text in UTF-16 has a zero in every other byte. Windows-1252 is Notepad's "ANSI".
fn guess(bytes: &[u8]) -> &'static Encoding {
    let mostly_zero = |first| {
        bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count() > bytes.len() / 4
    };
    if mostly_zero(1) {
        UTF_16LE
    } else if mostly_zero(0) {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "# Zoë’s\nkey = 1\n";

    #[test]
    fn every_usual_encoding_and_line_ending_gives_the_same_text() {
        for ending in ["\n", "\r\n", "\r"] {
            let text = TEXT.replace('\n', ending);
            let mut forms = vec![WINDOWS_1252.encode(&text).0.into_owned()];
            for text in [format!("\u{feff}{text}"), text] {
                forms.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
                forms.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
                forms.push(text.into_bytes());
            }
            for bytes in forms {
                assert_eq!(decode(&bytes).as_deref(), Ok(TEXT), "{bytes:?}");
            }
        }
    }

    #[test]
    fn what_is_not_plain_text_is_refused_with_its_line() {
        assert_eq!(decode(b"\xef\xbb\xbfa = 1\nb = \xff"), Err(NotText::Garbled(2)));
        assert_eq!(decode(b"a = 1\nb = 2\n# appended in UTF-16:\nc\0"), Err(NotText::Garbled(4)));
        assert_eq!(decode(b"{\\rtf1\\ansi a = 1}"), Err(NotText::RichText));
    }
}
