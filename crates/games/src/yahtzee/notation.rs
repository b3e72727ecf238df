//! Yahtzee's moves as text, and the reasons to refuse one.

use std::fmt;

use hotseat_engine::Face;
use serde::Serialize;
use ts_rs::TS;

use super::card::typed_key;
use super::{Card, PerDie, ScoreBox};
use crate::tokens;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Move {
    /// The first roll of a turn: `roll`.
    Roll,
    /// Rolls the marked dice again: `roll D1 D4`.
    Reroll(PerDie<bool>),
    /// `score full-house`.
    Score(ScoreBox),
}

/// A move described by its effect: the faces that it keeps, or the box and points that it scores.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "YahtzeePlan")]
pub enum Plan {
    /// In rising order: `keep 666`, or `keep` alone.
    Keep {
        faces: Vec<Face>,
    },
    Score {
        score_box: ScoreBox,
        points: u16,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "YahtzeeRefusal")]
pub enum Refusal {
    #[error("{text:?} is not a move: moves look like roll, roll D1 D2 or score chance")]
    NotAMove { text: String },
    #[error("{text:?} does not name dice: they are D1 to D{count}")]
    NotDice { text: String, count: usize },
    #[error("there is no die D{die}: the dice are D1 to D{count}")]
    NoSuchDie { die: u8, count: usize },
    #[error("D{die} is named twice")]
    RepeatedDie { die: u8 },
    #[error("all {} dice are kept, so there is nothing to roll", tokens::spelled(*.count))]
    AllKept { count: usize },
    #[error("the dice have not been rolled yet")]
    NotRolled,
    #[error("there are no rolls left in this turn")]
    NoRollsLeft,
    #[error("{text:?} is not a box: give its name, or its number from 1 to {count}")]
    NoSuchBox { text: String, count: usize },
    #[error("{text:?} is ambiguous: it could be {candidates}")]
    AmbiguousBox { text: String, candidates: String },
    #[error("{score_box} is already filled")]
    Filled { score_box: ScoreBox },
    #[error("the boxes are filled in order, and {score_box} is next")]
    OutOfOrder { score_box: ScoreBox },
    #[error("by the joker rule, this extra Yahtzee must go in {score_box}")]
    JokerUpper { score_box: ScoreBox },
    #[error("by the joker rule, this extra Yahtzee must go in an open lower box")]
    JokerLower,
    #[error("by the joker rule, an extra Yahtzee must go in its own upper box while that is open")]
    JokerUpperFirst,
    #[error("{score_box} can hold only {}", tokens::spans(.scores))]
    CannotHold { score_box: ScoreBox, scores: Vec<u16> },
    #[error("the form is {form}")]
    Incomplete { form: &'static str },
    #[error("{text:?} is not a seat: give its name, or its number from 1 to {count}")]
    NoSuchSeat { text: String, count: usize },
    #[error("{score_box} is still open, so there is nothing to correct")]
    StillOpen { score_box: ScoreBox },
    #[error("that cannot stand with a later entry: {points} in {score_box}, in turn {turn}")]
    LaterEntry { score_box: ScoreBox, points: u16, turn: usize },
    #[error("these rules have no extra Yahtzees")]
    NoExtras,
    #[error("a Yahtzee is extra only if the Yahtzee box was filled before it")]
    NoYahtzeeYet,
    #[error("on this card, no extra Yahtzee scores {points} in {score_box}")]
    NotAnExtra { score_box: ScoreBox, points: u16 },
    #[error("an extra Yahtzee earns its bonus only with a score in {score_box}")]
    BonusWithoutYahtzee { score_box: ScoreBox },
    #[error("each extra Yahtzee fills a box, so there can be at most {max}")]
    TooManyExtras { max: usize },
    #[error("the boxes already hold {count} extra Yahtzees: correct those first")]
    ExtrasInBoxes { count: u16 },
    #[error("at most {max} rolls can have been saved by now")]
    TooManySaved { max: u8 },
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll => f.write_str("roll"),
            Self::Reroll(dice) => {
                f.write_str("roll")?;
                (1..)
                    .zip(dice.iter())
                    .filter(|(_, on)| **on)
                    .try_for_each(|(n, _)| write!(f, " D{n}"))
            }
            Self::Score(score_box) => write!(f, "score {}", score_box.id),
        }
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Keep { faces } => {
                f.write_str(if faces.is_empty() { "keep" } else { "keep " })?;
                faces.iter().try_for_each(|face| face.fmt(f))
            }
            Self::Score { score_box, .. } => write!(f, "score {}", score_box.id),
        }
    }
}

