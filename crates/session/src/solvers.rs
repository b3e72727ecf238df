//! The one way in which a session reaches the solvers: by asking a question.
//!
//! A question is a function of data alone. On a desktop it is simply called, with the session
//! unlocked. In a browser it goes as JSON to a [`SolverWorker`](crate::SolverWorker). So a command
//! must ask its questions before it changes anything, since it may be run again.

use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use hotseat_engine::{Computer, Match, Record, Rules, Seed};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Value, json};
use ts_rs::{Config, TS, TypeVisitor};

use crate::error::Error;
use crate::host::{Host, SolverWorker};

/// Clones share their solutions.
#[derive(Clone)]
pub struct Solvers {
    pub(crate) host: Host,
    pub(crate) computer: Computer,
    computes_correctly: Arc<LazyLock<bool>>,
    next_deal: Arc<Mutex<Option<NextDeal>>>,
}

/// A deal that has been found for a game that is not begun yet.
pub(crate) struct NextDeal {
    pub game: &'static str,
    /// With their defaults filled in.
    pub options: Value,
    pub seed: Seed,
    pub deal: Value,
}

impl NextDeal {
    pub fn is_for(&self, rules: &Rules, options: &Value) -> bool {
        self.game == rules.id && self.options == *options
    }
}

impl Solvers {
    pub fn new(host: Host) -> Self {
        let computes_correctly = Arc::new(LazyLock::new(host.computes_correctly));
        Self { host, computer: Computer::default(), computes_correctly, next_deal: Arc::default() }
    }

    /// It is only ever replaced whole, so it is still good after a panic.
    pub(crate) fn next_deal(&self) -> MutexGuard<'_, Option<NextDeal>> {
        self.next_deal.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The solvers, for advice and grades. Where they compute wrongly they may still play, since
    /// their moves are legal, but they must judge nobody.
    pub(crate) fn coach(&self) -> Result<&Computer, Error> {
        if **self.computes_correctly { Ok(&self.computer) } else { Err(Error::WrongArithmetic) }
    }
}

pub(crate) struct Question {
    pub name: &'static str,
    /// Takes the arguments as an array.
    pub answer: fn(&Solvers, Value) -> Result<Value, Error>,
}

/// Defines the functions that it is given as questions, and lists them in a constant called
/// `QUESTIONS`. Each takes the [`Solvers`] first.
macro_rules! questions {
    ($(
        $(#[doc = $doc:literal])*
        $visibility:vis fn $name:ident($solvers:ident: &Solvers $(, $argument:ident: $kind:ty)+ $(,)?)
            -> Result<$answer:ty, Error> $body:block
    )+) => {
        $($(#[doc = $doc])*
        $visibility fn $name($solvers: &Solvers $(, $argument: $kind)+) -> Result<$answer, Error> {
            match &$solvers.host.solver_worker {
                Some(worker) => $crate::solvers::ask(&**worker, stringify!($name), ($($argument,)+)),
                None => {
                    hotseat_engine::require_solvers();
                    $body
                }
            }
        })+

        pub(crate) const QUESTIONS: &[$crate::solvers::Question] = &[$(
            $crate::solvers::Question {
                name: stringify!($name),
                answer: |solvers, arguments| {
                    let ($($argument,)+) = $crate::solvers::read(&arguments)?;
                    Ok(serde_json::json!($name(solvers, $($argument),+)?))
                },
            }
        ),+];
    };
}
pub(crate) use questions;

pub(crate) fn ask<Answer: DeserializeOwned>(
    worker: &dyn SolverWorker,
    name: &str,
    arguments: impl Serialize,
) -> Result<Answer, Error> {
    let answer = worker.answer_to(&json!([name, arguments]).to_string()).ok_or(Error::Stale)?;
    read(&answer.parse().map_err(Error::internal)?)
}

pub(crate) fn read<T: DeserializeOwned>(json: &Value) -> Result<T, Error> {
    hotseat_engine::from_json("question", json).map_err(Error::internal)
}

/// A game in a question. It travels as its record, and is replayed where it arrives.
#[derive(Clone)]
pub(crate) struct SharedGame(pub Arc<Match>);

impl From<Match> for SharedGame {
    fn from(game: Match) -> Self {
        Self(game.into())
    }
}

impl Deref for SharedGame {
    type Target = Match;

    fn deref(&self) -> &Match {
        &self.0
    }
}

impl Serialize for SharedGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.record().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for SharedGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let game = hotseat_games::replay(Record::deserialize(deserializer)?);
        game.map(Self::from).map_err(serde::de::Error::custom)
    }
}

/// An answer that is only passed on to the UI, and so can stay JSON.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct ForUi<T> {
    json: Value,
    #[serde(skip)]
    kind: PhantomData<T>,
}

impl<T: Serialize> From<T> for ForUi<T> {
    fn from(answer: T) -> Self {
        Self { json: json!(answer), kind: PhantomData }
    }
}

/// To TypeScript it is simply a `T`.
impl<T: TS> TS for ForUi<T> {
    type WithoutGenerics = Self;
    type OptionInnerType = Self;

    fn name(config: &Config) -> String {
        T::name(config)
    }

    fn inline(config: &Config) -> String {
        T::inline(config)
    }

    fn visit_generics(visitor: &mut impl TypeVisitor)
    where
        Self: 'static,
    {
        visitor.visit::<T>();
    }
}
