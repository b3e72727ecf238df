//! How a Rust function becomes a command.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::AppState;
use crate::error::Error;

pub(super) struct Command {
    pub name: &'static str,
    /// Takes the arguments as an object, by their names.
    pub call: fn(&AppState, &Value) -> Result<Value, Error>,
    #[cfg(test)]
    pub signature: fn(&mut super::typescript::Declarations) -> super::typescript::Signature,
}

/// Defines the functions that it is given, and lists them in a constant called `COMMANDS`. Each
/// takes the [`AppState`] first. Its other arguments and its result are sent as JSON, and its doc
/// comment is copied into the UI's generated client.
macro_rules! commands {
    ($(
        $(#[doc = $doc:literal])*
        fn $name:ident($app:ident: &AppState $(, $argument:ident: $kind:ty)* $(,)?)
            -> Result<$answer:ty, Error> $body:block
    )+) => {
        $($(#[doc = $doc])* fn $name($app: &AppState $(, $argument: $kind)*) -> Result<$answer, Error> $body)+

        pub(in crate::protocol) const COMMANDS: &[$crate::protocol::command::Command] = &[$(
            $crate::protocol::command::Command {
                name: stringify!($name),
                call: |app, _arguments| $crate::protocol::command::answer($name(
                    app,
                    $($crate::protocol::command::argument(_arguments, stringify!($argument))?),*
                )?),
                #[cfg(test)]
                signature: |types| $crate::protocol::typescript::Signature {
                    docs: &[$($doc),*],
                    arguments: vec![$((stringify!($argument), types.name::<$kind>())),*],
                    answer: types.name::<$answer>(),
                },
            }
        ),+];
    };
}
pub(super) use commands;

/// Any JSON value, as an argument.
#[derive(Deserialize, TS)]
#[ts(type = "unknown")]
pub(super) struct Json(pub Value);

/// An argument that is left out reads as `null`.
pub(super) fn argument<T: DeserializeOwned>(arguments: &Value, name: &str) -> Result<T, Error> {
    Ok(hotseat_engine::from_json(name, &arguments[name])?)
}

pub(super) fn answer(answer: impl Serialize) -> Result<Value, Error> {
    serde_json::to_value(answer).map_err(Error::internal)
}
