//! The trait that a game implements for the coach to explain its moves and set puzzles.

use serde::Serialize;
use serde::de::DeserializeOwned;
use ts_rs::TS;

use super::Sentence;
use crate::game::{Error, Game, Memo};
use crate::solving::Appraisal;

/// A game whose positions can be set up by hand, and whose moves can be explained.
pub trait Teach: Game {
    /// A position as a person would set it up, with nothing of how it came about.
    type Layout: Serialize + DeserializeOwned + TS;
    /// Why a layout cannot occur.
    type Impossible: std::error::Error + Serialize + TS;
    /// Where the difference between two moves comes from, as figures that a front end can draw.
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

    /// Says a reason in one to three sentences. `moves` are the better move and the worse.
    fn sentences(reason: &Self::Reason, moves: [&Appraisal; 2]) -> Vec<Sentence>;

    /// Names the kind of error that `moves.worse` is. It is asked for every error of every saved
    /// game, so it should be quick.
    fn weak_spot(&self, solver: &Self::Solver, moves: Pair<&Self::Move>) -> Self::WeakSpot;

    /// The options of the games in which puzzles are looked for, given those that were last played.
    fn puzzle_options(_last_played: Self::Options) -> Self::Options {
        Self::Options::default()
    }

    /// Whether a position is worth asking about.
    fn is_a_puzzle(&self, solver: &Self::Solver, candidate: Candidate<&Self::Move>) -> bool;
}

/// The best move of a position that might be a puzzle.
#[derive(Debug, Clone, Copy)]
pub struct Candidate<Move> {
    pub best: Move,
    /// How much more it is worth than the next best move.
    pub lead: f64,
    /// Whether any other move is a mistake or worse.
    pub is_clear: bool,
    /// A coin that was tossed before the search. A game with two answers can ask for each as often.
    pub coin: bool,
}

/// Two legal moves to compare.
#[derive(Debug, Clone, Copy)]
pub struct Pair<Move> {
    pub better: Move,
    pub worse: Move,
    /// Whether it is the chance of winning that makes one better, and not the expected points.
    pub for_the_win: bool,
}
