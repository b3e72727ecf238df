//! Reading what people type, for every game's notation.

use hotseat_engine::Seat;

/// Splits text into lower-case runs of letters and runs of digits.
///
/// Spaces, commas, semicolons, underscores and a hyphen after a letter are separators. Any other
/// character becomes a word of its own, which no notation accepts. So `-1` and `1.5` are refused
/// rather than read as `1` and `1 5`.
pub(crate) fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut previous = ' ';
    for c in text.chars().flat_map(char::to_lowercase) {
        let joins = c.is_alphabetic() && previous.is_alphabetic()
            || c.is_ascii_digit() && previous.is_ascii_digit();
        let hyphen = c == '-' && previous.is_alphabetic();
        match words.last_mut() {
            Some(word) if joins => word.push(c),
            _ if hyphen || c.is_whitespace() || matches!(c, ',' | ';' | '_') => {}
            _ => words.push(c.into()),
        }
        previous = c;
    }
    words
}

/// Parses a word of digits. A number above 255 becomes 255, so that the caller refuses it as out of
/// range like any other number that is too large.
pub(crate) fn number(word: &str) -> Option<u8> {
    word.starts_with(|c: char| c.is_ascii_digit()).then(|| word.parse().unwrap_or(u8::MAX))
}

/// The same for a number of points, which can be larger.
pub(crate) fn points(word: &str) -> Option<u16> {
    word.starts_with(|c: char| c.is_ascii_digit()).then(|| word.parse().unwrap_or(u16::MAX))
}

/// A number of dice as a word.
pub(crate) fn spelled(dice: usize) -> &'static str {
    ["no", "one", "two", "three", "four", "five", "six"][dice]
}

/// The start of some text, to quote back in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let text = text.trim();
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Lists rising numbers for a message, with runs shortened: `0, 2, 4 or 6`, or `0 or 5 to 30`.
pub(crate) fn spans(numbers: &[u16]) -> String {
    let mut spans: Vec<String> = Vec::new();
    for run in numbers.chunk_by(|a, b| a + 1 == *b) {
        match run {
            [first, _, .., last] => spans.push(format!("{first} to {last}")),
            _ => spans.extend(run.iter().map(u16::to_string)),
        }
    }
    match spans.split_last() {
        Some((last, others @ [_, ..])) => format!("{} or {last}", others.join(", ")),
        _ => spans.concat(),
    }
}

/// The seat with this number, at a table of `seats`.
pub(crate) fn seat(word: &str, seats: usize) -> Option<Seat> {
    Seat::all().take(seats).find(|seat| seat.to_string() == word)
}
