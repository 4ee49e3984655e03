//! Text files as editors save them: UTF-8 or UTF-16, with any mark and any line ends.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// Why some bytes are not text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotText {
    /// All that could be read before the fault.
    pub before: String,
    pub cause: String,
}

/// The text with `\n` for every line end.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let (text, encoding, is_broken) = unmarked(bytes).decode(bytes);
    let is_fault = |letter| letter == '\0' || is_broken && letter == char::REPLACEMENT_CHARACTER;
    let Some((at, fault)) = text.match_indices(is_fault).next() else { return Ok(unify(&text)) };
    let cause = match fault {
        "\0" => "this is not a text file: it holds a zero byte".into(),
        _ => format!("the text is not valid {}", encoding.name().trim_end_matches(['L', 'B', 'E'])),
    };
    Err(NotText { before: unify(&text[..at]), cause })
}

/// The first release read UTF-16 without a mark, by the zero half of its first character.
fn unmarked(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=0x7F, 0, ..] => UTF_16LE,
        [0, 1..=0x7F, ..] => UTF_16BE,
        _ => UTF_8,
    }
}

/// The text with its own line ends.
#[cfg(feature = "editing")]
pub(crate) fn as_typed(file: &[u8]) -> String {
    unmarked(file).decode(file).0.into()
}

/// `text` in the encoding of `file`, and with its mark. The library writes no UTF-16.
#[cfg(feature = "editing")]
pub(crate) fn encode_like(file: &[u8], text: &str) -> Vec<u8> {
    let (encoding, mark) = Encoding::for_bom(file).unwrap_or((unmarked(file), 0));
    let wide = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let body: Vec<u8> = match encoding.name() {
        "UTF-16LE" => wide(u16::to_le_bytes),
        "UTF-16BE" => wide(u16::to_be_bytes),
        _ => text.into(),
    };
    [&file[..mark], &body].concat()
}

/// Drops the byte order mark and makes every line end in `\n`.
pub(crate) fn unify(text: &str) -> String {
    text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n")
}
