//! One box of a card: which dice fit it, and what they score.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use hotseat_engine::Face;
use serde::{Serialize, Serializer};
use ts_rs::TS;

use super::built_in;
use super::file::{Scores, Summed};
use crate::tokens;
use crate::yahtzee::roll::Roll;

/// A box of some card. It is cheap to clone, and displays as its name.
///
/// In JSON, a box that the built-in cards have is its id alone, and front ends translate that. Any
/// other box brings its name, which is the player's own text.
#[derive(Debug, Clone, PartialEq, Eq, TS)]
#[ts(type = "string | { id: string, name: string }")]
pub struct ScoreBox(pub(super) Arc<BoxRules>);

#[derive(Debug, PartialEq, Eq)]
pub struct BoxRules {
    /// Its place on the card, from 0.
    pub index: usize,
    /// The box in moves, flags and JSON: `full-house`.
    pub id: String,
    pub name: String,
    pub(super) dice: usize,
    pub fit: Fit,
    pub or_all_alike: bool,
    pub scores: Scores,
    pub plus: u16,
    pub first_roll: u16,
}

/// Which dice fit a box.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Fit {
    Any,
    /// An *upper* box, which any dice fit. All the others are *lower* boxes.
    Face {
        face: Face,
    },
    /// Groups of different faces, with at least this many dice each. The largest is first.
    Alike {
        groups: Vec<u8>,
    },
    Run {
        length: u8,
    },
    Faces {
        #[ts(as = "Vec<Vec<Face>>")]
        sets: Vec<Roll>,
    },
}

/// What a score depends on besides the faces.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Thrown {
    pub on_the_first_roll: bool,
    pub as_a_joker: bool,
}

impl Fit {
    /// The sum of the matching dice, if the dice fit. Where several would match, the highest do.
    fn matching(&self, roll: Roll) -> Option<u16> {
        let mut counts = roll.counts();
        match *self {
            Self::Any => Some(roll.sum()),
            Self::Face { face } => Some(u16::from(counts[face.index()]) * face.pips()),
            Self::Alike { ref groups } => groups.iter().try_fold(0, |sum, &size| {
                let face = counts.iter().rposition(|&count| count >= size)?;
                counts[face] = 0;
                Some(sum + u16::from(size) * Face::ALL[face].pips())
            }),
            Self::Run { length } => {
                let mut runs = Face::ALL.windows(length.into());
                let run = runs.rfind(|run| run.iter().all(|face| counts[face.index()] > 0))?;
                Some(run.iter().map(|face| face.pips()).sum())
            }
            Self::Faces { ref sets } => {
                let shows = |set: &&Roll| set.counts().iter().zip(counts).all(|(&n, has)| n <= has);
                sets.iter().filter(shows).map(|set| set.sum()).max()
            }
        }
    }
}

impl BoxRules {
    pub fn points(&self, roll: Roll, thrown: Thrown) -> u16 {
        let as_all_alike = || (self.or_all_alike && roll.all_alike().is_some()).then(|| roll.sum());
        let (matching, for_the_first_roll) = match self.fit.matching(roll).or_else(as_all_alike) {
            Some(matching) => (matching, u16::from(thrown.on_the_first_roll) * self.first_roll),
            None if thrown.as_a_joker => (roll.sum(), 0),
            None => return 0,
        };
        let scored = match self.scores {
            Scores::Fixed(points) => points,
            Scores::Sum(Summed::All) => roll.sum(),
            Scores::Sum(Summed::Matching) => matching,
        };
        scored + self.plus + for_the_first_roll
    }

    /// The face that an upper box counts.
    pub fn face(&self) -> Option<Face> {
        if let Fit::Face { face } = self.fit { Some(face) } else { None }
    }

    /// Whether this is a box like Yahtzee.
    pub fn asks_for_all_alike(&self) -> bool {
        matches!(&self.fit, Fit::Alike { groups } if usize::from(groups[0]) == self.dice)
    }

    /// Dice that show how the box works, each with whether it is one of the matching dice.
    pub fn example(&self) -> Vec<(Face, bool)> {
        let face = |pips: usize| Face::ALL[pips - 1];
        let matching: Vec<Face> = match self.fit {
            Fit::Any => [2, 3, 5, 6, 6, 4][..self.dice].iter().map(|&pips| face(pips)).collect(),
            Fit::Face { face } => vec![face; self.dice / 2 + 1],
            Fit::Alike { ref groups } => (groups.iter().zip([5, 2, 4, 6, 3, 1]))
                .flat_map(|(&size, pips)| vec![face(pips); size.into()])
                .collect(),
            Fit::Run { length } => Face::ALL[6 - usize::from(length)..].into(),
            Fit::Faces { ref sets } => sets[0].to_vec(),
        };
        // The other dice are low, and never make a run longer or a group larger.
        let others = Face::ALL.into_iter().filter(|other| match self.fit {
            Fit::Run { length } => other.index() + usize::from(length) != 5,
            _ => !matching.contains(other),
        });
        let others = others.cycle().map(|face| (face, false));
        matching.iter().map(|&face| (face, true)).chain(others).take(self.dice).collect()
    }
}

/// A name or an id as it is compared with what people type: `Full House` is `fullhouse`.
pub(in crate::yahtzee) fn typed_key(text: &str) -> String {
    tokens::words(text).concat()
}

impl ScoreBox {
    /// Whether a built-in card has a box with this id and name, so that it can be translated.
    pub fn is_built_in(&self) -> bool {
        built_in::has_box(&self.id, &self.name)
    }
}

impl Deref for ScoreBox {
    type Target = BoxRules;

    fn deref(&self) -> &BoxRules {
        &self.0
    }
}

impl fmt::Display for ScoreBox {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}

impl Serialize for ScoreBox {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_built_in() {
            return self.id.serialize(serializer);
        }
        serializer.collect_map([("id", &self.id), ("name", &self.name)])
    }
}
