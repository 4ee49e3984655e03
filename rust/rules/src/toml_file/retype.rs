//! Puts new text into a file so that the lines that it shares with the old keep their bytes.

use crate::encoding;

const MARK: char = '\u{FEFF}';

/// `file` with the text `new`, in its own encoding and with its own line ends. `old` is the text
/// that `new` was made from, and has a line for each of the file's.
pub(crate) fn retype(file: &[u8], old: &str, new: &str) -> Vec<u8> {
    let whole = encoding::as_typed(file);
    let body = whole.trim_start_matches(MARK);
    let typed = lines_with_ends(body);
    let usual_end = typed.first().map(|&(_, end)| end).filter(|end| !end.is_empty());
    let (old, new): (Vec<_>, Vec<_>) = (old.split('\n').collect(), new.split('\n').collect());

    let mut text = whole[..whole.len() - body.len()].to_owned();
    for (index, twin) in twins(&old, &new).into_iter().enumerate() {
        let (line, end) =
            twin.and_then(|twin| typed.get(twin).copied()).unwrap_or((new[index], ""));
        text += line;
        if index + 1 < new.len() {
            let end = if end.is_empty() { usual_end.unwrap_or("\n") } else { end };
            // A lone \r and a lone \n would join into one line end.
            text += if end == "\n" && text.ends_with('\r') { "\r" } else { end };
        }
    }
    encoding::encode_like(file, &text)
}

/// The last has no end, and may be empty.
fn lines_with_ends(mut text: &str) -> Vec<(&str, &str)> {
    let mut lines = Vec::new();
    while let Some(at) = text.find(['\r', '\n']) {
        let end = at + if text[at..].starts_with("\r\n") { 2 } else { 1 };
        lines.push((&text[..at], &text[at..end]));
        text = &text[end..];
    }
    lines.push((text, ""));
    lines
}

/// For each new line, an old one that reads the same.
fn twins(old: &[&str], new: &[&str]) -> Vec<Option<usize>> {
    let head = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let tails = old[head..].iter().rev().zip(new[head..].iter().rev());
    let tail = tails.take_while(|(old, new)| old == new).count();
    let twin = |index: usize| match new.len() - index {
        _ if index < head => Some(index),
        from_end if from_end <= tail => Some(old.len() - from_end),
        _ => (head..old.len() - tail).find(|&twin| old[twin] == new[index]),
    };
    (0..new.len()).map(twin).collect()
}
