//! Converts a game's own types to and from JSON, which is how the rest of Hotseat handles them.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Error;

/// An error names the key that is wrong, as in `options: target: invalid type`.
///
/// Prefer this to serde's own functions: each way of reading a type compiles all its code again, which
/// a browser has to download.
pub fn from_json<T: DeserializeOwned>(what: &str, value: &Value) -> Result<T, Error> {
    serde_path_to_error::deserialize(value)
        .map_err(|error| Error::malformed(format!("{what}: {error}")))
}

pub(crate) fn to_json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("a game's types serialise as JSON")
}
