//! The score pad's steps as text, after their verb.

use std::fmt;

use hotseat_engine::{PadStep, Seat};

use crate::tokens;
use crate::yahtzee::notation::box_named;
use crate::yahtzee::{Card, Refusal, ScoreBox};

/// `full-house 25`. After that, `extra` marks an extra Yahtzee, and `saved 3` says how many rolls
/// the player has in hand after the turn.
#[derive(Clone)]
pub(super) struct Score {
    pub score_box: ScoreBox,
    pub points: u16,
    pub extra: bool,
    pub saved: Option<u16>,
}

pub(super) enum Correction {
    /// `BOX POINTS`, or `BOX NEW-BOX POINTS`.
    Change { from: ScoreBox, to: Score },
    /// `BOX empty`.
    Empty(ScoreBox),
    /// `extras 2`: how many extra Yahtzees the column has, whichever boxes they went into.
    Extras(u16),
    /// `saved 3`.
    Saved(u16),
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let extra = if self.extra { " extra" } else { "" };
        write!(f, "{} {}{extra}", self.score_box.id, self.points)?;
        self.saved.map_or(Ok(()), |saved| write!(f, " saved {saved}"))
    }
}

impl fmt::Display for Correction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Change { from, to } if *from == to.score_box => to.fmt(f),
            Self::Change { from, to } => write!(f, "{} {to}", from.id),
            Self::Empty(score_box) => write!(f, "{} empty", score_box.id),
            Self::Extras(count) => write!(f, "extras {count}"),
            Self::Saved(count) => write!(f, "saved {count}"),
        }
    }
}

/// `BOX POINTS`.
pub(super) fn write(text: &str, card: &Card) -> Result<Score, Refusal> {
    one_score(text, card, PadStep::Write)
}

/// `SEAT BOX POINTS`.
pub(super) fn copy(text: &str, card: &Card, seats: usize) -> Result<(Seat, Score), Refusal> {
    let (seat, text) = split_seat(text, seats, PadStep::Copy)?;
    Ok((seat, one_score(text, card, PadStep::Copy)?))
}

/// `SEAT`, and then a [`Correction`].
pub(super) fn correct(
    text: &str,
    card: &Card,
    seats: usize,
) -> Result<(Seat, Correction), Refusal> {
    let (seat, text) = split_seat(text, seats, PadStep::Correct)?;
    let words = tokens::words(text);
    let count = words.last().and_then(|word| tokens::points(word));
    let correction = match (&words[..], count) {
        ([name @ .., last], _) if last == "empty" => Correction::Empty(box_named(name, card)?),
        ([what, _], Some(count)) if what == "extras" => Correction::Extras(count),
        ([what, _], Some(count)) if what == "saved" => Correction::Saved(count),
        _ => {
            let (from, to) = score(text, card, PadStep::Correct)?;
            Correction::Change { from, to }
        }
    };
    Ok((seat, correction))
}

fn one_score(text: &str, card: &Card, step: PadStep) -> Result<Score, Refusal> {
    score(text, card, step).map(|(_, score)| score)
}

/// Reads a score, and returns it after the first box that is named. Only a correction may name two.
fn score(text: &str, card: &Card, step: PadStep) -> Result<(ScoreBox, Score), Refusal> {
    let most_boxes = if step == PadStep::Correct { 2 } else { 1 };
    // A record has exact ids, and must read the same whatever the card's other boxes are called.
    let parts: Vec<_> = text.split_whitespace().collect();
    let ids = parts.iter().take(most_boxes).map_while(|id| card.box_with_id(id));
    let ids: Vec<_> = ids.collect();
    let after_ids = tokens::words(&parts[ids.len()..].join(" "));
    if let (Some(&first), Some(&last)) = (ids.first(), ids.last())
        && let Some(([], with_box)) = split_points(&after_ids)
    {
        return Ok((first.clone(), with_box(last.clone())));
    }

    let words = tokens::words(text);
    let (names, with_box) = split_points(&words).ok_or_else(|| incomplete(step))?;
    let (first, last) = match box_named(names, card) {
        Ok(only) => (only.clone(), only),
        // A sign or a decimal point is a word of its own, so this refuses `-5` and `2.5`.
        Err(_)
            if names.is_empty()
                || !names.iter().all(|it| it.starts_with(char::is_alphanumeric)) =>
        {
            return Err(incomplete(step));
        }
        Err(refusal) if most_boxes == 1 => return Err(refusal),
        Err(refusal) => two_boxes(names, card).unwrap_or(Err(refusal))?,
    };
    Ok((first, with_box(last)))
}

/// A box's name can have several words, so we try each place at which a first name could end. If
/// none fits, the refusal is about the words after the longest name that does.
fn two_boxes(words: &[String], card: &Card) -> Option<Result<(ScoreBox, ScoreBox), Refusal>> {
    const MOST_WORDS: usize = 12;
    let pairs = (1..words.len().min(MOST_WORDS)).filter_map(|end| {
        let first = box_named(&words[..end], card).ok()?;
        Some(box_named(&words[end..], card).map(|second| (first, second)))
    });
    pairs.max_by_key(Result::is_ok)
}

fn split_seat(text: &str, seats: usize, step: PadStep) -> Result<(Seat, &str), Refusal> {
    let (seat, rest) = text.split_once(char::is_whitespace).ok_or_else(|| incomplete(step))?;
    let no_such_seat = || Refusal::NoSuchSeat { text: tokens::excerpt(seat), count: seats };
    Ok((tokens::seat(seat, seats).ok_or_else(no_such_seat)?, rest))
}

/// Returns the words before the points, and the score that the rest make once the box is known.
fn split_points(words: &[String]) -> Option<(&[String], impl Fn(ScoreBox) -> Score)> {
    let (words, saved) = match words {
        [before @ .., mark, count] if mark == "saved" => (before, Some(tokens::points(count)?)),
        _ => (words, None),
    };
    let extra = words.last()? == "extra";
    let (points, before) = words[..words.len() - usize::from(extra)].split_last()?;
    let points = tokens::points(points)?;
    Some((before, move |score_box| Score { score_box, points, extra, saved }))
}

fn incomplete(step: PadStep) -> Refusal {
    let form = match step {
        PadStep::Write => "write BOX POINTS",
        PadStep::Copy => "copy SEAT BOX POINTS",
        PadStep::Correct => "correct SEAT BOX POINTS, or correct SEAT BOX NEW-BOX POINTS",
    };
    Refusal::Incomplete { form }
}
