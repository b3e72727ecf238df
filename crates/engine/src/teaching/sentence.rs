//! A sentence as data: which message of the catalogue to say, and the figures to put in it.
//!
//! The window and the console only look the message up and format its figures, so they cannot come
//! to say different things.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Sentence {
    /// The id of a message in the UI's `.ftl` files.
    pub id: &'static str,
    /// By the names of the message's variables.
    pub figures: BTreeMap<&'static str, Figure>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Figure {
    /// A count or a score, by which a message may choose its plural.
    Whole {
        value: u16,
    },
    Decimal {
        value: f64,
        decimals: u8,
    },
    /// A chance from 0 to 1.
    Percent {
        value: f64,
        decimals: u8,
    },
    /// The text of another message, such as the name of a box.
    Term {
        id: String,
    },
    /// The player's own text, such as the name of a box that they made.
    Text {
        text: String,
    },
    /// The key by which the message chooses one of its variants.
    Variant {
        key: &'static str,
    },
}

impl Sentence {
    /// Every message may also use `$better` and `$worse`, the names of the two moves.
    pub fn new(id: &'static str) -> Self {
        Self { id, figures: BTreeMap::new() }
    }

    pub fn with(mut self, name: &'static str, figure: impl Into<Figure>) -> Self {
        self.figures.insert(name, figure.into());
        self
    }

    /// Adds two chances to compare, as `$high` and `$low`.
    pub fn with_chances(self, chances: [f64; 2]) -> Self {
        let [high, low] = Figure::chances(chances);
        self.with("high", high).with("low", low)
    }
}

impl Figure {
    /// Expected points, to one decimal.
    pub fn points(value: f64) -> Self {
        Self::Decimal { value, decimals: 1 }
    }

    /// Two chances in whole percents, unless those would look alike, or like none or a certainty.
    pub fn chances(chances: [f64; 2]) -> [Self; 2] {
        let [high, low] = chances.map(|chance| (100.0 * chance).round());
        let is_nearly_sure = |it: f64| (1e-6..0.005).contains(&it.min(1.0 - it));
        let decimals = u8::from(high == low || chances.into_iter().any(is_nearly_sure));
        chances.map(|value| Self::Percent { value, decimals })
    }
}

impl From<u16> for Figure {
    fn from(value: u16) -> Self {
        Self::Whole { value }
    }
}

impl From<&'static str> for Figure {
    fn from(key: &'static str) -> Self {
        Self::Variant { key }
    }
}
