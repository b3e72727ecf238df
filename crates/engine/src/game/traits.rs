//! The two traits that a game implements: [`Game`] for its rules, and [`Solver`] for the values of
//! its moves. Each names the other, so they share a file.

use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;

use serde::Serialize;
use serde::de::DeserializeOwned;
use ts_rs::TS;

use super::{
    Choice, Concession, DealRng, Error, Face, Forecast, GameOptions, Level, Measure, PadStep,
    RecordVersion, Scale, Seat, TableDie,
};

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
/// The rules never roll dice themselves. [`Game::check`] says how many dice a move needs, and the
/// caller passes their faces to [`Game::apply`].
pub trait Game: Clone + Send + Sync + 'static {
    /// The game's name in records, on the command line and in the UI's list of games.
    const ID: &'static str;
    /// One line for `--help`.
    const ABOUT: &'static str;
    const SEATS: RangeInclusive<usize>;
    /// The score pad, if players with real dice may write down results without the faces.
    const PAD: Option<Pad<Self>> = None;
    /// Set if dice stay on the table during a turn, and some of them are rolled again.
    const REROLLS: Option<Rerolls<Self>> = None;

    /// The settings that players choose before the game. A rematch keeps them.
    type Options: GameOptions;
    /// The random set-up before the first move, such as the arena's map. A rematch deals a new one.
    type Deal: Serialize + DeserializeOwned;
    /// Displays as the text that records keep and [`Game::parse`] reads.
    type Move: PartialEq + Display;
    /// A move described by its effect, which is how the coach names it. In Yahtzee with the dice
    /// 12355, rerolling the fourth die and rerolling the fifth are two moves but one plan: keep
    /// 1235.
    type Plan: PartialEq + Display + Serialize + TS;
    /// Why a move is not legal.
    type Refusal: std::error::Error + Serialize + TS;
    type Event: Debug + Send + Sync + Serialize + TS;
    /// Everything that a front end draws, including the legal moves and what each would do.
    type View: Serialize + TS;
    type Solver: Solver<Self>;

    fn deal(options: &Self::Options, rng: &mut DealRng) -> Result<Self::Deal, Error>;
    /// The opening position. `seats` is within [`Game::SEATS`].
    fn start(options: &Self::Options, deal: Self::Deal, seats: usize) -> Result<Self, Error>;
    /// Adds a seat's handicap to the opening position. It is at most [`GameOptions::most_handicap`].
    fn give_handicap(&mut self, _seat: Seat, _handicap: u16) {}

    fn turn(&self) -> Turn;
    /// The number that History shows for each seat, such as points or life.
    fn scores(&self) -> Vec<u16>;
    fn view(&self) -> Self::View;

    /// The first version of the record format that can hold a game which reaches this position.
    fn record_version(&self) -> RecordVersion {
        RecordVersion::First
    }
    /// Whether the players can put off the end for ever from here. A set position may have another
    /// limit than its options.
    fn is_unlimited(&self) -> bool {
        false
    }

    /// Returns every legal move but the concessions. This method and those below are called only
    /// before the game is over.
    fn moves(&self) -> Vec<Self::Move>;
    fn concessions(&self) -> Vec<Concession<Self::Move>> {
        Vec::new()
    }
    /// Parses a move as a person might type it. [`Game::check`] decides whether it is legal.
    fn parse(&self, text: &str) -> Result<Self::Move, Self::Refusal>;
    /// Returns the number of dice that a move rolls, or why it is not legal.
    fn check(&self, choice: &Self::Move) -> Result<usize, Self::Refusal>;
    /// Makes a move that passed [`Game::check`], with as many faces as that asked for.
    fn apply(&mut self, choice: &Self::Move, faces: &[Face]) -> Vec<Self::Event>;
    /// Returns the plan of a move that passed [`Game::check`].
    fn plan(&self, choice: &Self::Move) -> Self::Plan;
}

/// What the engine needs to know of a game whose turns are several rolls of the same dice.
pub struct Rerolls<G: Game> {
    /// A move that involves no choice and that a front end may make without asking, such as the
    /// opening roll of a Yahtzee turn. The console does, and the window at the quick pace.
    pub forced_move: fn(&G) -> Option<G::Move>,
    /// The dice that already lie on the table, and which of them a legal move rolls again.
    pub table_dice: fn(&G, &G::Move) -> Vec<TableDie>,
    /// A number for each die that a legal move throws. It depends only on the round, the roll and
    /// the die's place, and decides its face in the [daily game](crate::Daily).
    pub places: fn(&G, &G::Move) -> Vec<usize>,
    /// Players with real dice may roll three times and enter only the last result. If the dice just
    /// entered could be such a result, this returns the position with no rolls left.
    pub with_final_dice: fn(&G) -> Option<G>,
    /// With real dice, what a person's move with these faces proves about their choice, given the
    /// position at which the game ended.
    pub evidence: fn(&G, &G::Move, &[Face], &G) -> Evidence,
}

/// See [`Rerolls::evidence`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Evidence {
    Choice,
    /// The player chose to roll on, but may have entered other dice than those that they rolled.
    RolledOn,
    /// The move may be only a slip, or a way to enter the same dice again.
    Nothing,
}

