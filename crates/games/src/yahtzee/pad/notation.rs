//! The score pad's steps as text, after their verb.

use std::fmt;

use hotseat_engine::{PadStep, Seat};

use crate::tokens;
use crate::yahtzee::notation::score_box;
use crate::yahtzee::{Refusal, RuleSet, ScoreBox};

/// `full-house 25`, or for an extra Yahtzee `full-house 25 extra`.
#[derive(Clone, Copy)]
pub(super) struct Score {
    pub score_box: ScoreBox,
    pub points: u16,
    pub extra: bool,
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let extra = if self.extra { " extra" } else { "" };
        write!(f, "{} {}{extra}", self.score_box.key(), self.points)
    }
}

/// `BOX POINTS`.
pub(super) fn write(text: &str, rules: RuleSet) -> Result<Score, Refusal> {
    let words = tokens::words(text);
    let (name, points, extra) = split_points(&words).ok_or_else(|| incomplete(PadStep::Write))?;
    Ok(Score { score_box: named(name, rules)?, points, extra })
}

/// `SEAT BOX POINTS`.
pub(super) fn copy(text: &str, rules: RuleSet, seats: usize) -> Result<(Seat, Score), Refusal> {
    let (seat, words) = split_seat(text, seats, PadStep::Copy)?;
    let (name, points, extra) = split_points(&words).ok_or_else(|| incomplete(PadStep::Copy))?;
    Ok((seat, Score { score_box: named(name, rules)?, points, extra }))
}

/// `SEAT BOX POINTS`, `SEAT BOX NEW-BOX POINTS` or `SEAT BOX empty`. Returns the box to correct, and
/// its new score.
pub(super) fn correct(
    text: &str,
    rules: RuleSet,
    seats: usize,
) -> Result<(Seat, ScoreBox, Option<Score>), Refusal> {
    let (seat, words) = split_seat(text, seats, PadStep::Correct)?;
    if let Some((_, name)) = words.split_last().filter(|(last, _)| *last == "empty") {
        return Ok((seat, named(name, rules)?, None));
    }
    let (names, points, extra) =
        split_points(&words).ok_or_else(|| incomplete(PadStep::Correct))?;
    let (from, score_box) = one_box_or_two(names, rules)?;
    Ok((seat, from, Some(Score { score_box, points, extra })))
}

/// A box's name has up to four words, so we try each place at which a first name could end. If none
/// fits, the refusal is about the words after the longest name that does.
fn one_box_or_two(words: &[String], rules: RuleSet) -> Result<(ScoreBox, ScoreBox), Refusal> {
    let whole = match named(words, rules) {
        Ok(only) => return Ok((only, only)),
        Err(refusal) => refusal,
    };
    let pairs = (1..words.len().min(5)).filter_map(|end| {
        let first = named(&words[..end], rules).ok()?;
        Some(named(&words[end..], rules).map(|second| (first, second)))
    });
    pairs.max_by_key(Result::is_ok).unwrap_or(Err(whole))
}

fn named(words: &[String], rules: RuleSet) -> Result<ScoreBox, Refusal> {
    score_box(&words.join(" "), rules)
}

fn split_seat(text: &str, seats: usize, step: PadStep) -> Result<(Seat, Vec<String>), Refusal> {
    let (seat, rest) = text.split_once(char::is_whitespace).ok_or_else(|| incomplete(step))?;
    let no_such_seat = || Refusal::NoSuchSeat { text: tokens::excerpt(seat), count: seats };
    Ok((tokens::seat(seat, seats).ok_or_else(no_such_seat)?, tokens::words(rest)))
}

/// Returns the words before the points, the points, and whether `extra` follows them.
fn split_points(words: &[String]) -> Option<(&[String], u16, bool)> {
    let extra = words.last()? == "extra";
    let (points, before) = words[..words.len() - usize::from(extra)].split_last()?;
    // A sign or a decimal point is a word of its own, so this refuses `-5` and `2.5`.
    let is_plain = |word: &String| word.starts_with(char::is_alphanumeric);
    let is_named = !before.is_empty() && before.iter().all(is_plain);
    Some((before, tokens::number(points).filter(|_| is_named)?.into(), extra))
}

fn incomplete(step: PadStep) -> Refusal {
    let form = match step {
        PadStep::Write => "write BOX POINTS",
        PadStep::Copy => "copy SEAT BOX POINTS",
        PadStep::Correct => "correct SEAT BOX POINTS, or correct SEAT BOX NEW-BOX POINTS",
    };
    Refusal::Incomplete { form }
}
