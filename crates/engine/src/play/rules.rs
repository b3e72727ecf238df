//! A game with its types hidden, so that the rest of Hotseat can serve all games alike.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde_json::Value;

use super::record::Start;
use crate::game::json::{from_json, to_json};
use crate::game::options::{limits_of, read_options};
use crate::game::{
    Error, Flag, Game, GameOption, GameOptions, Level, Limit, Measure, Seat, Seed, Solver, Variant,
};
use crate::people::Player;
use crate::position::{Position, Reached};
use crate::solving::computer::require_solvers;
use crate::solving::even_deal::even_deal;
use crate::solving::simulate::simulate;
use crate::solving::{Computer, Simulation, Totals};
use crate::teaching::teacher::Teacher;
use crate::teaching::{Teach, Why};

/// A game's [`Game`] constants and constructors, with its options and deal as JSON.
pub struct Rules {
    pub id: &'static str,
    pub about: &'static str,
    pub seats: RangeInclusive<usize>,
    /// What the values measure under the default options. For a game in play, use
    /// [`Position::scale`].
    pub measure: Measure,
    pub flags: fn() -> Vec<Flag>,
    /// Fills in the options that were left out.
    pub complete: fn(&Value) -> Result<Value, Error>,
    pub limits: fn(&Value) -> Result<Vec<Limit>, Error>,
    /// See [`GameOptions::most_handicap`].
    pub most_handicap: fn(&Value) -> Result<u16, Error>,
    /// See [`GameOptions::rule_out_draws`].
    pub without_draws: fn(&Value) -> Result<Value, Error>,
    /// See [`GameOptions::variant`].
    pub variant: fn(&Value) -> Option<Variant>,
    pub simulate: fn(&Simulation) -> Result<Totals, Error>,
    /// The names that a simulation takes besides the levels.
    pub yardsticks: fn() -> Vec<&'static str>,
    /// Whether the game begins with something random, which may take a solver to make fair.
    pub has_a_deal: bool,
    /// Whether the game has a [`Daily`](super::Daily) game.
    pub has_a_daily: bool,
    endless: fn(&Value) -> bool,
    deal: fn(&Value, Seed) -> Result<Value, Error>,
    even_deal: fn(&Value, Seed) -> Dealt,
    /// Takes the options, the deal and each seat's handicap.
    start: fn(&Value, &Value, &[u16]) -> Started,
    teacher: Option<Teacher>,
}

type Started = Result<Arc<dyn Position>, Error>;
/// A seed and its deal.
type Dealt = Result<(Seed, Value), Error>;

impl Rules {
    pub const fn of<G: Game>() -> Self {
        Self {
            id: G::ID,
            about: G::ABOUT,
            seats: G::SEATS,
            measure: G::Solver::MEASURE,
            flags: || G::Options::ALL.iter().map(GameOption::flag).collect(),
            simulate: simulate::<G>,
            yardsticks: || {
                require_solvers();
                G::Solver::yardsticks().iter().map(|y| y.name).collect()
            },
            endless: |given| options::<G>(given).is_ok_and(|given| given.can_go_on_for_ever()),
            complete: |given| Ok(to_json(&options::<G>(given)?)),
            limits: |given| Ok(limits_of(&options::<G>(given)?)),
            most_handicap: |given| Ok(options::<G>(given)?.most_handicap()),
            without_draws: |given| {
                let mut options = options::<G>(given)?;
                options.rule_out_draws();
                Ok(to_json(&options))
            },
            variant: |given| options::<G>(given).ok()?.variant(),
            deal: |given, seed| {
                if has_a_deal::<G>() {
                    require_solvers();
                }
                Ok(to_json(&G::deal(&options::<G>(given)?, &mut seed.deal_rng())?))
            },
            even_deal: even_deal::<G>,
            start: |given, deal, handicaps| {
                let (options, deal) = (options::<G>(given)?, from_json("deal", deal)?);
                let mut game = G::start(&options, deal, handicaps.len())?;
                Seat::all().zip(handicaps).for_each(|(seat, &it)| game.give_handicap(seat, it));
                Ok(Arc::new(Reached { game, events: Vec::new() }))
            },
            has_a_deal: has_a_deal::<G>(),
            has_a_daily: G::REROLLS.is_some(),
            teacher: None,
        }
    }

