//! Whether a line fits a card, and what it earns there.

use crate::yahtzee::line::{Line, Source};
use crate::yahtzee::scores::{Scores, five_alike};
use crate::yahtzee::{Card, Entry, Refusal, ScoreBox};

pub(in crate::yahtzee) fn entry(card: &Card, line: &Line) -> Result<Entry, Refusal> {
    let (&Line { score_box, points, source, .. }, rules) = (line, card.rules());
    card.check_open(score_box)?;
    let cannot_hold =
        || Refusal::CannotHold { score_box, scores: Scores::all(rules, score_box).list() };
    let plain = Ok(Entry { points, yahtzee_bonus: 0 });
    match source {
        Source::Rolled(roll) => {
            let entry = card.entry(score_box, roll)?;
            if entry.points == points { Ok(entry) } else { Err(cannot_hold()) }
        }
        _ if !Scores::all(rules, score_box).contains(points) => Err(cannot_hold()),
        Source::Copied { extra: false } => plain,
        Source::Copied { extra: true } => {
            check_extra(card, score_box, points)?;
            Ok(Entry { points, yahtzee_bonus: card.next_yahtzee_bonus() })
        }
        // Only five sixes make 30 in Sixes, so once the Yahtzee box is filled that needs no mark.
        Source::Written { extra: false }
            if !card.takes_extra_yahtzees()
                || Scores::ordinary(rules, score_box).contains(points) =>
        {
            plain
        }
        Source::Written { .. } => {
            check_extra(card, score_box, points)?;
            as_extra_yahtzee(card, score_box, points)
        }
    }
}

fn check_extra(card: &Card, score_box: ScoreBox, points: u16) -> Result<(), Refusal> {
    if card.rules().yahtzee_bonus().is_none() {
        Err(Refusal::NoExtras)
    } else if !card.takes_extra_yahtzees() {
        Err(Refusal::NoYahtzeeYet)
    } else if Scores::as_extra(card.rules(), score_box).contains(points) {
        Ok(())
    } else {
        Err(Refusal::NotAnExtra { score_box, points })
    }
}

/// Looks for five alike that the joker rules allow to score `points` in the box.
fn as_extra_yahtzee(card: &Card, score_box: ScoreBox, points: u16) -> Result<Entry, Refusal> {
    let mut fitting = five_alike().filter_map(|roll| card.entry(score_box, roll).ok());
    if let Some(entry) = fitting.find(|entry| entry.points == points) {
        return Ok(entry);
    }
    // Five alike would score so, but the joker rule sends them to another box.
    let meant = five_alike().filter(|&roll| card.rules().points(score_box, roll, true) == points);
    let mut reasons: Vec<_> = meant.filter_map(|roll| card.entry(score_box, roll).err()).collect();
    reasons.dedup();
    Err(match &reasons[..] {
        [] => Refusal::NotAnExtra { score_box, points },
        [only] => only.clone(),
        _ => Refusal::JokerUpperFirst,
    })
}
