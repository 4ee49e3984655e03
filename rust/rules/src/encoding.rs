//! Text files as editors save them: UTF-8 or UTF-16, with any mark and any line ends.

/// Why some bytes are not text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotText {
    /// All that could be read before the fault.
    pub before: String,
    pub cause: &'static str,
}

#[derive(Clone, Copy)]
pub(crate) enum Encoding {
    Utf8,
    Utf16Little,
    Utf16Big,
}

impl Encoding {
    pub(crate) fn of(bytes: &[u8]) -> Self {
        // Without a mark, UTF-16 shows in the zero half of its first, ASCII, character.
        match bytes {
            [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => Self::Utf16Little,
            [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => Self::Utf16Big,
            _ => Self::Utf8,
        }
    }

    /// The text as it is, up to the first fault, and that fault.
    pub(crate) fn read(self, bytes: &[u8]) -> (String, Option<&'static str>) {
        match self {
            Self::Utf8 => utf8(bytes),
            Self::Utf16Little => utf16(bytes, u16::from_le_bytes),
            Self::Utf16Big => utf16(bytes, u16::from_be_bytes),
        }
    }

    #[cfg(feature = "editing")]
    pub(crate) fn write(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => text.into(),
            Self::Utf16Little => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Big => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

/// Reads UTF-8 or UTF-16, with or without a byte order mark, with `\n` for every line end.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let (text, fault) = Encoding::of(bytes).read(bytes);
    let (text, fault) = match text.split_once('\0') {
        Some((before, _)) => (before, Some("this is not a text file: it holds a zero byte")),
        None => (text.as_str(), fault),
    };
    match fault {
        Some(cause) => Err(NotText { before: unify(text), cause }),
        None => Ok(unify(text)),
    }
}

fn utf8(bytes: &[u8]) -> (String, Option<&'static str>) {
    let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    (valid.to_owned(), (valid.len() < bytes.len()).then_some("the text is not valid UTF-8"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (String, Option<&'static str>) {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    let text: String = char::decode_utf16(units).map_while(Result::ok).collect();
    let is_whole = text.encode_utf16().count() * 2 == bytes.len();
    (text, (!is_whole).then_some("the text is not valid UTF-16"))
}

/// Drops the byte order mark and makes every line end in `\n`.
pub(crate) fn unify(text: &str) -> String {
    text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n")
}
