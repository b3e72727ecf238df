//! The seed, and the independent random streams that come from it.

use std::fmt;
use std::num::ParseIntError;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::{Face, Seat};

/// We name ChaCha8 rather than use `StdRng`, whose algorithm may change. Saved records replay only
/// if a seed always yields the same numbers.
pub type DealRng = ChaCha8Rng;

/// Stream 0 is for the deal. Streams 1 and up hold the dice of the seat with that number.
const DEAL_STREAM: u64 = 0;
/// The stream from which a simulation draws the seed of each game.
const GAMES_STREAM: u64 = 1 << 8;
/// The stream that holds the dice of a daily game.
const DAILY_STREAM: u64 = GAMES_STREAM + 1;
/// The first of the streams from which computer players draw their mistakes, one for each move.
const COMPUTER_STREAMS: u64 = 1 << 9;

/// In JSON a seed is a string, because JavaScript's numbers cannot hold 64 bits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Seed(pub u64);

impl Seed {
    pub fn deal_rng(self) -> DealRng {
        self.stream(DEAL_STREAM)
    }

    pub(crate) fn computer_rng(self, moves: usize) -> DealRng {
        self.stream(COMPUTER_STREAMS + moves as u64)
    }

    pub(crate) fn of_game(self, number: u64) -> Self {
        let mut rng = self.stream(GAMES_STREAM);
        rng.set_word_pos(2 * u128::from(number));
        Self(rng.next_u64())
    }

    /// The faces of `seat`, from its face number `first` (counted from 0) on.
    pub fn faces(self, seat: Seat, first: usize) -> impl Iterator<Item = Face> {
        self.faces_in(seat.number().into(), first)
    }

    pub(crate) fn daily_face(self, place: usize) -> Face {
        self.faces_in(DAILY_STREAM, place).next().expect("a stream has no end")
    }

    fn faces_in(self, stream: u64, first: usize) -> impl Iterator<Item = Face> {
        let mut rng = self.stream(stream);
        // Every face uses exactly two 32-bit words, so we can seek straight to any face. Rejection
        // sampling would prevent that, and the bias of `% 6` is under one part in 10^18.
        rng.set_word_pos(2 * first as u128);
        std::iter::repeat_with(move || Face::ALL[(rng.next_u64() % 6) as usize])
    }

    fn stream(self, stream: u64) -> ChaCha8Rng {
        let mut rng = ChaCha8Rng::seed_from_u64(self.0);
        rng.set_stream(stream);
        rng
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.to_string()
    }
}

impl TryFrom<String> for Seed {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self)
    }
}
