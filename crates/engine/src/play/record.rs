//! The record: all the data that is needed to replay a game.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Dice, Note};
use crate::game::{Error, Face};
use crate::people::Player;

/// A record is only data. [`Match::replay`](crate::Match::replay) checks it against the rules.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub id: String,
    pub game: String,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "Note::if_valid")]
    pub note: Option<Note>,
    pub options: Value,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub deal: Value,
    pub players: Vec<Player>,
    pub dice: Dice,
    /// Every move, as the text of a [`Step`]. Those from `cursor` on are undone, and kept for redo.
    pub moves: Vec<String>,
    /// How many of the moves are played and not undone.
    pub cursor: usize,
    /// When the game was played, in Unix milliseconds. A game has no date until it is saved.
    #[serde(skip)]
    pub played_at: Option<i64>,
}

/// What a game begins with. A record keeps either one as its `deal`.
pub(crate) enum Start<'a> {
    Dealt(&'a Value),
    /// The game's [layout](crate::Teach::Layout).
    SetPosition(&'a Value),
}

impl<'a> Start<'a> {
    const LAYOUT: &'static str = "position";

    pub fn of(record: &'a Record) -> Self {
        record.deal.get(Self::LAYOUT).map_or(Self::Dealt(&record.deal), Self::SetPosition)
    }

    pub fn to_deal(&self) -> Value {
        match *self {
            Self::Dealt(deal) => deal.clone(),
            Self::SetPosition(layout) => json!({Self::LAYOUT: layout}),
        }
    }
}

/// A decision, and the faces that it rolled.
///
/// ```
/// # use hotseat_engine::Step;
/// let step: Step = "roll D1 D4: 6 2".parse().unwrap();
/// assert_eq!((step.choice.as_str(), step.faces.len()), ("roll D1 D4", 2));
/// assert_eq!(step.to_string(), "roll D1 D4: 6 2");
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    pub choice: String,
    pub faces: Vec<Face>,
}

impl FromStr for Step {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (choice, faces) = text.split_once(':').unwrap_or((text, ""));
        Ok(Self { choice: choice.to_owned(), faces: Face::parse_all(faces)? })
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.choice)?;
        if !self.faces.is_empty() {
            f.write_str(":")?;
        }
        self.faces.iter().try_for_each(|face| write!(f, " {face}"))
    }
}
