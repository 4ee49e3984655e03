//! Screens a save before Godot's `ConfigFile` parses it.
//!
//! That parser builds objects, loads scripts, nests without limit, and takes an empty or garbled
//! file for a good one. The grammar here is a strict subset of its grammar, token for token, so
//! the two cannot disagree on where a string, a comment, a key or a value ends.

use matchthree_rules::encoding;
use matchthree_rules::text::{self, excerpt, printable};

/// The largest save that is read.
pub const MAX_BYTES: usize = 1024 * 1024;
/// How deep its values may nest.
pub const MAX_DEPTH: usize = 32;
/// Each bad line may cost a scan of all the rest.
const MAX_SKIPPED: u32 = 100;

const CONSTANTS: &str = "true false null nil inf inf_neg nan";
/// Types whose constructors take numbers and strings, and make plain data of them.
const CONSTRUCTORS: &str = "Vector2 Vector2i Vector3 Vector3i Vector4 Vector4i Rect2 Rect2i \
    Transform2D Transform3D Plane Quaternion AABB Basis Projection Color NodePath PackedByteArray \
    PackedInt32Array PackedInt64Array PackedFloat32Array PackedFloat64Array PackedStringArray \
    PackedVector2Array PackedVector3Array PackedVector4Array PackedColorArray";
/// What a typed array or dictionary may hold, besides those.
const ELEMENTS: &str = "Variant bool int float String StringName Array Dictionary";

/// Why a save must not be parsed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct SaveTextError {
    /// Counted from 1.
    pub line: usize,
    /// One line, safe to print.
    pub cause: String,
}

impl SaveTextError {
    fn after(before: &str, cause: &str) -> Self {
        Self { line: text::position_after(before).0, cause: printable(cause) }
    }
}

/// Decodes a save and checks that it holds nothing but plain values. Give `ConfigFile.parse` the
/// text that this returns, not the file: what Godot would refuse or misread in it is respelled.
///
/// ```
/// # use matchthree_save_text::screen;
/// assert_eq!(screen(b"\xEF\xBB\xBF[a]\r\nb=1").unwrap(), "[a]\nb=1");
/// assert_eq!(screen(b"[a]\nb=[True, FALSE]").unwrap(), "[a]\nb=[true, false]");
/// assert_eq!(screen(b"[a]\nb=Resource(\"c.gd\")").unwrap_err().line, 2);
/// ```
pub fn screen(bytes: &[u8]) -> Result<String, SaveTextError> {
    if bytes.len() > MAX_BYTES {
        return Err(SaveTextError::after("", "the file is larger than 1 MiB"));
    }
    let text = encoding::decode(bytes)
        .map_err(|fault| SaveTextError::after(&fault.before, &fault.cause))?;
    let mut scanner = Scanner::new(&text);
    match scanner.file() {
        Ok(()) => Ok(scanner.respelled(&text)),
        Err(cause) => Err(SaveTextError::after(&text[..text.len() - scanner.rest.len()], &cause)),
    }
}

/// A save without the lines that [`screen`] would refuse, unless there are very many.
///
/// ```
/// # use matchthree_save_text::salvage;
/// assert_eq!(salvage(b"[a]\nb=no\nc=\n[d]\ne=[1,\n2]").unwrap(), "[a]\n[d]\ne=[1,\n2]\n");
/// ```
pub fn salvage(bytes: &[u8]) -> Option<String> {
    let text = encoding::decode(bytes).ok().filter(|_| bytes.len() <= MAX_BYTES)?;
    let (mut scanner, mut kept, mut spare) = (Scanner::new(&text), String::new(), MAX_SKIPPED);
    loop {
        scanner.skip_blanks();
        let start = scanner.rest;
        if start.is_empty() {
            return Some(kept);
        } else if scanner.entry().is_ok() {
            kept.extend([&start[..start.len() - scanner.rest.len()], "\n"]);
        } else {
            scanner.rest = start.split_once('\n').unwrap_or_default().1;
            spare = spare.checked_sub(1)?;
        }
    }
}

