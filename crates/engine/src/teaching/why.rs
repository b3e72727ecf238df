//! Picks the move to compare a move with, and asks the game where their difference comes from.

use serde::Serialize;
use ts_rs::TS;

use super::{Pair, Sentence, Teach};
use crate::game::{Grade, Measure, Memo, Solver};
use crate::solving::appraisal::{Coach, Solved};
use crate::solving::{Appraisal, Computer};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Why<Reason> {
    pub measure: Measure,
    /// False if the values are estimates.
    pub exact: bool,
    pub better: Appraisal,
    pub worse: Appraisal,
    /// Whether the two are worth the same, which happens only if all the moves are.
    pub even: bool,
    pub reason: Reason,
    pub sentences: Vec<Sentence>,
}

impl<Reason> Why<Reason> {
    /// Compares an error with the expert's move, and a good move with the best of those that are
    /// worse. Without a `choice`, it explains the expert's move.
    ///
    /// Returns `None` if there is only one move. Panics if the game is over or `choice` is illegal.
    pub fn of<G: Teach<Reason = Reason>>(
        game: &G,
        solver: &G::Solver,
        memo: &mut Memo<G>,
        choice: Option<&str>,
    ) -> Option<Self> {
        let (scale, mut coach) = (G::Solver::scale(game), Solved { game, solver, memo });
        let hint = coach.hint();
        let decision = coach.judge(choice.unwrap_or(&hint.experts().choice));
        let (played, mut even) = (decision.played, false);
        let wins_more = hint.for_the_win.as_ref().is_some_and(|it| it.name == played.name);
        let (better, worse, for_the_win) = if decision.grade != Grade::Best {
            // Where the points alone make it a mistake, they are the plainer reason.
            let for_the_win = match scale.grade(decision.better.value - played.value) {
                Grade::Best => true,
                Grade::Inaccuracy => decision.graded_by_chance,
                Grade::Mistake | Grade::Blunder => false,
            };
            (decision.better, played, for_the_win)
        } else if decision.for_the_win || wins_more {
            (played, decision.best, true)
        } else if let Some(experts) = hint.for_the_win {
            (experts, played, true)
        } else {
            let others = || hint.choices.iter().filter(|other| other.name != played.name);
            let is_worse =
                |other: &&Appraisal| scale.grade(played.value - other.value) != Grade::Best;
            let worse = others().find(is_worse);
            even = worse.is_none();
            let takes_other_time = others().find(|it| it.forecast.moves != played.forecast.moves);
            let worse = worse.or(takes_other_time).or(others().next_back())?.clone();
            (played, worse, false)
        };
        let [first, second] = [&better, &worse].map(|it| coach.parsed(&it.choice));
        let moves = Pair { better: &first, worse: &second, for_the_win };
        let reason = game.reason(solver, coach.memo, moves);
        let (measure, exact) = (scale.measure, scale.exact);
        let sentences = match even {
            true => vec![nothing_to_choose(measure, [&better, &worse])],
            false => G::sentences(&reason, [&better, &worse]),
        };
        Some(Self { measure, exact, better, worse, even, reason, sentences })
    }

    pub fn map<Other>(self, convert: impl FnOnce(Reason) -> Other) -> Why<Other> {
        let Self { measure, exact, better, worse, even, reason, sentences } = self;
        Why { measure, exact, better, worse, even, reason: convert(reason), sentences }
    }
}

/// The sentence for a position in which all moves have the same value.
fn nothing_to_choose(measure: Measure, [one, other]: [&Appraisal; 2]) -> Sentence {
    if measure.is_contested() && one.value <= measure.ends()[0] {
        return Sentence::new("why-lost");
    }
    match one.forecast.moves.zip(other.forecast.moves) {
        Some((moves, other)) if moves != other => {
            Sentence::new("why-all-win").with("moves", moves).with("other", other)
        }
        _ => Sentence::new("why-even"),
    }
}

impl Computer {
    /// [`Why::of`], with the solution that this computer keeps.
    pub fn why<G: Teach>(&self, game: &G, choice: Option<&str>) -> Option<Why<G::Reason>> {
        self.with(game, |solved| Why::of(game, solved.solver, solved.memo, choice))
    }
}
