//! The boxes of every card.

use std::fmt;

use hotseat_engine::Face;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum ScoreBox {
    Ones,
    Twos,
    Threes,
    Fours,
    Fives,
    Sixes,
    OnePair,
    TwoPairs,
    ThreeOfAKind,
    FourOfAKind,
    FullHouse,
    SmallStraight,
    LargeStraight,
    Yahtzee,
    Yatzy,
    Chance,
}

impl ScoreBox {
    pub const COUNT: usize = Self::Chance as usize + 1;
    pub const UPPER: [Self; 6] =
        [Self::Ones, Self::Twos, Self::Threes, Self::Fours, Self::Fives, Self::Sixes];

    /// The face that an upper box counts.
    pub fn face(self) -> Option<Face> {
        Face::ALL.get(self as usize).copied()
    }

    /// Three of an upper box's face. Scoring that in all six just earns the upper bonus.
    pub(super) fn par(self) -> Option<u16> {
        self.face().map(|face| 3 * face.pips())
    }

    /// The box in records and JSON: `full-house`.
    pub fn key(self) -> String {
        self.title().to_lowercase().replace(' ', "-")
    }

    pub const fn title(self) -> &'static str {
        match self {
            Self::Ones => "Ones",
            Self::Twos => "Twos",
            Self::Threes => "Threes",
            Self::Fours => "Fours",
            Self::Fives => "Fives",
            Self::Sixes => "Sixes",
            Self::OnePair => "One Pair",
            Self::TwoPairs => "Two Pairs",
            Self::ThreeOfAKind => "Three of a Kind",
            Self::FourOfAKind => "Four of a Kind",
            Self::FullHouse => "Full House",
            Self::SmallStraight => "Small Straight",
            Self::LargeStraight => "Large Straight",
            Self::Yahtzee => "Yahtzee",
            Self::Yatzy => "Yatzy",
            Self::Chance => "Chance",
        }
    }
}

impl fmt::Display for ScoreBox {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.title())
    }
}
