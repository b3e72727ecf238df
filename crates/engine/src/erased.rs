//! The one adapter that hides a game's types, so that everything else serves all games alike.

use std::any::Any;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::coach::Coach;
use crate::simulate::simulate;
use crate::{
    Computer, DealRng, Error, Face, Flag, Game, Level, Limit, Measure, Player, Refusal, Seed,
    Simulation, Solver, Totals, Turn,
};

/// A game's [`Game`] constants and constructors, with its options and deal as JSON.
pub struct Rules {
    pub id: &'static str,
    pub about: &'static str,
    pub seats: RangeInclusive<usize>,
    pub measure: Measure,
    pub flags: fn() -> Vec<Flag>,
    /// Fills in the options that were left out.
    pub complete: fn(&Value) -> Result<Value, Error>,
    pub limits: fn(&Value) -> Result<Vec<Limit>, Error>,
    pub(crate) variant: fn(&Value) -> Option<&'static str>,
    pub simulate: fn(&Simulation) -> Result<Totals, Error>,
    endless: fn(&Value) -> bool,
    pub(crate) deal: fn(&Value, Seed) -> Result<Value, Error>,
    pub(crate) start: fn(&Value, &Value, usize) -> Started,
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
            endless: |given| options::<G>(given).is_ok_and(|given| G::can_go_on_for_ever(&given)),
            complete: |given| Ok(to_json(&options::<G>(given)?)),
            limits: |given| Ok(G::limits(&options::<G>(given)?)),
            variant: |given| G::variant(&options::<G>(given).ok()?),
            deal: |given, seed| Ok(to_json(&G::deal(&options::<G>(given)?, &mut seed.deal_rng())?)),
            start: |given, deal, seats| {
                let game = G::start(&options::<G>(given)?, from_json("deal", deal)?, seats)?;
                Ok(Arc::new(Reached { game, events: Vec::new() }))
            },
        }
    }

    /// Whether these options and players can begin a game. It deals nothing, so it is quick.
    pub fn check(
        &self,
        options: &Value,
        names: &[String],
        levels: &[Option<Level>],
    ) -> Result<(), Error> {
        self.check_seats(names.len())?;
        self.check_players(options, &Player::seat_all(names, levels)?)?;
        (self.limits)(options)?.into_iter().try_for_each(|limit| {
            options[limit.option].as_i64().map_or(Ok(()), |value| limit.admit(value).map(drop))
        })
    }

    pub(crate) fn check_players(&self, options: &Value, players: &[Player]) -> Result<(), Error> {
        self.check_seats(players.len())?;
        Player::check_distinct(players)?;
        let nobody = Player::are_all_computers(players);
        if nobody && (self.endless)(options) { Err(Error::NeedsAPerson) } else { Ok(()) }
    }

    pub fn check_seats(&self, seats: usize) -> Result<(), Error> {
        if self.seats.contains(&seats) {
            Ok(())
        } else {
            Err(Error::SeatCount { min: *self.seats.start(), max: *self.seats.end() })
        }
    }
}

pub(crate) fn options<G: Game>(given: &Value) -> Result<G::Options, Error> {
    if given.is_null() { Ok(G::Options::default()) } else { from_json("options", given) }
}

fn from_json<T: DeserializeOwned>(what: &str, value: &Value) -> Result<T, Error> {
    T::deserialize(value).map_err(|error| Error::malformed(format!("{what}: {error}")))
}

pub(crate) fn to_json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("a game's types serialise as JSON")
}

/// A position in any game, and the events of the move that led to it.
pub trait Position: Any + Send + Sync {
    fn turn(&self) -> Turn;
    fn scores(&self) -> Vec<u16>;
    fn view(&self) -> Value;
    fn events(&self) -> Vec<Value>;
    /// Every legal move, as a record would write it.
    fn moves(&self) -> Vec<String>;
    /// The move of a computer player, while the game goes on.
    fn pick(&self, computer: &Computer, level: Level, rng: &mut DealRng) -> String;
    /// Whether there is more than one legal move.
    fn has_choice(&self) -> bool;
    /// Calls `work` once, with the solver ready.
    fn coach(&self, computer: &Computer, work: &mut dyn FnMut(&mut dyn Coach));
    /// See [`Game::with_final_dice`].
    fn with_final_dice(&self) -> Option<Arc<dyn Position>>;
    /// The number of dice that a move rolls, if it is legal.
    fn check(&self, choice: &str) -> Result<usize, Error>;
    /// The move as a record writes it, and the position after it.
    fn after(&self, choice: &str, faces: &[Face]) -> Result<(String, Arc<dyn Position>), Error>;
}

impl dyn Position {
    /// The position and events in their own types, if this is a position of `G`.
    pub fn of<G: Game>(&self) -> Option<(&G, &[G::Event])> {
        let reached: &Reached<G> = (self as &dyn Any).downcast_ref()?;
        Some((&reached.game, &reached.events))
    }
}

struct Reached<G: Game> {
    game: G,
    events: Vec<G::Event>,
}

impl<G: Game> Reached<G> {
    fn judge(&self, text: &str) -> Result<(G::Move, usize), Error> {
        self.game.turn().seat().ok_or(Error::GameOver)?;
        let refuse = |reason: G::Refusal| {
            let message = reason.to_string();
            Error::Refused(Refusal { game: G::ID, reason: to_json(&reason), message })
        };
        let choice = self.game.parse(text).map_err(refuse)?;
        let dice = self.game.check(&choice).map_err(refuse)?;
        Ok((choice, dice))
    }
}

impl<G: Game> Position for Reached<G> {
    fn turn(&self) -> Turn {
        self.game.turn()
    }

    fn scores(&self) -> Vec<u16> {
        self.game.scores()
    }

    fn view(&self) -> Value {
        to_json(&self.game.view())
    }

    fn events(&self) -> Vec<Value> {
        self.events.iter().map(to_json).collect()
    }

    fn moves(&self) -> Vec<String> {
        match self.game.turn() {
            Turn::Of(_) => self.game.moves().iter().map(ToString::to_string).collect(),
            Turn::Over(_) => Vec::new(),
        }
    }

    fn pick(&self, computer: &Computer, level: Level, rng: &mut DealRng) -> String {
        computer.with(&self.game, |s| level.pick(s.solver, s.memo, s.game, rng).to_string())
    }

    fn has_choice(&self) -> bool {
        self.game.turn().seat().is_some() && self.game.moves().len() > 1
    }

    fn coach(&self, computer: &Computer, work: &mut dyn FnMut(&mut dyn Coach)) {
        computer.with(&self.game, |mut solved| work(&mut solved));
    }

    fn with_final_dice(&self) -> Option<Arc<dyn Position>> {
        Some(Arc::new(Self { game: self.game.with_final_dice()?, events: Vec::new() }))
    }

    fn check(&self, choice: &str) -> Result<usize, Error> {
        self.judge(choice).map(|(_, dice)| dice)
    }

    fn after(&self, choice: &str, faces: &[Face]) -> Result<(String, Arc<dyn Position>), Error> {
        let (choice, needed) = self.judge(choice)?;
        if faces.len() != needed {
            return Err(Error::FaceCount { needed, given: faces.len() });
        }
        let mut game = self.game.clone();
        let events = game.apply(&choice, faces);
        Ok((choice.to_string(), Arc::new(Self { game, events })))
    }
}
