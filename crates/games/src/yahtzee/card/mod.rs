//! A card: the rules of a game of Yahtzee, as data. What one player has written on it is a
//! [`Column`](super::Column).
//!
//! ```
//! # use hotseat_games::yahtzee::Card;
//! let card = Card::read(
//!     r#"name = "Pairs"
//!        box = [{ name = "Two Pairs", alike = [2, 2], scores = "matching" }]"#,
//! )?;
//! assert_eq!(card.boxes()[0].id, "two-pairs");
//! assert_eq!(card.holds(&card.boxes()[0]).all, [0, 6, 8, 10, 12, 14, 16, 18, 20, 22]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod built_in;
mod check;
mod error;
mod file;
mod holds;
mod identity;
mod score_box;

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use ts_rs::TS;

pub use self::check::{MOST_BOXES, MOST_POINTS};
use self::error::Key;
pub use self::error::{CardError, Problem};
pub use self::file::{BoxFile, CardFile, Extra, Joker, Scores, Summed, UpperBonus};
pub use self::holds::Holds;
pub(super) use self::score_box::typed_key;
pub use self::score_box::{BoxRules, Fit, ScoreBox, Thrown};

/// A card that has been checked. It is cheap to clone, and reads as the [`CardFile`] that it was made
/// from.
///
/// In JSON it is that file, or the key of a built-in card. Only the six oldest are written as keys, so
/// a record with any other card replays the same wherever it goes.
#[derive(Debug, Clone, TS)]
#[ts(as = "CardOrKey")]
pub struct Card(Arc<Checked>);

#[derive(TS)]
#[ts(untagged)]
#[expect(dead_code, reason = "it only describes the JSON")]
enum CardOrKey {
    Key(String),
    File(CardFile),
}

#[derive(Debug)]
struct Checked {
    file: CardFile,
    /// Its place among the built-in cards, if it is one of them to the letter.
    built_in: Option<usize>,
    boxes: Vec<ScoreBox>,
    holds: OnceLock<Vec<Holds>>,
    fingerprint: OnceLock<u64>,
}

impl Card {
    pub fn new(file: CardFile) -> Result<Self, CardError> {
        Self::of(file).map_err(|(key, problem)| CardError {
            line: None,
            in_box: key.in_box,
            problem,
        })
    }

    /// Reads the text of a card file.
    pub fn read(text: &str) -> Result<Self, CardError> {
        Self::of(CardFile::from_toml(text)?).map_err(|(key, problem)| CardError {
            line: Some(file::line_of(text, key)),
            in_box: key.in_box,
            problem,
        })
    }

    fn of(file: CardFile) -> Result<Self, (Key, Problem)> {
        match built_in::ALL.iter().position(|it| *it.file == file) {
            Some(index) => Ok(Self::built_in_at(index)),
            None => Self::checked(file, None),
        }
    }

    fn checked(mut file: CardFile, built_in: Option<usize>) -> Result<Self, (Key, Problem)> {
        let boxes = check::boxes_of(&mut file)?.into_iter().map(|it| ScoreBox(it.into())).collect();
        let (holds, fingerprint) = (OnceLock::new(), OnceLock::new());
        Ok(Self(Arc::new(Checked { file, built_in, boxes, holds, fingerprint })))
    }

    fn built_in_at(index: usize) -> Self {
        static KNOWN: [OnceLock<Card>; built_in::COUNT] = [const { OnceLock::new() }; _];
        let check = || Self::checked(built_in::ALL[index].file.clone(), Some(index));
        KNOWN[index].get_or_init(|| check().expect("a built-in card is valid")).clone()
    }

