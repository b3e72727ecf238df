//! Players' names, and which spellings are one person.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use unicase::UniCase;
use unicode_segmentation::UnicodeSegmentation;

use crate::game::{Error, Seat};

/// A name that is fit to show anywhere: not blank, not too long, with no control characters.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    /// In grapheme clusters, so a letter with its accents is one character.
    pub const MAX_LENGTH: usize = 40;
    /// One character can carry any number of accents, so the bytes need a limit of their own.
    const MAX_BYTES: usize = 32 * Self::MAX_LENGTH;

    /// Checks the name typed for `seat`, and drops the spaces around it.
    pub fn new(text: &str, seat: Seat) -> Result<Self, Error> {
        let name = Self::saved(text, seat)?;
        if name.key().is_empty() { Err(Error::EmptyName { seat }) } else { Ok(name) }
    }

    /// The name of a person who gave none: `Player 2`.
    pub fn of_seat(seat: Seat) -> Self {
        Self(format!("Player {seat}"))
    }

    /// The number in a name from [`Name::of_seat`].
    pub fn seat_number(&self) -> Option<u8> {
        self.0.strip_prefix("Player ")?.parse().ok()
    }

    /// This name, or else the first of `Hard 2`, `Hard 3` and so on that is not `taken`.
    pub fn numbered<'a>(self, taken: impl Iterator<Item = &'a Self>) -> Self {
        let taken: Vec<_> = taken.map(Self::key).collect();
        let numbered = (2..).map(|number| Self(format!("{self} {number}")));
        let free = [self.clone()].into_iter().chain(numbered).find(|it| !taken.contains(&it.key()));
        free.expect("the numbers do not run out")
    }

    /// Checks a name from a saved game. That may be one which shows as a blank and which
    /// [`Name::new`] refuses, since an earlier version accepted some of those.
    fn saved(text: &str, seat: Seat) -> Result<Self, Error> {
        let name = Self(text.trim().to_owned());
        if name.0.len() > Self::MAX_BYTES || name.0.graphemes(true).count() > Self::MAX_LENGTH {
            Err(Error::LongName { seat, max: Self::MAX_LENGTH })
        } else if name.0.chars().any(steers_the_display) {
            Err(Error::UnprintableName { seat })
        } else if name.saved_key().is_empty() {
            Err(Error::EmptyName { seat })
        } else {
            Ok(name)
        }
    }

    /// Returns a normalised form, by which we decide whether two names are the same person. It
    /// ignores case, extra spaces, invisible characters, and how Unicode composes a letter like
    /// `ë`. `Straße` and `STRASSE` have the same key.
    pub fn key(&self) -> String {
        let folded = UniCase::unicode(self.saved_key().replace(is_filler, "")).to_folded_case();
        folded.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// A form that tells more names apart than [`Name::key`]. The seats of a saved game need differ
    /// only in this, since an earlier version let `Straße` play against `STRASSE`.
    pub(crate) fn saved_key(&self) -> String {
        let plain = normalised(&self.0).replace(is_invisible, "");
        plain.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Whether `c` is a control character, a line separator, or a mark that reorders the text around
/// it.
pub fn steers_the_display(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[cfg(not(target_family = "wasm"))]
fn normalised(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfkc(text).collect()
}

/// A browser has Unicode's tables already. A character's normal form never changes, so theirs agree with ours.
#[cfg(target_family = "wasm")]
fn normalised(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFKC").into()
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Whether `c` draws nothing although it is no space, like the Hangul filler U+3164.
fn is_filler(c: char) -> bool {
    matches!(c,
        '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
        | '\u{180b}'..='\u{180f}' | '\u{2061}'..='\u{206f}' | '\u{2800}' | '\u{fe00}'..='\u{fe0f}'
        | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0100}'..='\u{e01ef}'
    )
}

/// For names that were saved, or that refer to saved ones. See [`Name::new`] for a new name.
impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::saved(&text, Seat::FIRST)
            .map_err(|_| format!("a name is 1 to {} printable characters", Self::MAX_LENGTH))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
