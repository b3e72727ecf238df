//! Why to roll or to hold: what is at risk, what a roll gains, and where the score puts the point
//! to hold.

use hotseat_engine::{Choice, Sentence, Solver};
use serde::Serialize;
use ts_rs::TS;

use super::{Move, Pig, PigSolver};

/// What the five good faces add together. In six rolls a player can expect each of them once, and
/// one 1. So a roll gains points on average until the turn total is this large.
pub(super) const GOOD_FACES: u16 = 2 + 3 + 4 + 5 + 6;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "PigReason")]
pub struct Reason {
    #[serde(skip)]
    pub cause: Cause,
    /// What a 1 would take.
    pub at_risk: u16,
    /// What the other five faces add together.
    pub to_gain: u16,
    pub score: u16,
    /// The highest score among the others.
    pub rival: u16,
    pub target: u16,
    /// The best move at each turn total, from 0 up to the last that does not win.
    pub best_at: Vec<Move>,
    /// If it is best to roll, the next total at which to hold, if any. If it is best to hold, the
    /// total from which it has been.
    pub hold_at: Option<u16>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// Roll, since there is more to gain than to lose.
    Gain,
    /// Hold, since there is no more to gain than to lose.
    Risk,
    /// Roll against the odds, all the way to the target.
    Finish,
    /// Roll against the odds, to catch up.
    Chase,
    /// Roll against the odds while not behind, since a bigger turn leaves fewer turns to go.
    Stretch,
    /// Hold with the odds still good, to keep a lead.
    Lead,
    /// Hold with the odds still good while not ahead, since this turn has done its share.
    Share,
}

impl Reason {
    pub(super) fn of(game: &Pig, solver: &PigSolver, better: Move) -> Self {
        let (score, at_risk) = (game.scores[game.seat.index()], game.turn_total);
        let others = game.scores.iter().enumerate().filter(|&(seat, _)| seat != game.seat.index());
        let rival = others.map(|(_, &score)| score).max().unwrap_or(0);
        let best = |turn_total| match turn_total {
            0 | 1 => Move::Roll,
            _ if turn_total == at_risk => better,
            _ => Choice::best(solver.choices(&mut (), &Pig { turn_total, ..game.clone() })).choice,
        };
        let best_at: Vec<_> = (0..game.target - score).map(best).collect();
        let holds = |total: &u16| best_at[usize::from(*total)] == Move::Hold;
        let hold_at = match better {
            Move::Roll => (at_risk..game.target - score).find(holds),
            Move::Hold => (0..=at_risk).rev().take_while(holds).last(),
        };
        let cause = match (better, at_risk < GOOD_FACES) {
            (Move::Roll, true) => Cause::Gain,
            (Move::Hold, false) => Cause::Risk,
            (Move::Roll, false) if hold_at.is_none() => Cause::Finish,
            (Move::Roll, false) if score < rival => Cause::Chase,
            (Move::Roll, false) => Cause::Stretch,
            (Move::Hold, true) if score > rival => Cause::Lead,
            (Move::Hold, true) => Cause::Share,
        };
        let target = game.target;
        Self { cause, at_risk, to_gain: GOOD_FACES, score, rival, target, best_at, hold_at }
    }

    pub(super) fn sentences(&self) -> Vec<Sentence> {
        let odds = Sentence::new("pig-why-odds");
        let advice = Sentence::new(match self.cause {
            Cause::Gain if self.hold_at.is_none() => "pig-why-gain-to-the-end",
            Cause::Gain => "pig-why-gain",
            Cause::Risk => "pig-why-risk",
            Cause::Finish => "pig-why-finish",
            Cause::Chase => "pig-why-chase",
            Cause::Stretch => "pig-why-stretch",
            Cause::Lead => "pig-why-lead",
            Cause::Share => "pig-why-share",
        });
        // At 41 against 49 it is best to hold from 22 to 26, to roll at 27, and to hold from 28.
        let total = self.hold_at.unwrap_or(0);
        let holds_sooner = self.best_at[..total.into()].contains(&Move::Hold);
        vec![
            odds.with("at_risk", self.at_risk).with("to_gain", self.to_gain),
            (advice.with("score", self.score).with("rival", self.rival))
                .with("target", self.target)
                .with("total", total)
                .with("when", if holds_sooner { "now" } else { "from" }),
        ]
    }
}
