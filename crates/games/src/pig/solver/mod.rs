//! Pig's solver: exact for two players (`duel`), and an estimate for more (`race`).

mod curves;
mod duel;
mod race;

use hotseat_engine::{Choice, Game, Level, Measure, Scale, Solver, Yardstick};

use self::curves::Curve;
use self::duel::Duel;
use self::race::Race;
use super::{Move, Pig};

/// How much of the daring player's curves the choice of a move mixes into the steady player's.
/// With more, the expert gambles needlessly against steady rivals such as `hold-20`. With less, it
/// sits on a lead that daring rivals overtake.
const DARING: f64 = 0.25;
/// Two moves whose estimates differ by less than this, times the [`stakes`], count as equally good.
const ESTIMATES_PRECISION: f64 = 0.002;

pub struct PigSolver {
    target: u16,
    method: Method,
}

enum Method {
    Duel(Duel),
    Race {
        /// Says how good a position is. Its curves are the daring player's, since those who trail
        /// will take risks.
        estimates: Race,
        /// Says which move is better: see [`DARING`].
        judge: Race,
    },
}

impl Method {
    fn race(target: usize) -> Self {
        let (steady, daring) = (curves::steady(target), curves::daring(target));
        let mix = |(steady, daring): (&Curve, &Curve)| {
            std::array::from_fn(|turns| (1.0 - DARING) * steady[turns] + DARING * daring[turns])
        };
        let judge = Race::new(steady.iter().zip(&daring).map(mix).collect());
        Self::Race { estimates: Race::new(daring), judge }
    }
}

fn roll_and_hold([roll, hold]: [f64; 2]) -> Vec<Choice<Move>> {
    vec![Choice { choice: Move::Roll, value: roll }, Choice { choice: Move::Hold, value: hold }]
}

/// How much is at stake in a move, compared with a game for two. The more players share the chance
/// of winning, the less one move changes it.
fn stakes(game: &Pig) -> f64 {
    2.0 / game.scores.len() as f64
}

impl Solver<Pig> for PigSolver {
    type Memo = ();

    const MEASURE: Measure = Measure::Chance;
    const ERRORS: [f64; 3] = [0.085, 0.04, 0.017];

    fn scale(game: &Pig) -> Scale {
        let exact = Scale::exact(Self::MEASURE);
        let [_, mistake, blunder] = exact.thresholds;
        let thresholds = [ESTIMATES_PRECISION, mistake, blunder].map(|least| least * stakes(game));
        if game.is_for_two() { exact } else { Scale { thresholds, exact: false, ..exact } }
    }

    fn solve(game: &Pig) -> Self {
        let method = match game.is_for_two() {
            true => Method::Duel(Duel::solve(game.target.into())),
            false => Method::race(game.target.into()),
        };
        Self { target: game.target, method }
    }

    fn covers(&self, game: &Pig) -> bool {
        self.target == game.target && matches!(self.method, Method::Duel(_)) == game.is_for_two()
    }

    fn bytes(&self) -> usize {
        match &self.method {
            Method::Duel(duel) => duel.bytes(),
            Method::Race { estimates, judge } => estimates.bytes() + judge.bytes(),
        }
    }

    fn choices(&self, (): &mut (), game: &Pig) -> Vec<Choice<Move>> {
        match &self.method {
            Method::Duel(duel) => {
                let valued = |choice| Choice { choice, value: duel.value(game, choice) };
                game.moves().into_iter().map(valued).collect()
            }
            Method::Race { estimates, .. } if game.check(&Move::Hold).is_err() => {
                let value = estimates.chances(game, Move::Roll)[game.seat.index()];
                vec![Choice { choice: Move::Roll, value }]
            }
            Method::Race { estimates, judge } => {
                let ([roll, hold], [judged_roll, judged_hold]) =
                    (estimates.roll_and_hold(game), judge.roll_and_hold(game));
                // Where the two disagree, the judge's margin stands.
                let agree = (roll >= hold) == (judged_roll >= judged_hold);
                let roll =
                    if agree { roll } else { (hold + judged_roll - judged_hold).clamp(0.0, 1.0) };
                roll_and_hold([roll, hold])
            }
        }
    }

    fn values_after(&self, (): &mut (), game: &Pig, choice: &Choice<Move>) -> Vec<f64> {
        let mut values = match &self.method {
            Method::Duel(_) => vec![1.0 - choice.value; 2],
            Method::Race { estimates, .. } => {
                let chances = estimates.chances(game, choice.choice);
                // The mover's value may have been overruled, and the rivals share what it leaves.
                let left = (1.0 - chances[game.seat.index()]).max(f64::MIN_POSITIVE);
                chances.iter().map(|chance| chance / left * (1.0 - choice.value)).collect()
            }
        };
        values[game.seat.index()] = choice.value;
        values
    }

    fn appeals(&self, memo: &mut (), game: &Pig, _: Level) -> Vec<Choice<Move>> {
        match &self.method {
            Method::Duel(_) => self.choices(memo, game),
            Method::Race { .. } if game.check(&Move::Hold).is_err() => {
                vec![Choice { choice: Move::Roll, value: 0.0 }]
            }
            Method::Race { judge, .. } => {
                roll_and_hold(judge.roll_and_hold(game).map(|value| value / stakes(game)))
            }
        }
    }

    fn yardsticks() -> Vec<Yardstick<Pig>> {
        vec![Yardstick {
            name: "hold-20",
            pick: |_, (), game| if game.turn_total >= 20 { Move::Hold } else { Move::Roll },
        }]
    }
}
