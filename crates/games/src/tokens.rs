//! Reading what people type, for every game's notation.

/// Splits text into lower-case runs of letters and runs of digits.
///
/// Spaces and the punctuation that people put between words only separate. Anything else is a word
/// of its own, which no notation knows, so `-1` and `1.5` are never taken for other numbers.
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

/// The number that a word spells. One too large to hold is as wrong as the largest that fits.
pub(crate) fn number(word: &str) -> Option<u8> {
    word.starts_with(|c: char| c.is_ascii_digit()).then(|| word.parse().unwrap_or(u8::MAX))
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
