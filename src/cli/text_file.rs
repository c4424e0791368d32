//! Text files of bounded size: in UTF-8, or in UTF-16 with its byte-order mark, with any line ending.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;

use encoding_rs::UTF_8;

const LARGEST_MEBIBYTES: u64 = 1;
const LARGEST_BYTES: u64 = LARGEST_MEBIBYTES << 20;

/// `Display` completes "Cannot read FILE: …".
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "line {0} is not text in UTF-8, or in UTF-16 with a byte-order mark; save the file as UTF-8"
)]
pub(super) struct NotText(usize);

pub(super) fn read(path: &Path) -> io::Result<String> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    // A device or a pipe tells no length, so the reading has its own bound.
    if file.metadata()?.len() > LARGEST_BYTES
        || file.take(LARGEST_BYTES + 1).read_to_end(&mut bytes)? as u64 > LARGEST_BYTES
    {
        let cause = format!("it is larger than the limit of {LARGEST_MEBIBYTES} MiB");
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
    }
    decode(&bytes).map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))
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

/// The text, without its byte-order mark and with `\n` between lines.
pub(super) fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let (text, _, is_malformed) = UTF_8.decode(bytes);
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    let is_bad = |c: char| c == '\0' || is_malformed && c == char::REPLACEMENT_CHARACTER;
    match text.lines().position(|line| line.contains(is_bad)) {
        Some(index) => Err(NotText(index + 1)),
        None => Ok(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "# Győző’s\nkey = 1\n";

    #[test]
    fn utf_8_and_marked_utf_16_give_the_same_text_with_any_line_ending() {
        for ending in ["\n", "\r\n", "\r"] {
            let text = TEXT.replace('\n', ending);
            let marked = format!("\u{feff}{text}");
            let utf_16 = [u16::to_le_bytes, u16::to_be_bytes]
                .map(|order| marked.encode_utf16().flat_map(order).collect());
            for bytes in utf_16.into_iter().chain([text, marked].map(String::into_bytes)) {
                assert_eq!(decode(&bytes).as_deref(), Ok(TEXT), "{bytes:?}");
            }
        }
    }

    #[test]
    fn any_other_encoding_is_refused_with_its_line() {
        assert_eq!(decode(b"a = 1\n# Gy\xf5z\xf5"), Err(NotText(2)));
        assert_eq!(decode(b"a\0=\x001\0"), Err(NotText(1)));
    }
}