    /// The names that [`Card::built_in`] takes.
    pub fn keys() -> Vec<&'static str> {
        built_in::ALL.iter().map(|it| it.key).collect()
    }

    pub fn built_in(key: &str) -> Option<Self> {
        built_in::ALL.iter().position(|it| it.key == key).map(Self::built_in_at)
    }

    pub fn every_built_in() -> impl Iterator<Item = Self> {
        (0..built_in::COUNT).map(Self::built_in_at)
    }

    /// Its key, if it is a built-in card.
    pub fn key(&self) -> Option<&'static str> {
        self.0.built_in.map(|index| built_in::ALL[index].key)
    }

    pub(super) fn key_in_records(&self) -> Option<&'static str> {
        self.key().filter(|_| self.0.built_in < Some(built_in::NAMED_IN_RECORDS))
    }

    /// In card order.
    pub fn boxes(&self) -> &[ScoreBox] {
        &self.0.boxes
    }

    pub fn box_with_id(&self, id: &str) -> Option<&ScoreBox> {
        self.boxes().iter().find(|it| it.id == id)
    }

    pub fn dice(&self) -> usize {
        self.dice.into()
    }

    /// The rolls of a turn, without any saved ones.
    pub fn rolls(&self) -> u8 {
        self.rolls as u8
    }

    /// The most rolls that a player can have saved after that many turns.
    pub fn most_saved(&self, turns: usize) -> u8 {
        if self.saved_rolls { (self.rolls() - 1) * turns as u8 } else { 0 }
    }

    pub fn has_first_roll_points(&self) -> bool {
        self.boxes().iter().any(|it| it.first_roll > 0)
    }

    /// The box that must be filled before all dice alike are an extra Yahtzee, on a card that has them.
    pub fn yahtzee_box(&self) -> Option<&ScoreBox> {
        self.extra.and_then(|_| self.boxes().iter().find(|it| it.asks_for_all_alike()))
    }

    /// Whether an extra Yahtzee that scores `points` in a box can earn its bonus there.
    pub(super) fn earns_yahtzee_bonus(&self, score_box: &ScoreBox, points: u16) -> bool {
        let is_own_box = score_box.face().is_some() && points > 0;
        self.extra.is_some_and(|extra| is_own_box || !extra.only_in_own_box)
    }

    /// *Par* is the same number of dice in every upper box, where that just earns the bonus: three for
    /// 63, and four for 84.
    pub fn dice_for_par(&self) -> Option<u16> {
        let one_of_each: u16 = self.boxes().iter().filter_map(|it| Some(it.face()?.pips())).sum();
        let needs = self.upper_bonus?.needs;
        needs.is_multiple_of(one_of_each).then(|| needs / one_of_each)
    }

    /// The points that make par in an upper box.
    pub(super) fn par(&self, score_box: &ScoreBox) -> Option<u16> {
        Some(score_box.face()?.pips() * self.dice_for_par()?)
    }

    pub fn holds(&self, score_box: &ScoreBox) -> &Holds {
        let of_all = || self.boxes().iter().map(|it| Holds::of(self, it)).collect();
        &self.0.holds.get_or_init(of_all)[score_box.index]
    }
}

impl Default for Card {
    fn default() -> Self {
        Self::built_in_at(0)
    }
}

impl Deref for Card {
    type Target = CardFile;

    fn deref(&self) -> &CardFile {
        &self.0.file
    }
}

/// To the letter. See [`Card::variant`] for cards that only have the same rules.
impl PartialEq for Card {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || **self == **other
    }
}

impl Eq for Card {}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.key_in_records() {
            Some(key) => key.serialize(serializer),
            None => self.0.file.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(KeyOrFile)
    }
}

struct KeyOrFile;

impl<'de> Visitor<'de> for KeyOrFile {
    type Value = Card;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "a card, or one of {}", Card::keys().join(", "))
    }

    fn visit_str<E: de::Error>(self, key: &str) -> Result<Card, E> {
        Card::built_in(key).ok_or_else(|| E::invalid_value(de::Unexpected::Str(key), &self))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Card, A::Error> {
        let file = CardFile::deserialize(de::value::MapAccessDeserializer::new(map))?;
        Card::new(file).map_err(de::Error::custom)
    }
}