/// Makes a step on a game's score pad. It is given the text after the step's verb. It returns that
/// text as a record writes it, and the events.
pub type Pad<G> =
    fn(&mut G, PadStep, &str) -> Result<(String, Vec<<G as Game>::Event>), <G as Game>::Refusal>;

/// A simple fixed strategy, such as "hold at 20", that `simulate` can measure the levels against.
pub struct Yardstick<G: Game> {
    pub name: &'static str,
    pub pick: fn(&G::Solver, &mut Memo<G>, &G) -> G::Move,
}

pub type Memo<G> = <<G as Game>::Solver as Solver<G>>::Memo;

/// Finds the value of any position that can follow the one passed to [`Solver::solve`]. A
/// solver sees only positions, so it cannot know the dice to come.
pub trait Solver<G: Game>: Sized + Send + Sync + 'static {
    /// A cache that the solver can reuse from one call to the next. The caller owns it, so threads
    /// can share one solver and each have their own cache.
    type Memo: Default + Send + 'static;

    /// What the values measure under the game's default options.
    const MEASURE: Measure;
    /// How far `easy`, `medium` and `hard` usually misjudge a move, in the units of
    /// [`Solver::appeals`].
    const ERRORS: [f64; 3];

    /// How to read the values of `game`, for a solver whose scale depends on the options or seats.
    fn scale(_game: &G) -> Scale {
        Scale::exact(Self::MEASURE)
    }

    fn solve(game: &G) -> Self;

    /// Whether the solution holds for `game` too.
    fn covers(&self, game: &G) -> bool;

    /// Whether an opening favours no seat too much with best play.
    fn is_fair(&self, _opening: &G) -> bool {
        true
    }

    /// About how much memory the solution takes now.
    fn bytes(&self) -> usize {
        size_of::<Self>()
    }

    /// One move for each [`Game::Plan`], with its value for the mover if everyone then plays best.
    fn choices(&self, memo: &mut Self::Memo, game: &G) -> Vec<Choice<G::Move>>;

    /// Returns the value of a position for each seat.
    ///
    /// The default works only if one seat's loss is the others' gain: see
    /// [`Measure::is_contested`]. With three seats or more it recurses through the best moves and
    /// every roll, so any but a tiny game should override it with a table lookup.
    fn values(&self, memo: &mut Self::Memo, game: &G) -> Vec<f64> {
        match game.turn() {
            Turn::Of(_) => {
                let best = Choice::best(self.choices(memo, game));
                self.values_after(memo, game, &best)
            }
            Turn::Over(winners) => {
                let [loss, win] = Self::scale(game).measure.ends();
                let seats = Seat::all().take(game.scores().len());
                let sharers = if winners.is_empty() { seats.clone().collect() } else { winners };
                let share = loss + (win - loss) / sharers.len() as f64;
                seats.map(|seat| if sharers.contains(&seat) { share } else { loss }).collect()
            }
        }
    }

    /// Returns each seat's expected value after `choice` is made but before its dice are rolled.
    /// The review uses this to tell which opponents a mistake helped, and calls it only if
    /// [`Measure::is_contested`].
    fn values_after(&self, memo: &mut Self::Memo, game: &G, choice: &Choice<G::Move>) -> Vec<f64> {
        let mut values = vec![0.0; game.scores().len()];
        if let (2, Turn::Of(mover)) = (values.len(), game.turn()) {
            // Of two seats, the other has whatever the mover lacks.
            let [loss, win] = Self::scale(game).measure.ends();
            values.fill(loss + win - choice.value);
            values[mover.index()] = choice.value;
            return values;
        }
        let dice = game.check(&choice.choice).expect("a solver offers only legal moves") as u32;
        let rolls = 6_usize.pow(dice);
        for roll in 0..rolls {
            let faces: Vec<_> =
                (0..dice).map(|die| Face::ALL[roll / 6_usize.pow(die) % 6]).collect();
            let mut after = game.clone();
            after.apply(&choice.choice, &faces);
            for (sum, value) in values.iter_mut().zip(self.values(memo, &after)) {
                *sum += value / rolls as f64;
            }
        }
        values
    }

    /// Returns each seat's estimated chance of winning, if the values measure something else, such
    /// as points.
    fn chances(&self, _memo: &mut Self::Memo, _game: &G) -> Option<Vec<f64>> {
        None
    }

    fn forecast(&self, _memo: &mut Self::Memo, _game: &G, _choice: &G::Move) -> Forecast {
        Forecast::default()
    }

    /// Returns the moves of [`Solver::choices`] in the same order, each with its *appeal*: the
    /// number by which a computer player of this level ranks it.
    ///
    /// By default the appeal is the value. A game overrides this to break ties, or to make a weak
    /// level overlook something. For `expert`, a move of lower value may have the higher appeal
    /// only if it has a better chance of winning.
    fn appeals(&self, memo: &mut Self::Memo, game: &G, _level: Level) -> Vec<Choice<G::Move>> {
        self.choices(memo, game)
    }

    /// The name under which a simulation counts how often each seat makes this move, if it should.
    fn counted_as(_game: &G, _choice: &G::Move) -> Option<&'static str> {
        None
    }

    fn yardsticks() -> Vec<Yardstick<G>> {
        Vec::new()
    }
}
