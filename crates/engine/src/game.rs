//! What a game provides.

use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;

use serde::Serialize;
use serde::de::DeserializeOwned;
use ts_rs::TS;

use crate::{DealRng, Error, Face, Flag, Limit, Seat, Solver};

/// Whose move it is, or how the game ended.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Turn {
    Of(Seat),
    /// The winners: several for a shared win, none for a draw.
    Over(Vec<Seat>),
}

impl Turn {
    pub fn seat(&self) -> Option<Seat> {
        match self {
            Self::Of(seat) => Some(*seat),
            Self::Over(_) => None,
        }
    }

    pub fn winners(&self) -> Option<&[Seat]> {
        match self {
            Self::Of(_) => None,
            Self::Over(winners) => Some(winners),
        }
    }
}

/// A position in a game, with the rules that lead from it to the next.
///
/// Rules are pure: a move says how many dice it needs, and is handed their faces.
pub trait Game: Clone + Send + Sync + 'static {
    /// The game's name in records, on the command line and in the UI's list of games.
    const ID: &'static str;
    /// One line for `--help`.
    const ABOUT: &'static str;
    const SEATS: RangeInclusive<usize>;

    /// What players choose beforehand. A rematch keeps it.
    type Options: Default + Sync + Serialize + DeserializeOwned + TS;
    /// What chance lays out before the first move. A rematch has a new one.
    type Deal: Serialize + DeserializeOwned;
    /// Displays as the text that records keep and [`Game::parse`] reads.
    type Move: Display;
    /// What a move comes to, as the coach names it. Moves that come to the same have equal plans.
    type Plan: PartialEq + Display + Serialize + TS;
    /// Why a move is not legal.
    type Refusal: std::error::Error + Serialize + TS;
    type Event: Debug + Send + Sync + Serialize + TS;
    /// All that a front end draws, including what may be done and what it would give.
    type View: Serialize + TS;
    type Solver: Solver<Self>;

    /// The options as command-line flags.
    fn flags() -> Vec<Flag>;
    /// The range of each numeric option, given the others.
    fn limits(options: &Self::Options) -> Vec<Limit>;
    /// The rule set under which one game's score can be set against another's, if scores matter.
    fn variant(_options: &Self::Options) -> Option<&'static str> {
        None
    }
    /// Whether nothing but the players' will ends a game, which then needs a person in it.
    fn can_go_on_for_ever(_options: &Self::Options) -> bool {
        false
    }
    fn deal(options: &Self::Options, rng: &mut DealRng) -> Result<Self::Deal, Error>;
    /// The opening position. `seats` is within [`Game::SEATS`].
    fn start(options: &Self::Options, deal: Self::Deal, seats: usize) -> Result<Self, Error>;

    fn turn(&self) -> Turn;
    /// The number by which each seat stands or falls.
    fn scores(&self) -> Vec<u16>;
    fn view(&self) -> Self::View;

    /// Every legal move. Asked only while the game goes on, like the methods below.
    fn moves(&self) -> Vec<Self::Move>;
    /// Reads a move, however loosely typed, without judging it.
    fn parse(&self, text: &str) -> Result<Self::Move, Self::Refusal>;
    /// Judges a move, and gives the number of dice that it rolls.
    fn check(&self, choice: &Self::Move) -> Result<usize, Self::Refusal>;
    /// Makes a move that passed [`Game::check`], with as many faces as that asked for.
    fn apply(&mut self, choice: &Self::Move, faces: &[Face]) -> Vec<Self::Event>;
    /// For a move that passed [`Game::check`].
    fn plan(&self, choice: &Self::Move) -> Self::Plan;
    /// The position if the faces just given were the last of rolls that went unrecorded. Players
    /// with real dice may enter only those.
    fn with_final_dice(&self) -> Option<Self> {
        None
    }
}
