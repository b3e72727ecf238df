//! What a review opens on: how well each seat played, and the move on which the game turned.

use serde::Serialize;
use ts_rs::TS;

use crate::game::{Grade, Measure, Scale, Seat};
use crate::solving::{Decision, GradedMove};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Summary {
    pub seats: Vec<Report>,
    /// The move that changed its player's standing the most, if any changed it.
    pub turning_point: Option<TurningPoint>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Report {
    /// The share of the seat's decisions that were graded best. Nothing if it made none.
    pub accuracy: Option<f64>,
    /// How many were best moves, inaccuracies, mistakes and blunders.
    pub grades: [u32; 4],
    /// The numbers of the moves that were errors, the worst first.
    pub errors: Vec<usize>,
    /// The seat's own move that raised its standing the most, if any did.
    pub best_moment: Option<TurningPoint>,
}

/// A move, with its dice, and how it changed its player's standing.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
pub struct TurningPoint {
    pub number: usize,
    pub seat: Seat,
    /// The seat's chance of winning if the review has chances, and otherwise its value.
    pub before: f64,
    pub after: f64,
}

impl Summary {
    /// `standings[n][seat]` is after `n` moves, and `movers[n]` is the seat that made the next one.
    /// A step that is nobody's play, such as a correction, has none.
    pub(crate) fn of(
        moves: &[GradedMove],
        scale: Scale,
        standings: &[Vec<f64>],
        movers: &[Option<Seat>],
    ) -> Self {
        let swings = movers.iter().zip(standings.windows(2)).zip(1..).filter_map(
            |((seat, pair), number)| {
                let seat = (*seat)?;
                Some(TurningPoint {
                    number,
                    seat,
                    before: pair[0][seat.index()],
                    after: pair[1][seat.index()],
                })
            },
        );
        let gain = |swing: &TurningPoint| swing.after - swing.before;
        let size = |swing: &TurningPoint| gain(swing).abs();
        let largest = swings.clone().max_by(|a, b| size(a).total_cmp(&size(b)));
        let seats = Seat::all().take(standings[0].len()).map(|seat| {
            let gains = swings.clone().filter(|it| it.seat == seat && gain(it) > 0.0);
            let best_moment = gains.max_by(|a, b| gain(a).total_cmp(&gain(b)));
            Report::of(seat, moves, scale, best_moment)
        });
        Self { seats: seats.collect(), turning_point: largest.filter(|it| size(it) > 0.0) }
    }
}

impl Report {
    fn of(
        seat: Seat,
        moves: &[GradedMove],
        scale: Scale,
        best_moment: Option<TurningPoint>,
    ) -> Self {
        let mut own: Vec<_> = moves.iter().filter(|it| it.decision.seat == seat).collect();
        let mut grades = [0; 4];
        own.iter().for_each(|it| grades[it.decision.grade as usize] += 1);
        let accuracy = (!own.is_empty()).then(|| f64::from(grades[0]) / own.len() as f64);

        // Points and chances are compared by how many blunders they amount to.
        let cost = |decision: &Decision| match decision.chance_lost {
            Some(lost) if decision.graded_by_chance => lost / Measure::Chance.thresholds()[2],
            _ => decision.lost / scale.thresholds[2],
        };
        own.retain(|it| it.decision.grade != Grade::Best);
        own.sort_by(|GradedMove { decision: a, .. }, GradedMove { decision: b, .. }| {
            b.grade.cmp(&a.grade).then(cost(b).total_cmp(&cost(a)))
        });
        Self { accuracy, grades, errors: own.iter().map(|it| it.number).collect(), best_moment }
    }
}
