//! What the coach teaches in Yahtzee.

use hotseat_engine::{Appraisal, Candidate, Error, Face, Game, Pair, Sentence, Teach};
use serde::Serialize;
use ts_rs::TS;

use super::{
    Fit, LastTurns, Layout, LayoutError, Move, Options, Plan, Reason, ScoreBox, Yahtzee,
    YahtzeeSolver,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "YahtzeeWeakSpot")]
pub enum WeakSpot {
    IgnoringTheRace,
    WastingChance,
    StoppingEarly,
    UnderPar,
    WrongZero,
    WrongBox,
    BreakingAGoodRoll,
    ChasingStraights,
    MissingStraights,
    WrongDice,
}

/// Whether kept dice, in rising order, are three or more different faces.
fn is_for_a_straight(faces: &[Face]) -> bool {
    faces.len() >= 3 && faces.windows(2).all(|pair| pair[0] != pair[1])
}

impl Teach for Yahtzee {
    type Layout = Layout;
    type Impossible = LayoutError;
    type Reason = Reason;
    type WeakSpot = WeakSpot;

    fn layout(&self) -> Layout {
        Layout::of(self)
    }

    fn laid_out(options: &Options, layout: Layout, handicaps: &[u16]) -> Result<Self, Error> {
        layout.build(options, handicaps)
    }

    fn reason(&self, solver: &YahtzeeSolver, _: &mut LastTurns, moves: Pair<&Move>) -> Reason {
        Reason::of(self, solver, moves)
    }

    fn sentences(reason: &Reason, moves: [&Appraisal; 2]) -> Vec<Sentence> {
        reason.sentences(moves)
    }

    fn weak_spot(&self, _: &YahtzeeSolver, moves: Pair<&Move>) -> WeakSpot {
        let is_under_par = |score_box: &ScoreBox, points| {
            self.card().par(score_box).is_some_and(|par| points < par)
        };
        match (self.plan(moves.worse), self.plan(moves.better)) {
            _ if moves.for_the_win => WeakSpot::IgnoringTheRace,
            (Plan::Score { score_box, .. }, _) if score_box.fit == Fit::Any => {
                WeakSpot::WastingChance
            }
            (Plan::Score { .. }, Plan::Keep { .. }) => WeakSpot::StoppingEarly,
            (Plan::Score { points: 0, .. }, _) => WeakSpot::WrongZero,
            (Plan::Score { score_box, points }, _) if is_under_par(&score_box, points) => {
                WeakSpot::UnderPar
            }
            (Plan::Score { .. }, _) => WeakSpot::WrongBox,
            (Plan::Keep { .. }, Plan::Score { .. }) => WeakSpot::BreakingAGoodRoll,
            (Plan::Keep { faces: kept }, Plan::Keep { faces: best }) => {
                match [kept, best].map(|faces| is_for_a_straight(&faces)) {
                    [true, false] => WeakSpot::ChasingStraights,
                    [false, true] => WeakSpot::MissingStraights,
                    _ => WeakSpot::WrongDice,
                }
            }
        }
    }

    fn puzzle_options(last_played: Options) -> Options {
        last_played
    }

    /// It is no puzzle to take the most points on offer, or to keep the commonest face.
    fn is_a_puzzle(&self, _: &YahtzeeSolver, candidate: Candidate<&Move>) -> bool {
        match (self.plan(candidate.best), self.roll) {
            _ if !candidate.is_clear => false,
            (Plan::Score { points, .. }, _) => {
                let mut offers = self.column().open_boxes().filter_map(|it| self.entry(it).ok());
                offers.any(|offer| offer.points > points)
            }
            (Plan::Keep { faces }, Some(roll)) => {
                let most = roll.iter().map(|&face| roll.count(face)).max();
                faces.iter().all(|&face| Some(roll.count(face)) != most)
            }
            (Plan::Keep { .. }, None) => false,
        }
    }
}