/// The version that a save starts with, whatever follows it.
///
/// ```
/// # use matchthree_save_text::declared_version;
/// assert_eq!(declared_version(b"[format]\r\n\r\nversion = 2\r\n\xFF?"), Some(2));
/// assert_eq!(declared_version(b"[mine]\nversion=2\n"), None);
/// ```
pub fn declared_version(bytes: &[u8]) -> Option<i64> {
    let text = encoding::decode(bytes).unwrap_or_else(|fault| fault.before);
    let mut scanner = Scanner::new(&text);
    ["[format]", "version", "="].iter().try_for_each(|mark| scanner.expect(mark)).ok()?;
    scanner.rest.split_once('\n')?.0.trim().parse().ok()
}

type Scanned = Result<(), String>;

/// On an error, `rest` starts at the fault.
struct Scanner<'a> {
    rest: &'a str,
    respellings: Vec<Respelling>,
}

/// Its ends are counted back from the end of the text.
struct Respelling {
    start: usize,
    end: usize,
    text: &'static str,
}

impl<'a> Scanner<'a> {
    fn new(text: &'a str) -> Self {
        Self { rest: text, respellings: Vec::new() }
    }

    /// Has `text` stand for the `length` bytes before `rest`.
    fn respell(&mut self, length: usize, rest: &str, text: &'static str) {
        self.respellings.push(Respelling { start: rest.len() + length, end: rest.len(), text });
    }

    fn respelled(&self, whole: &str) -> String {
        let (mut result, mut done) = (String::with_capacity(whole.len()), 0);
        for Respelling { start, end, text } in &self.respellings {
            result.extend([&whole[done..whole.len() - start], text]);
            done = whole.len() - end;
        }
        result + &whole[done..]
    }

    fn file(&mut self) -> Scanned {
        self.skip_blanks();
        if self.rest.is_empty() {
            return Err("the file is empty".into());
        }
        while !self.rest.is_empty() {
            self.entry()?;
            self.skip_blanks();
        }
        Ok(())
    }

    /// A section's name, or a key with its value.
    fn entry(&mut self) -> Scanned {
        if self.rest.starts_with('[') {
            return self.section();
        }
        self.key()?;
        self.value(0)?;
        // Godot would take whatever follows for the start of the next key.
        self.take_while(is_space);
        if !self.rest.is_empty() && !self.rest.starts_with(['\n', ';']) {
            return Err(self.unexpected("the end of the line"));
        }
        Ok(())
    }

    /// Quotes and semicolons mean nothing in a section's name, and a backslash escapes only `]`.
    fn section(&mut self) -> Scanned {
        let mut previous = '[';
        self.take_while(|c| c != '\n' && (std::mem::replace(&mut previous, c) == '\\' || c != ']'));
        if self.take("]") { Ok(()) } else { Err("the section's name has no closing `]`".into()) }
    }

    fn key(&mut self) -> Scanned {
        if self.rest.starts_with('"') {
            self.string()?;
            self.take_while(is_space);
        } else if self.take_while(|c| !matches!(c, '=' | '"' | ';' | '\n')).is_empty() {
            return Err(self.unexpected("a key"));
        }
        if self.take("=") { Ok(()) } else { Err(self.unexpected("`=` after the key")) }
    }

    fn value(&mut self, depth: usize) -> Scanned {
        self.skip_blanks();
        match self.rest.as_bytes() {
            [b'[' | b'{', ..] if depth == MAX_DEPTH => {
                Err(format!("values nest more than {MAX_DEPTH} deep"))
            }
            [b'[', ..] => self.list("[", "]", |scanner| scanner.value(depth + 1)),
            [b'{', ..] => self.list("{", "}", |scanner| {
                scanner.value(depth + 1)?;
                scanner.expect(":")?;
                scanner.value(depth + 1)
            }),
            [b'A'..=b'Z', ..] => self.constructed(depth),
            _ => self.scalar(),
        }
    }

    fn constructed(&mut self, depth: usize) -> Scanned {
        let (types, opener) = match self.word() {
            "Array" => (1, "["),
            "Dictionary" => (2, "{"),
            name if is_among(CONSTRUCTORS, name) => return self.list("(", ")", Self::scalar),
            name => return self.constant(name),
        };
        for separator in ["[", ","].into_iter().take(types) {
            self.expect(separator)?;
            self.skip_blanks();
            let name = self.word();
            if name.is_empty() {
                return Err(self.unexpected("a type"));
            } else if !is_among(ELEMENTS, name) && !is_among(CONSTRUCTORS, name) {
                return Err(not_plain(name));
            }
        }
        self.expect("]")?;
        self.expect("(")?;
        self.skip_blanks();
        if !self.rest.starts_with(opener) {
            return Err(self.unexpected(&format!("`{opener}`")));
        }
        self.value(depth)?;
        self.expect(")")
    }

