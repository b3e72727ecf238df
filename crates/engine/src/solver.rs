//! What a game's solver provides. Computer players are built on it, once, for every game.

use crate::{Game, Level};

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

    fn solve(game: &G) -> Self;

    /// Whether the solution holds for `game` too.
    fn covers(&self, game: &G) -> bool;

    /// Every legal move that differs from the others, with its value under best play from then on.
    fn choices(&self, memo: &mut Self::Memo, game: &G) -> Vec<Choice<G::Move>>;

    /// How much each move appeals to a computer player, for a game that has tie-breaks or things
    /// that a weaker player overlooks. For the expert, a better value must appeal more.
    fn appeals(&self, memo: &mut Self::Memo, game: &G, _level: Level) -> Vec<Choice<G::Move>> {
        self.choices(memo, game)
    }

    /// The size of the usual misjudgement of `easy`, `medium` and `hard`, in units of appeal.
    const ERRORS: [f64; 3];

    fn yardsticks() -> Vec<Yardstick<G>> {
        Vec::new()
    }
}
