//! The trait that a game implements for the coach to explain its moves and set puzzles.

use serde::Serialize;
use serde::de::DeserializeOwned;
use ts_rs::TS;

use crate::{Error, Game, Memo};

/// A game whose positions can be set up by hand, and whose moves can be explained.
pub trait Teach: Game {
    /// A position as a person would set it up, with nothing of how it came about.
    type Layout: Serialize + DeserializeOwned + TS;
    /// Why a layout cannot occur.
    type Impossible: std::error::Error + Serialize + TS;
    /// Where the difference between two moves comes from. Each front end puts it into words.
    type Reason: Serialize + TS;
    /// A kind of error, such as holding too early. The database keeps it as a string.
    type WeakSpot: Serialize + TS;

    fn layout(&self) -> Self::Layout;

    /// Builds the position, or refuses a layout with [`Error::refused`]. `handicaps` are those that
    /// the seats began with, and may be fewer than the seats.
    fn laid_out(
        options: &Self::Options,
        layout: Self::Layout,
        handicaps: &[u16],
    ) -> Result<Self, Error>;

    fn reason(
        &self,
        solver: &Self::Solver,
        memo: &mut Memo<Self>,
        moves: Pair<&Self::Move>,
    ) -> Self::Reason;

    /// Names the kind of error that `moves.worse` is. It is asked for every error of every saved
    /// game, so it should be quick.
    fn weak_spot(&self, solver: &Self::Solver, moves: Pair<&Self::Move>) -> Self::WeakSpot;

    /// The options of the games in which puzzles are looked for.
    fn puzzle_options() -> Self::Options {
        Self::Options::default()
    }

    /// Whether a position whose one clearly best move is `best` is worth asking about.
    fn is_a_puzzle(&self, solver: &Self::Solver, best: &Self::Move) -> bool;
}

/// Two legal moves to compare.
#[derive(Debug, Clone, Copy)]
pub struct Pair<Move> {
    pub better: Move,
    pub worse: Move,
    /// Whether it is the chance of winning that makes one better, and not the expected points.
    pub for_the_win: bool,
}
