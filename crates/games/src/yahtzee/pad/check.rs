//! Whether a line fits a column, and what it earns there.

use crate::yahtzee::line::{Line, Source};
use crate::yahtzee::{Column, Entry, Refusal, Roll, ScoreBox, Thrown};

pub(in crate::yahtzee) fn entry(column: &Column, line: &Line) -> Result<Entry, Refusal> {
    let &Line { ref score_box, points, source, .. } = line;
    column.check_open(score_box)?;
    let holds = column.card().holds(score_box);
    let cannot_hold =
        || Refusal::CannotHold { score_box: score_box.clone(), scores: holds.all.clone() };
    let plain = Ok(Entry { points, yahtzee_bonus: 0 });
    match source {
        Source::Rolled { roll, is_first } => {
            let entry = column.entry(score_box, roll, is_first)?;
            if entry.points == points { Ok(entry) } else { Err(cannot_hold()) }
        }
        _ if !holds.all.contains(&points) => Err(cannot_hold()),
        Source::Copied { extra: false } => plain,
        Source::Copied { extra: true } => {
            check_extra(column, score_box, points)?;
            Ok(Entry { points, yahtzee_bonus: column.yahtzee_bonus_in(score_box, points) })
        }
        // Only five sixes make 30 in Sixes, so once the Yahtzee box is filled that needs no mark.
        Source::Written { extra: false }
            if holds.ordinary.contains(&points)
                || !column.takes_extra_yahtzees() && all_alike_score(column, score_box, points) =>
        {
            plain
        }
        Source::Written { .. } => {
            check_extra(column, score_box, points)?;
            as_extra_yahtzee(column, score_box, points)
        }
    }
}

pub(in crate::yahtzee) fn saved_rolls(saved: u16, max: u8) -> Result<u8, Refusal> {
    saved.try_into().ok().filter(|&saved| saved <= max).ok_or(Refusal::TooManySaved { max })
}

fn check_extra(column: &Column, score_box: &ScoreBox, points: u16) -> Result<(), Refusal> {
    if column.card().extra.is_none() {
        Err(Refusal::NoExtras)
    } else if !column.takes_extra_yahtzees() {
        Err(Refusal::NoYahtzeeYet)
    } else if column.card().holds(score_box).as_extra.contains(&points) {
        Ok(())
    } else {
        Err(Refusal::NotAnExtra { score_box: score_box.clone(), points })
    }
}

/// Every roll of all dice alike, as the first of its turn and as a later one.
fn all_alike(column: &Column) -> impl Iterator<Item = (Roll, bool)> {
    Roll::every_alike(column.card().dice()).flat_map(|roll| [(roll, false), (roll, true)])
}

/// What all dice alike may enter in the box, if that can be `points`.
fn all_alike_entry(column: &Column, score_box: &ScoreBox, points: u16) -> Option<Entry> {
    let entry = |(roll, is_first)| column.entry(score_box, roll, is_first).ok();
    all_alike(column).filter_map(entry).find(|entry| entry.points == points)
}

fn all_alike_score(column: &Column, score_box: &ScoreBox, points: u16) -> bool {
    all_alike_entry(column, score_box, points).is_some()
}

/// Looks for all dice alike that the joker rules allow to score `points` in the box.
fn as_extra_yahtzee(column: &Column, score_box: &ScoreBox, points: u16) -> Result<Entry, Refusal> {
    if let Some(entry) = all_alike_entry(column, score_box, points) {
        return Ok(entry);
    }
    // Such dice would score so, but the joker rule sends them to another box.
    let meant = all_alike(column).filter(|&(roll, on_the_first_roll)| {
        score_box.points(roll, Thrown { on_the_first_roll, as_a_joker: true }) == points
    });
    let refusal = |(roll, is_first)| column.entry(score_box, roll, is_first).err();
    let mut reasons: Vec<_> = meant.filter_map(refusal).collect();
    reasons.dedup();
    Err(match &reasons[..] {
        [] => Refusal::NotAnExtra { score_box: score_box.clone(), points },
        [only] => only.clone(),
        _ => Refusal::JokerUpperFirst,
    })
}
