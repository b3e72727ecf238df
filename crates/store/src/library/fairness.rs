//! Are the dice fair? The faces rolled so far, against what chance predicts.

use std::collections::HashMap;
use std::f64::consts::PI;
use std::ops::Range;

use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use crate::column::json;
use crate::error::{Error, readable};
use crate::games::bookmark::{Tally, total};

/// The chi-squared test is valid only if each face is expected about five times or more.
const FEWEST_ROLLS: f64 = 30.0;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Fairness {
    /// From ones to sixes.
    pub counts: [u32; 6],
    /// How often each face would come up on average with fair dice.
    pub expected: f64,
    /// Where one face's count falls about 19 times in 20.
    pub usual_range: [u32; 2],
    /// How often fair dice are at least this uneven. Nothing under 30 rolls.
    pub p_value: Option<f64>,
    pub verdict: Verdict,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "FairnessVerdict")]
pub enum Verdict {
    TooFew,
    Fair,
    /// Fair dice do this less than once in 20.
    Unusual,
    /// Fair dice do this less than once in 1,000.
    Suspicious,
}

impl Fairness {
    pub fn of(counts: [u32; 6]) -> Self {
        let rolls = total(&counts) as f64;
        let expected = rolls / 6.0;
        let reach = 1.96 * (expected * 5.0 / 6.0).sqrt();
        let usual_range = [expected - reach, expected + reach].map(|count| count.round() as u32);
        let p_value = (rolls >= FEWEST_ROLLS).then(|| {
            let squares = counts.map(|count| (f64::from(count) - expected).powi(2));
            chi_squared_tail(squares.iter().sum::<f64>() / expected)
        });
        let verdict = match p_value {
            None => Verdict::TooFew,
            Some(..0.001) => Verdict::Suspicious,
            Some(..0.05) => Verdict::Unusual,
            Some(_) => Verdict::Fair,
        };
        Self { counts, expected, usual_range, p_value, verdict }
    }
}

/// Returns the chance that a chi-squared variable with five degrees of freedom exceeds `x`.
fn chi_squared_tail(x: f64) -> f64 {
    libm::erfc((x / 2.0).sqrt()) + (2.0 * x / PI).sqrt() * (-x / 2.0).exp() * (1.0 + x / 3.0)
}

/// Tests the faces of all stored games, counting each roll once. Games with the same seed are forks
/// or copies, in which a seat draws the same faces in the same order. So for each seed and seat we
/// count only the longest tally, which includes the others.
pub(crate) fn read(db: &Connection, period: &Range<i64>) -> Result<Fairness, Error> {
    let mut longest = HashMap::<(i64, usize), Tally>::new();
    let mut select =
        db.prepare("SELECT seed, tallies FROM games WHERE NOT set_position AND +played_at >= ? AND +played_at < ?")?;
    for row in select.query_map([period.start, period.end], |row| {
        Ok((row.get(0)?, json::<Vec<Tally>>(row, 1)?))
    })? {
        let Some((seed, tallies)) = readable(row)? else { continue };
        for (seat, tally) in tallies.into_iter().enumerate() {
            let known = longest.entry((seed, seat)).or_default();
            *known = std::cmp::max_by_key(*known, tally, total);
        }
    }
    let add = |sum: Tally, tally: Tally| std::array::from_fn(|i| sum[i].saturating_add(tally[i]));
    Ok(Fairness::of(longest.into_values().fold([0; 6], add)))
}
