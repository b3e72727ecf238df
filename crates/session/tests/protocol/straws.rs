//! Straws, a whole game in one file, which `docs/reference/architecture.md` walks through.
//!
//! Three players take turns at a pile of straws, and whoever takes the last one wins. A player takes
//! one straw, or rolls a die and takes as many as it shows.

use std::fmt;
use std::ops::RangeInclusive;

use hotseat_engine::{
    Choice, DealRng, Error, Face, Game, GameOption, GameOptions, Measure, OptionKind, Scale, Seat,
    Solver, Turn, option,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Options {
    pile: i64,
}

impl Default for Options {
    fn default() -> Self {
        Self { pile: 20 }
    }
}

const PILE: GameOption<Options> =
    option!(Options.pile, OptionKind::Number(|_| 2..=40), "Straws, {range} [default: {default}]");

impl GameOptions for Options {
    const ALL: &'static [GameOption<Self>] = &[PILE];
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
pub enum Move {
    Take,
    Roll,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Take { "take" } else { "roll" })
    }
}

#[derive(Debug, thiserror::Error, Serialize, TS)]
#[error("a move is take or roll")]
pub struct NotAMove;

/// The position, which is also all that a front end needs to draw.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Straws {
    pile: u16,
    taken: [u16; 3],
    /// Whose turn it is, or who took the last straw.
    seat: Seat,
}

impl Game for Straws {
    const ID: &'static str = "straws";
    const ABOUT: &'static str = "Take the last straw";
    const SEATS: RangeInclusive<usize> = 3..=3;

    type Options = Options;
    type Deal = ();
    type Move = Move;
    type Plan = Move;
    type Refusal = NotAMove;
    /// How many straws were taken.
    type Event = u16;
    type View = Self;
    type Solver = StrawsSolver;

    fn deal(_: &Options, _: &mut DealRng) -> Result<(), Error> {
        Ok(())
    }

    fn start(options: &Options, (): (), _: usize) -> Result<Self, Error> {
        Ok(Self { pile: PILE.admit(options, options.pile)?, taken: [0; 3], seat: Seat::FIRST })
    }

    fn turn(&self) -> Turn {
        if self.pile == 0 { Turn::Over(vec![self.seat]) } else { Turn::Of(self.seat) }
    }

    fn scores(&self) -> Vec<u16> {
        self.taken.into()
    }

    fn view(&self) -> Self {
        self.clone()
    }

    fn moves(&self) -> Vec<Move> {
        vec![Move::Take, Move::Roll]
    }

    fn parse(&self, text: &str) -> Result<Move, NotAMove> {
        self.moves().into_iter().find(|choice| choice.to_string() == text).ok_or(NotAMove)
    }

    fn check(&self, &choice: &Move) -> Result<usize, NotAMove> {
        Ok(usize::from(choice == Move::Roll))
    }

    fn apply(&mut self, _: &Move, faces: &[Face]) -> Vec<u16> {
        let straws = faces.first().map_or(1, |face| face.pips()).min(self.pile);
        self.pile -= straws;
        self.taken[self.seat.index()] += straws;
        if self.pile > 0 {
            self.seat = self.seat.next(3);
        }
        vec![straws]
    }

    fn plan(&self, &choice: &Move) -> Move {
        choice
    }
}

/// For each size of the pile, the chances of the player to move, the next one and the third.
pub struct StrawsSolver(Vec<[f64; 3]>);

impl StrawsSolver {
    /// The same three chances once the player to move has made `choice`.
    fn after(&self, pile: u16, choice: Move) -> [f64; 3] {
        let amounts = if choice == Move::Take { 1..=1 } else { 1..=6 };
        let mut chances = [0.0; 3];
        for straws in amounts.clone() {
            // The next player moves then, so the mover has become the third.
            let [next, third, mover] = self.0[usize::from(pile.saturating_sub(straws))];
            for (sum, chance) in chances.iter_mut().zip([mover, next, third]) {
                *sum += chance / amounts.len() as f64;
            }
        }
        chances
    }
}

impl Solver<Straws> for StrawsSolver {
    type Memo = ();

    const MEASURE: Measure = Measure::Chance;
    const ERRORS: [f64; 3] = [0.2, 0.1, 0.03];

    /// A seat's chance is about a third rather than a half, so smaller losses count.
    fn scale(_: &Straws) -> Scale {
        Scale { thresholds: [1e-9, 0.01, 0.03], ..Scale::exact(Self::MEASURE) }
    }

    fn solve(game: &Straws) -> Self {
        crate::solving::run_hook();
        // With the pile empty, the player who has just moved has won.
        let mut solver = Self(vec![[0.0, 0.0, 1.0]]);
        for pile in 1..=game.pile {
            let [take, roll] = [Move::Take, Move::Roll].map(|choice| solver.after(pile, choice));
            solver.0.push(if roll[0] > take[0] { roll } else { take });
        }
        solver
    }

    fn covers(&self, game: &Straws) -> bool {
        usize::from(game.pile) < self.0.len()
    }

    fn choices(&self, (): &mut (), game: &Straws) -> Vec<Choice<Move>> {
        let valued = |choice| Choice { choice, value: self.after(game.pile, choice)[0] };
        game.moves().into_iter().map(valued).collect()
    }

    fn values(&self, (): &mut (), game: &Straws) -> Vec<f64> {
        let mover = if game.pile == 0 { game.seat.next(3) } else { game.seat };
        let mut values = self.0[usize::from(game.pile)].to_vec();
        values.rotate_right(mover.index());
        values
    }
}
