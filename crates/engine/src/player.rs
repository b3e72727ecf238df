//! Players and their names.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::{Error, Level, Seat};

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
        let name = Self(text.trim().to_owned());
        if name.0.len() > Self::MAX_BYTES || name.0.graphemes(true).count() > Self::MAX_LENGTH {
            Err(Error::LongName { seat, max: Self::MAX_LENGTH })
        } else if name.0.chars().any(steers_the_display) {
            Err(Error::UnprintableName { seat })
        } else if name.key().is_empty() {
            Err(Error::EmptyName { seat })
        } else {
            Ok(name)
        }
    }

    /// Returns a normalised form, by which we decide whether two names are the same person. It
    /// ignores case, extra spaces, invisible characters, and how Unicode composes a letter like
    /// `ë`.
    pub fn key(&self) -> String {
        let plain: String = self.0.nfkc().filter(|&c| !is_invisible(c)).collect();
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

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::new(&text, Seat::FIRST)
            .map_err(|_| format!("a name is 1 to {} printable characters", Self::MAX_LENGTH))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Player {
    pub name: Name,
    /// Picks the player's colour and shape, which stay theirs through rematches.
    pub badge: u8,
    /// Set for good once the player takes a hint, takes back a roll, or has the computer play.
    #[serde(default)]
    pub assisted: bool,
    /// The player's wins in the earlier games of this series of rematches.
    #[serde(default)]
    pub earlier_wins: u16,
    /// Set while the computer plays this seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub level: Option<Level>,
}

impl Player {
    /// Makes one player for each name, seated in the order of the list.
    pub(crate) fn seat_all(names: &[String], levels: &[Option<Level>]) -> Result<Vec<Self>, Error> {
        let seated = Seat::all().zip(names).map(|(seat, name)| {
            let name = Name::new(name, seat)?;
            Ok(Self {
                name,
                badge: seat.number(),
                assisted: false,
                earlier_wins: 0,
                level: levels.get(seat.index()).copied().flatten(),
            })
        });
        seated.collect()
    }

    pub fn are_all_computers(players: &[Self]) -> bool {
        players.iter().all(|player| player.level.is_some())
    }

    /// Checks that no two players share a name or a badge.
    pub(crate) fn check_distinct(players: &[Self]) -> Result<(), Error> {
        let seated = Seat::all().zip(players);
        for (seat, player) in seated.clone() {
            let mut earlier = seated.clone().take(seat.index());
            if let Some((first, _)) = earlier.find(|(_, p)| p.name.key() == player.name.key()) {
                return Err(Error::RepeatedName { seat, first });
            }
        }
        if seated.clone().all(|(seat, _)| players.iter().any(|p| p.badge == seat.number())) {
            Ok(())
        } else {
            Err(Error::malformed(format!("the badges must be 1 to {}, once each", players.len())))
        }
    }
}
