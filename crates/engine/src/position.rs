//! A position with its game's types hidden. Moves are text, and views and events are JSON.

use std::any::Any;
use std::sync::Arc;

use serde_json::Value;

use crate::game::json::to_json;
use crate::game::{
    Concession, DealRng, Error, Evidence, Face, Game, Level, PadStep, RecordVersion, Scale, Solver,
    StepKind, TableDie, Turn,
};
use crate::solving::appraisal::Coach;
use crate::solving::{Computer, Decision, Hint, Outlook};

/// A position in any game, and the events of the move that led to it.
pub trait Position: Any + Send + Sync {
    fn turn(&self) -> Turn;
    fn scores(&self) -> Vec<u16>;
    fn view(&self) -> Value;
    fn events(&self) -> Vec<Value>;
    /// See [`Game::record_version`].
    fn record_version(&self) -> RecordVersion;
    /// See [`Game::is_unlimited`].
    fn is_unlimited(&self) -> bool;
    /// Every legal move but the concessions, as a record would write it.
    fn moves(&self) -> Vec<String>;
    fn concessions(&self) -> Vec<Concession<String>>;
    /// What kind of step `choice` is. A move or a concession must be legal, while a step on the
    /// score pad is checked only when it is made.
    fn read(&self, choice: &str) -> Result<StepKind, Error>;
    /// The move of a computer player, while the game goes on.
    fn pick(&self, computer: &Computer, level: Level, rng: &mut DealRng) -> String;
    /// Whether there is more than one legal move.
    fn has_choice(&self) -> bool;
    /// See [`Rerolls::forced_move`](crate::Rerolls::forced_move).
    fn forced_move(&self) -> Option<String>;
    /// See [`Rerolls::table_dice`](crate::Rerolls::table_dice).
    fn table_dice(&self, choice: &str) -> Result<Vec<TableDie>, Error>;
    /// See [`Rerolls::places`](crate::Rerolls::places).
    fn places(&self, choice: &str) -> Result<Vec<usize>, Error>;
    /// See [`Solver::scale`].
    fn scale(&self) -> Scale;
    /// Solves the game if `computer` has not yet, and calls `work` once with this position's coach.
    fn coach(&self, computer: &Computer, work: &mut dyn FnMut(&mut dyn Coach));
    /// See [`Rerolls::with_final_dice`](crate::Rerolls::with_final_dice).
    fn with_final_dice(&self) -> Option<Arc<dyn Position>>;
    /// See [`Rerolls::evidence`](crate::Rerolls::evidence). The move must be legal.
    fn evidence(&self, choice: &str, faces: &[Face], end: &dyn Position) -> Evidence;
    /// Whether the game has a [score pad](Game::PAD).
    fn has_pad(&self) -> bool;
    /// The number of dice that a move rolls, if it is legal.
    fn check(&self, choice: &str) -> Result<usize, Error>;
    /// The move or [`PadStep`] as a record writes it, and the position after it.
    fn after(&self, choice: &str, faces: &[Face]) -> Result<(String, Arc<dyn Position>), Error>;
}

impl dyn Position {
    /// The position and events in their own types, if this is a position of `G`.
    pub fn of<G: Game>(&self) -> Option<(&G, &[G::Event])> {
        let reached: &Reached<G> = (self as &dyn Any).downcast_ref()?;
        Some((&reached.game, &reached.events))
    }

    /// Checks that `choice` is a legal move that a solver values.
    pub(crate) fn check_gradable(&self, choice: &str) -> Result<(), Error> {
        self.check(choice)?;
        match self.read(choice)? {
            StepKind::Move { .. } => Ok(()),
            _ => Err(Error::malformed("resigning or agreeing a draw has no grade")),
        }
    }
}

/// The only implementation of [`Position`]: a game's own position, and the events that led to it.
pub(crate) struct Reached<G: Game> {
    pub game: G,
    pub events: Vec<G::Event>,
}

impl<G: Game> Reached<G> {
    fn judge(&self, text: &str) -> Result<(G::Move, usize), Error> {
        self.game.turn().seat().ok_or(Error::GameOver)?;
        let choice = self.game.parse(text).map_err(Self::refuse)?;
        let dice = self.game.check(&choice).map_err(Self::refuse)?;
        Ok((choice, dice))
    }

