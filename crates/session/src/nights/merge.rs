//! Decides which copies of a night to keep, when devices have played on from one.
//!
//! A copy is dropped only if another has every one of its results. Copies with different results
//! are both kept, and share the games that they have in common. No game is ever dropped.

use std::collections::BTreeSet;

use super::state::NightState;

/// How far a copy of a night has got.
pub(crate) struct Reach {
    /// The ids of the finished games.
    results: BTreeSet<String>,
    ended: bool,
    /// Decides between copies with the same results: more moves, more games, and then the later.
    /// The scores come last, only so that every device chooses alike.
    effort: (usize, usize, i64, BTreeSet<Vec<u16>>),
}

impl Reach {
    /// The games that were `finished_elsewhere` are no results of this copy.
    pub fn of(state: &NightState, finished_elsewhere: &[String]) -> Self {
        let finished = state.statuses.iter().filter(|(_, game)| game.places.is_some());
        let finished = finished.filter(|(id, _)| !finished_elsewhere.contains(id));
        let games = state.statuses.values();
        let latest = games.clone().map(|game| game.played_at).max().unwrap_or(0);
        let scores = games.clone().map(|game| game.scores.clone()).collect();
        Self {
            results: finished.map(|(id, _)| id.clone()).collect(),
            ended: state.night.plan.ended,
            effort: (games.map(|game| game.moves).sum(), state.statuses.len(), latest, scores),
        }
    }

    /// A night that was ended has had its winner, so a longer copy does not replace it.
    fn covers(&self, other: &Self) -> bool {
        if self.results == other.results {
            (self.ended, &self.effort) >= (other.ended, &other.effort)
        } else {
            !other.ended && self.results.is_superset(&other.results)
        }
    }
}

/// Returns whether to keep each copy. Of two that are alike, the first is kept.
pub(crate) fn to_keep(copies: &[Reach]) -> Vec<bool> {
    let is_needed = |(index, copy): (usize, &Reach)| {
        let replaces = |(at, other): (usize, &Reach)| {
            at != index && other.covers(copy) && (at < index || !copy.covers(other))
        };
        !copies.iter().enumerate().any(replaces)
    };
    copies.iter().enumerate().map(is_needed).collect()
}
