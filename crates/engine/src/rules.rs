//! A game with its types hidden, so that the rest of Hotseat can serve all games alike.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde_json::Value;

use crate::json::{from_json, to_json};
use crate::options::read_options;
use crate::position::Reached;
use crate::simulate::simulate;
use crate::teacher::Teacher;
use crate::{
    Computer, Error, Flag, Game, Level, Limit, Measure, Player, Position, Seat, Seed, Simulation,
    Solver, Teach, Totals, Why,
};

/// The only key of a deal that is a set position. It holds the game's layout.
pub(crate) const SET_POSITION: &str = "position";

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
    /// See [`Game::most_handicap`].
    pub most_handicap: fn(&Value) -> Result<u16, Error>,
    /// See [`Game::rule_out_draws`].
    pub without_draws: fn(&Value) -> Result<Value, Error>,
    /// See [`Game::variant`].
    pub variant: fn(&Value) -> Option<&'static str>,
    pub simulate: fn(&Simulation) -> Result<Totals, Error>,
    /// The names that a simulation takes besides the levels.
    pub yardsticks: fn() -> Vec<&'static str>,
    endless: fn(&Value) -> bool,
    pub(crate) deal: fn(&Value, Seed) -> Result<Value, Error>,
    /// Takes the options, the deal and each seat's handicap.
    start: fn(&Value, &Value, &[u16]) -> Started,
    teacher: Option<Teacher>,
}

type Started = Result<Arc<dyn Position>, Error>;

impl Rules {
    pub const fn of<G: Game>() -> Self {
        Self {
            id: G::ID,
            about: G::ABOUT,
            seats: G::SEATS,
            measure: G::Solver::MEASURE,
            flags: G::flags,
            simulate: simulate::<G>,
            yardsticks: || G::Solver::yardsticks().iter().map(|y| y.name).collect(),
            endless: |given| options::<G>(given).is_ok_and(|given| G::can_go_on_for_ever(&given)),
            complete: |given| Ok(to_json(&options::<G>(given)?)),
            limits: |given| Ok(G::limits(&options::<G>(given)?)),
            most_handicap: |given| Ok(G::most_handicap(&options::<G>(given)?)),
            without_draws: |given| {
                let mut options = options::<G>(given)?;
                G::rule_out_draws(&mut options);
                Ok(to_json(&options))
            },
            variant: |given| G::variant(&options::<G>(given).ok()?),
            deal: |given, seed| Ok(to_json(&G::deal(&options::<G>(given)?, &mut seed.deal_rng())?)),
            start: |given, deal, handicaps| {
                let (options, deal) = (options::<G>(given)?, from_json("deal", deal)?);
                let mut game = G::start(&options, deal, handicaps.len())?;
                Seat::all().zip(handicaps).for_each(|(seat, &it)| game.give_handicap(seat, it));
                Ok(Arc::new(Reached { game, events: Vec::new() }))
            },
            teacher: None,
        }
    }

    /// Like [`Rules::of`], with reasons, puzzles and set positions.
    pub const fn taught<G: Teach>() -> Self {
        Self { teacher: Some(Teacher::of::<G>()), ..Self::of::<G>() }
    }

    pub(crate) fn teacher(&self) -> Result<&Teacher, Error> {
        self.teacher.as_ref().ok_or_else(|| Error::malformed("this game has no lessons"))
    }

    /// The position before the first move. There is one of `handicaps` for each seat.
    pub(crate) fn opening(&self, options: &Value, deal: &Value, handicaps: &[u16]) -> Started {
        let Some(layout) = deal.get(SET_POSITION) else {
            return (self.start)(options, deal, handicaps);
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

fn options<G: Game>(given: &Value) -> Result<G::Options, Error> {
    read_options(G::OPTIONS, given)
}