    fn refuse(reason: G::Refusal) -> Error {
        Error::refused(G::ID, reason)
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

    fn record_version(&self) -> RecordVersion {
        self.game.record_version()
    }

    fn is_unlimited(&self) -> bool {
        self.game.is_unlimited()
    }

    fn moves(&self) -> Vec<String> {
        match self.game.turn() {
            Turn::Of(_) => self.game.moves().iter().map(ToString::to_string).collect(),
            Turn::Over(_) => Vec::new(),
        }
    }

    fn concessions(&self) -> Vec<Concession<String>> {
        let all = self.game.turn().seat().into_iter().flat_map(|_| self.game.concessions());
        all.map(|Concession { choice, seats, gives_up }| Concession {
            choice: choice.to_string(),
            seats,
            gives_up,
        })
        .collect()
    }

    fn read(&self, choice: &str) -> Result<StepKind, Error> {
        if let Some((_, (step, _))) = G::PAD.zip(PadStep::split(choice)) {
            return Ok(StepKind::Pad(step));
        }
        let (choice, dice) = self.judge(choice)?;
        let concession = self.game.concessions().into_iter().find(|it| it.choice == choice);
        Ok(concession
            .map_or(StepKind::Move { dice }, |it| StepKind::Concession { seats: it.seats }))
    }

    fn pick(&self, computer: &Computer, level: Level, rng: &mut DealRng) -> String {
        computer.with(&self.game, |s| level.pick(s.solver, s.memo, s.game, rng).to_string())
    }

    fn has_choice(&self) -> bool {
        self.game.turn().seat().is_some() && self.game.moves().len() > 1
    }

    fn forced_move(&self) -> Option<String> {
        self.game.turn().seat()?;
        (G::REROLLS?.forced_move)(&self.game).map(|choice| choice.to_string())
    }

    fn table_dice(&self, choice: &str) -> Result<Vec<TableDie>, Error> {
        let (choice, _) = self.judge(choice)?;
        Ok(G::REROLLS.map_or(Vec::new(), |it| (it.table_dice)(&self.game, &choice)))
    }

    fn places(&self, choice: &str) -> Result<Vec<usize>, Error> {
        let (choice, _) = self.judge(choice)?;
        Ok(G::REROLLS.map_or(Vec::new(), |it| (it.places)(&self.game, &choice)))
    }

    fn scale(&self) -> Scale {
        G::Solver::scale(&self.game)
    }

    fn coach(&self, computer: &Computer, work: &mut dyn FnMut(&mut dyn Coach)) {
        computer.with(&self.game, |mut solved| work(&mut solved));
    }

    fn with_final_dice(&self) -> Option<Arc<dyn Position>> {
        Some(Arc::new(Self {
            game: (G::REROLLS?.with_final_dice)(&self.game)?,
            events: Vec::new(),
        }))
    }

    fn evidence(&self, choice: &str, faces: &[Face], end: &dyn Position) -> Evidence {
        let Some(rerolls) = G::REROLLS else { return Evidence::Choice };
        match self.game.parse(choice).ok().zip(end.of::<G>()) {
            Some((choice, (end, _))) => (rerolls.evidence)(&self.game, &choice, faces, end),
            None => Evidence::Nothing,
        }
    }

    fn has_pad(&self) -> bool {
        G::PAD.is_some()
    }

    fn check(&self, choice: &str) -> Result<usize, Error> {
        self.judge(choice).map(|(_, dice)| dice)
    }

    fn after(&self, choice: &str, faces: &[Face]) -> Result<(String, Arc<dyn Position>), Error> {
        let count_faces = |needed| match faces.len() {
            given if given == needed => Ok(()),
            given => Err(Error::FaceCount { needed, given }),
        };
        let mut game = self.game.clone();
        let (choice, events) = if let Some((pad, (step, rest))) = G::PAD.zip(PadStep::split(choice))
        {
            if step != PadStep::Correct {
                game.turn().seat().ok_or(Error::GameOver)?;
            }
            count_faces(0)?;
            let (rest, events) = pad(&mut game, step, rest).map_err(Self::refuse)?;
            (format!("{step} {rest}"), events)
        } else {
            let (choice, needed) = self.judge(choice)?;
            count_faces(needed)?;
            (choice.to_string(), game.apply(&choice, faces))
        };
        Ok((choice, Arc::new(Self { game, events })))
    }
}

impl Computer {
    /// How a position stands for each seat.
    pub fn outlook(&self, position: &dyn Position) -> Outlook {
        self.ask(position, |coach| coach.outlook())
    }

    /// The moves of a position, best first. This marks nobody as assisted.
    pub fn hint(&self, position: &dyn Position) -> Result<Hint, Error> {
        position.turn().seat().ok_or(Error::GameOver)?;
        Ok(self.ask(position, |coach| coach.hint()))
    }

    /// Grades a move without making it.
    pub fn judge(&self, position: &dyn Position, choice: &str) -> Result<Decision, Error> {
        position.check_gradable(choice)?;
        Ok(self.ask(position, |coach| coach.judge(choice)))
    }

    pub(crate) fn ask<T>(
        &self,
        position: &dyn Position,
        question: impl Fn(&mut dyn Coach) -> T,
    ) -> T {
        let mut answer = None;
        position.coach(self, &mut |coach| answer = Some(question(coach)));
        answer.expect("a position always calls its coach")
    }
}