    fn scalar(&mut self) -> Scanned {
        self.skip_blanks();
        match self.rest.as_bytes() {
            [b'"', ..] | [b'&', b'"', ..] => {
                self.take("&");
                self.string()
            }
            [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] => {
                self.number();
                Ok(())
            }
            _ if self.take("-inf") => Ok(()),
            _ => match self.word() {
                "" => Err(self.unexpected("a value")),
                name => self.constant(name),
            },
        }
    }

    /// `word` has just been taken. People also write `False` and `TRUE`.
    fn constant(&mut self, word: &str) -> Scanned {
        let known = CONSTANTS.split(' ').find(|known| known.eq_ignore_ascii_case(word));
        let known = known.ok_or_else(|| not_plain(word))?;
        if known != word {
            self.respell(word.len(), self.rest, known);
        }
        Ok(())
    }

    fn number(&mut self) {
        let is_digit = |c: char| c.is_ascii_digit();
        self.take("-");
        self.take_while(is_digit);
        if self.take(".") {
            self.take_while(is_digit);
        }
        if self.take("e") || self.take("E") {
            let _has_sign = self.take("+") || self.take("-");
            self.take_while(is_digit);
        }
    }

    fn string(&mut self) -> Scanned {
        let mut chars = self.rest[1..].chars();
        loop {
            match chars.next().ok_or("a string has no closing quote")? {
                '"' => break,
                '\\' => {
                    let digits = match chars.next() {
                        Some('u') => 4,
                        Some('U') => 6,
                        // Godot writes these two escapes, and reads them as the bare letters.
                        Some(letter @ ('a' | 'v')) => {
                            let meant = if letter == 'a' { "\x07" } else { "\x0B" };
                            self.respell(2, chars.as_str(), meant);
                            0
                        }
                        _ => 0,
                    };
                    if !chars.by_ref().take(digits).all(|c| c.is_ascii_hexdigit()) {
                        return Err("a string has a broken \\u escape".into());
                    }
                }
                _ => {}
            }
        }
        self.rest = chars.as_str();
        Ok(())
    }

    fn list(&mut self, open: &str, close: &str, item: impl Fn(&mut Self) -> Scanned) -> Scanned {
        self.expect(open)?;
        loop {
            self.skip_blanks();
            if self.take(close) {
                return Ok(());
            }
            item(self)?;
            self.skip_blanks();
            if !self.take(",") && !self.rest.starts_with(close) {
                return Err(self.unexpected(&format!("`,` or `{close}`")));
            }
        }
    }

    fn expect(&mut self, mark: &str) -> Scanned {
        self.skip_blanks();
        if self.take(mark) { Ok(()) } else { Err(self.unexpected(&format!("`{mark}`"))) }
    }

    fn unexpected(&self, wanted: &str) -> String {
        match self.rest.lines().next() {
            None => format!("expected {wanted}, but the file ends"),
            Some("") => format!("expected {wanted}, but the line ends"),
            Some(found) => format!("expected {wanted}, found `{}`", excerpt(found)),
        }
    }

    /// Skips white space and comments.
    fn skip_blanks(&mut self) {
        loop {
            self.take_while(|c| c <= ' ');
            if !self.take(";") {
                return;
            }
            self.take_while(|c| c != '\n');
        }
    }

    fn word(&mut self) -> &'a str {
        self.take_while(|c| c.is_ascii_alphanumeric() || c == '_')
    }

    fn take(&mut self, mark: &str) -> bool {
        self.rest.strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn take_while(&mut self, mut wanted: impl FnMut(char) -> bool) -> &'a str {
        let end = self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len());
        let taken;
        (taken, self.rest) = self.rest.split_at(end);
        taken
    }
}

fn is_space(character: char) -> bool {
    character <= ' ' && character != '\n'
}

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

fn not_plain(name: &str) -> String {
    format!("`{}` is not a plain value; a save holds no objects or resources", excerpt(name))
}
