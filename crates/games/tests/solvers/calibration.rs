//! Games in which every estimate of the chances is set against the result.

use hotseat_engine::{Choice, Game, Level, Seat, Seed, Solver, Turn};
use hotseat_games::yahtzee::{Card, LastTurns, Options, Yahtzee, YahtzeeSolver};
use rayon::prelude::*;

/// The estimates that fell into one tenth of the range.
#[derive(Debug, Clone, Copy, Default)]
pub struct Tenth {
    count: f64,
    estimates: f64,
    wins: f64,
}

impl Tenth {
    pub fn estimated(&self) -> f64 {
        self.estimates / self.count
    }

    pub fn won(&self) -> f64 {
        self.wins / self.count
    }
}

/// Sets each seat's estimates in one game against its share of the win.
pub fn tally(estimates: &[Vec<f64>], winners: &[Seat]) -> [Tenth; 10] {
    let won = |seat| f64::from(winners.iter().any(|w| w.index() == seat)) / winners.len() as f64;
    let mut tenths = [Tenth::default(); 10];
    for (seat, &estimate) in estimates.iter().flat_map(|chances| chances.iter().enumerate()) {
        let tenth = &mut tenths[((10.0 * estimate) as usize).min(9)];
        tenth.count += 1.0;
        tenth.estimates += estimate;
        tenth.wins += won(seat);
    }
    tenths
}

pub fn merge(mut sums: [Tenth; 10], more: [Tenth; 10]) -> [Tenth; 10] {
    for (sum, more) in sums.iter_mut().zip(more) {
        sum.count += more.count;
        sum.estimates += more.estimates;
        sum.wins += more.wins;
    }
    sums
}

/// Each player is the expert, or else plays for points. They take each seat in turn. Every seat's
/// estimate counts, before every move, and a shared win is split.
pub fn tenths(rules: &str, experts: &[bool], games: u64) -> [Tenth; 10] {
    let (seats, rules) = (experts.len(), Card::built_in(rules).expect("the card is built in"));
    let opening = Yahtzee::start(&Options { rules }, (), seats).expect("any rule set can start");
    let solver = YahtzeeSolver::solve(&opening);
    let play = |number: u64| {
        let (seed, first) = (Seed(number), number as usize % seats);
        let mut dice: Vec<_> = Seat::all().take(seats).map(|seat| seed.faces(seat, 0)).collect();
        let (mut game, mut memo, mut estimates) = (opening.clone(), LastTurns::default(), vec![]);
        while let Turn::Of(seat) = game.turn() {
            estimates.extend(solver.chances(&mut memo, &game));
            let choices = match experts[(seat.index() + seats - first) % seats] {
                true => solver.appeals(&mut memo, &game, Level::Expert),
                false => solver.choices(&mut memo, &game),
            };
            let choice = Choice::best(choices).choice;
            let count = game.check(&choice).expect("a solver offers only legal moves");
            game.apply(&choice, &dice[seat.index()].by_ref().take(count).collect::<Vec<_>>());
        }
        let Turn::Over(winners) = game.turn() else { unreachable!() };
        tally(&estimates, &winners)
    };
    // The first game makes the solver ready, on every thread.
    merge(play(0), (1..games).into_par_iter().map(play).reduce(Default::default, merge))
}
