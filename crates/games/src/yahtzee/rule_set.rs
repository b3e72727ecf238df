//! The rule sets: their boxes, their bonuses, and what dice score in a box.

use hotseat_engine::Face;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Roll;
use super::ScoreBox::{self, *};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum RuleSet {
    #[default]
    Official,
    FreeJoker,
    NoJoker,
    Yatzy,
    Three,
    ThreeInOrder,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct UpperBonus {
    pub needs: u16,
    pub points: u16,
}

#[rustfmt::skip]
const YAHTZEE_CARD: [ScoreBox; 13] = [
    Ones, Twos, Threes, Fours, Fives, Sixes,
    ThreeOfAKind, FourOfAKind, FullHouse, SmallStraight, LargeStraight, Yahtzee, Chance,
];

#[rustfmt::skip]
const YATZY_CARD: [ScoreBox; 15] = [
    Ones, Twos, Threes, Fours, Fives, Sixes,
    OnePair, TwoPairs, ThreeOfAKind, FourOfAKind, SmallStraight, LargeStraight, FullHouse, Chance,
    Yatzy,
];

impl RuleSet {
    pub const ALL: [Self; 6] = [
        Self::Official,
        Self::FreeJoker,
        Self::NoJoker,
        Self::Yatzy,
        Self::Three,
        Self::ThreeInOrder,
    ];

    pub const fn key(self) -> &'static str {
        match self {
            Self::Official => "official",
            Self::FreeJoker => "free-joker",
            Self::NoJoker => "no-joker",
            Self::Yatzy => "yatzy",
            Self::Three => "three",
            Self::ThreeInOrder => "three-in-order",
        }
    }

    /// In card order.
    pub const fn boxes(self) -> &'static [ScoreBox] {
        match self {
            Self::Official | Self::FreeJoker | Self::NoJoker => &YAHTZEE_CARD,
            Self::Yatzy => &YATZY_CARD,
            Self::Three | Self::ThreeInOrder => &[Ones, Twos, Threes],
        }
    }

    pub const fn upper_bonus(self) -> Option<UpperBonus> {
        let points = match self {
            Self::Official | Self::FreeJoker | Self::NoJoker => 35,
            Self::Yatzy => 50,
            Self::Three | Self::ThreeInOrder => return None,
        };
        Some(UpperBonus { needs: 63, points })
    }

    /// What an extra Yahtzee earns, in the rule sets that have jokers.
    pub const fn yahtzee_bonus(self) -> Option<u16> {
        match self {
            Self::Official | Self::FreeJoker => Some(100),
            _ => None,
        }
    }

    pub fn points(self, score_box: ScoreBox, roll: Roll, joker: bool) -> u16 {
        let yatzy = self == Self::Yatzy;
        let given = |fits: bool, points: u16| if fits { points } else { 0 };
        let highest = |count| roll.alike(count).next().map_or(0, |face| count * face.pips());
        match score_box {
            Ones | Twos | Threes | Fours | Fives | Sixes => {
                score_box.face().map_or(0, |face| roll.count(face) * face.pips())
            }
            OnePair => highest(2),
            TwoPairs => {
                given(roll.alike(2).count() == 2, roll.alike(2).map(|face| 2 * face.pips()).sum())
            }
            ThreeOfAKind if yatzy => highest(3),
            FourOfAKind if yatzy => highest(4),
            SmallStraight if yatzy => given(roll.shows_all(&Face::ALL[..5]), 15),
            LargeStraight if yatzy => given(roll.shows_all(&Face::ALL[1..]), 20),
            FullHouse if yatzy => given(roll.is_full_house(), roll.sum()),
            ThreeOfAKind => given(highest(3) > 0, roll.sum()),
            FourOfAKind => given(highest(4) > 0, roll.sum()),
            FullHouse => given(joker || roll.is_full_house(), 25),
            SmallStraight => given(joker || roll.has_run(4), 30),
            LargeStraight => given(joker || roll.has_run(5), 40),
            Yahtzee | Yatzy => given(roll.five_alike().is_some(), 50),
            Chance => roll.sum(),
        }
    }
}
