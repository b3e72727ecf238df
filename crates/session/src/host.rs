//! What a session takes from the program around it, besides its database.

use std::sync::Arc;
use std::time::Duration;

use hotseat_engine::{Diagram, Error, Match, Position, Record, Rules, Seed};

/// The games that can be played, a clock and a source of randomness.
#[derive(Clone)]
pub struct Host {
    pub games: &'static [Rules],
    /// Returns the time in Unix milliseconds. It may jump backwards.
    pub clock: Arc<dyn Fn() -> i64 + Send + Sync>,
    /// The source of new seeds and ids, so it must not be predictable. All other randomness is
    /// derived from a game's seed.
    pub random: Arc<dyn Fn() -> u64 + Send + Sync>,
    /// Whether the solvers can be trusted here. See [`crate::computes_correctly`].
    pub computes_correctly: fn() -> bool,
    /// Set where the solvers must not run on the session's own thread, as in a browser.
    pub solver_worker: Option<Arc<dyn SolverWorker>>,
}

/// Solvers that run elsewhere, and that a command cannot wait for.
///
/// A command whose question has no answer yet fails with [`Error::Stale`](crate::Error::Stale). The
/// shell then has the question [answered](crate::protocol::answer), and runs the command again.
pub trait SolverWorker: Send + Sync {
    fn answer_to(&self, question: &str) -> Option<String>;
    /// A random seed that is the same each time that one command is run again.
    fn seed(&self) -> Seed;
}

impl Host {
    pub(crate) fn now(&self) -> i64 {
        (self.clock)()
    }

    /// The time when `duration` from now will have passed.
    pub(crate) fn deadline(&self, duration: Duration) -> i64 {
        self.now().saturating_add(duration.as_millis().try_into().unwrap_or(i64::MAX))
    }

    pub(crate) fn time_until(&self, deadline: i64) -> Duration {
        Duration::from_millis(deadline.saturating_sub(self.now()).try_into().unwrap_or(0))
    }

    pub(crate) fn new_seed(&self) -> Seed {
        self.solver_worker.as_ref().map_or_else(|| Seed((self.random)()), |worker| worker.seed())
    }

    /// Twelve characters that are easy to read out and type, which hold 60 random bits.
    pub(crate) fn new_id(&self) -> String {
        const SYMBOLS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
        let bits = (self.random)();
        (0..12).map(|place| char::from(SYMBOLS[(bits >> (5 * place)) as usize % 32])).collect()
    }

    pub(crate) fn rules(&self, game: &str) -> Result<&'static Rules, Error> {
        let found = self.games.iter().find(|rules| rules.id == game);
        found.ok_or_else(|| Error::UnknownGame { game: game.into() })
    }

    pub(crate) fn position(&self, diagram: &Diagram) -> Result<Arc<dyn Position>, Error> {
        self.rules(&diagram.game)?.position(diagram)
    }

    pub(crate) fn replay(&self, record: Record) -> Result<Match, Error> {
        Match::replay(self.rules(&record.game)?, record)
    }
}
