//! A rating from the quality of decisions alone, on a scale on which the levels have fixed places.
//!
//! What a player's errors cost is set against what each level's would have cost *in the same
//! positions*. So neither the dice, nor the rules, nor how hard the decisions were can move it. Say
//! that Easy would have lost 1000 points, Medium 512 and Hard 216, and that Ann lost 343. On cube
//! roots, which even out the noise, her 7 is half way from Medium's 8 to Hard's 6. She gets 1400.

use std::ops::Add;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game::Level;

/// Easy's place, and the step from each level to the next.
const EASY: f64 = 800.0;
const STEP: f64 = 400.0;
const LOWEST: f64 = 100.0;
/// What is believed of a player before any decision: a rating, and its standard deviation. It keeps
/// a few easy decisions from making anyone an expert.
const UNKNOWN: [f64; 2] = [1200.0, 500.0];

/// With a larger standard deviation than this, the decisions tell nothing.
const WIDEST: f64 = 1000.0;

/// What the errors among some decisions cost, beside what the levels' would have.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Par {
    /// Without what was rightly given up to play for the win.
    pub lost: f64,
    /// The mean for `easy`, `medium` and `hard`. The expert gives nothing away.
    pub levels: [f64; 3],
    /// The variance of `medium`'s loss, which says how much the decisions can tell.
    pub variance: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct Rating {
    pub rating: u16,
    /// Two standard deviations.
    pub margin: u16,
    /// The level whose place is nearest.
    pub plays_like: Level,
}

impl Add for Par {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let levels = std::array::from_fn(|level| self.levels[level] + other.levels[level]);
        Self { lost: self.lost + other.lost, levels, variance: self.variance + other.variance }
    }
}

impl Rating {
    /// A rating goes by this many of the latest games.
    pub const GAMES: usize = 20;

    pub fn place_of(level: Level) -> f64 {
        EASY + STEP * f64::from(level as u8)
    }

    /// `games` are the oldest first. There is no rating if their decisions were too few or too easy.
    pub fn of(games: &[Par]) -> Option<Self> {
        let latest = games.iter().rev().take(Self::GAMES).copied();
        let Par { lost, levels, variance } = latest.reduce(Par::add)?;
        let (own, [easy, medium, hard]) = (lost.cbrt(), levels.map(f64::cbrt));
        let per_unit = 2.0 * STEP / (easy - hard);
        let deviation = per_unit * variance.sqrt() / (3.0 * medium.powi(2));
        if !(0.0..=WIDEST).contains(&deviation) {
            return None;
        }

        let steps =
            [(Level::Easy, easy, medium), (Level::Medium, medium, hard), (Level::Hard, hard, 0.0)];
        let step = steps.into_iter().rev().find(|&(_, weaker, _)| own < weaker);
        let measured = step.map_or(EASY - per_unit * (own - easy), |(level, weaker, stronger)| {
            Self::place_of(level) + STEP * (weaker - own) / (weaker - stronger)
        });

        let [guess, doubt] = UNKNOWN;
        let trust = doubt.powi(2) / (doubt.powi(2) + deviation.powi(2));
        let rating = (guess + trust * (measured - guess)).max(LOWEST).round();
        let plays_like =
            Level::ALL.into_iter().rfind(|&it| rating >= Self::place_of(it) - STEP / 2.0);
        Some(Self {
            rating: rating as u16,
            margin: (2.0 * deviation * trust.sqrt()).round() as u16,
            plays_like: plays_like.unwrap_or(Level::Easy),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rating(lost: f64, variance: f64) -> Rating {
        Rating::of(&[Par { lost, levels: [1000.0, 512.0, 216.0], variance }]).unwrap()
    }

    #[test]
    fn each_level_has_its_place() {
        let ratings =
            [9000.0, 1000.0, 512.0, 343.0, 216.0, 0.0].map(|lost| rating(lost, 0.0).rating);
        assert_eq!(ratings, [100, 800, 1200, 1400, 1600, 2000]);
    }

    #[test]
    fn decisions_that_tell_little_make_nobody_an_expert() {
        let Rating { plays_like, margin, .. } = rating(0.0, 7e5);
        assert!(plays_like == Level::Medium && margin > 800);
        assert_eq!(Rating::of(&[Par::default()]), None);
    }
}
