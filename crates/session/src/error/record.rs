//! Why a record is refused, in words for someone who may have edited it.

use hotseat_engine::steers_the_display;
use serde::Serialize;
use ts_rs::TS;

pub(crate) const MOST_BYTES: usize = 4 << 20;
pub(crate) const DEEPEST: u32 = 32;

#[derive(Debug, Clone, PartialEq, thiserror::Error, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum RecordError {
    #[error("{detail}")]
    Unreadable { detail: String },
    #[error("the file is larger than {} MiB", MOST_BYTES >> 20)]
    TooLarge,
    #[error("the file is not text in UTF-8 or UTF-16")]
    NotText,
    #[error("the file is nested deeper than {DEEPEST} levels")]
    TooDeep,
    #[error("not a Hotseat record: {detail}")]
    NotARecord { detail: String },
    #[error("the record is of version {version}, which needs a newer Hotseat")]
    NewerVersion { version: u32 },
    #[error("{cause}")]
    Invalid { cause: hotseat_engine::Error },
}

impl From<serde_json::Error> for RecordError {
    fn from(error: serde_json::Error) -> Self {
        not_a_record(&plainly(&error.to_string()))
    }
}

pub(crate) fn not_a_record(detail: &str) -> RecordError {
    RecordError::NotARecord { detail: abridged(detail) }
}

pub(crate) fn invalid(cause: hotseat_engine::Error) -> RecordError {
    use hotseat_engine::Error::{Malformed, UnknownGame};
    let cause = match cause {
        UnknownGame { game } => UnknownGame { game: abridged(&game) },
        Malformed { detail } => Malformed { detail: abridged(&plainly(&detail)) },
        cause => cause,
    };
    RecordError::Invalid { cause }
}

/// Serde names Rust's types, which mean nothing to someone who has edited a file.
pub(crate) fn plainly(message: &str) -> String {
    ["u8", "u16", "u32", "usize", "i64"].iter().fold(message.to_owned(), |message, integer| {
        message.replace(&format!("expected {integer}"), "expected a whole number in range")
    })
}

/// Cuts the middle out of a long message, which may quote megabytes of the file. The end is kept
/// because it has the line and column. Also replaces characters that could control the display.
fn abridged(text: &str) -> String {
    const KEPT_AT_EACH_END: usize = 100;
    let mut starts = text.char_indices().map(|(start, _)| start);
    let text = match (starts.nth(KEPT_AT_EACH_END), starts.nth_back(KEPT_AT_EACH_END)) {
        (Some(head), Some(tail)) => &format!("{}…{}", &text[..head], &text[tail..]),
        _ => text,
    };
    text.replace(steers_the_display, "\u{fffd}")
}