pub(super) fn parse(text: &str, card: &Card) -> Result<Move, Refusal> {
    let text = text.trim();
    let (verb, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    match verb.to_lowercase().as_str() {
        "roll" if rest.is_empty() => Ok(Move::Roll),
        "roll" => dice(rest, card.dice()).map(Move::Reroll),
        "score" => score_box(rest, card).map(Move::Score),
        _ => Err(Refusal::NotAMove { text: tokens::excerpt(text) }),
    }
}

/// Dice by position: `D1 D2 D4`, `d1,d2,d4`, `D1D2D4`, `1 2 4` or `124`.
fn dice(text: &str, count: usize) -> Result<PerDie<bool>, Refusal> {
    let not_dice = || Refusal::NotDice { text: tokens::excerpt(text), count };
    let mut named = PerDie::all(count, false);
    let words = tokens::words(text);
    let mut words = words.iter();
    while let Some(word) = words.next() {
        let digits = if word == "d" { words.next().ok_or_else(not_dice)? } else { word };
        let whole = tokens::number(digits).ok_or_else(not_dice)?;
        // After a D the digits are one number: `D12` is a slip, not D1 and D2.
        let dice =
            if word == "d" { vec![whole] } else { digits.bytes().map(|b| b - b'0').collect() };
        for die in dice {
            let slot = usize::from(die).checked_sub(1).and_then(|index| named.get_mut(index));
            if std::mem::replace(slot.ok_or(Refusal::NoSuchDie { die, count })?, true) {
                return Err(Refusal::RepeatedDie { die });
            }
        }
    }
    if named.contains(&true) { Ok(named) } else { Err(not_dice()) }
}

/// Parses a box from its id, its name, its number, or a prefix that fits only one box.
pub(super) fn score_box(text: &str, card: &Card) -> Result<ScoreBox, Refusal> {
    if let Some(exact) = card.box_with_id(text.trim()) {
        return Ok(exact.clone());
    }
    let boxes = card.boxes();
    let is_called = |it: &ScoreBox, fits: &dyn Fn(&str) -> bool| {
        [&it.id, &it.name].into_iter().any(|text| fits(&typed_key(text)))
    };
    let whole = typed_key(text);
    let by_id = boxes.iter().find(|it| typed_key(&it.id) == whole);
    let no_such_box = || Refusal::NoSuchBox { text: tokens::excerpt(text), count: boxes.len() };
    let mut words = tokens::words(text.trim_matches([' ', '[', ']']));
    let number = tokens::number(words.first().ok_or_else(no_such_box)?).map(usize::from);
    if let (Some(number), 1) = (number, words.len()) {
        return boxes.get(number.wrapping_sub(1)).cloned().ok_or_else(no_such_box);
    }
    if let Some(found) = by_id.or_else(|| boxes.iter().find(|it| typed_key(&it.name) == whole)) {
        return Ok(found.clone());
    }
    let as_typed = words.concat();
    // As in `3 of a kind`.
    if let Some(number @ 1..=6) = number {
        words[0] = tokens::spelled(number).into();
    }
    let starts = |key: &str| key.starts_with(&as_typed) || key.starts_with(&words.concat());
    match boxes.iter().filter(|it| is_called(it, &starts)).collect::<Vec<_>>()[..] {
        [] => Err(no_such_box()),
        [only] => Ok(only.clone()),
        ref several => Err(Refusal::AmbiguousBox {
            text: tokens::excerpt(text),
            candidates: several.iter().map(|it| &*it.name).collect::<Vec<_>>().join(" or "),
        }),
    }
}

/// The same for text that has been split into words.
pub(super) fn box_named(words: &[String], card: &Card) -> Result<ScoreBox, Refusal> {
    score_box(&words.join(" "), card)
}
