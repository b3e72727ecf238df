//! A card as it is written down: as TOML in a file, and as JSON in a record. Nothing here is checked
//! but the types. `docs/reference/cards.md` explains each key.

use std::ops::Not;

use serde::{Deserialize, Deserializer, Serialize};
use toml::de::DeTable;
use ts_rs::TS;

use super::error::{CardError, Key, Problem};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct CardFile {
    #[serde(default)]
    pub name: String,
    #[serde(default = "usual_dice", deserialize_with = "number")]
    pub dice: u16,
    #[serde(default = "usual_rolls", deserialize_with = "number")]
    pub rolls: u16,
    #[serde(default, skip_serializing_if = "Not::not")]
    #[ts(as = "Option<bool>")]
    pub saved_rolls: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    #[ts(as = "Option<bool>")]
    pub in_order: bool,
    /// Whether the board draws the boxes large and without words. It is no part of the rules.
    #[serde(default, skip_serializing_if = "Not::not")]
    #[ts(as = "Option<bool>")]
    pub pictures: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub upper_bonus: Option<UpperBonus>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub extra: Option<Extra>,
    #[serde(rename = "box", default)]
    pub boxes: Vec<BoxFile>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct UpperBonus {
    #[serde(deserialize_with = "number")]
    pub needs: u16,
    #[serde(deserialize_with = "number")]
    pub points: u16,
}

/// What happens to an *extra Yahtzee*: all dice alike when the box for that is already filled.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Extra {
    /// Earned unless that box holds 0.
    #[serde(default, deserialize_with = "number")]
    pub points: u16,
    #[serde(default)]
    pub joker: Joker,
    /// Whether the points are earned only in the upper box of the dice's face, as in Kniffel.
    #[serde(default, skip_serializing_if = "Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub only_in_own_box: bool,
}

/// As a *joker*, an extra Yahtzee fits every lower box, once the upper box of its face is filled.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Joker {
    #[default]
    None,
    /// It may go in any open box.
    Free,
    /// It must go in its own upper box, or else in a lower box if one is open.
    Forced,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields, default)]
#[ts(optional_fields)]
pub struct BoxFile {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "some_number")]
    pub face: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alike: Option<Vec<u16>>,
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "some_number")]
    pub run: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub faces: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Not::not")]
    #[ts(as = "Option<bool>")]
    pub or_all_alike: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scores: Option<Scores>,
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "some_number")]
    pub plus: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "some_number")]
    pub first_roll: Option<u16>,
}

/// What dice that fit a box score in it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(untagged, expecting = r#"scores is a whole number, "all" or "matching""#)]
pub enum Scores {
    Fixed(#[serde(deserialize_with = "number")] u16),
    Sum(Summed),
}

/// Which dice are added up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Summed {
    All,
    Matching,
}

const fn usual_dice() -> u16 {
    5
}

const fn usual_rolls() -> u16 {
    3
}

/// A negative or huge number becomes `u16::MAX`, so that it is refused by the check that states the
/// range.
fn number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u16, D::Error> {
    Ok(i64::deserialize(deserializer)?.try_into().unwrap_or(u16::MAX))
}

fn some_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u16>, D::Error> {
    number(deserializer).map(Some)
}

impl CardFile {
    /// In bytes.
    pub const LARGEST: usize = 64 << 10;

    pub(super) fn from_toml(text: &str) -> Result<Self, CardError> {
        toml::from_str(text).map_err(|error: toml::de::Error| {
            let span = error.span().unwrap_or_default();
            let problem = match error.message() {
                unknown if unknown.starts_with("unknown field") => {
                    Problem::UnknownKey { text: crate::tokens::excerpt(&text[span.clone()]) }
                }
                other => Problem::unreadable(other),
            };
            CardError { line: Some(line_at(text, span.start)), in_box: None, problem }
        })
    }

    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("a card can be written as TOML")
    }
}

/// The line on which a key stands, or else its box.
pub(super) fn line_of(text: &str, Key { in_box, name }: Key) -> usize {
    let start = || {
        let card = DeTable::parse(text).ok()?.into_inner();
        let Some(index) = in_box else { return Some(card.get(name)?.span().start) };
        let score_box = card.get("box")?.get_ref().get(index)?;
        Some(score_box.get_ref().get(name).unwrap_or(score_box).span().start)
    };
    line_at(text, start().unwrap_or(0))
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
