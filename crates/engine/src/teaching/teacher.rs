//! A game's [`Teach`] with its types hidden.

use std::sync::Arc;

use serde_json::Value;

use super::{Pair, Teach, Why, puzzle};
use crate::game::json::{from_json, to_json};
use crate::game::options::read_options;
use crate::game::{Error, Grade, Seed};
use crate::position::{Position, Reached};
use crate::solving::computer::require_solvers;
use crate::solving::{Computer, Decision};

type Explain = fn(&Computer, &dyn Position, Option<&str>) -> Option<Why<Value>>;

pub(crate) struct Teacher {
    pub layout: fn(&dyn Position) -> Value,
    /// Takes the options, the layout and the handicaps.
    pub laid_out: fn(&Value, &Value, &[u16]) -> LaidOut,
    pub why: Explain,
    pub weak_spot: fn(&Computer, &dyn Position, &Decision) -> String,
    /// Takes the options that were last played. Returns the puzzle's options and its layout.
    pub puzzle: fn(&Computer, &Value, Seed) -> Result<[Value; 2], Error>,
}

type LaidOut = Result<Arc<dyn Position>, Error>;

impl Teacher {
    pub const fn of<G: Teach>() -> Self {
        Self {
            layout: |position| to_json(&own::<G>(position).layout()),
            laid_out: |options, layout, handicaps| {
                let options = read_options(options)?;
                let game = G::laid_out(&options, from_json("position", layout)?, handicaps)?;
                game.turn().seat().ok_or(Error::GameOver)?;
                Ok(Arc::new(Reached { game, events: Vec::new() }))
            },
            why: |computer, position, choice| {
                Some(computer.why(own::<G>(position), choice)?.map(|reason| to_json(&reason)))
            },
            weak_spot: |computer, position, decision| {
                let spot = computer.with(own::<G>(position), |solved| {
                    let moves = Pair {
                        better: &solved.parsed(&decision.better.choice),
                        worse: &solved.parsed(&decision.played.choice),
                        // A move that also gives away points was not played for the points.
                        for_the_win: position
                            .scale()
                            .grade(decision.better.value - decision.played.value)
                            == Grade::Best,
                    };
                    to_json(&solved.game.weak_spot(solved.solver, moves))
                });
                spot.as_str().expect("a weak spot serialises as a string").to_owned()
            },
            puzzle: |computer, last_played, seed| {
                require_solvers();
                let last_played = read_options(last_played).unwrap_or_default();
                let (options, game) = puzzle::find::<G>(computer, last_played, seed)?;
                Ok([to_json(&options), to_json(&game.layout())])
            },
        }
    }
}

fn own<G: Teach>(position: &dyn Position) -> &G {
    position.of::<G>().expect("a teacher is given positions of its own game").0
}
