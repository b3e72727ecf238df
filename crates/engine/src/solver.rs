//! What a game's solver provides. Computer players and the coach are built on it, once.

use serde::Serialize;
use ts_rs::TS;

use crate::{Game, Level, Measure, Seat, Turn};

/// A legal move, and a number that is higher the better the move is for the player who makes it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Choice<Move> {
    pub choice: Move,
    pub value: f64,
}

impl<Move> Choice<Move> {
    /// The first of those with the highest value. A game that is not over has at least one.
    pub fn best(mut choices: Vec<Self>) -> Self {
        let (mut best, mut highest) = (0, f64::NEG_INFINITY);
        for (index, choice) in choices.iter().enumerate() {
            if choice.value > highest {
                (best, highest) = (index, choice.value);
            }
        }
        choices.swap_remove(best)
    }
}

/// What a game knows of a move besides its value.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, TS)]
pub struct Forecast {
    /// How many moves a forced win or loss takes.
    pub moves: Option<u16>,
    /// The estimated chance of winning.
    pub chance: Option<f64>,
}

/// A fixed way to play that is no level, for `simulate` to measure the levels against.
pub struct Yardstick<G: Game> {
    pub name: &'static str,
    pub pick: fn(&G::Solver, &mut Memo<G>, &G) -> G::Move,
}

pub type Memo<G> = <<G as Game>::Solver as Solver<G>>::Memo;

/// Knows the exact value of every position that can follow the one that it solved. It sees
/// positions only, so it cannot know the dice to come.
pub trait Solver<G: Game>: Sized + Send + Sync + 'static {
    /// Work that one question leaves for the next. Each thread has its own.
    type Memo: Default + Send + 'static;

    const MEASURE: Measure;

    fn solve(game: &G) -> Self;

    /// Whether the solution holds for `game` too.
    fn covers(&self, game: &G) -> bool;

    /// Every legal move that differs from the others, with its value under best play from then on.
    fn choices(&self, memo: &mut Self::Memo, game: &G) -> Vec<Choice<G::Move>>;

    /// The value of any position for each seat. The default serves a contest.
    fn values(&self, memo: &mut Self::Memo, game: &G) -> Vec<f64> {
        let [loss, win] = Self::MEASURE.ends();
        let (seat, value) = match game.turn() {
            Turn::Of(seat) => (seat, Choice::best(self.choices(memo, game)).value),
            Turn::Over(winners) if winners.len() == 1 => (winners[0], win),
            Turn::Over(_) => (Seat::FIRST, (loss + win) / 2.0),
        };
        let mut values = vec![loss + win - value; 2];
        values[seat.index()] = value;
        values
    }

    /// Each seat's estimated chance of winning, for a game whose values do not tell.
    fn chances(&self, _memo: &mut Self::Memo, _game: &G) -> Option<Vec<f64>> {
        None
    }

    fn forecast(&self, _memo: &mut Self::Memo, _game: &G, _choice: &G::Move) -> Forecast {
        Forecast::default()
    }

    /// How much each of [`Solver::choices`], in the same order, appeals to a computer player: for a
    /// game that has tie-breaks or things that a weaker player overlooks. The expert may prefer a
    /// lower value only for a better chance of winning.
    fn appeals(&self, memo: &mut Self::Memo, game: &G, _level: Level) -> Vec<Choice<G::Move>> {
        self.choices(memo, game)
    }

    /// The size of the usual misjudgement of `easy`, `medium` and `hard`, in units of appeal.
    const ERRORS: [f64; 3];

    fn yardsticks() -> Vec<Yardstick<G>> {
        Vec::new()
    }
}
