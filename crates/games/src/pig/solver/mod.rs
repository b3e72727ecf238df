//! Pig's solver: exact for two players (`duel`), and an estimate for more (`race`).

mod curves;
mod duel;
mod race;

use hotseat_engine::{Choice, Game, Level, Measure, Scale, Solver, Yardstick};

use self::curves::Curve;
use self::duel::Duel;
use self::race::Race;
use super::{Move, Pig};

/// How much of the daring player's curves the estimates mix into the steady player's. It is fitted
/// to the results of games between experts.
const DARING: f64 = 0.72;
/// Two moves whose estimates differ by less than this, times the [`stakes`], count as equally good.
const ESTIMATES_PRECISION: f64 = 0.008;

pub struct PigSolver {
    target: u16,
    method: Method,
}

enum Method {
    Duel(Duel),
    Race {
        estimates: Race,
        /// For rivals who take no special risks. The expert goes by it where the estimates cannot
        /// tell two moves apart, since most people play so.
        against_steady: Race,
    },
}

impl Method {
    fn race(target: usize) -> Self {
        let (steady, daring) = (curves::steady(target), curves::daring(target));
        let mix = |(steady, daring): (&Curve, Curve)| {
            std::array::from_fn(|turns| (1.0 - DARING) * steady[turns] + DARING * daring[turns])
        };
        let estimates = Race::new(steady.iter().zip(daring).map(mix).collect());
        Self::Race { estimates, against_steady: Race::new(steady) }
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
            Method::Race { estimates, against_steady } => {
                estimates.bytes() + against_steady.bytes()
            }
        }
    }

    fn choices(&self, (): &mut (), game: &Pig) -> Vec<Choice<Move>> {
        match &self.method {
            Method::Duel(duel) => {
                let valued = |choice| Choice { choice, value: duel.value(game, choice) };
                game.moves().into_iter().map(valued).collect()
            }
            Method::Race { estimates, .. } if game.turn_total == 0 => {
                let value = estimates.chances(game, Move::Roll)[game.seat.index()];
                vec![Choice { choice: Move::Roll, value }]
            }
            Method::Race { estimates, .. } => roll_and_hold(estimates.roll_and_hold(game)),
        }
    }

    fn values_after(&self, (): &mut (), game: &Pig, choice: &Choice<Move>) -> Vec<f64> {
        let mut values = match &self.method {
            Method::Duel(_) => vec![1.0 - choice.value; 2],
            Method::Race { estimates, .. } => estimates.chances(game, choice.choice),
        };
        values[game.seat.index()] = choice.value;
        values
    }

    fn appeals(&self, memo: &mut (), game: &Pig, level: Level) -> Vec<Choice<Move>> {
        let Method::Race { estimates, against_steady } = &self.method else {
            return self.choices(memo, game);
        };
        if game.turn_total == 0 {
            return vec![Choice { choice: Move::Roll, value: 0.0 }];
        }
        let [roll, hold] = estimates.roll_and_hold(game).map(|value| value / stakes(game));
        let is_close = level == Level::Expert && (roll - hold).abs() < ESTIMATES_PRECISION;
        roll_and_hold(if is_close { against_steady.roll_and_hold(game) } else { [roll, hold] })
    }

    fn yardsticks() -> Vec<Yardstick<Pig>> {
        vec![Yardstick {
            name: "hold-20",
            pick: |_, (), game| if game.turn_total >= 20 { Move::Hold } else { Move::Roll },
        }]
    }
}