    /// Like [`Rules::of`], with reasons, puzzles and set positions.
    pub const fn taught<G: Teach>() -> Self {
        Self { teacher: Some(Teacher::of::<G>()), ..Self::of::<G>() }
    }

    /// See [`Game::deal`]. The same seed always gives the same deal.
    pub fn deal(&self, options: &Value, seed: Seed) -> Result<Value, Error> {
        (self.deal)(options, seed)
    }

    /// For a game whose seed nobody has given: a seed that follows from `source`, and its deal. Where
    /// the options [ask for that](GameOptions::wants_an_even_deal), it is even between ordinary players.
    pub fn even_deal(&self, options: &Value, source: Seed) -> Result<(Seed, Value), Error> {
        (self.even_deal)(options, source)
    }

    pub(crate) fn teacher(&self) -> Result<&Teacher, Error> {
        self.teacher.as_ref().ok_or_else(|| Error::malformed("this game has no lessons"))
    }

    /// The position before the first move. There is one of `handicaps` for each seat.
    pub(crate) fn opening(&self, options: &Value, start: Start, handicaps: &[u16]) -> Started {
        let layout = match start {
            Start::Dealt(deal) => return (self.start)(options, deal, handicaps),
            Start::SetPosition(layout) => layout,
        };
        let position = (self.teacher()?.laid_out)(options, layout, handicaps)?;
        let seats = position.scores().len();
        (seats == handicaps.len())
            .then_some(position)
            .ok_or(Error::SeatCount { min: seats, max: seats })
    }

    /// [`Why::of`] for a position of this game.
    pub fn why(
        &self,
        computer: &Computer,
        position: &dyn Position,
        choice: Option<&str>,
    ) -> Result<Why<Value>, Error> {
        position.turn().seat().ok_or(Error::GameOver)?;
        choice.map_or(Ok(()), |choice| position.check_gradable(choice))?;
        (self.teacher()?.why)(computer, position, choice).ok_or(Error::NoChoice)
    }

    /// Checks that these options and players can begin a game. It is quick, because it does not
    /// deal.
    pub fn check(
        &self,
        options: &Value,
        names: &[String],
        levels: &[Option<Level>],
    ) -> Result<(), Error> {
        self.check_seats(names.len())?;
        if Player::are_all_computers(&Player::seat_all(names, levels)?) && (self.endless)(options) {
            return Err(Error::NeedsAPerson);
        }
        (self.limits)(options)?.into_iter().try_for_each(|limit| {
            options[limit.option].as_i64().map_or(Ok(()), |value| limit.admit(value).map(drop))
        })
    }

    /// Checks the handicaps that are `given` by seat, and returns one for each of `seats`.
    pub fn check_handicaps(
        &self,
        options: &Value,
        given: &[i64],
        seats: usize,
    ) -> Result<Vec<u16>, Error> {
        if given.len() > seats {
            return Err(Error::malformed("there are more handicaps than players"));
        }
        let max = (self.most_handicap)(options)?;
        let checked = |seat: Seat| {
            let handicap = u16::try_from(given.get(seat.index()).copied().unwrap_or(0)).ok();
            handicap.filter(|&handicap| handicap <= max).ok_or(Error::Handicap { seat, max })
        };
        Seat::all().take(seats).map(checked).collect()
    }

    pub fn check_seats(&self, seats: usize) -> Result<(), Error> {
        if self.seats.contains(&seats) {
            Ok(())
        } else {
            Err(Error::SeatCount { min: *self.seats.start(), max: *self.seats.end() })
        }
    }
}

const fn has_a_deal<G: Game>() -> bool {
    size_of::<G::Deal>() > 0
}

fn options<G: Game>(given: &Value) -> Result<G::Options, Error> {
    read_options(given)
}
