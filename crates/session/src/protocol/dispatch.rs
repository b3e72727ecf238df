//! Finds a command by its name and runs it.

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde_json::Value;

use super::{AppState, commands};
use crate::error::Error;
use crate::solvers::Solvers;

/// Runs a command and blocks until it ends, which may involve a solver or a file dialog. So a shell
/// must call this on a worker thread, unless the command [is instant](is_instant).
pub fn dispatch(app: &AppState, name: &str, arguments: &Value) -> Result<Value, Error> {
    let unknown = || hotseat_engine::Error::malformed(format!("there is no command {name:?}"));
    let command = commands::all().find(|command| command.name == name).ok_or_else(unknown)?;
    catch_unwind(AssertUnwindSafe(|| (command.call)(app, arguments))).unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let detail = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or(name).to_owned();
        Err(Error::Internal { detail })
    })
}

/// Answers a question that a session has put to its [`SolverWorker`](crate::SolverWorker).
pub fn answer(solvers: &Solvers, question: &str) -> Result<String, Error> {
    let (name, arguments): (&str, _) = serde_json::from_str(question).map_err(Error::internal)?;
    let known = commands::questions().find(|question| question.name == name);
    Ok((known.ok_or_else(|| Error::internal(name))?.answer)(solvers, arguments)?.to_string())
}

/// Whether a command only controls the window. A shell runs such commands on the window's own
/// thread, in the order in which they arrive.
pub fn is_instant(name: &str) -> bool {
    commands::window::COMMANDS.iter().any(|command| command.name == name)
}
